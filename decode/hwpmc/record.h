#pragma once

#include "decode/hwpmc/frames.h"

#include <string>

namespace cpt::hwpmc {

/// The pid of the kernel's own images.
constexpr std::uint32_t kKernel = 0xFFFF'FFFF;

/// Holds what a record says, whatever its layout. Each type fills in only some fields.
struct Record {
    Type type = Type::Close;
    std::uint32_t pid = 0; ///< For a fork, the child's pid.
    std::uint32_t parent = 0;
    std::optional<std::uint32_t> tid;
    std::uint32_t pmc = 0;
    std::uint32_t event = 0;
    std::uint64_t value = 0; ///< A count, a sampling period or user data.
    std::string name; ///< The name of an event, a process, a thread, or a file without its folder.

    std::uint64_t start = 0; ///< A mapping's start; for an exec, the run-time linker's, if known.
    std::uint64_t end = 0;
    std::uint64_t bias = 0; ///< How far an exec moved the program, if that is known.
    unsigned pageShift = 12;

    std::vector<std::uint64_t> chain; ///< A PC and then return addresses.
    bool inUserMode = false;
};

/// Returns nothing if the frame is too short for its type, or makes no sense.
std::optional<Record> recordOf(const Frame &frame, const Layout &layout);

/// Returns the size of an address, if this frame shows it.
std::optional<std::size_t> addressBytesIn(const Frame &frame, const Layout &layout);

} // namespace cpt::hwpmc
