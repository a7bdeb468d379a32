#include "model/ingest/tracker.h"
#include "model/core/troubles.h"

#include <utility>

namespace cpt {

Tracker::Tracker(Catalog &catalog, ProblemLog &problems, RowSink &rows, RestLedger &rests)
    : m_catalog(catalog), m_problems(problems), m_rows(rows), m_rests(rests), m_mutexes(rows)
{
}

void Tracker::add(const GaugedEvent &event)
{
    if (event.core != CoreId::None) {
        CoreState &core = coreState(event.core, event.time);
        core.running().thread.observe(event.totals);
        if (event.outOfOrder)
            core.base->thread.doubt();
        addOnCore(event, core, {event.time, event.core, &event.totals});
    }

    switch (event.kind) {
    case EventKind::Create:
        endDormancy(event.entity, event.time);
        roster(event.entity).stateKnown = true;
        roster(event.entity).seenSinceCreation = true;
        roster(event.entity).mayHaveBacklog = false;
        break;
    case EventKind::Dormant:
        if (std::optional<Time> &since = roster(event.entity).dormantSince; !since)
            since = event.time;
        break;
    case EventKind::Note:
        applyNote(event);
        break;
    case EventKind::Activate:
        followInstance(event);
        roster(event.entity).queuesBlindly = event.instance() == kNoInstance;
        activate(event);
        break;
    case EventKind::Refuse:
        followInstance(event);
        refuse(event);
        break;
    case EventKind::Release:
    case EventKind::Wake:
        wake(event);
        break;
    case EventKind::MutexWait:
    case EventKind::MutexLock:
    case EventKind::MutexUnlock:
        trackMutex(event);
        break;
    case EventKind::Point:
    case EventKind::ChannelLoss:
        m_rows.addChannelEvent(event);
        break;
    case EventKind::Sample:
        trackSample(event);
        break;
    default:
        break;
    }
}

void Tracker::addOnCore(const GaugedEvent &event, CoreState &core, const Edge &edge)
{
    switch (event.kind) {
    case EventKind::Switch:
        return switchTask(core, edge, event);
    case EventKind::SwitchOut:
        return switchOut(edge, event);
    case EventKind::Dormant:
        return suspend(event.entity, edge.time);
    case EventKind::IsrEnter:
        return enterIsr(core, edge, event);
    case EventKind::IsrExit:
        return leaveIsr(core, edge, event);
    case EventKind::RunnableEnter:
    case EventKind::RunnableExit:
        return trackRunnable(core, edge, event);
    case EventKind::JobBegin:
    case EventKind::JobEnd:
        return markJob(core, edge, event.kind == EventKind::JobBegin);
    case EventKind::LossBegin:
    case EventKind::RecordingEnd:
        return goBlind(core, edge, event.kind == EventKind::LossBegin);
    case EventKind::LossEnd:
        return regainSight(core, edge);
    case EventKind::Restart:
        return restart(core, edge);
    default:
        return;
    }
}

void Tracker::finish(Time end)
{
    for (const EntityId entity : m_rosters.ids()) {
        if (m_rosters[entity])
            cutRoster(entity, end, true);
    }
    for (const CoreId core : m_cores.ids()) {
        if (m_cores[core])
            m_rests.endRun(core, m_cores[core]->blindSince);
    }
}

CoreId Tracker::coreHeldBy(EntityId task) const
{
    if (!m_rosters.contains(task) || !m_rosters[task] || m_catalog.isIdle(task))
        return CoreId::None;
    for (const auto &member : m_rosters[task]->members()) {
        if (member->holds != CoreId::None)
            return member->holds;
    }
    return CoreId::None;
}

// --- Becoming ready ---

void Tracker::activate(const EventHead &event)
{
    endDormancy(event.entity, event.time);
    if (const auto oldest =
            roster(event.entity)
                .activate(event.time, event.instance(), actor(event.other, event.core))) {
        report(Trouble::UnstartedActivations, event.entity, event.time);
        addUnstarted(event.entity, *oldest, event.time);
    }
}

/// Where a task's instances have been counting up, a jump stands for jobs that the capture lacks.
void Tracker::followInstance(const EventHead &event)
{
    if (event.instance() == kNoInstance
        || m_catalog.entities[event.entity].kind != EntityKind::Task)
        return;
    Roster &own = roster(event.entity);
    if (own.lastInstance == kNoInstance) {
        own.countsUp = false;
    } else if (event.instance() <= own.lastInstance) {
        return;
    } else if (const bool isNext = event.instance() - 1 == own.lastInstance;
               std::exchange(own.countsUp, isNext) && !isNext) {
        report(Trouble::InstancesSkipped, event.entity, event.time);
        addUnpaired(event.entity, event.time);
    }
    own.lastInstance = event.instance();
}

void Tracker::refuse(const EventHead &event)
{
    roster(event.entity).refuse(event.time, event.instance());
    report(Trouble::ActivationRefused, event.entity, event.time);
    m_rows.addJob({.entity = event.entity,
                   .activation = event.time,
                   .span = {event.time, event.time},
                   .started = false,
                   .ended = false,
                   .refused = true});
}

void Tracker::endDormancy(EntityId task, Time now)
{
    if (!m_rosters.contains(task) || !m_rosters[task])
        return;
    if (const auto since = std::exchange(m_rosters[task]->dormantSince, std::nullopt))
        m_rows.addDormancy(task, {*since, now});
}

void Tracker::wake(const EventHead &event)
{
    Member &member = memberFor(event.entity, event.instance(), Entry::Resume, event.core);
    endDormancy(event.entity, event.time);
    if (member.pendingLeave == Leave::Blocked)
        member.pendingLeave = Leave::Preempted;
    member.thread.release(event.time, actor(event.other, event.core));
    m_mutexes.release(event.entity, event.time);

    Roster &own = roster(event.entity);
    if (own.marksOwnJobs) {
        // The wake-up that counts is the last before the mark.
        if (event.kind == EventKind::Wake && !member.thread.inJob()
            && member.holds == CoreId::None) {
            own.dropActivations();
            activate(event);
        }
        return;
    }
    const bool betweenJobs =
        member.pendingLeave == Leave::Finished || (own.stateKnown && !member.thread.inJob());
    if (event.kind != EventKind::Wake || own.hasActivation())
        return;
    if (betweenJobs)
        activate(event);
    else if (!member.thread.inJob() && !own.unsureWake.time)
        own.unsureWake = {event.time, actor(event.other, event.core)};
}

void Tracker::trackMutex(const EventHead &event)
{
    if (event.channel != ChannelId::None)
        m_rows.addChannelEvent(event);
    const EntityId task = actor(event.entity, event.core);
    if (task == EntityId::None)
        return;
    roster(task); // a loss must find it
    if (event.kind == EventKind::MutexWait)
        m_mutexes.wait(task, event.mutex, event.time);
    else if (event.kind == EventKind::MutexLock)
        m_mutexes.lock(task, event.mutex, event.time);
    else
        m_mutexes.unlock(task, event.mutex, event.time);
}

// --- Tasks ---

void Tracker::switchTask(CoreState &core, const Edge &edge, const EventHead &event)
{
    if (core.blind)
        regainSight(core, edge);
    core.afterLoss = false;
    if (event.entry == Entry::Start && event.entity != EntityId::None)
        followInstance(event);

    Member &next = event.entity == EntityId::None
        ? *core.nobody
        : memberFor(event.entity, event.instance(), event.entry, event.core);
    const bool staysInJob = event.leave == Leave::Preempted || event.leave == Leave::Unstated;
    if (&next == core.base && staysInJob && event.entry != Entry::Start)
        return; // a yield that found nothing better to run

    const EntityId previous = core.base->thread.entity();
    if (event.leave == Leave::Unstated && &next != core.base && previous != EntityId::None
        && !m_catalog.isIdle(previous))
        core.base->displacedAt = edge.time;
    replaceBase(core, edge, event.leave, next, event.entry);
}

void Tracker::switchOut(const Edge &edge, const EventHead &event)
{
    Member &member = memberFor(event.entity, event.instance(), Entry::Resume, event.core);
    if (member.holds != CoreId::None) {
        CoreState &core = *m_cores[member.holds];
        const Edge there{edge.time, member.holds,
                         edge.core == member.holds ? edge.totals : nullptr};
        Member &next = event.other == EntityId::None
            ? *core.nobody
            : memberFor(event.other, kNoInstance, Entry::Resume, member.holds);
        replaceBase(core, there, event.leave, next, Entry::Resume);
        return;
    }

    // It is fine for the next task's switch-in to be written first.
    if (std::exchange(member.displacedAt, std::nullopt) != edge.time) {
        member.thread.doubt();
        if (!m_cores[edge.core]->afterLoss) {
            report(Trouble::UnbalancedSwitch, event.entity, edge.time);
            if (!member.thread.inJob() && m_cores[edge.core]->sawEntry)
                addUnpaired(event.entity, edge.time);
        }
    }
    member.pendingLeave = event.leave;
    settle(member, edge.time);
}

void Tracker::replaceBase(CoreState &core, const Edge &edge, Leave leave, Member &next, Entry entry)
{
    Member &previous = *core.base;
    previous.holds = CoreId::None;
    previous.pendingLeave = leave;
    if (m_catalog.isIdle(previous.thread.entity()))
        core.lastIdle = edge.time;
    if (core.isrs.empty()) {
        previous.thread.leaveCore(edge);
        settle(previous, edge.time);
    } else if (std::find(core.leaving.begin(), core.leaving.end(), &previous)
               == core.leaving.end()) {
        core.leaving.push_back(&previous);
    }

    checkDrained(core, next, edge.time);
    dispatch(next, edge.core, entry, edge.time);
    core.base = &next;
    if (core.isrs.empty())
        next.thread.enterCore(edge);
}

/// Gives `member` the core, and decides whether that starts a job.
void Tracker::dispatch(Member &member, CoreId core, Entry entry, Time now)
{
    if (member.holds != CoreId::None)
        evict(member, now);
    settle(member, now);
    member.holds = member.lastCore = core;
    m_cores[core]->sawEntry = true;

    Thread &thread = member.thread;
    const EntityId entity = thread.entity();
    if (entity == EntityId::None || m_catalog.isIdle(entity))
        return;

    const bool isTask = m_catalog.entities[entity].kind == EntityKind::Task;
    if (const CoreId before = std::exchange(m_rosters[entity]->lastCore, core);
        isTask && before != CoreId::None)
        m_catalog.entities[entity].migrates |= before != core;
    const Roster &own = roster(entity);

    const bool neverEnded = entry == Entry::Start && thread.inJob();
    if (std::exchange(member.displacedAt, std::nullopt) || neverEnded)
        report(isTask ? Trouble::UnbalancedSwitch : Trouble::UnbalancedIsr, entity, now);
    if (neverEnded) {
        thread.doubt();
        thread.cut(now);
    }

    const bool exposed = isTask && allowForUnseenRuns(member, now);
    if (thread.blocked())
        m_mutexes.release(entity, now);
    thread.release(now);
    if (!thread.inJob() && !own.marksOwnJobs) {
        endDormancy(entity, now);
        thread.beginJob(nextJob(member, entry, now), now);
    }
    if (exposed)
        thread.expose();
}

/// The job that a thread is in, now that it has a core and was in none that we know of.
std::optional<Job> Tracker::nextJob(Member &member, Entry entry, Time now)
{
    Roster &own = roster(member.thread.entity());
    const Request woken = std::exchange(own.unsureWake, {});
    if (entry == Entry::Visit)
        return std::nullopt;
    // With its state unknown, this may as well be an older job that resumes.
    const bool starts = entry == Entry::Start || (entry == Entry::Either && own.stateKnown);
    Request request;
    if (entry != Entry::Resume)
        request = starts || own.hasActivation() ? own.takeActivation(member.instance) : woken;

    const bool isNewRun =
        std::exchange(own.lastStart, now) < m_runStart && m_blindUntil < m_runStart;
    if (const auto drainedAt = std::exchange(own.drainedAt, std::nullopt);
        isNewRun || (drainedAt && *drainedAt < now))
        own.mayHaveBacklog = false;
    // Behind a backlog, each job is paired with the activation of a later one.
    const bool mispaired = request.time && own.queuesBlindly && own.mayHaveBacklog;
    own.mayHaveBacklog |= !starts || (!request.time && !own.seenSinceCreation);
    return Job{
        .activation = request.time, .activator = request.by, .partial = !starts || mispaired};
}

/// A task that leaves its core to something less urgent has no activation left. Only what holds the
/// core at the end of that instant counts.
void Tracker::checkDrained(CoreState &core, const Member &next, Time now)
{
    if (core.maybeDrained == EntityId::None || core.finishedAt != now)
        return;
    const EntityId task = core.maybeDrained;
    const EntityId other = next.thread.entity();
    const auto priorityOf = [&](EntityId id) { return m_catalog.entities[id].priority; };
    const bool lessUrgent = other == EntityId::None || m_catalog.isIdle(other)
        || next.thread.inJob() || (priorityOf(other) && priorityOf(other) < priorityOf(task));
    roster(task).drainedAt = other != task && lessUrgent ? std::optional(now) : std::nullopt;
}

/// Carries out the way in which `member` left its core.
void Tracker::settle(Member &member, Time now)
{
    const std::optional<Leave> leave = std::exchange(member.pendingLeave, std::nullopt);
    const EntityId entity = member.thread.entity();
    if (entity == EntityId::None || m_catalog.isIdle(entity))
        return;
    const bool marked = roster(entity).marksOwnJobs;
    if (leave == Leave::Blocked || (leave == Leave::Finished && marked && member.thread.inJob())) {
        member.thread.block(now);
    } else if (leave == Leave::Finished && !marked) {
        member.thread.endJob(now);
        m_mutexes.forgetWait(entity);
        Roster &own = roster(entity);
        own.stateKnown = true;
        m_tasksFinish = m_tasksFinish || m_catalog.entities[entity].kind == EntityKind::Task;
        if (own.mayHaveBacklog && !own.hasActivation() && member.lastCore != CoreId::None) {
            m_cores[member.lastCore]->maybeDrained = entity;
            m_cores[member.lastCore]->finishedAt = now;
        }
    }
}

/// A mark cuts the slice, so that the job gets exactly its own time and counts.
void Tracker::markJob(CoreState &core, const Edge &edge, bool begins)
{
    Thread &thread = core.base->thread;
    const EntityId task = thread.entity();
    if (!core.isrs.empty() || task == EntityId::None || m_catalog.isIdle(task))
        return;

    Roster &own = roster(task);
    thread.leaveCore(edge);
    Request request;
    if (const bool isFirst = !std::exchange(own.marksOwnJobs, true); isFirst && begins)
        request = thread.retractJob();
    else if (isFirst) // the job that it ends began unseen, and no later than the assumed one
        thread.note(JobNote::Partial, EntityId::None, edge.time);

    if (begins && thread.inJob()) {
        report(Trouble::UnbalancedJobMarks, task, edge.time);
        thread.doubt();
        thread.cut(edge.time);
    }
    if (begins && !request.time)
        request = own.takeActivation(kNoInstance);
    if (begins)
        thread.beginJob(Job{.activation = request.time, .activator = request.by}, edge.time);
    else
        thread.endJob(edge.time);
    thread.enterCore(edge);
}

/// A task that is suspended while it is preempted is no longer ready, but waits.
void Tracker::suspend(EntityId task, Time now)
{
    for (const auto &member : roster(task).members()) {
        if (member->pendingLeave == Leave::Preempted)
            member->pendingLeave = Leave::Blocked;
        else if (member->holds == CoreId::None && !member->pendingLeave && member->thread.inJob())
            member->thread.block(now);
    }
}

/// Takes a task off a core that it was never seen to leave.
void Tracker::evict(Member &member, Time now)
{
    report(Trouble::UnbalancedSwitch, member.thread.entity(), now);
    CoreState &core = *m_cores[member.holds];
    member.thread.vanishFromCore();
    core.base = core.nobody.get();
    core.base->holds = member.holds;
    if (core.isrs.empty())
        core.base->thread.enterCore({now, member.holds});
}

// --- Look-ups ---

Tracker::CoreState &Tracker::coreState(CoreId id, Time now)
{
    std::unique_ptr<CoreState> &core = m_cores.ensure(id);
    if (!core) {
        core = std::make_unique<CoreState>();
        core->nobody = std::make_unique<Member>(EntityId::None, m_rows);
        core->base = core->nobody.get();
        core->base->holds = id;
        core->base->thread.enterCore({now, id});
    }
    return *core;
}

/// The task or ISR behind an event: the one that it names, or else what runs on its core.
EntityId Tracker::actor(EntityId named, CoreId core) const
{
    if (named == EntityId::None && core != CoreId::None)
        named = m_cores[core]->running().thread.entity();
    return m_catalog.isIdle(named) ? EntityId::None : named;
}

Roster &Tracker::roster(EntityId entity)
{
    std::unique_ptr<Roster> &own = m_rosters.ensure(entity);
    if (!own)
        own = std::make_unique<Roster>();
    if (own->listedOn != own->lastCore) {
        own->listedOn = own->lastCore;
        (own->lastCore == CoreId::None ? m_listedNowhere : m_cores[own->lastCore]->listed)
            .push_back(entity);
    }
    return *own;
}

Member &Tracker::memberFor(EntityId entity, std::int64_t instance, Entry entry, CoreId core)
{
    return m_catalog.entities[entity].kind == EntityKind::Task
        ? roster(entity).forInstance(entity, instance, entry, m_rows)
        : roster(entity).onCore(entity, core, m_rows);
}

void Tracker::report(Trouble trouble, EntityId entity, Time time)
{
    m_problems.report(
        {trouble, {entity == EntityId::None ? "?" : m_catalog.entities[entity].name}, time});
}

} // namespace cpt
