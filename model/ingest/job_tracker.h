#pragma once

#include "model/core/catalog.h"
#include "model/core/problems.h"
#include "model/ingest/entity_state.h"
#include "model/ingest/object_tracker.h"

namespace cpt {

/// Follows each entity from its activations through its jobs and waits, as the capture marks them
/// or else from wake-up to sleep. It pairs starts with activations, and gives up what a loss makes
/// unknown. SchedTracker tells it who holds the cores. model/analysis/jobs/ applies the job rules.
class JobTracker {
public:
    JobTracker(Catalog &catalog, ProblemLog &problems, RowSink &rows)
        : m_catalog(catalog), m_problems(problems), m_rows(rows), m_objects(catalog, rows)
    {
    }

    // Each of these takes an event of its kind. `by` and `task` name the actor, or are None.
    void create(EntityId entity, Time now);
    void activate(const EventHead &event, EntityId by);
    void refuse(const EventHead &event);
    void wake(const EventHead &event, EntityId by);
    void beginDormancy(EntityId task, Time now, bool deleted);
    /// Returns whether `task` went on without waiting, so that a new job could begin here.
    bool trackObject(const EventHead &event, EntityId task);
    void followCallback(const EventHead &event, EntityId caller)
    {
        m_objects.followCallback(event, caller);
    }

    void followInstance(const EventHead &event);
    /// A task that is suspended while it is preempted is no longer ready, but waits. One that is
    /// deleted never ends its job.
    void suspend(EntityId task, Time now, bool deleted);

    /// Decides whether `member`, which has just been given a core, starts a job.
    void run(ScheduledContext &member, EntryKind entry, Time now);
    /// Applies the reason for which `member` left its core, by blocking it or ending its job.
    void settle(ScheduledContext &member, Time now);
    /// A task that leaves its core to something less urgent has no activation left. Only what holds
    /// the core at the end of that instant counts.
    void checkDrained(CoreId id, const ScheduledContext &next, Time now);
    void noteIdle(CoreId core, Time until) { m_cores.ensure(core).lastIdle = until; }
    /// Applies a job mark, which cuts the slice so that the job gets exactly its time and counts.
    void markJob(ExecutionContext &context, const CountedInstant &edge, bool begins);

    /// The core's events are missing from now until regainCore() or restartCore().
    void loseCore(CoreId core, Time now);
    void regainCore(CoreId core, Time now);
    void restartCore(CoreId core, Time lostAt, Time now);
    void cutJob(ScheduledContext &member, Time now);
    void cutAll(Time end);

    /// Returns whether some events of the context's job may lie in a loss on another core.
    bool mayLackEvents(const ExecutionContext &context) const
    {
        return m_blindCores > 0 || (m_blindUntil != Time::min() && !context.sawJobStart());
    }

    /// Adds a row for a job of which only an end was seen.
    void addUnpaired(EntityId entity, Time now);
    void report(ProblemKind kind, EntityId entity, Time time);

    CoreId coreHeldBy(EntityId task) const;
    EntityState &entityState(EntityId entity);
    ScheduledContext &memberFor(EntityId entity, std::int64_t instance, EntryKind entry,
                                CoreId core);

private:
    struct CoreJobs {
        /// The entities that ran here last, and may have something to give up in a loss.
        std::vector<EntityId> listed;
        /// The task whose job has just ended with none waiting, unless one was activated unseen.
        EntityId maybeDrained = EntityId::None;
        Time finishedAt;
        Time lastIdle = Time::min();
    };

    void enqueue(const EventHead &event, EntityId by);
    void countActivation(EntityId task, bool isExplicit);
    void endDormancy(EntityId task, Time now);
    std::optional<Job> nextJob(ScheduledContext &member, EntryKind entry, Time now);
    std::vector<EntityId> &listOf(CoreId core);
    void cutListed(CoreId core, Time now, bool keepActivations);
    void cutEntity(EntityId entity, Time now, bool keepActivations);
    void addUnstarted(EntityId entity, const JobRequest &request, Time now, bool partial = false);
    bool allowForUnseenRuns(ScheduledContext &member, Time now);

    Catalog &m_catalog;
    ProblemLog &m_problems;
    RowSink &m_rows;
    IdVector<CoreId, CoreJobs> m_cores;
    IdVector<EntityId, std::unique_ptr<EntityState>> m_entityStates;
    ObjectTracker m_objects;
    /// This is like CoreJobs::listed, for the entities that have not yet run.
    std::vector<EntityId> m_listedNowhere;
    bool m_tasksFinish = false; ///< Some formats never show the end of a job.
    int m_blindCores = 0;
    Time m_runStart = Time::min(); ///< The time of the latest restart.
    Time m_blindUntil = Time::min();
};

} // namespace cpt
