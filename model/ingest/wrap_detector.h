#pragma once

#include "model/core/catalog.h"
#include "model/core/problems.h"
#include "model/ingest/plan.h"

namespace cpt {

/// Decides whether a counter could have wrapped unseen between two readings: whether their
/// distance x the cycle rate x the most it gains a cycle reaches 2^width.
///
/// The cycle rate is the declared one, else the highest seen of the counter named "cycles". That
/// can rise later, and an earlier verdict would then have been different.
class WrapDetector {
public:
    WrapDetector(const Catalog &catalog, ProblemLog &problems, const IngestPlan &plan);

    void noteCycles(std::uint64_t cycles, Duration over);

    bool couldWrap(std::size_t counter, TimeRange between)
    {
        // A gap no longer than one already cleared is checked again, with that one, in finish().
        return between.length() > m_longestCleared[counter] && judge(counter, between);
    }

    /// Whether a counter can have gained `delta` in `elapsed`. A reading below the one before must
    /// be a wrap, which is held to the cycle rate more closely than an ordinary rise.
    bool isPossible(std::size_t counter, std::uint64_t delta, Duration elapsed, bool fell) const
    {
        constexpr std::uint64_t harmless = std::uint64_t{1} << 24U;
        return (delta < harmless && !fell) || fitsRate(counter, delta, elapsed, fell);
    }

    /// Returns false if the import must start again with `plan`, which gets the rate.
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
