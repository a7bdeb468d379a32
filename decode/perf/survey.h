#pragma once

#include "decode/common/format.h"

#include <unordered_set>

namespace cpt::perf {

/// Which lines tell of switches. A recording may have several kinds, and one is followed.
enum class SwitchSource : std::uint8_t {
    None,
    Tracepoints,      ///< sched_switch, of whole CPUs
    CpuRecords,       ///< PERF_RECORD_SWITCH_CPU_WIDE
    ThreadRecords,    ///< PERF_RECORD_SWITCH, of some threads
    ThreadTracepoints ///< sched_switch, only where one of some threads leaves
};

/// What must be known of the whole text before its first line can be understood: perf leaves out a
/// counter's line while it is zero, and says nowhere which threads it recorded.
struct Survey {
    SwitchSource switches = SwitchSource::None;
    bool onlySomeThreads = false;
    std::string leader;                       ///< the event that reads the counters at each switch
    std::vector<std::string> counters;        ///< as their lines name them
    std::unordered_set<std::int64_t> leavers; ///< the threads that logged a sched_switch
    std::string firstSwitchFromIdle;          ///< its payload
    /// A thread that has the group left its CPU unread, as when the group takes turns on the PMU.
    bool groupMissesSwitches = false;

    /// The share of the progress that making it takes.
    static constexpr double kShare = 0.3;
};

/// Also reports the problems that the text's comments carry. Throws Failure at a newer version.
Survey surveyOf(const Input &input, DecodeContext &context);

} // namespace cpt::perf
