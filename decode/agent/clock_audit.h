#pragma once

#include "model/core/problems.h"

#include <map>

namespace cpt::agent {

/// Looks for signs that SysTick lost time, in a capture whose agent did not watch for that. Such an
/// agent saw at most one wrap between two hooks.
class ClockAudit {
public:
    explicit ClockAudit(ProblemLog &problems) : m_problems(problems) {}

    /// Notes an ISR's entry. `silentSince` is the time of the previous record.
    void noteIsr(std::uint64_t id, Time time, Time silentSince);

    /// Notes that a task with a declared period became ready. `unexplained` means that the core was
    /// idle and in no ISR, so the handler that woke the task has no hooks.
    void noteWake(std::uint64_t task, Duration period, Time time, bool unexplained);

    /// Notes that events are missing here.
    void interrupt() { m_tick.reset(); }

    void finish();

private:
    struct Wakes {
        Time latest;
        std::uint64_t count = 0;
        bool tooOften = true;
    };

    ProblemLog &m_problems;
    std::optional<Time> m_tick;
    Duration m_period{};
    unsigned m_onBeat = 0; ///< How many ticks have kept to m_period.
    std::map<std::uint64_t, Wakes> m_wakes;
};

} // namespace cpt::agent
