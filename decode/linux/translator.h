#pragma once

#include "decode/linux/interrupts.h"
#include "decode/linux/markers.h"
#include "decode/linux/tracers.h"
#include "decode/linux/wakeups.h"

#include <memory>

namespace cpt::kernel {

class WaitReaders;
struct Origin;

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

    /// Reads what an event of the kind Other says, under the kernel's names, and makes no mark.
    void interpret(Moment at, const Thread &writer, std::string_view name,
                   std::span<const FieldView> fields);

    /// Names a process whose main thread may never be seen.
    void nameProcess(std::int64_t process, std::string_view name)
    {
        m_threads.processes().name(process, name);
    }

    /// Adds a line to the log of trace_marker.
    void log(Moment at, const Thread &writer, std::string_view text)
    {
        m_markers.log(at, writer, text);
    }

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

    /// Emits a point of the channel called `name`, which belongs to `writer`.
    void addPoint(Moment at, std::string_view name, ChannelKind kind, std::int64_t value,
                  EntityId writer = EntityId::None, std::span<const FieldView> fields = {});

    /// Returns who logged an event under the name of `thread`: an interrupt, or else that thread.
    /// Returns None for whatever runs on the CPU.
    EntityId writerOf(Moment at, const Thread &thread);

    DecodeContext &context() const { return m_context; }
    Threads &threads() { return m_threads; }
    /// Returns the thread's priority as Entity has it, if that is known.
    std::optional<std::int64_t> priorityOf(std::int64_t thread);

    /// Returns the latest hard interrupt that has ended on the CPU.
    std::optional<TimeRange> lastInterrupt(std::uint64_t cpu) const
    {
        return m_interrupts.latest(cpu);
    }
    /// During a switch, returns the thread that takes the CPU. Otherwise returns kUnknownThread.
    std::int64_t incoming(std::uint64_t cpu) const
    {
        return cpu < m_cpus.size() ? m_cpus[cpu].incoming : kUnknownThread;
    }

    /// Notes that events are timed by CLOCK_MONOTONIC, as timers are.
    void setClockMonotonic() { m_isClockMonotonic = true; }
    bool isClockMonotonic() const { return m_isClockMonotonic; }

    /// Notes a change of priority, in the kernel's numbers. While the thread `inherits`, its own
    /// priority stays as it was. From the first such change on, a channel shows all changes.
    void inheritPriority(Moment at, std::int64_t thread, std::int64_t before, std::int64_t after,
                         bool inherits);

    /// Ends each CPU's recording at its latest event, for a file that is cut short.
    void endRecordings();
    void finish();

private:
    struct Cpu {
        CoreId core = CoreId::None;
        std::optional<Time> latest;
        /// The time up to which events confirm what is thought to run.
        Time vouched;
        std::optional<std::int64_t> running;
        /// The outgoing thread, which logs a few events before the next thread takes over.
        std::optional<std::int64_t> leaving;
        bool leaverLogs = false; ///< Whether it logs now. Such events say nothing of what runs.
        std::int64_t incoming = kUnknownThread;
        Readings readings;
    };

    Cpu &cpuState(std::uint64_t number);
    Cpu &advance(Moment at);
    LeaveReason leave(Moment at, const Thread &thread, State state);
    void noteEnd(Moment at, const Thread &thread, State state);
    void dispatch(Moment at, const Thread &thread, LeaveReason previousLeaves);
    void showPriority(Moment at, Threads::Known &thread);
    void wake(Moment at, const Event &event);
    void mark(Moment at, const Thread &writer, std::string_view name,
              std::span<const FieldView> fields);
    void keepExtraFields(Moment at, const Event &event);
    Origin originOf(Moment at, std::int64_t thread);
    void skipUnseenSwitch(Moment at);

    DecodeContext &m_context;
    Threads m_threads;
    Interrupts m_interrupts;
    Wakeups m_wakeups;
    Markers m_markers;
    Tracers m_tracers;
    std::unique_ptr<WaitReaders> m_waits;
    std::vector<Cpu> m_cpus;
    std::optional<TimeRange> m_span;
    bool m_isClockMonotonic = false;
};

} // namespace cpt::kernel
