#include "model/ingest/sched_tracker.h"
#include "model/core/problem_kinds.h"

#include <utility>

namespace cpt {

SchedTracker::SchedTracker(Catalog &catalog, ProblemLog &problems, RowSink &rows,
                           InactivityTracker &rests)
    : m_catalog(catalog), m_problems(problems), m_rows(rows), m_rests(rests), m_mutexes(rows)
{
}

void SchedTracker::add(const CountedEvent &event)
{
    if (event.core != CoreId::None) {
        CoreState &core = coreState(event.core, event.time);
        core.running().context.observe(event.totals);
        if (event.outOfOrder)
            core.base->context.doubt();
        addOnCore(event, core, {event.time, event.core, &event.totals});
    }

    switch (event.kind) {
    case EventKind::Create:
        endDormancy(event.entity, event.time);
        entityState(event.entity).stateKnown = true;
        entityState(event.entity).seenSinceCreation = true;
        entityState(event.entity).mayHaveBacklog = false;
        break;
    case EventKind::Dormant:
        if (std::optional<Time> &since = entityState(event.entity).dormantSince; !since)
            since = event.time;
        break;
    case EventKind::Note:
        applyNote(event);
        break;
    case EventKind::Activate:
        followInstance(event);
        entityState(event.entity).queuesBlindly = event.instance() == kNoInstance;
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
    case EventKind::Sample:
        trackSample(event);
        break;
    default:
        m_rows.addIfRow(event);
        break;
    }
}

void SchedTracker::addOnCore(const CountedEvent &event, CoreState &core, const CountedInstant &edge)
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

void SchedTracker::finish(Time end)
{
    for (const EntityId entity : m_entityStates.ids()) {
        if (m_entityStates[entity])
            cutEntity(entity, end, true);
    }
    for (const CoreId core : m_cores.ids()) {
        if (m_cores[core])
            m_rests.endRun(core, m_cores[core]->blindSince);
    }
}

CoreId SchedTracker::coreHeldBy(EntityId task) const
{
    if (!m_entityStates.contains(task) || !m_entityStates[task] || m_catalog.isIdle(task))
        return CoreId::None;
    for (const auto &member : m_entityStates[task]->members()) {
        if (member->holds != CoreId::None)
            return member->holds;
    }
    return CoreId::None;
}

// --- Becoming ready ---

void SchedTracker::activate(const EventHead &event)
{
    endDormancy(event.entity, event.time);
    if (const auto oldest =
            entityState(event.entity)
                .activate(event.time, event.instance(), actor(event.other, event.core))) {
        report(ProblemKind::UnstartedActivations, event.entity, event.time);
        addUnstarted(event.entity, *oldest, event.time);
    }
}

/// Where a task's instances have been counting up, a jump stands for jobs that the capture lacks.
void SchedTracker::followInstance(const EventHead &event)
{
    if (event.instance() == kNoInstance
        || m_catalog.entities[event.entity].kind != EntityKind::Task)
        return;
    EntityState &own = entityState(event.entity);
    if (own.lastInstance == kNoInstance) {
        own.countsUp = false;
    } else if (event.instance() <= own.lastInstance) {
        return;
    } else if (const bool isNext = event.instance() - 1 == own.lastInstance;
               std::exchange(own.countsUp, isNext) && !isNext) {
        report(ProblemKind::InstancesSkipped, event.entity, event.time);
        addUnpaired(event.entity, event.time);
    }
    own.lastInstance = event.instance();
}

void SchedTracker::refuse(const EventHead &event)
{
    entityState(event.entity).refuse(event.time, event.instance());
    report(ProblemKind::ActivationRefused, event.entity, event.time);
    m_rows.add(Job{.entity = event.entity,
                   .activation = event.time,
                   .span = {event.time, event.time},
                   .started = false,
                   .ended = false,
                   .refused = true});
}

void SchedTracker::endDormancy(EntityId task, Time now)
{
    if (!m_entityStates.contains(task) || !m_entityStates[task])
        return;
    if (const auto since = std::exchange(m_entityStates[task]->dormantSince, std::nullopt))
        m_rows.add(Dormancy{task, {*since, now}});
}

void SchedTracker::wake(const EventHead &event)
{
    ScheduledContext &member =
        memberFor(event.entity, event.instance(), EntryKind::Resume, event.core);
    endDormancy(event.entity, event.time);
    if (member.pendingLeave == LeaveReason::Blocked)
        member.pendingLeave = LeaveReason::Preempted;
    member.context.release(event.time, actor(event.other, event.core));
    m_mutexes.release(event.entity, event.time);

    EntityState &own = entityState(event.entity);
    if (own.marksOwnJobs) {
        // The wake-up that counts is the last before the mark.
        if (event.kind == EventKind::Wake && !member.context.inJob()
            && member.holds == CoreId::None) {
            own.dropActivations();
            activate(event);
        }
        return;
    }
    const bool betweenJobs =
        member.pendingLeave == LeaveReason::Finished || (own.stateKnown && !member.context.inJob());
    if (event.kind != EventKind::Wake || own.hasActivation())
        return;
    if (betweenJobs)
        activate(event);
    else if (!member.context.inJob() && !own.unsureWake.time)
        own.unsureWake = {event.time, actor(event.other, event.core)};
}

void SchedTracker::trackMutex(const EventHead &event)
{
    if (event.channel != ChannelId::None)
        m_rows.add(Point::of(event));
    const EntityId task = actor(event.entity, event.core);
    if (task == EntityId::None)
        return;
    entityState(task); // a loss must find it
    if (event.kind == EventKind::MutexWait)
        m_mutexes.wait(task, event.mutex, event.time);
    else if (event.kind == EventKind::MutexLock)
        m_mutexes.lock(task, event.mutex, event.time);
    else
        m_mutexes.unlock(task, event.mutex, event.time);
}

// --- Tasks ---

void SchedTracker::switchTask(CoreState &core, const CountedInstant &edge, const EventHead &event)
{
    if (core.blind)
        regainSight(core, edge);
    core.afterLoss = false;
    if (event.entry == EntryKind::Start && event.entity != EntityId::None)
        followInstance(event);

    ScheduledContext &next = event.entity == EntityId::None
        ? *core.nobody
        : memberFor(event.entity, event.instance(), event.entry, event.core);
    const bool staysInJob =
        event.leave == LeaveReason::Preempted || event.leave == LeaveReason::Unstated;
    if (&next == core.base && staysInJob && event.entry != EntryKind::Start)
        return; // a yield that found nothing better to run

    const EntityId previous = core.base->context.entity();
    if (event.leave == LeaveReason::Unstated && &next != core.base && previous != EntityId::None
        && !m_catalog.isIdle(previous))
        core.base->displacedAt = edge.time;
    replaceBase(core, edge, event.leave, next, event.entry);
}

void SchedTracker::switchOut(const CountedInstant &edge, const EventHead &event)
{
    ScheduledContext &member =
        memberFor(event.entity, event.instance(), EntryKind::Resume, event.core);
    if (member.holds != CoreId::None) {
        CoreState &core = *m_cores[member.holds];
        const CountedInstant there{edge.time, member.holds,
                                   edge.core == member.holds ? edge.totals : nullptr};
        ScheduledContext &next = event.other == EntityId::None
            ? *core.nobody
            : memberFor(event.other, kNoInstance, EntryKind::Resume, member.holds);
        replaceBase(core, there, event.leave, next, EntryKind::Resume);
        return;
    }

    // It is fine for the next task's switch-in to be written first.
    if (std::exchange(member.displacedAt, std::nullopt) != edge.time) {
        member.context.doubt();
        if (!m_cores[edge.core]->afterLoss) {
            report(ProblemKind::UnbalancedSwitch, event.entity, edge.time);
            if (!member.context.inJob() && m_cores[edge.core]->sawEntry)
                addUnpaired(event.entity, edge.time);
        }
    }
    member.pendingLeave = event.leave;
    settle(member, edge.time);
}

void SchedTracker::replaceBase(CoreState &core, const CountedInstant &edge, LeaveReason leave,
                               ScheduledContext &next, EntryKind entry)
{
    ScheduledContext &previous = *core.base;
    previous.holds = CoreId::None;
    previous.pendingLeave = leave;
    if (m_catalog.isIdle(previous.context.entity()))
        core.lastIdle = edge.time;
    if (core.isrs.empty()) {
        previous.context.leaveCore(edge);
        settle(previous, edge.time);
    } else if (std::find(core.leaving.begin(), core.leaving.end(), &previous)
               == core.leaving.end()) {
        core.leaving.push_back(&previous);
    }

    checkDrained(core, next, edge.time);
    dispatch(next, edge.core, entry, edge.time);
    core.base = &next;
    if (core.isrs.empty())
        next.context.enterCore(edge);
}

/// Gives `member` the core, and decides whether that starts a job.
void SchedTracker::dispatch(ScheduledContext &member, CoreId core, EntryKind entry, Time now)
{
    if (member.holds != CoreId::None)
        evict(member, now);
    settle(member, now);
    member.holds = member.lastCore = core;
    m_cores[core]->sawEntry = true;

    ExecutionContext &context = member.context;
    const EntityId entity = context.entity();
    if (entity == EntityId::None || m_catalog.isIdle(entity))
        return;

    const bool isTask = m_catalog.entities[entity].kind == EntityKind::Task;
    if (const CoreId before = std::exchange(m_entityStates[entity]->lastCore, core);
        isTask && before != CoreId::None)
        m_catalog.entities[entity].migrates |= before != core;
    const EntityState &own = entityState(entity);

    const bool neverEnded = entry == EntryKind::Start && context.inJob();
    if (std::exchange(member.displacedAt, std::nullopt) || neverEnded)
        report(isTask ? ProblemKind::UnbalancedSwitch : ProblemKind::UnbalancedIsr, entity, now);
    if (neverEnded) {
        context.doubt();
        context.cut(now);
    }

    const bool exposed = isTask && allowForUnseenRuns(member, now);
    if (context.blocked())
        m_mutexes.release(entity, now);
    context.release(now);
    if (!context.inJob() && !own.marksOwnJobs) {
        endDormancy(entity, now);
        context.beginJob(nextJob(member, entry, now), now);
    }
    if (exposed)
        context.expose();
}

/// The job that a thread is in, now that it has a core and was in none that we know of.
std::optional<Job> SchedTracker::nextJob(ScheduledContext &member, EntryKind entry, Time now)
{
    EntityState &own = entityState(member.context.entity());
    const JobRequest woken = std::exchange(own.unsureWake, {});
    if (entry == EntryKind::Visit)
        return std::nullopt;
    // With its state unknown, this may as well be an older job that resumes.
    const bool starts = entry == EntryKind::Start || (entry == EntryKind::Either && own.stateKnown);
    JobRequest request;
    if (entry != EntryKind::Resume)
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
void SchedTracker::checkDrained(CoreState &core, const ScheduledContext &next, Time now)
{
    if (core.maybeDrained == EntityId::None || core.finishedAt != now)
        return;
    const EntityId task = core.maybeDrained;
    const EntityId other = next.context.entity();
    const auto priorityOf = [&](EntityId id) { return m_catalog.entities[id].priority; };
    const bool lessUrgent = other == EntityId::None || m_catalog.isIdle(other)
        || next.context.inJob() || (priorityOf(other) && priorityOf(other) < priorityOf(task));
    entityState(task).drainedAt = other != task && lessUrgent ? std::optional(now) : std::nullopt;
}

/// Carries out the way in which `member` left its core.
void SchedTracker::settle(ScheduledContext &member, Time now)
{
    const std::optional<LeaveReason> leave = std::exchange(member.pendingLeave, std::nullopt);
    const EntityId entity = member.context.entity();
    if (entity == EntityId::None || m_catalog.isIdle(entity))
        return;
    const bool marked = entityState(entity).marksOwnJobs;
    if (leave == LeaveReason::Blocked
        || (leave == LeaveReason::Finished && marked && member.context.inJob())) {
        member.context.block(now);
    } else if (leave == LeaveReason::Finished && !marked) {
        member.context.endJob(now);
        m_mutexes.forgetWait(entity);
        EntityState &own = entityState(entity);
        own.stateKnown = true;
        m_tasksFinish = m_tasksFinish || m_catalog.entities[entity].kind == EntityKind::Task;
        if (own.mayHaveBacklog && !own.hasActivation() && member.lastCore != CoreId::None) {
            m_cores[member.lastCore]->maybeDrained = entity;
            m_cores[member.lastCore]->finishedAt = now;
        }
    }
}

/// A mark cuts the slice, so that the job gets exactly its own time and counts.
void SchedTracker::markJob(CoreState &core, const CountedInstant &edge, bool begins)
{
    ExecutionContext &context = core.base->context;
    const EntityId task = context.entity();
    if (!core.isrs.empty() || task == EntityId::None || m_catalog.isIdle(task))
        return;

    EntityState &own = entityState(task);
    context.leaveCore(edge);
    JobRequest request;
    if (const bool isFirst = !std::exchange(own.marksOwnJobs, true); isFirst && begins)
        request = context.retractJob();
    else if (isFirst) // the job that it ends began unseen, and no later than the assumed one
        context.note(JobNote::Partial, EntityId::None, edge.time);

    if (begins && context.inJob()) {
        report(ProblemKind::UnbalancedJobMarks, task, edge.time);
        context.doubt();
        context.cut(edge.time);
    }
    if (begins && !request.time)
        request = own.takeActivation(kNoInstance);
    if (begins)
        context.beginJob(Job{.activation = request.time, .activator = request.by}, edge.time);
    else
        context.endJob(edge.time);
    context.enterCore(edge);
}

/// A task that is suspended while it is preempted is no longer ready, but waits.
void SchedTracker::suspend(EntityId task, Time now)
{
    for (const auto &member : entityState(task).members()) {
        if (member->pendingLeave == LeaveReason::Preempted)
            member->pendingLeave = LeaveReason::Blocked;
        else if (member->holds == CoreId::None && !member->pendingLeave && member->context.inJob())
            member->context.block(now);
    }
}

/// Takes a task off a core that it was never seen to leave.
void SchedTracker::evict(ScheduledContext &member, Time now)
{
    report(ProblemKind::UnbalancedSwitch, member.context.entity(), now);
    CoreState &core = *m_cores[member.holds];
    member.context.vanishFromCore();
    core.base = core.nobody.get();
    core.base->holds = member.holds;
    if (core.isrs.empty())
        core.base->context.enterCore({now, member.holds});
}

// --- Look-ups ---

SchedTracker::CoreState &SchedTracker::coreState(CoreId id, Time now)
{
    std::unique_ptr<CoreState> &core = m_cores.ensure(id);
    if (!core) {
        core = std::make_unique<CoreState>();
        core->nobody = std::make_unique<ScheduledContext>(EntityId::None, m_rows);
        core->base = core->nobody.get();
        core->base->holds = id;
        core->base->context.enterCore({now, id});
    }
    return *core;
}

/// The task or ISR behind an event: the one that it names, or else what runs on its core.
EntityId SchedTracker::actor(EntityId named, CoreId core) const
{
    if (named == EntityId::None && core != CoreId::None)
        named = m_cores[core]->running().context.entity();
    return m_catalog.isIdle(named) ? EntityId::None : named;
}

EntityState &SchedTracker::entityState(EntityId entity)
{
    std::unique_ptr<EntityState> &own = m_entityStates.ensure(entity);
    if (!own)
        own = std::make_unique<EntityState>();
    if (own->listedOn != own->lastCore) {
        own->listedOn = own->lastCore;
        (own->lastCore == CoreId::None ? m_listedNowhere : m_cores[own->lastCore]->listed)
            .push_back(entity);
    }
    return *own;
}

ScheduledContext &SchedTracker::memberFor(EntityId entity, std::int64_t instance, EntryKind entry,
                                          CoreId core)
{
    return m_catalog.entities[entity].kind == EntityKind::Task
        ? entityState(entity).forInstance(entity, instance, entry, m_rows)
        : entityState(entity).onCore(entity, core, m_rows);
}

void SchedTracker::report(ProblemKind kind, EntityId entity, Time time)
{
    m_problems.report(
        {kind, {entity == EntityId::None ? "?" : m_catalog.entities[entity].name}, time});
}

} // namespace cpt
