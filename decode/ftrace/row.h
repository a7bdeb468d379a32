#pragma once

#include "decode/linux/events.h"

namespace cpt::ftrace {

constexpr auto kNowhere = std::string_view::npos;

/// Holds one event, with views into the line that it was read from.
struct Row {
    kernel::Thread thread;
    std::uint64_t cpu = 0;
    kernel::Context context = kernel::Context::Unknown; ///< It stays unknown without flags.
    std::uint64_t time = 0;                             ///< In nanoseconds, unless `inTicks`.
    bool inTicks = false;
    std::string_view event;
    std::string_view payload;
    /// Whether `perf script` could have written the line as well.
    bool mayBePerf = false;
};

/// Reads "comm-pid (tgid) [cpu] flags time: event: payload", where the TGID and the flags may be
/// absent, or the latency layout, "comm-pid cpuflags time: event: payload".
std::optional<Row> parseRow(std::string_view line);

/// Returns the CPU, if the line says that its events were dropped or overwritten.
std::optional<std::uint64_t> parseOverrun(std::string_view line);

/// Returns whether this is a header line saying that more entries were written than are left.
bool tellsOfOverwriting(std::string_view line);

/// Returns whether a line that is not a row contains the remains of a row.
bool resemblesRow(std::string_view line);

} // namespace cpt::ftrace
