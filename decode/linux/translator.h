#pragma once

#include "decode/format.h"

// "linux" is a macro to some compilers.
namespace cpt::kernel {

/// When and where the kernel logged something.
struct Moment {
    Time time;
    std::uint64_t cpu = 0;
};

struct Thread {
    std::int64_t id = 0;   ///< 0 is idleness, on every CPU
    std::string_view name; ///< empty if the event does not give it
    /// As ftrace has it: 120 is normal, and lower is more urgent.
    std::optional<std::int64_t> priority;
};

/// In what state a thread left its CPU. Sleep ends a job; waiting for a disk or a page is part of
/// one.
enum class State : std::uint8_t { Unknown, Runnable, Sleeping, Uninterruptible, Dead };

/// Gives the Linux kernel's events their meaning, whichever tracer recorded them. Each CPU's events
/// must come in order.
class Translator {
public:
    Translator(std::string inputName, DecodeContext &context);

    void switchThreads(Moment at, const Thread &previous, State state, const Thread &next);

    /// For recordings of only some threads, between which it is unknown what runs.
    void switchIn(Moment at, const Thread &next);
    void switchOut(Moment at, const Thread &previous, State state);

    void create(Moment at, const Thread &thread);
    void wake(Moment at, const Thread &thread);

    void enterIrq(Moment at, std::int64_t number, std::string_view name);
    void enterSoftirq(Moment at, std::int64_t vector);
    /// One that has no IRQ number, such as a local timer or an IPI.
    void enterVector(Moment at, std::string_view name);
    /// Of the innermost of any of the three.
    void exitInterrupt(Moment at);

    /// Text written to trace_marker. "B|pid|name" and "E" bound a runnable, and "C|pid|name|value"
    /// is a value. Anything else is a line of a log.
    void marker(Moment at, const Thread &writer, std::string_view text);

    /// Of `cpu`, which need not be the one that logs it.
    void setFrequency(Moment at, std::int64_t cpu, std::int64_t kilohertz);
    void setIdleState(Moment at, std::int64_t cpu, std::int64_t state);

    /// The CPU's events are missing between its previous one and this moment.
    void lose(Moment at);

    /// Any other event. It dates the capture.
    void pass(Moment at);

    /// The running totals that go with the CPU's next event, and with that alone.
    Readings &readings(std::uint64_t cpu) { return cpuState(cpu).readings; }

    /// For events that this class has no word for. Fills in the time and the core.
    void emit(Moment at, EventHead event);
    EntityId entityOf(const Thread &thread);

    void finish();

private:
    struct Cpu {
        CoreId core = CoreId::None;
        std::optional<Time> latest;
        std::size_t interrupts = 0;
        bool sawEntry = false;
        Readings readings;
    };

    struct KnownThread {
        EntityId entity = EntityId::None;
        std::string name; ///< as it was last written
        std::vector<EntityId> markers;
        int life = 0; ///< how often its id has been used before
        bool dead = false;
    };

    Cpu &cpuState(std::uint64_t number);
    KnownThread &known(const Thread &thread);
    Leave leaveOf(const Thread &thread, State state);
    void enterInterrupt(Moment at, EntityId isr);
    EntityId isr(std::string_view name, std::optional<std::int64_t> number);
    void addPoint(Moment at, std::string_view name, ChannelKind kind, std::int64_t value);

    std::string m_inputName;
    DecodeContext &m_context;
    std::vector<Cpu> m_cpus;
    std::unordered_map<std::int64_t, KnownThread> m_threads;
    std::unordered_map<std::int64_t, EntityId> m_irqs;
    std::unordered_map<std::int64_t, EntityId> m_softirqs;
    std::optional<TimeRange> m_span;
};

} // namespace cpt::kernel
