#pragma once

#include "model/core/catalog.h"
#include "model/core/problems.h"
#include "model/core/rows.h"

namespace cpt {

/// Finds where a core's clock stands still in mid-capture: more work is done at one timestamp than
/// fits into a few steps of the clock. Work is jobs that have always taken time, and cycles.
class ClockStallDetector {
public:
    ClockStallDetector(const Catalog &catalog, ProblemLog &problems);

    void addSlice(const Slice &slice);

    /// Returns whether the clock stood still during the job, whose times are then too short.
    bool addJob(const Job &job);

    void finish();

private:
    struct Instant {
        CoreId core = CoreId::None;
        Time time = Time::min();
        Duration inJobs{};
        Duration inCycles{};
        bool stalled = false;
    };

    struct CoreClock {
        Instant latest;
        Time lastStall = Time::min();
        double cycles = 0; ///< Summed over all slices outside stalls.
        double ns = 0;
    };

    struct History {
        std::optional<Duration> shortest;
        Time lastEmpty = Time::min();
        int emptyJobs = 0; ///< The number of empty jobs at `lastEmpty`.
    };

    Instant &instantAt(CoreId core, Time time);
    void judge(Instant &instant);

    const Catalog &m_catalog;
    ProblemLog &m_problems;
    IdVector<CoreId, CoreClock> m_cores;
    IdVector<EntityId, History> m_histories;
    /// The clock's resolution is at least as fine as this.
    Duration m_step{kTimeLimitNs / 8};
    /// Early instants, which are judged again once the resolution is known.
    std::vector<Instant> m_undecided;
    std::size_t m_counters = 0;
    CounterId m_cycles = CounterId::None;
};

} // namespace cpt
