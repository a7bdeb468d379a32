#pragma once

#include "decode/common/format.h"

#include <unordered_set>

namespace cpt::perf {

/// Says which lines report switches. A recording may have several kinds, but only one is followed.
enum class SwitchSource : std::uint8_t {
    None,
    Tracepoints,      ///< The sched_switch events of whole CPUs.
    CpuRecords,       ///< PERF_RECORD_SWITCH_CPU_WIDE.
    ThreadRecords,    ///< PERF_RECORD_SWITCH, of some threads.
    ThreadTracepoints ///< The sched_switch events only where a recorded thread leaves.
};

/// Holds what must be known of the whole text before its first line can be understood: perf omits a
/// counter's line while it is zero, and says nowhere which threads it recorded.
struct Survey {
    SwitchSource switches = SwitchSource::None;
    bool onlySomeThreads = false;
    std::string leader;                       ///< The event that reads counters at each switch.
    std::vector<std::string> counters;        ///< Named as in their lines.
    std::unordered_set<std::int64_t> leavers; ///< The threads that logged a sched_switch.
    std::string firstSwitchFromIdle;          ///< The payload of that switch.
    /// Whether a thread with the group left its CPU unread, as when groups take turns on the PMU.
    bool groupMissesSwitches = false;

    /// The share of the progress that the survey takes.
    static constexpr double kShare = 0.3;
};

/// Also reports the problems that the text's comments carry. Throws Failure at a newer version.
Survey surveyOf(const Input &input, DecodeContext &context);

} // namespace cpt::perf
