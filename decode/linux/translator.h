#pragma once

#include "decode/linux/threads.h"

#include <memory>

namespace cpt::kernel {

class WaitReaders;
struct Origin;

/// Says when and where the kernel logged something.
struct Moment {
    Time time;
    std::uint64_t cpu = 0;
};

/// Gives the state in which a thread left its CPU. Sleep ends a job; waiting for a disk or a page
/// is part of a job.
enum class State : std::uint8_t { Unknown, Runnable, Sleeping, Uninterruptible, Dead };

/// Lists the tracepoints that have a meaning. The comments name the Event fields that they use.
enum class Tracepoint : std::uint8_t {
    Ignored, ///< It only dates the capture.
    Other,   ///< `thread` logged an event called `text`, with `fields`.
    Switch,  ///< A switch from `thread`, in `state`, to `next`.
    Wake,    ///< A wake-up of `thread`.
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
    std::span<const FieldView> fields;
};

/// Gives the Linux kernel's events their meaning, whichever tracer recorded them. Each CPU's events
/// must come in order.
class Translator {
public:
    explicit Translator(DecodeContext &context);
    ~Translator();

    void add(Moment at, const Event &event);

    void switchThreads(Moment at, const Thread &previous, State state, const Thread &next);

    /// These serve recordings of only some threads, between which it is unknown what runs.
    void switchIn(Moment at, const Thread &next);
    void switchOut(Moment at, const Thread &previous, State state);

    void create(Moment at, const Thread &thread);

    /// Adds a line to the log of trace_marker.
    void log(Moment at, const Thread &writer, std::string_view text);

    /// Notes that the CPU's events are missing between its previous event and this moment.
    void lose(Moment at);
    /// Acts as lose(), but reports another kind of problem.
    void skipGap(Moment at, ProblemKind kind, std::vector<std::string> arguments);

    /// Acts as lose(), but before the CPU's first event it means that the CPU's buffer wrapped.
    void overrun(Moment at);

    /// Notes that the kernel has restarted. `time` is on its new clock.
    void restart(Time time);

    /// Returns the time of the CPU's latest event, if it has had one.
    std::optional<Time> latestOn(std::uint64_t cpu) const
    {
        return cpu < m_cpus.size() ? m_cpus[cpu].latest : std::nullopt;
    }

    /// Says which thread logged the CPU's next event, so that a missing switch shows at once.
    void witness(Moment at, std::int64_t thread);

    /// Takes any other event, which only extends the capture's span.
    void pass(Moment at);

    /// Returns the running totals that go with the CPU's next event, and with no other.
    Readings &readings(std::uint64_t cpu) { return cpuState(cpu).readings; }

    /// Emits an event that has no method of its own here. Fills in the time and the core.
    void emit(Moment at, EventHead event);
    EntityId entityOf(const Thread &thread);

    DecodeContext &context() const { return m_context; }
    Threads &threads() { return m_threads; }
    /// Returns the thread's priority as Entity has it, if that is known.
    std::optional<std::int64_t> priorityOf(std::int64_t thread);

    /// Ends each CPU's recording at its latest event, for a file that is cut short.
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
        /// The time up to which events confirm what is thought to run.
        Time vouched;
        std::optional<std::int64_t> running;
        /// The outgoing thread, which logs a few events before the next thread takes over.
        std::optional<std::int64_t> leaving;
        bool leaverLogs = false; ///< Whether it logs now. Such events say nothing of what runs.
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
    void mark(Moment at, const Event &event);
    Origin originOf(Moment at, std::int64_t thread);
    EntityId writerOf(Moment at, const Thread &thread);
    void enterInterrupt(Moment at, Interrupt interrupt, EntryKind entry = EntryKind::Start);
    void skipUnseenSwitch(Moment at);
    EntityId isr(std::string_view name, std::optional<std::int64_t> number);
    void addPoint(Moment at, std::string_view name, ChannelKind kind, std::int64_t value,
                  EntityId writer = EntityId::None);

    DecodeContext &m_context;
    Threads m_threads;
    std::unique_ptr<WaitReaders> m_waits;
    std::vector<Cpu> m_cpus;
    std::unordered_map<std::int64_t, EntityId> m_irqs;
    std::unordered_map<std::int64_t, EntityId> m_softirqs;
    StringMap<EntityId> m_vectors;
    std::optional<TimeRange> m_span;
    bool m_softirqsExit = false;
};

} // namespace cpt::kernel
