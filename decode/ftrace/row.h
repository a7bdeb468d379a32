#pragma once

#include "decode/linux/threads.h"

namespace cpt::ftrace {

constexpr auto kNowhere = std::string_view::npos;

/// One event. It refers to the line that it was read from.
struct Row {
    kernel::Thread thread;
    std::uint64_t cpu = 0;
    std::uint64_t time = 0; ///< in nanoseconds, unless `inTicks`
    bool inTicks = false;
    std::string_view event;
    std::string_view payload;
    /// Whether `perf script` could have written the line as well.
    bool mayBePerf = false;
};

/// Reads "comm-pid (tgid) [cpu] flags time: event: payload", where the TGID and the flags may be
/// absent, or the latency layout, "comm-pid cpuflags time: event: payload".
std::optional<Row> parseRow(std::string_view line);

/// The CPU in a line that says that its events were dropped or overwritten.
std::optional<std::uint64_t> parseOverrun(std::string_view line);

/// Whether it is a line of the header which says that more entries were written than are left.
bool tellsOfOverwriting(std::string_view line);

/// Whether a line that is no row has the remains of one.
bool resemblesRow(std::string_view line);

} // namespace cpt::ftrace
