#pragma once

#include <algorithm>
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
    Throttle,
    /// The thread has got its own counters, which it lacked when it was made.
    Counting,
    /// `values` are as in a Reading. `detail` is twice the function's index, plus 1 at its return.
    Probe,
    /// All records from before this time have come, though not in order.
    Mark,
    /// The recording ends here, while what it watched goes on.
    Stop,

    // The rest come from tracepoints, and `detail` is the tracepoint's index.
    /// `values` are the SwitchFields and then, if the CPU counts, as in a Reading. The texts name
    /// the two threads.
    Switch,
    /// `values` are the thread, its priority, its CPU and the context's flags. `text` names it.
    Wake,
    /// `values` are the thread, and its old and new priority. `text` names it.
    Boost,
    /// `values` are the TimerFields. `text` names the timer's function.
    Timer,
    /// `values` are the call's number and arguments. The texts name the call and its arguments.
    CallEntry,
    /// `values` are the call's number and result. `text` names the call.
    CallReturn,
    /// `values` are the interrupt's number, and any result. `text` is any name.
    Interrupt,
    /// `values` are the thread that a signal was sent to, the signal, and 0 if it got there.
    Signal
};

enum SwitchField : std::uint8_t {
    PrevTid,
    PrevPriority,
    PrevState,
    NextTid,
    NextPriority,
    SwitchFields
};

enum TimerField : std::uint8_t { Address, Function, Expires, SoftExpires, TimerFlags, Mode };

/// Says whether a Switch with this PrevState left its thread waiting, and not ready to run.
constexpr bool isWaitingState(std::uint64_t state)
{
    return (state & 0xFFU) != 0;
}

/// Says whether a tracepoint with these common_flags fired in a soft, hard or unmaskable interrupt.
constexpr bool isInInterrupt(std::uint64_t flags)
{
    return (flags & 0x58U) != 0;
}

struct RecordHead {
    std::uint64_t ns = 0;
    std::uint32_t pid = 0;
    std::uint32_t tid = 0;
    std::uint32_t cpu = 0;
    /// The set of counters that this came from. A thread's counts add up separately in each set.
    std::uint32_t group = 0;
    std::uint32_t detail = 0;
    /// The thread from which the event was inherited, or 0 if it is of a kind that never is.
    std::uint32_t root = 0;
    /// In a tracepoint, this is `tid` as it is known outside any container.
    std::uint32_t kernelTid = 0;
    RecordKind kind = RecordKind::SwitchIn;
    bool inKernel = false; ///< The Sample was taken while the thread was in the kernel.
};

/// Holds something that the kernel reported about a thread.
struct Record : RecordHead {
    std::vector<std::uint64_t> values;
    std::string text; ///< A zero byte parts two texts.

    std::string_view firstText() const { return std::string_view(text).substr(0, text.find('\0')); }
    std::string_view secondText() const
    {
        return std::string_view(text).substr(std::min(firstText().size() + 1, text.size()));
    }

    std::uint32_t idAt(std::size_t index) const
    {
        return static_cast<std::uint32_t>(values[index]);
    }
};

using RecordSink = std::function<void(const Record &)>;

} // namespace cpt::record
