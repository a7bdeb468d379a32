#pragma once

#include "decode/hwpmc/frames.h"

#include <string>

namespace cpt::hwpmc {

/// The pid of the kernel's own images.
constexpr std::uint32_t kKernel = 0xFFFF'FFFF;

/// What a record says, whatever its layout. Each type fills in only some of it.
struct Record {
    Type type = Type::Close;
    std::uint32_t pid = 0; ///< for a fork, the child's
    std::uint32_t parent = 0;
    std::optional<std::uint32_t> tid;
    std::uint32_t pmc = 0;
    std::uint32_t event = 0;
    std::uint64_t value = 0; ///< a count, a sampling period or the user's
    std::string name; ///< of an event, a process or a thread, or of a file without its folder

    std::uint64_t start = 0; ///< of a mapping; for an exec, of the run-time linker if that is known
    std::uint64_t end = 0;
    std::uint64_t bias = 0; ///< how far an exec moved the program, if that is known
    unsigned pageShift = 12;

    std::vector<std::uint64_t> chain; ///< a PC and then return addresses
    bool inUserMode = false;
};

/// Nothing if the frame is too short for its type, or makes no sense.
std::optional<Record> recordOf(const Frame &frame, const Layout &layout);

/// The size of an address, if this frame shows it.
std::optional<std::size_t> addressBytesIn(const Frame &frame, const Layout &layout);

} // namespace cpt::hwpmc
