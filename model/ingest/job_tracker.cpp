#include "model/ingest/job_tracker.h"

#include "model/core/problem_kinds.h"

#include <cassert>
#include <utility>

namespace cpt {

// --- Becoming ready ---

void JobTracker::create(EntityId entity, Time now)
{
    endDormancy(entity, now);
    EntityState &own = entityState(entity);
    own.stateKnown = own.seenSinceCreation = own.startsUp = true;
    own.mayHaveBacklog = false;
}

void JobTracker::activate(const EventHead &event, EntityId by)
{
    followInstance(event);
    entityState(event.entity).queuesBlindly = event.instance() == kNoInstance;
    // A task that activates itself may only have found that its next period has begun.
    if (by != event.entity)
        countActivation(event.entity, true);
    enqueue(event, by);
}

void JobTracker::countActivation(EntityId task, bool isExplicit)
{
    EntityState &own = *m_entityStates[task];
    own.explicitLead += isExplicit ? 1 : -1;
    m_catalog.entities[task].marksJobs = own.marksOwnJobs || own.explicitLead > 0;
}

void JobTracker::enqueue(const EventHead &event, EntityId by)
{
    endDormancy(event.entity, event.time);
    if (const auto oldest = entityState(event.entity).activate(event.time, event.instance(), by)) {
        report(ProblemKind::UnstartedActivations, event.entity, event.time);
        addUnstarted(event.entity, *oldest, event.time);
    }
}

/// Where a task's instances have been counting up, a jump stands for jobs that the capture lacks.
void JobTracker::followInstance(const EventHead &event)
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

void JobTracker::refuse(const EventHead &event)
{
    followInstance(event);
    entityState(event.entity).refuse(event.time, event.instance());
    report(ProblemKind::ActivationRefused, event.entity, event.time);
    m_rows.add(Job{.entity = event.entity,
                   .activation = event.time,
                   .span = {event.time, event.time},
                   .started = false,
                   .ended = false,
                   .refused = true});
}

void JobTracker::wake(const EventHead &event, EntityId by)
{
    ScheduledContext &member =
        memberFor(event.entity, event.instance(), EntryKind::Resume, event.core);
    endDormancy(event.entity, event.time);
    if (member.pendingLeave == LeaveReason::Blocked)
        member.pendingLeave = LeaveReason::Preempted;
    member.context.release(event.time, by);
    m_objects.wake(event.entity, event.time, by);

    EntityState &own = entityState(event.entity);
    if (own.marksOwnJobs) {
        // The wake-up that counts is the last before the mark.
        if (event.kind == EventKind::Wake && !member.context.inJob()
            && member.holds == CoreId::None) {
            own.dropActivations();
            enqueue(event, by);
        }
        return;
    }
    const bool betweenJobs =
        member.pendingLeave == LeaveReason::Finished || (own.stateKnown && !member.context.inJob());
    if (event.kind != EventKind::Wake || own.hasActivation())
        return;
    if (betweenJobs) {
        countActivation(event.entity, false);
        enqueue(event, by);
    } else if (!member.context.inJob() && !own.unsureWake.time) {
        own.unsureWake = {event.time, by};
    }
}

void JobTracker::beginDormancy(EntityId task, Time now, bool deleted)
{
    std::optional<Dormancy> &dormancy = entityState(task).dormancy;
    if (dormancy && deleted && !dormancy->deleted)
        endDormancy(task, now);
    if (!dormancy)
        dormancy = Dormancy{task, {now, now}, deleted};
}

void JobTracker::endDormancy(EntityId task, Time now)
{
    if (!m_entityStates.contains(task) || !m_entityStates[task])
        return;
    if (auto dormancy = std::exchange(m_entityStates[task]->dormancy, std::nullopt)) {
        dormancy->span.end = now;
        m_rows.add(*dormancy);
    }
}

void JobTracker::suspend(EntityId task, Time now, bool deleted)
{
    EntityState &own = entityState(task);
    bool runs = false;
    for (const auto &member : own.members()) {
        runs |= member->holds != CoreId::None || member->pendingLeave;
        if (member->pendingLeave == LeaveReason::Preempted)
            member->pendingLeave = LeaveReason::Blocked;
        else if (member->holds != CoreId::None || member->pendingLeave || !member->context.inJob())
            continue;
        else if (deleted)
            member->context.cut(now);
        else
            member->context.block(now);
    }
    if (!deleted || runs)
        return;
    m_objects.cut(task, now);
    for (const JobRequest &request : own.dropActivations())
        addUnstarted(task, request, now);
}

bool JobTracker::trackObject(const EventHead &event, EntityId task)
{
    if (task != EntityId::None)
        entityState(task); // This lists the task, so that a loss finds it.
    return m_objects.add(event, task) && !m_catalog.entities[task].marksJobs;
}

// --- Running ---

void JobTracker::run(ScheduledContext &member, EntryKind entry, Time now)
{
    const CoreId core = member.holds;
    assert(core != CoreId::None);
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
        m_objects.wake(entity, now, EntityId::None);
    else
        m_objects.run(entity, now);
    if (isTask && entry == EntryKind::Start)
        countActivation(entity, true);
    context.release(now);
    if (!context.inJob() && !own.marksOwnJobs) {
        endDormancy(entity, now);
        context.beginJob(nextJob(member, entry, now), now);
    }
    if (exposed)
        context.expose();
}

/// Returns the job for a context that has just got a core and was in no known job.
std::optional<Job> JobTracker::nextJob(ScheduledContext &member, EntryKind entry, Time now)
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
    const Entity &entity = m_catalog.entities[member.context.entity()];
    return Job{.activation = request.time,
               .activator = request.by,
               .partial = !starts || mispaired,
               .outsideLoop = std::exchange(own.startsUp, false) && entity.kind == EntityKind::Task
                   && !entity.marksJobs};
}

void JobTracker::settle(ScheduledContext &member, Time now)
{
    const std::optional<LeaveReason> leave = std::exchange(member.pendingLeave, std::nullopt);
    const EntityId entity = member.context.entity();
    if (entity == EntityId::None || m_catalog.isIdle(entity))
        return;
    const bool marked = entityState(entity).marksOwnJobs;
    const bool waits = leave == LeaveReason::Blocked || leave == LeaveReason::Finished;
    const WaitCall *call = waits ? m_objects.leave(entity, now) : nullptr;
    if (!call && leave == LeaveReason::Finished)
        m_objects.waits().sleepUnnamed(entity, now);
    if (leave == LeaveReason::Blocked
        || (leave == LeaveReason::Finished && marked && member.context.inJob())) {
        member.context.block(now, call);
    } else if (leave == LeaveReason::Finished && !marked) {
        member.context.endJob(now);
        if (!call || call->reason != WaitReason::Input)
            m_objects.mutexes().forgetWait(entity);
        EntityState &own = entityState(entity);
        own.stateKnown = true;
        m_tasksFinish = m_tasksFinish || m_catalog.entities[entity].kind == EntityKind::Task;
        if (own.mayHaveBacklog && !own.hasActivation() && member.lastCore != CoreId::None) {
            m_cores.ensure(member.lastCore).maybeDrained = entity;
            m_cores[member.lastCore].finishedAt = now;
        }
    }
}

void JobTracker::checkDrained(CoreId id, const ScheduledContext &next, Time now)
{
    const CoreJobs &core = m_cores.ensure(id);
    if (core.maybeDrained == EntityId::None || core.finishedAt != now)
        return;
    const EntityId task = core.maybeDrained;
    const EntityId other = next.context.entity();
    const auto priorityOf = [&](EntityId entity) { return m_catalog.entities[entity].priority; };
    const bool lessUrgent = other == EntityId::None || m_catalog.isIdle(other)
        || next.context.inJob() || (priorityOf(other) && priorityOf(other) < priorityOf(task));
    entityState(task).drainedAt = other != task && lessUrgent ? std::optional(now) : std::nullopt;
}

void JobTracker::markJob(ExecutionContext &context, const CountedInstant &edge, bool begins)
{
    const EntityId task = context.entity();
    if (task == EntityId::None || m_catalog.isIdle(task))
        return;

    EntityState &own = entityState(task);
    m_catalog.entities[task].marksJobs = true;
    context.leaveCore(edge);
    JobRequest request;
    if (const bool isFirst = !std::exchange(own.marksOwnJobs, true); isFirst && begins)
        request = context.retractJob();
    else if (isFirst) // The job that ends here began unseen, and no later than the assumed one.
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

// --- Losses ---

void JobTracker::loseCore(CoreId core, Time now)
{
    ++m_blindCores;
    m_objects.setBlind(true);
    m_cores.ensure(core).maybeDrained = EntityId::None;
    cutListed(core, now, true);
}

void JobTracker::regainCore(CoreId core, Time now)
{
    assert(m_blindCores > 0);
    m_objects.setBlind(--m_blindCores > 0);
    m_blindUntil = now;
    // Other cores may have activated this core's tasks, whose jobs then ran unseen.
    cutListed(core, now, false);
    cutListed(CoreId::None, now, false);
}

void JobTracker::restartCore(CoreId core, Time lostAt, Time now)
{
    assert(m_blindCores > 0);
    m_objects.setBlind(--m_blindCores > 0);
    m_runStart = now;
    cutListed(core, lostAt, true);
    cutListed(CoreId::None, lostAt, true);
}

void JobTracker::cutAll(Time end)
{
    for (const EntityId entity : m_entityStates.ids()) {
        if (m_entityStates[entity])
            cutEntity(entity, end, true);
    }
}

/// Only what has changed since the last loss is visited, so a loss costs the same among any number
/// of tasks.
void JobTracker::cutListed(CoreId core, Time now, bool keepActivations)
{
    for (const EntityId entity : std::exchange(listOf(core), {})) {
        EntityState &own = *m_entityStates[entity];
        if (own.listedOn != core)
            continue;
        cutEntity(entity, now, keepActivations);
        own.listedOn.reset();
    }
}

/// Gives up what is known of an entity, except for contexts that are running on a visible core.
void JobTracker::cutEntity(EntityId entity, Time now, bool keepActivations)
{
    EntityState &own = *m_entityStates[entity];
    own.stateKnown = own.seenSinceCreation = own.startsUp = false;
    own.mayHaveBacklog = true;
    own.drainedAt.reset();
    own.lastInstance = kNoInstance;
    for (const auto &member : own.members()) {
        if (member->holds == CoreId::None)
            cutJob(*member, now);
    }
    m_objects.cut(entity, now);
    endDormancy(entity, now);
    if (const JobRequest woken = std::exchange(own.unsureWake, {});
        woken.time && keepActivations && m_tasksFinish)
        addUnstarted(entity, woken, now, true);
    for (const JobRequest &request : own.dropActivations()) {
        if (keepActivations)
            addUnstarted(entity, request, now);
    }
}

void JobTracker::cutJob(ScheduledContext &member, Time now)
{
    // Where no task ever finishes, everything that a task does would make one endless job.
    if (!m_tasksFinish && member.context.beganUnseen())
        member.context.retractJob();
    // Another task took its core with no event for its leaving, so it may have ended there.
    if (std::exchange(member.displacedAt, std::nullopt))
        member.context.doubt();
    member.context.cut(now);
}

/// A job that never got to start can still have missed its deadline.
void JobTracker::addUnstarted(EntityId entity, const JobRequest &request, Time now, bool partial)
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

void JobTracker::addUnpaired(EntityId entity, Time now)
{
    if (entity != EntityId::None && !m_catalog.isIdle(entity))
        m_rows.add(Job{.entity = entity,
                       .span = {now, now},
                       .started = false,
                       .ended = false,
                       .doubtful = true});
}

/// Returns whether the task waited while another core's events were lost, and so may have run
/// there. Its open job could then be long over, and a stale activation would make every later job
/// seem a period late.
bool JobTracker::allowForUnseenRuns(ScheduledContext &member, Time now)
{
    const Time blindUntil = m_blindCores > 0 ? now : m_blindUntil;
    const EntityId task = member.context.entity();
    EntityState &own = entityState(task);
    if (!own.backlogBefore(blindUntil) && !member.context.wasOffCoreBefore(blindUntil))
        return false;

    // A task that is not known to migrate must have done so if this core idled while it waited.
    const bool migrates = m_catalog.entities[task].migrates;
    const bool ranElsewhere =
        own.dropSupersededBy(migrates ? now : m_cores.ensure(member.holds).lastIdle);
    if (migrates || ranElsewhere) {
        member.context.doubt();
        member.context.cut(now);
        m_objects.mutexes().forget(task);
        own.stateKnown = false;
    }
    return true;
}

// --- Look-ups ---

CoreId JobTracker::coreHeldBy(EntityId task) const
{
    if (!m_entityStates.contains(task) || !m_entityStates[task] || m_catalog.isIdle(task))
        return CoreId::None;
    for (const auto &member : m_entityStates[task]->members()) {
        if (member->holds != CoreId::None)
            return member->holds;
    }
    return CoreId::None;
}

EntityState &JobTracker::entityState(EntityId entity)
{
    std::unique_ptr<EntityState> &own = m_entityStates.ensure(entity);
    if (!own)
        own = std::make_unique<EntityState>();
    if (own->listedOn != own->lastCore) {
        own->listedOn = own->lastCore;
        listOf(own->lastCore).push_back(entity);
    }
    return *own;
}

std::vector<EntityId> &JobTracker::listOf(CoreId core)
{
    return core == CoreId::None ? m_listedNowhere : m_cores.ensure(core).listed;
}

ScheduledContext &JobTracker::memberFor(EntityId entity, std::int64_t instance, EntryKind entry,
                                        CoreId core)
{
    return m_catalog.entities[entity].kind == EntityKind::Task
        ? entityState(entity).forInstance(entity, instance, entry, m_rows)
        : entityState(entity).onCore(entity, core, m_rows);
}

void JobTracker::report(ProblemKind kind, EntityId entity, Time time)
{
    m_problems.report(
        {kind, {entity == EntityId::None ? "?" : m_catalog.entities[entity].name}, time});
}

} // namespace cpt
