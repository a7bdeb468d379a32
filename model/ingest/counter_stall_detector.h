#pragma once

#include "model/core/catalog.h"
#include "model/core/rows.h"
#include "model/ingest/plan.h"

namespace cpt {

/// Finds where counters stop in mid-capture. Cycles and instructions cannot stand still while code
/// runs, and where they do, whatever else stands still on that core has stopped with them. Other
/// events can rightly be absent, so one of those has stopped only if it came in every slice until
/// it came in none.
class CounterStallDetector {
public:
    explicit CounterStallDetector(const Catalog &catalog) : m_catalog(catalog) {}

    /// Takes the slices of tasks and ISRs.
    void addSlice(const Slice &slice);

    /// Adds the stalls to `plan`.
    void finish(Time end, IngestPlan &plan);

private:
    struct Pulse {
        /// The start of the last slice in which it advanced. It may have stopped anywhere in that.
        Time lastAdvance = TimeRange::all().start;
        Duration still{};      ///< the busy time since
        CounterMask moved = 0; ///< the others that advanced in that time
    };

    struct Streak {
        std::int64_t moving = 0; ///< slices from the start in which it advanced
        std::int64_t still = 0;  ///< and those after them
        Time lastAdvance;
    };

    struct CoreStreaks {
        std::array<Streak, kMaxCounters> counters;
        CounterMask broken = 0; ///< they advanced again after they stood still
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
