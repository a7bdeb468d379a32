#pragma once

#include "model/core/catalog.h"
#include "model/core/problems.h"
#include "model/ingest/plan.h"

namespace cpt {

/// Decides whether a counter could have wrapped unseen between two readings. It could if the time
/// between them x the cycle rate x its greatest gain in a cycle reaches 2^width.
///
/// The cycle rate is the declared one, or else the highest seen of the counter named "cycles". That
/// rate can rise later, which may overturn an earlier decision.
class WrapDetector {
public:
    WrapDetector(const Catalog &catalog, ProblemLog &problems, const IngestPlan &plan);

    void noteCycles(std::uint64_t cycles, Duration over);

    bool couldWrap(std::size_t counter, TimeRange between)
    {
        // Gaps no longer than one already cleared pass, and finish() checks the longest again.
        return between.length() > m_longestCleared[counter] && judge(counter, between);
    }

    /// Returns whether a counter can have gained `delta` in `elapsed`. A reading that fell must be
    /// a wrap, which is held to the cycle rate more closely than an ordinary rise.
    bool isPossible(std::size_t counter, std::uint64_t delta, Duration elapsed, bool fell) const
    {
        constexpr std::uint64_t harmless = std::uint64_t{1} << 24U;
        return (delta < harmless && !fell) || fitsRate(counter, delta, elapsed, fell);
    }

    /// Puts the cycle rate in `plan`. Returns false if the import must start again with that plan.
    bool finish(IngestPlan &plan);

private:
    bool judge(std::size_t counter, TimeRange between);
    bool fitsRate(std::size_t counter, std::uint64_t delta, Duration elapsed, bool fell) const;
    double cycleRate() const;

    const Catalog &m_catalog;
    ProblemLog &m_problems;
    double m_highestRate;
    double m_finalRate;
    std::array<Duration, kMaxCounters> m_longestCleared{};
};

} // namespace cpt
