#pragma once

#include "model/ingest/counter_accumulator.h"
#include "model/ingest/inactivity_tracker.h"
#include "model/ingest/job_tracker.h"
#include "model/ingest/wakeup_tracker.h"

namespace cpt {

/// Follows what runs on each core. This is the only place that knows what a preemption is. Its
/// JobTracker decides what that means for each entity's jobs.
///
/// Events must come in order of time. Whatever they say, slices on one core never overlap, nesting
/// stays bounded, and nothing is drawn across a loss.
class SchedTracker {
public:
    SchedTracker(Catalog &catalog, ProblemLog &problems, RowSink &rows,
                 InactivityTracker &inactivities);

    void add(const CountedEvent &event);

    /// Must be called after a RecordingEnd on each core.
    void finish(Time end);

    /// Returns the core that a task holds, or None.
    CoreId coreHeldBy(EntityId task) const { return m_jobs.coreHeldBy(task); }

    static constexpr std::size_t kMaxIsrDepth = 64;

private:
    struct CoreState {
        std::unique_ptr<ScheduledContext> nobody; ///< Stands in while what runs is unknown.
        ScheduledContext *base = nullptr;         ///< The context beneath the ISRs.
        std::vector<ScheduledContext *> isrs;
        std::vector<ScheduledContext *> leaving;
        std::optional<Time> lossStart;
        Time blindSince;
        bool blind = false;     ///< Whether the core's events are not being recorded.
        bool sawEntry = false;  ///< Until then, an exit is of what ran when the capture began.
        bool afterLoss = false; ///< Whether no switch has been seen since the last loss.

        ScheduledContext &running() const { return isrs.empty() ? *base : *isrs.back(); }
    };

    void addOnCore(const CountedEvent &event, CoreState &core, const CountedInstant &edge);

    void switchTask(CoreState &core, const CountedInstant &edge, const EventHead &event);
    void switchOut(const CountedInstant &edge, const EventHead &event);
    void replaceBase(CoreState &core, const CountedInstant &edge, LeaveReason leave,
                     ScheduledContext &next, EntryKind entry);
    void dispatch(ScheduledContext &member, CoreId core, EntryKind entry, Time now);
    void evict(ScheduledContext &member, Time now);

    void trackIsr(CoreState &core, CountedInstant edge, const CountedEvent &event);
    void enterIsr(CoreState &core, const CountedInstant &edge, const EventHead &event);
    void leaveIsr(CoreState &core, const CountedInstant &edge, const EventHead &event);
    void abandonIsrsFrom(CoreState &core, std::size_t depth, Time now);
    void resumeBeneathIsr(CoreState &core, const CountedInstant &edge);

    void trackObject(const CountedEvent &event);
    void trackRunnable(CoreState &core, const CountedInstant &edge, const EventHead &event);
    void applyNote(const CountedEvent &event);
    void trackPoint(const EventHead &event);
    void trackSample(const CountedEvent &event);

    void goBlind(CoreState &core, const CountedInstant &edge, bool lost);
    void regainSight(CoreState &core, const CountedInstant &edge);
    void restart(CoreState &core, const CountedInstant &edge);

    CoreState &coreState(CoreId id, Time now);
    EntityId actor(EntityId named, CoreId core) const;

    Catalog &m_catalog;
    RowSink &m_rows;
    InactivityTracker &m_inactivities;
    IdVector<CoreId, std::unique_ptr<CoreState>> m_cores;
    JobTracker m_jobs;
    WakeupTracker m_wakeups{m_rows};
};

} // namespace cpt
