#include "model/ingest/sched_tracker.h"

#include "model/core/problem_kinds.h"

#include <utility>

namespace cpt {

SchedTracker::SchedTracker(Catalog &catalog, ProblemLog &problems, RowSink &rows,
                           InactivityTracker &inactivities)
    : m_catalog(catalog),
      m_rows(rows),
      m_inactivities(inactivities),
      m_jobs(catalog, problems, rows)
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
        m_jobs.create(event.entity, event.time);
        break;
    case EventKind::Dormant:
    case EventKind::Delete:
        m_jobs.beginDormancy(event.entity, event.time, event.kind == EventKind::Delete);
        break;
    case EventKind::Note:
        applyNote(event);
        break;
    case EventKind::Activate:
        m_jobs.activate(event, actor(event.other, event.core));
        break;
    case EventKind::Refuse:
        m_jobs.refuse(event);
        break;
    case EventKind::Release:
    case EventKind::Wake:
        m_jobs.wake(event, actor(event.other, event.core));
        if (m_catalog.entities[event.entity].kind == EntityKind::Task
            && coreHeldBy(event.entity) == CoreId::None)
            m_wakeups.wake(event.entity, event.time, actor(event.other, event.core));
        break;
    case EventKind::Operation:
    case EventKind::Delay:
    case EventKind::AwaitPeriod:
        trackObject(event);
        break;
    case EventKind::Point:
        trackPoint(event);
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
    case EventKind::Delete:
        return m_jobs.suspend(event.entity, edge.time, event.kind == EventKind::Delete);
    case EventKind::IsrEnter:
    case EventKind::IsrExit:
        return trackIsr(core, edge, event);
    case EventKind::RunnableEnter:
    case EventKind::RunnableExit:
        return trackRunnable(core, edge, event);
    case EventKind::JobBegin:
    case EventKind::JobEnd:
        if (core.isrs.empty())
            m_jobs.markJob(core.base->context, edge, event.kind == EventKind::JobBegin);
        return;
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
    m_jobs.cutAll(end);
    for (const CoreId core : m_cores.ids()) {
        if (m_cores[core])
            m_inactivities.endRun(core, m_cores[core]->blindSince);
    }
}

// --- Tasks ---

void SchedTracker::switchTask(CoreState &core, const CountedInstant &edge, const EventHead &event)
{
    if (core.blind)
        regainSight(core, edge);
    core.afterLoss = false;
    if (!core.sawEntry && event.entry == EntryKind::Resume)
        m_wakeups.forget(); // The task may have been running before the core's first event.
    if (event.entry == EntryKind::Start && event.entity != EntityId::None)
        m_jobs.followInstance(event);

    ScheduledContext &next = event.entity == EntityId::None
        ? *core.nobody
        : m_jobs.memberFor(event.entity, event.instance(), event.entry, event.core);
    const bool staysInJob =
        event.leave == LeaveReason::Preempted || event.leave == LeaveReason::Unstated;
    if (&next == core.base && staysInJob && event.entry != EntryKind::Start)
        return; // The task yielded, and nothing better was ready.

    const EntityId previous = core.base->context.entity();
    if (event.leave == LeaveReason::Unstated && &next != core.base && previous != EntityId::None
        && !m_catalog.isIdle(previous))
        core.base->displacedAt = edge.time;
    replaceBase(core, edge, event.leave, next, event.entry);
}

void SchedTracker::switchOut(const CountedInstant &edge, const EventHead &event)
{
    ScheduledContext &member =
        m_jobs.memberFor(event.entity, event.instance(), EntryKind::Resume, event.core);
    if (member.holds != CoreId::None) {
        CoreState &core = *m_cores[member.holds];
        const CountedInstant there{edge.time, member.holds,
                                   edge.core == member.holds ? edge.totals : nullptr};
        ScheduledContext &next = event.other == EntityId::None
            ? *core.nobody
            : m_jobs.memberFor(event.other, kNoInstance, EntryKind::Resume, member.holds);
        replaceBase(core, there, event.leave, next, EntryKind::Resume);
        return;
    }

    // It is fine for the next task's switch-in to be written first.
    if (std::exchange(member.displacedAt, std::nullopt) != edge.time) {
        member.context.doubt();
        if (!m_cores[edge.core]->afterLoss) {
            m_jobs.report(ProblemKind::UnbalancedSwitch, event.entity, edge.time);
            if (!member.context.inJob() && m_cores[edge.core]->sawEntry)
                m_jobs.addUnpaired(event.entity, edge.time);
        }
    }
    member.pendingLeave = event.leave;
    m_jobs.settle(member, edge.time);
}

void SchedTracker::replaceBase(CoreState &core, const CountedInstant &edge, LeaveReason leave,
                               ScheduledContext &next, EntryKind entry)
{
    ScheduledContext &previous = *core.base;
    previous.holds = CoreId::None;
    previous.pendingLeave = leave;
    if (m_catalog.isIdle(previous.context.entity()))
        m_jobs.noteIdle(edge.core, edge.time);
    if (core.isrs.empty()) {
        previous.context.leaveCore(edge);
        m_jobs.settle(previous, edge.time);
    } else if (std::find(core.leaving.begin(), core.leaving.end(), &previous)
               == core.leaving.end()) {
        core.leaving.push_back(&previous);
    }

    m_jobs.checkDrained(edge.core, next, edge.time);
    dispatch(next, edge.core, entry, edge.time);
    core.base = &next;
    if (core.isrs.empty()) {
        next.context.enterCore(edge);
        m_wakeups.run(next.context.entity(), edge.core, edge.time);
    }
}

void SchedTracker::dispatch(ScheduledContext &member, CoreId core, EntryKind entry, Time now)
{
    if (member.holds != CoreId::None)
        evict(member, now);
    m_jobs.settle(member, now);
    member.holds = member.lastCore = core;
    m_cores[core]->sawEntry = true;
    m_jobs.run(member, entry, now);
}

/// Takes a task off a core that it was never seen to leave.
void SchedTracker::evict(ScheduledContext &member, Time now)
{
    m_jobs.report(ProblemKind::UnbalancedSwitch, member.context.entity(), now);
    CoreState &core = *m_cores[member.holds];
    member.context.vanishFromCore();
    core.base = core.nobody.get();
    core.base->holds = member.holds;
    if (core.isrs.empty())
        core.base->context.enterCore({now, member.holds});
}

// --- ISRs ---

void SchedTracker::trackIsr(CoreState &core, CountedInstant edge, const CountedEvent &event)
{
    // A core that sleeps does next to nothing, so time says nothing of how idleness and an ISR
    // share the counts between two readings.
    Counts read;
    if (event.totals.inferred != 0 && m_catalog.isIdle(core.base->context.entity())) {
        read = event.totals;
        read.known &= ~read.inferred;
        edge.totals = &read;
    }
    if (event.kind == EventKind::IsrEnter)
        enterIsr(core, edge, event);
    else
        leaveIsr(core, edge, event);
}

void SchedTracker::enterIsr(CoreState &core, const CountedInstant &edge, const EventHead &event)
{
    ScheduledContext &isr =
        m_jobs.entityState(event.entity).onCore(event.entity, event.core, m_rows);
    const auto active = std::find(core.isrs.begin(), core.isrs.end(), &isr);
    if (active != core.isrs.end()
        && (event.entry == EntryKind::Resume || event.entry == EntryKind::Visit))
        return;

    // An ISR cannot interrupt itself, so its exit went missing.
    if (active != core.isrs.end())
        abandonIsrsFrom(core, static_cast<std::size_t>(active - core.isrs.begin()), edge.time);
    else if (core.isrs.size() == kMaxIsrDepth)
        abandonIsrsFrom(core, 0, edge.time);

    core.running().context.leaveCore(edge);
    isr.instance = event.instance();
    dispatch(isr, event.core, event.entry, edge.time);
    core.isrs.push_back(&isr);
    isr.context.enterCore(edge);
}

void SchedTracker::leaveIsr(CoreState &core, const CountedInstant &edge, const EventHead &event)
{
    std::size_t depth = core.isrs.size();
    while (depth > 0 && event.entity != EntityId::None
           && core.isrs[depth - 1]->context.entity() != event.entity)
        --depth;
    if (depth == 0) {
        if (!core.afterLoss) {
            m_jobs.report(ProblemKind::UnbalancedIsr, event.entity, edge.time);
            if (core.sawEntry)
                m_jobs.addUnpaired(event.entity, edge.time);
        }
        core.running().context.doubt(); // Some of its time belonged to the unseen ISR.
        return;
    }

    ScheduledContext &isr = *core.isrs[depth - 1];
    if (depth < core.isrs.size() && event.leave != LeaveReason::Finished)
        return; // The nested ISR's entry has already preempted this one.
    if (depth < core.isrs.size())
        abandonIsrsFrom(core, depth, edge.time);

    isr.context.leaveCore(edge);
    isr.holds = CoreId::None;
    isr.pendingLeave = event.leave;
    m_jobs.settle(isr, edge.time);
    core.isrs.pop_back();
    resumeBeneathIsr(core, edge);
}

/// Drops ISRs whose exits are missing. The time since the last edge belongs to no known entity.
void SchedTracker::abandonIsrsFrom(CoreState &core, std::size_t depth, Time now)
{
    for (; core.isrs.size() > depth; core.isrs.pop_back()) {
        ScheduledContext &isr = *core.isrs.back();
        m_jobs.report(ProblemKind::UnbalancedIsr, isr.context.entity(), now);
        isr.context.vanishFromCore();
        isr.context.cut(now);
        isr.holds = CoreId::None;
    }
    core.running().context.doubt();
    for (ScheduledContext *member : core.leaving)
        member->context.doubt();
}

void SchedTracker::resumeBeneathIsr(CoreState &core, const CountedInstant &edge)
{
    if (core.isrs.empty()) {
        for (ScheduledContext *member : core.leaving)
            m_jobs.settle(*member, edge.time);
        core.leaving.clear();
        m_jobs.checkDrained(edge.core, *core.base, edge.time);
        m_wakeups.run(core.base->context.entity(), edge.core, edge.time);
    }
    core.running().context.enterCore(edge);
}

// --- Objects, runnables, notes, points and samples ---

void SchedTracker::trackObject(const CountedEvent &event)
{
    const EntityId task = actor(event.entity, event.core);
    if (!m_jobs.trackObject(event, task) || event.core == CoreId::None)
        return;
    if (ExecutionContext &running = m_cores[event.core]->running().context;
        running.entity() == task)
        running.splitSlice({event.time, event.core, &event.totals});
}

void SchedTracker::trackRunnable(CoreState &core, const CountedInstant &edge,
                                 const EventHead &event)
{
    ExecutionContext &caller = event.other == EntityId::None
        ? core.running().context
        : m_jobs.memberFor(event.other, event.instance(), EntryKind::Resume, event.core).context;
    if (EntityId &first = m_catalog.entities[event.entity].caller; first == EntityId::None)
        first = caller.entity();
    m_jobs.followCallback(event, caller.entity());

    const bool exitsUncalled = event.kind == EventKind::RunnableExit && !caller.calls(event.entity);
    const bool balanced = event.kind == EventKind::RunnableEnter
        ? caller.enterRunnable(event.entity, event.entry, edge)
        : caller.leaveRunnable(event.entity, event.leave, edge);
    if (balanced || m_jobs.mayLackEvents(caller))
        return;
    m_jobs.report(ProblemKind::UnbalancedRunnable, event.entity, edge.time);
    if (exitsUncalled)
        m_jobs.addUnpaired(event.entity, edge.time);
}

void SchedTracker::applyNote(const CountedEvent &event)
{
    const bool isRunnable = m_catalog.entities[event.entity].kind == EntityKind::Runnable;
    const EntityId owner = isRunnable ? event.other : event.entity;
    const auto note = static_cast<JobNote>(event.value);
    bool found = false;
    if (event.core != CoreId::None) {
        ScheduledContext &member = owner == EntityId::None
            ? m_cores[event.core]->running()
            : m_jobs.memberFor(owner, kNoInstance, EntryKind::Resume, event.core);
        if (note == JobNote::Split)
            member.context.splitSlice({event.time, event.core, &event.totals});
        else if (note == JobNote::Wait)
            member.context.describeWait(event.object, static_cast<WaitReason>(event.offset));
        else if (note == JobNote::Preempted || note == JobNote::Blocked)
            member.context.noteAbsence(Duration(event.offset), note == JobNote::Blocked);
        else if (note == JobNote::OwnCounters)
            member.context.ownCounters();
        else
            found =
                member.context.note(note, isRunnable ? event.entity : EntityId::None, event.time);
    } else if (note == JobNote::Merged || note == JobNote::Skipped) {
        const bool skipped = note == JobNote::Skipped;
        m_rows.add(Job{.entity = event.entity,
                       .activation = event.time - Duration(event.offset),
                       .span = {event.time, event.time},
                       .started = false,
                       .ended = false,
                       .partial = !skipped,
                       .refused = skipped,
                       .skipped = skipped,
                       .merged = !skipped});
    }
    if (!found && note == JobNote::Doubtful)
        m_jobs.addUnpaired(event.entity, event.time);
}

void SchedTracker::trackPoint(const EventHead &event)
{
    Point point = Point::of(event);
    if (point.entity == EntityId::None && point.core != CoreId::None)
        point.entity = m_cores[point.core]->running().context.entity();
    m_rows.add(point);
}

void SchedTracker::trackSample(const CountedEvent &event)
{
    StackSample sample{event.channel, event.time, event.entity, event.core, event.stack()};
    if (event.point.bits > 0)
        sample.weight = event.value;
    if (event.core != CoreId::None) {
        ExecutionContext &running = m_cores[event.core]->running().context;
        if (sample.entity == EntityId::None)
            sample.entity = running.entity();
        if (sample.entity == running.entity())
            sample.counts = running.takeUnsampled(event.channel, event.totals);
    } else if (sample.entity == EntityId::None && m_catalog.cores.size() == 1 && !m_cores.empty()) {
        sample.core = CoreId{}; // There is no other core.
        sample.entity = m_cores[sample.core]->running().context.entity();
    }
    m_rows.add(sample);
}

// --- Losses ---

void SchedTracker::goBlind(CoreState &core, const CountedInstant &edge, bool lost)
{
    if (!lost && core.lossStart)
        regainSight(core, edge);
    if (lost && !core.lossStart) {
        core.lossStart = edge.time;
        m_wakeups.beginLoss();
    }
    m_wakeups.forget();
    if (std::exchange(core.blind, true))
        return;
    core.blindSince = edge.time;

    core.running().context.leaveCore(edge);
    for (ScheduledContext *member : core.leaving)
        m_jobs.settle(*member, edge.time);
    core.isrs.push_back(core.base);
    core.isrs.push_back(core.nobody.get());
    for (ScheduledContext *member : core.isrs) {
        member->holds = CoreId::None;
        m_jobs.cutJob(*member, edge.time);
    }
    core.leaving.clear();
    core.isrs.clear();
    core.base = core.nobody.get();
    core.base->holds = edge.core;
    m_jobs.loseCore(edge.core, edge.time);
}

void SchedTracker::regainSight(CoreState &core, const CountedInstant &edge)
{
    if (core.lossStart)
        m_wakeups.endLoss();
    if (const auto start = std::exchange(core.lossStart, std::nullopt))
        m_rows.add(CoreLoss{edge.core, {*start, edge.time}});
    else if (core.blind && core.blindSince < edge.time) // The recording had stopped.
        m_rows.add(CoreLoss{edge.core, {core.blindSince, edge.time}});
    if (!std::exchange(core.blind, false))
        return;
    core.afterLoss = true;
    core.running().context.enterCore(edge);
    m_jobs.regainCore(edge.core, edge.time);
}

/// Nothing is missing between two runs, so this leaves no loss.
void SchedTracker::restart(CoreState &core, const CountedInstant &edge)
{
    goBlind(core, edge, false);
    m_jobs.restartCore(edge.core, core.blindSince, edge.time);
    m_inactivities.endRun(edge.core, core.blindSince);
    core.blind = false;
    core.running().context.enterCore(edge);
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

/// Returns the task or ISR behind an event: the one that it names, or else what runs on its core.
EntityId SchedTracker::actor(EntityId named, CoreId core) const
{
    if (named == EntityId::None && core != CoreId::None)
        named = m_cores[core]->running().context.entity();
    return m_catalog.isIdle(named) ? EntityId::None : named;
}

} // namespace cpt
