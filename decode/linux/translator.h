#pragma once

#include "decode/linux/threads.h"

namespace cpt::kernel {

/// When and where the kernel logged something.
struct Moment {
    Time time;
    std::uint64_t cpu = 0;
};

/// In what state a thread left its CPU. Sleep ends a job; waiting for a disk or a page is part of
/// one.
enum class State : std::uint8_t { Unknown, Runnable, Sleeping, Uninterruptible, Dead };

/// The tracepoints that have a meaning. The comments name the fields of an Event that they use.
enum class Tracepoint : std::uint8_t {
    Ignored, ///< it only dates the capture
    Other,   ///< it is a mark on the lane called `text`
    Switch,  ///< from `thread`, in `state`, to `next`
    Wake,    ///< of `thread`
    WakeNew,
    Irq,           ///< `number`, and its name as `text`
    Softirq,       ///< `number`
    Vector,        ///< an interrupt with only a name as `text`, such as a local timer or an IPI
    InterruptExit, ///< of the innermost of any of the three
    Marker,        ///< `thread` wrote `text` to trace_marker
    Frequency,     ///< `number` for the CPU `thread.id`, which need not be the one that logs it
    IdleState
};

struct Event {
    Tracepoint kind = Tracepoint::Ignored;
    Thread thread;
    Thread next;
    State state = State::Unknown;
    std::int64_t number = 0;
    std::string_view text;
};

/// Gives the Linux kernel's events their meaning, whichever tracer recorded them. Each CPU's events
/// must come in order.
class Translator {
public:
    explicit Translator(DecodeContext &context);

    void add(Moment at, const Event &event);

    void switchThreads(Moment at, const Thread &previous, State state, const Thread &next);

    /// For recordings of only some threads, between which it is unknown what runs.
    void switchIn(Moment at, const Thread &next);
    void switchOut(Moment at, const Thread &previous, State state);

    void create(Moment at, const Thread &thread);

    /// The CPU's events are missing between its previous one and this moment.
    void lose(Moment at);
    /// The same for another reason.
    void skipGap(Moment at, ProblemKind kind, std::vector<std::string> arguments);

    /// As lose(), but before the CPU's first event it means that its buffer wrapped.
    void overrun(Moment at);

    /// The kernel has started again, and `time` is on its new clock.
    void restart(Time time);

    /// The time of the CPU's latest event, if it has had one.
    std::optional<Time> latestOn(std::uint64_t cpu) const
    {
        return cpu < m_cpus.size() ? m_cpus[cpu].latest : std::nullopt;
    }

    /// Says which thread logged the CPU's next event, so that a missing switch shows at once.
    void witness(Moment at, std::int64_t thread);

    /// Any other event. It dates the capture.
    void pass(Moment at);

    /// The running totals that go with the CPU's next event, and with that alone.
    Readings &readings(std::uint64_t cpu) { return cpuState(cpu).readings; }

    /// For events that this class has no word for. Fills in the time and the core.
    void emit(Moment at, EventHead event);
    EntityId entityOf(const Thread &thread);

    /// For a file that is cut short: no CPU is known after its latest event.
    void endRecordings();
    void finish();

private:
    struct Interrupt {
        EntityId entity = EntityId::None;
        bool isSoft = false;
    };

    struct Cpu {
        CoreId core = CoreId::None;
        std::optional<Time> latest;
        /// Until when the events bear out what is thought to run.
        Time vouched;
        std::optional<std::int64_t> running;
        /// A thread logs a few events after its switch, before the next takes over.
        std::optional<std::int64_t> leaving;
        bool leaverLogs = false; ///< such events say nothing of what runs
        std::vector<Interrupt> interrupts;
        Readings readings;
    };

    Cpu &cpuState(std::uint64_t number);
    Cpu &advance(Moment at);
    LeaveReason leave(Moment at, const Thread &thread, State state);
    void noteEnd(Moment at, const Thread &thread, State state);
    void dispatch(Moment at, const Thread &thread, LeaveReason previousLeaves);
    void enterIrq(Moment at, std::int64_t number, std::string_view name);
    void enterSoftirq(Moment at, std::int64_t vector);
    void enterVector(Moment at, std::string_view name);
    void exitInterrupt(Moment at);
    void marker(Moment at, const Thread &writer, std::string_view text);
    void mark(Moment at, std::string_view kind);
    void enterInterrupt(Moment at, Interrupt interrupt, EntryKind entry = EntryKind::Start);
    void skipUnseenSwitch(Moment at);
    EntityId isr(std::string_view name, std::optional<std::int64_t> number);
    void addPoint(Moment at, std::string_view name, ChannelKind kind, std::int64_t value);

    DecodeContext &m_context;
    Threads m_threads;
    std::vector<Cpu> m_cpus;
    std::unordered_map<std::int64_t, EntityId> m_irqs;
    std::unordered_map<std::int64_t, EntityId> m_softirqs;
    StringMap<EntityId> m_vectors;
    StringMap<ChannelId> m_marks;
    std::optional<TimeRange> m_span;
    bool m_softirqsExit = false;
};

} // namespace cpt::kernel
