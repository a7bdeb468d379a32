#pragma once

#include "model/core/event.h"
#include "model/ingest/wrap_detector.h"

#include <deque>

namespace cpt {

/// Holds an event with each counter's running total on its core. `inferred` marks totals that were
/// interpolated between two readings, and `ambiguous` marks the advance since the previous event.
struct CountedEvent : EventHead {
    Counts totals;
};

/// Turns raw readings, wherever they were taken, into running totals at every event. What a slice
/// gets is then a difference of totals, so the slices of a core add up to the whole by design.
///
/// An event with no reading of its own is held until the next reading on its core.
class CounterAccumulator final : public EventSink {
public:
    using Output = std::function<void(const CountedEvent &)>;

    CounterAccumulator(const Catalog &catalog, ProblemLog &problems, const IngestPlan &plan,
                       Output output);

    void add(const EventHead &event, const Readings &readings) override;
    /// Passes on the events that are held.
    void flush();

    /// Reports problems with the counters, and adds the outages that it found to `plan`. Returns
    /// false if the cycle rate proved wrong, so that the import must start again with `plan`.
    bool finish(IngestPlan &plan);

    /// Returns the whole advance outside losses, or nothing if the core never read this counter.
    std::optional<std::uint64_t> advance(CoreId core, CounterId counter) const;

    /// A counter that stays unread for this many events is unknown over them.
    static constexpr std::size_t kMaxHeldEvents = 200'000;

private:
    struct Held {
        CountedEvent event;
        CounterMask missing = 0;
    };

    struct Meter {
        std::uint64_t raw = 0;
        std::uint64_t total = 0;
        Time time;
        /// These two describe the reading before the latest.
        std::uint64_t earlierRaw = 0;
        Time earlierTime;
    };

    struct CoreMeters {
        std::array<Meter, kMaxCounters> meters;
        CounterMask live = 0; ///< The counters that were read since the last loss.
        CounterMask everRead = 0;
        CounterMask estimated = 0; ///< The counters whose latest readings were estimates.
        CounterMask jumped = 0;    ///< The counters whose latest readings were impossible.
        bool afterDisorder = false;
        std::deque<Held *> waiting;
    };

    void read(CoreMeters &core, const Readings &readings);
    CounterMask findJumps(CoreMeters &core, const Readings &readings, CounterMask counters);
    void noteJump(const Meter &meter, std::size_t counter, std::uint64_t raw);
    CounterMask inOutage(const CoreMeters &core, CounterMask counters,
                         std::vector<TimeRange> Outages::*kind) const;
    void reportStalls(CounterId counter);
    void fillWaiting(CoreMeters &core, std::size_t counter, const Meter &before, bool ambiguous);
    CounterMask fillUnread(const CoreMeters &core);
    static void forget(CoreMeters &core, CounterMask counters);
    void releaseReady();
    void noteCounters();

    const Catalog &m_catalog;
    ProblemLog &m_problems;
    WrapDetector m_wrapDetector;
    /// `m_known` holds the outages that an earlier attempt found, and `m_found` this attempt's.
    const decltype(IngestPlan::outages) m_known;
    decltype(IngestPlan::outages) m_found;
    Output m_output;
    IdVector<CoreId, CoreMeters> m_cores;
    std::deque<Held> m_held;
    CountedEvent m_current;
    CounterMask m_declared = 0;
    CounterMask m_readTwice = 0;
    std::array<std::uint64_t, kMaxCounters> m_widthMasks{};
    std::size_t m_cycles = kMaxCounters;
};

} // namespace cpt
