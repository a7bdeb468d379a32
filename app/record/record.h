#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace cpt::record {

enum class RecordKind : std::uint8_t {
    SwitchIn,
    SwitchOut,
    Preemption,
    /// This comes just before a switch out. `values` total the thread's switches, then counters.
    Reading,
    /// `values` are the period and then the call chain, innermost first. `detail` is the sampler.
    Sample,
    /// `values` are the new pid and tid.
    Fork,
    /// `values` are the thread's counters at its end, or none if they could not be read.
    Exit,
    /// `values[0]` is the count of one counter for an Exit. `detail` is the counter.
    LastCount,
    /// `text` is the thread's new name.
    Rename,
    Exec,
    /// `values` are the start, size and offset of the code mapped from the file `text`.
    Map,
    /// `values[0]` records were lost before this one; 0 if the number is unknown.
    Loss,
    /// The kernel left samples out, since they came too fast.
    Throttle
};

struct RecordHead {
    std::uint64_t ns = 0;
    std::uint32_t pid = 0;
    std::uint32_t tid = 0;
    std::uint32_t cpu = 0;
    /// The set of counters that this came from. A thread's counts add up separately in each set.
    std::uint32_t group = 0;
    std::uint32_t detail = 0;
    RecordKind kind = RecordKind::SwitchIn;
};

/// Holds something that the kernel reported about a thread.
struct Record : RecordHead {
    std::vector<std::uint64_t> values;
    std::string text;
};

using RecordSink = std::function<void(const Record &)>;

} // namespace cpt::record
