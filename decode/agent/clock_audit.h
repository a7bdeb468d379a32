#pragma once

#include "model/core/problems.h"

#include <map>

namespace cpt::agent {

/// Looks for the signs that SysTick lost time, in a capture whose agent did not watch for that.
/// Such an agent saw at most one wrap between two hooks.
class ClockAudit {
public:
    explicit ClockAudit(ProblemLog &problems) : m_problems(problems) {}

    /// `silentSince` is the time of the record before this entry to the ISR.
    void noteIsr(std::uint64_t id, Time time, Time silentSince);

    /// A task with a declared period is made ready. `unexplained` says that the core was idle and
    /// in no ISR, so that the handler which did it has no hooks.
    void noteWake(std::uint64_t task, Duration period, Time time, bool unexplained);

    /// Events are missing here.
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
    unsigned m_onBeat = 0; ///< how many ticks have kept to that period
    std::map<std::uint64_t, Wakes> m_wakes;
};

} // namespace cpt::agent
