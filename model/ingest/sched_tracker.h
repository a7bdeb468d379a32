#pragma once

#include "model/ingest/counter_accumulator.h"
#include "model/ingest/entity_state.h"
#include "model/ingest/inactivity_tracker.h"
#include "model/ingest/mutex_tracker.h"

namespace cpt {

/// Follows what runs on each core. This is the only place that knows what a preemption is.
///
/// Events must come in order of time. Whatever they say, slices on one core never overlap, nesting
/// stays bounded, and nothing is drawn across a loss.
class SchedTracker {
public:
    SchedTracker(Catalog &catalog, ProblemLog &problems, RowSink &rows, InactivityTracker &rests);

    void add(const CountedEvent &event);

    /// Call after a RecordingEnd on each core.
    void finish(Time end);

    /// The core that a task holds, or None.
    CoreId coreHeldBy(EntityId task) const;

    static constexpr std::size_t kMaxIsrDepth = 64;

private:
    struct CoreState {
        std::unique_ptr<ScheduledContext> nobody; ///< runs while what runs is unknown
        ScheduledContext *base = nullptr;         ///< beneath the ISRs
        std::vector<ScheduledContext *> isrs;
        std::vector<ScheduledContext *> leaving;
        std::optional<Time> lossStart;
        /// The entities that ran here last, and may have something to give up in a loss.
        std::vector<EntityId> listed;
        /// The task whose job has just ended with none waiting, unless one was activated unseen.
        EntityId maybeDrained = EntityId::None;
        Time finishedAt;
        Time blindSince;
        Time lastIdle = Time::min();
        bool blind = false;     ///< its events are not being recorded
        bool sawEntry = false;  ///< before that, an exit is of what ran when the capture began
        bool afterLoss = false; ///< and no switch has been seen since

        ScheduledContext &running() const { return isrs.empty() ? *base : *isrs.back(); }
    };

    void addOnCore(const CountedEvent &event, CoreState &core, const CountedInstant &edge);
    void activate(const EventHead &event);
    void wake(const EventHead &event);
    void followInstance(const EventHead &event);
    void refuse(const EventHead &event);
    void endDormancy(EntityId task, Time now);
    void applyNote(const EventHead &event);
    void trackMutex(const EventHead &event);
    void trackSample(const CountedEvent &event);

    void switchTask(CoreState &core, const CountedInstant &edge, const EventHead &event);
    void switchOut(const CountedInstant &edge, const EventHead &event);
    void replaceBase(CoreState &core, const CountedInstant &edge, LeaveReason leave,
                     ScheduledContext &next, EntryKind entry);
    void dispatch(ScheduledContext &member, CoreId core, EntryKind entry, Time now);
    std::optional<Job> nextJob(ScheduledContext &member, EntryKind entry, Time now);
    void checkDrained(CoreState &core, const ScheduledContext &next, Time now);
    void settle(ScheduledContext &member, Time now);
    void suspend(EntityId task, Time now);
    void markJob(CoreState &core, const CountedInstant &edge, bool begins);
    void evict(ScheduledContext &member, Time now);

    void enterIsr(CoreState &core, const CountedInstant &edge, const EventHead &event);
    void leaveIsr(CoreState &core, const CountedInstant &edge, const EventHead &event);
    void abandonIsrsFrom(CoreState &core, std::size_t depth, Time now);
    void resumeBeneathIsr(CoreState &core, const CountedInstant &edge);

    void trackRunnable(CoreState &core, const CountedInstant &edge, const EventHead &event);

    void goBlind(CoreState &core, const CountedInstant &edge, bool lost);
    void regainSight(CoreState &core, const CountedInstant &edge);
    void restart(CoreState &core, const CountedInstant &edge);
    void cutListed(std::vector<EntityId> &listed, CoreId core, Time now, bool keepActivations);
    void cutJob(ScheduledContext &member, Time now);
    void addUnstarted(EntityId entity, const JobRequest &request, Time now, bool partial = false);
    void addUnpaired(EntityId entity, Time now);
    bool allowForUnseenRuns(ScheduledContext &member, Time now);
    void cutEntity(EntityId entity, Time now, bool keepActivations);

    CoreState &coreState(CoreId id, Time now);
    EntityId actor(EntityId named, CoreId core) const;
    EntityState &entityState(EntityId entity);
    ScheduledContext &memberFor(EntityId entity, std::int64_t instance, EntryKind entry,
                                CoreId core);
    void report(ProblemKind kind, EntityId entity, Time time);

    Catalog &m_catalog;
    ProblemLog &m_problems;
    RowSink &m_rows;
    InactivityTracker &m_rests;
    IdVector<CoreId, std::unique_ptr<CoreState>> m_cores;
    IdVector<EntityId, std::unique_ptr<EntityState>> m_entityStates;
    MutexTracker m_mutexes;
    std::vector<EntityId>
        m_listedNowhere;        ///< as CoreState::listed, for those that have not yet run
    bool m_tasksFinish = false; ///< some formats never show the end of a job
    int m_blindCores = 0;
    Time m_runStart = Time::min(); ///< of the latest restart
    Time m_blindUntil = Time::min();
};

} // namespace cpt
