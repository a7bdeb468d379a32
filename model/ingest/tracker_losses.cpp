// What the Tracker gives up when a core's events are missing.
#include "model/ingest/tracker.h"

#include <utility>

namespace cpt {

void Tracker::goBlind(CoreState &core, const Edge &edge, bool lost)
{
    if (!lost && core.lossStart)
        regainSight(core, edge);
    if (lost && !core.lossStart)
        core.lossStart = edge.time;
    if (std::exchange(core.blind, true))
        return;
    ++m_blindCores;
    core.blindSince = edge.time;

    core.running().thread.leaveCore(edge);
    for (Member *member : core.leaving)
        settle(*member, edge.time);
    core.isrs.push_back(core.base);
    core.isrs.push_back(core.nobody.get());
    for (Member *member : core.isrs) {
        member->holds = CoreId::None;
        member->thread.cut(edge.time);
    }
    core.leaving.clear();
    core.isrs.clear();
    core.base = core.nobody.get();
    core.base->holds = edge.core;

    for (const EntityId entity : m_rosters.ids()) {
        if (m_rosters[entity] && m_rosters[entity]->lastCore == edge.core)
            cutRoster(entity, edge.time, true);
    }
}

void Tracker::regainSight(CoreState &core, const Edge &edge)
{
    if (const auto start = std::exchange(core.lossStart, std::nullopt))
        m_rows.addLoss(edge.core, {*start, edge.time});
    else if (core.blind && core.blindSince < edge.time) // the recording had stopped
        m_rows.addLoss(edge.core, {core.blindSince, edge.time});
    if (!std::exchange(core.blind, false))
        return;
    --m_blindCores;
    m_blindUntil = edge.time;
    core.afterLoss = true;
    core.running().thread.enterCore(edge);

    // Other cores may have activated this core's tasks, whose jobs then ran unseen.
    for (const EntityId entity : m_rosters.ids()) {
        const Roster *own = m_rosters[entity].get();
        if (own && (own->lastCore == edge.core || own->lastCore == CoreId::None))
            cutRoster(entity, edge.time, false);
    }
}

/// A task that waited while another core was blind may have run there. Its open job could then be
/// long over, and a stale activation would make every later job seem a period late. Returns whether
/// it did wait so.
bool Tracker::allowForUnseenRuns(Member &member, Time now)
{
    const Time blindUntil = m_blindCores > 0 ? now : m_blindUntil;
    const EntityId task = member.thread.entity();
    Roster &own = roster(task);
    if (!own.backlogBefore(blindUntil) && !member.thread.wasOffCoreBefore(blindUntil))
        return false;

    // One that is not known to migrate gives itself away if this core idled with a job waiting.
    const bool migrates = m_catalog.entities[task].migrates;
    const bool ranElsewhere =
        own.dropSupersededBy(migrates ? now : m_cores[member.holds]->lastIdle);
    if (migrates || ranElsewhere) {
        member.thread.doubt();
        member.thread.cut(now);
        m_mutexes.forget(task);
        own.stateKnown = false;
    }
    return true;
}

/// Gives up what is known of an entity, but for threads that are running where they can be seen.
void Tracker::cutRoster(EntityId entity, Time now, bool keepActivations)
{
    Roster &own = roster(entity);
    own.stateKnown = false;
    own.unsureWake = {};
    for (const auto &member : own.members()) {
        if (member->holds == CoreId::None)
            member->thread.cut(now);
    }
    m_mutexes.cut(entity, now);
    // A job that never got to start can still have missed its deadline.
    for (const Request &request : own.dropActivations()) {
        if (keepActivations)
            m_rows.addJob({.entity = entity,
                           .activation = request.time,
                           .activator = request.by,
                           .span = {now, now},
                           .started = false,
                           .ended = false,
                           .exposed = request.time < m_blindUntil});
    }
}

} // namespace cpt
