#pragma once

#include "model/core/catalog.h"
#include "model/core/problems.h"
#include "model/ingest/plan.h"

namespace cpt {

/// Decides whether a counter could have wrapped unseen between two readings: whether their
/// distance x the cycle rate x the most it gains a cycle reaches 2^width.
///
/// The cycle rate is the declared one, else the highest seen of the counter named "cycles". That
/// can rise later; finish() throws Replan if an earlier verdict would then have been different.
class WrapJudge {
public:
    WrapJudge(const Catalog &catalog, ProblemLog &problems, IngestPlan plan);

    void noteCycles(std::uint64_t cycles, Duration over);

    bool couldWrap(std::size_t counter, TimeRange between)
    {
        // A gap no longer than one already cleared is checked again, with that one, in finish().
        return between.length() > m_longestCleared[counter] && judge(counter, between);
    }

    void finish();

private:
    bool judge(std::size_t counter, TimeRange between);
    bool reachesWidth(const Counter &counter, Duration gap) const;
    double cycleRate() const;

    const Catalog &m_catalog;
    ProblemLog &m_problems;
    IngestPlan m_plan;
    std::array<Duration, kMaxCounters> m_longestCleared{};
};

} // namespace cpt
