#pragma once

#include "model/core/catalog.h"
#include "model/core/rows.h"
#include "model/ingest/plan.h"

namespace cpt {

/// Finds where counters stop in mid-capture. Most events can rightly be absent for any time, but
/// cycles and instructions cannot while code runs. Where they are, whatever else stands still on
/// that core has stopped with them.
class CounterWatch {
public:
    explicit CounterWatch(const Catalog &catalog) : m_catalog(catalog) {}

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

    void endStall(CoreId core, const Pulse &pulse, Time end);

    const Catalog &m_catalog;
    std::size_t m_counters = 0;
    CounterMask m_alwaysAdvancing = 0;
    IdVector<CoreId, std::array<Pulse, kMaxCounters>> m_pulses;
    std::map<std::pair<CoreId, std::size_t>, std::vector<TimeRange>> m_stalls;
};

} // namespace cpt
