#pragma once

#include "decode/linux/threads.h"

// The kernel's events, in the one form that the decoders of all its tracers give them.
namespace cpt::kernel {

/// Says what kind of code logged an event, as ftrace's flags do.
enum class Context : std::uint8_t {
    Unstated, ///< The thread is taken to have logged it, unless an interrupt was seen to begin.
    Thread,
    Softirq,
    Irq,
    Nmi,
    Unknown ///< An interrupt that is not recorded may have logged it.
};

/// Takes the common_flags of a binary event.
constexpr Context contextOfFlags(std::uint64_t flags)
{
    constexpr std::uint64_t irq = 0x08, softirq = 0x10, nmi = 0x40;
    if ((flags & irq) != 0)
        return (flags & nmi) != 0 ? Context::Nmi : Context::Irq;
    return (flags & softirq) != 0 ? Context::Softirq : Context::Thread;
}

/// Says when and where the kernel logged something.
struct Moment {
    Time time;
    std::uint64_t cpu = 0;
    Context context = Context::Unstated;
};

/// Gives the state in which a thread left its CPU. Sleep ends a job; waiting for a disk or a page
/// is part of a job.
enum class State : std::uint8_t { Unknown, Runnable, Sleeping, Uninterruptible, Dead };

/// Lists the tracepoints that have a meaning. The comments name the Event fields that they use.
enum class Tracepoint : std::uint8_t {
    Ignored, ///< It only dates the capture.
    Other,   ///< `thread` logged an event called `text`, with `fields`.
    Switch,  ///< A switch from `thread`, in `state`, to `next`.
    Wake,    ///< A wake-up of `thread` for the CPU `number`. `next` logged it, if that is not 0.
    Waking,  ///< The start of a wake-up, which the waker logs. A Wake may follow, on any CPU.
    WakeNew,
    Irq,           ///< The entry of IRQ `number`, whose name is `text`.
    Softirq,       ///< The entry of softirq `number`.
    Vector,        ///< An interrupt with only a name as `text`, such as a local timer or an IPI.
    InterruptExit, ///< The exit of the innermost Irq, Softirq or Vector.
    Marker,        ///< `thread` wrote `text` to trace_marker.
    Frequency,     ///< `number` for the CPU `thread.id`, which need not be the one that logs it.
    IdleState
};

struct Event {
    Tracepoint kind = Tracepoint::Ignored;
    Thread thread;
    Thread next;
    State state = State::Unknown;
    std::int64_t number = 0;
    std::string_view text;
    /// Unless the kind is Other, these are only the fields that have no meaning here.
    std::span<const FieldView> fields;
    Context context = Context::Unstated; ///< If the payload says, this overrules the Moment's.
};

} // namespace cpt::kernel
