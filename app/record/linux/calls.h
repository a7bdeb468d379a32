#pragma once

#include <cstdint>
#include <string_view>

namespace cpt::record {

/// Says when a system call is worth a line.
enum class CallClass : std::uint8_t {
    Other,  ///< It is if it blocked, woke a thread or started a timer.
    Always, ///< It tells of a period, a lock or a priority even if it returns at once.
    Read,   ///< As Other, or if such a call on its descriptor was, or the poll just before it.
    Write,  ///< As Other, or if such a call on its descriptor was.
    Poll,   ///< As Other, or if one of its thread's polls was.
    Close,  ///< It is if calls on its descriptor were.
    Exit,   ///< It ends its thread.
    ExitAll ///< It ends its process.
};

struct KnownCall {
    long number = 0;
    CallClass kind = CallClass::Other;
    std::string_view name;
    std::string_view arguments; ///< The kernel's names for them, between blanks.
};

/// Looks a number up as this program's own calls are numbered. An unknown call has no name.
const KnownCall &callNumbered(std::uint64_t number);

} // namespace cpt::record
