#pragma once

#include "decode/common/format.h"
#include "decode/linux/probes.h"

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
    std::map<std::uint64_t, Time> ends;       ///< The time of each CPU's last line.
    bool isOwn = false;                       ///< Whether `counterpoint record` wrote the text.
    /// The threads that have switch records of their own, if only some threads are recorded.
    std::unordered_set<std::int64_t> recorded;
    /// The threads that were woken on an idle CPU, or by something that is not recorded.
    std::unordered_set<std::int64_t> wokenByInterrupts;
    /// Whether a thread with the group left its CPU unread, as when groups take turns on the PMU.
    bool groupMissesSwitches = false;
    std::vector<std::string> sampledEvents; ///< Those that are no tracepoints.

    /// The share of the progress that the survey takes.
    static constexpr double kShare = 0.3;
};

/// Also reports the problems that the text's comments carry, and shows `probes` what is to come.
/// Throws Failure at a newer version.
Survey surveyOf(const Input &input, kernel::Probes &probes, DecodeContext &context);

} // namespace cpt::perf
