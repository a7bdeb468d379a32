#pragma once

#include "model/core/catalog.h"
#include "model/core/rows.h"
#include "model/ingest/plan.h"

namespace cpt {

/// Finds where counters stop in mid-capture. Cycles and instructions cannot stand still while code
/// runs, so where they do, every other still counter on that core has stopped too. Any other
/// counter may rightly stay still, so it has stopped only if it advanced in every slice up to some
/// point, and in none afterwards.
class CounterStallDetector {
public:
    explicit CounterStallDetector(const Catalog &catalog) : m_catalog(catalog) {}

    /// Takes the slices of tasks and ISRs.
    void addSlice(const Slice &slice);

    /// Adds the stalls to `plan`.
    void finish(Time end, IngestPlan &plan);

private:
    struct Pulse {
        /// The start of the last slice in which the counter advanced. It may have stopped in there.
        Time lastAdvance = TimeRange::all().start;
        Duration still{};      ///< The busy time since the last advance.
        CounterMask moved = 0; ///< The other counters that advanced in that time.
    };

    struct Streak {
        std::int64_t moving = 0; ///< The leading slices in which the counter advanced.
        std::int64_t still = 0;  ///< The slices after those, in which it stood still.
        Time lastAdvance;
    };

    struct CoreStreaks {
        std::array<Streak, kMaxCounters> counters;
        CounterMask broken = 0; ///< The counters that advanced again after standing still.
    };

    void followStreaks(const Slice &slice);
    void endStall(CoreId core, const Pulse &pulse, Time end);

    const Catalog &m_catalog;
    std::size_t m_counters = 0;
    CounterMask m_alwaysAdvancing = 0;
    CounterMask m_software = 0;
    IdVector<CoreId, std::array<Pulse, kMaxCounters>> m_pulses;
    IdVector<CoreId, CoreStreaks> m_streaks;
    std::map<std::pair<CoreId, std::size_t>, std::vector<TimeRange>> m_stalls;
};

} // namespace cpt
