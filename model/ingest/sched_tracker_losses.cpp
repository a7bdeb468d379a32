// What the SchedTracker gives up when a core's events are missing.
#include "model/ingest/sched_tracker.h"

#include <utility>

namespace cpt {

void SchedTracker::goBlind(CoreState &core, const CountedInstant &edge, bool lost)
{
    if (!lost && core.lossStart)
        regainSight(core, edge);
    if (lost && !core.lossStart)
        core.lossStart = edge.time;
    if (std::exchange(core.blind, true))
        return;
    ++m_blindCores;
    core.blindSince = edge.time;

    core.running().context.leaveCore(edge);
    for (ScheduledContext *member : core.leaving)
        settle(*member, edge.time);
    core.isrs.push_back(core.base);
    core.isrs.push_back(core.nobody.get());
    for (ScheduledContext *member : core.isrs) {
        member->holds = CoreId::None;
        cutJob(*member, edge.time);
    }
    core.maybeDrained = EntityId::None;
    core.leaving.clear();
    core.isrs.clear();
    core.base = core.nobody.get();
    core.base->holds = edge.core;

    cutListed(core.listed, edge.core, edge.time, true);
}

void SchedTracker::regainSight(CoreState &core, const CountedInstant &edge)
{
    if (const auto start = std::exchange(core.lossStart, std::nullopt))
        m_rows.add(CoreLoss{edge.core, {*start, edge.time}});
    else if (core.blind && core.blindSince < edge.time) // the recording had stopped
        m_rows.add(CoreLoss{edge.core, {core.blindSince, edge.time}});
    if (!std::exchange(core.blind, false))
        return;
    --m_blindCores;
    m_blindUntil = edge.time;
    core.afterLoss = true;
    core.running().context.enterCore(edge);

    // Other cores may have activated this core's tasks, whose jobs then ran unseen.
    cutListed(core.listed, edge.core, edge.time, false);
    cutListed(m_listedNowhere, CoreId::None, edge.time, false);
}

/// Nothing is missing between two runs, so this leaves no loss.
void SchedTracker::restart(CoreState &core, const CountedInstant &edge)
{
    goBlind(core, edge, false);
    cutListed(core.listed, edge.core, core.blindSince, true);
    cutListed(m_listedNowhere, CoreId::None, core.blindSince, true);
    m_rests.endRun(edge.core, core.blindSince);
    m_runStart = edge.time;
    core.blind = false;
    --m_blindCores;
    core.running().context.enterCore(edge);
}

/// Only what has changed since the last loss is visited, so a loss costs the same among any number
/// of tasks.
void SchedTracker::cutListed(std::vector<EntityId> &listed, CoreId core, Time now,
                             bool keepActivations)
{
    for (const EntityId entity : std::exchange(listed, {})) {
        EntityState &own = *m_entityStates[entity];
        if (own.listedOn != core)
            continue;
        cutEntity(entity, now, keepActivations);
        own.listedOn.reset();
    }
}

void SchedTracker::cutJob(ScheduledContext &member, Time now)
{
    // Where no task ever finishes, all that one does would make a single endless job.
    if (!m_tasksFinish && member.context.beganUnseen())
        member.context.retractJob();
    // Another took its core with no word of its leaving, so it may have ended there.
    if (std::exchange(member.displacedAt, std::nullopt))
        member.context.doubt();
    member.context.cut(now);
}

/// A job that never got to start can still have missed its deadline.
void SchedTracker::addUnstarted(EntityId entity, const JobRequest &request, Time now, bool partial)
{
    m_rows.add(Job{.entity = entity,
                   .activation = request.time,
                   .activator = request.by,
                   .span = {now, now},
                   .started = false,
                   .ended = false,
                   .exposed = request.time < m_blindUntil,
                   .partial = partial});
}

/// Stands for a job of which only an end was seen.
void SchedTracker::addUnpaired(EntityId entity, Time now)
{
    if (entity != EntityId::None && !m_catalog.isIdle(entity))
        m_rows.add(Job{.entity = entity,
                       .span = {now, now},
                       .started = false,
                       .ended = false,
                       .doubtful = true});
}

/// A task that waited while another core was blind may have run there. Its open job could then be
/// long over, and a stale activation would make every later job seem a period late. Returns whether
/// it did wait so.
bool SchedTracker::allowForUnseenRuns(ScheduledContext &member, Time now)
{
    const Time blindUntil = m_blindCores > 0 ? now : m_blindUntil;
    const EntityId task = member.context.entity();
    EntityState &own = entityState(task);
    if (!own.backlogBefore(blindUntil) && !member.context.wasOffCoreBefore(blindUntil))
        return false;

    // One that is not known to migrate gives itself away if this core idled with a job waiting.
    const bool migrates = m_catalog.entities[task].migrates;
    const bool ranElsewhere =
        own.dropSupersededBy(migrates ? now : m_cores[member.holds]->lastIdle);
    if (migrates || ranElsewhere) {
        member.context.doubt();
        member.context.cut(now);
        m_mutexes.forget(task);
        own.stateKnown = false;
    }
    return true;
}

/// Gives up what is known of an entity, but for threads that are running where they can be seen.
void SchedTracker::cutEntity(EntityId entity, Time now, bool keepActivations)
{
    EntityState &own = *m_entityStates[entity];
    own.stateKnown = own.seenSinceCreation = false;
    own.mayHaveBacklog = true;
    own.drainedAt.reset();
    own.lastInstance = kNoInstance;
    for (const auto &member : own.members()) {
        if (member->holds == CoreId::None)
            cutJob(*member, now);
    }
    m_mutexes.cut(entity, now);
    endDormancy(entity, now);
    if (const JobRequest woken = std::exchange(own.unsureWake, {});
        woken.time && keepActivations && m_tasksFinish)
        addUnstarted(entity, woken, now, true);
    for (const JobRequest &request : own.dropActivations()) {
        if (keepActivations)
            addUnstarted(entity, request, now);
    }
}

} // namespace cpt
