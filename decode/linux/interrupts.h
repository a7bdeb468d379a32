#pragma once

#include "decode/linux/events.h"

namespace cpt::kernel {

class Translator;

/// Follows the interrupts on each CPU, and tells whether one of them logged an event. The kernel
/// logs an interrupt's events under the thread that it interrupted.
class Interrupts {
public:
    explicit Interrupts(Translator &kernel) : m_kernel(kernel) {}

    void enterIrq(Moment at, std::int64_t number, std::string_view name);
    void enterSoftirq(Moment at, std::int64_t vector);
    void enterVector(Moment at, std::string_view name);
    void exit(Moment at);

    /// Takes any event with no Tracepoint of its own. A timer's expiry shows an interrupt.
    void readEvent(Moment at, std::string_view name);

    /// Under PREEMPT_RT, a softirq can lose the CPU with its thread. Returns it, or None.
    EntityId suspendSoftirq(Moment at);
    void resumeSoftirq(Moment at, EntityId softirq);

    /// Returns the innermost interrupt whose entry was seen, or None.
    EntityId innermost(std::uint64_t cpu);

    /// Returns the latest hard interrupt that has ended.
    std::optional<TimeRange> latest(std::uint64_t cpu) const
    {
        return cpu < m_cpus.size() ? m_cpus[cpu].latest : std::nullopt;
    }

    bool isUnderWay(Moment at);
    /// Returns the interrupt that is under way, or a stand-in if the capture does not name it.
    EntityId writer(Moment at);
    /// Returns whether an interrupt could be under way without showing.
    bool mayHide(Moment at) const { return at.context == Context::Unknown && !m_recordsIrqs; }

    void lose(std::uint64_t cpu) { stateOf(cpu) = {}; }
    void restart() { m_cpus.clear(); }

private:
    struct Open {
        EntityId entity = EntityId::None;
        bool isSoft = false;
        Time since;
    };

    struct Cpu {
        std::vector<Open> open;
        std::optional<TimeRange> latest;
        bool inTimer = false;
    };

    Cpu &stateOf(std::uint64_t cpu);
    void enter(Moment at, Open interrupt, EntryKind entry = EntryKind::Start);
    EntityId isr(std::string_view name, std::optional<std::int64_t> number = {});

    Translator &m_kernel;
    std::vector<Cpu> m_cpus;
    std::unordered_map<std::int64_t, EntityId> m_irqs;
    std::unordered_map<std::int64_t, EntityId> m_softirqs;
    StringMap<EntityId> m_named;
    bool m_recordsIrqs = false;
    bool m_softirqsExit = false;
    bool m_timersExit = false;
};

} // namespace cpt::kernel
