#include "model/ingest/tracker.h"

#include <utility>

namespace cpt {

Tracker::Tracker(Catalog &catalog, ProblemLog &problems, RowSink &rows)
    : m_catalog(catalog), m_problems(problems), m_rows(rows)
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
        roster(event.entity).stateKnown = true;
        break;
    case EventKind::Activate:
        activate(event);
        break;
    case EventKind::Refuse:
        roster(event.entity).refuse(event.time, event.instance());
        report(Trouble::ActivationRefused, event.entity, event.time);
        break;
    case EventKind::Release:
    case EventKind::Wake:
        wake(event);
        break;
    case EventKind::Point:
        m_rows.addPoint({event.channel, event.time, event.value, event.point});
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
    case EventKind::IsrEnter:
        return enterIsr(core, edge, event);
    case EventKind::IsrExit:
        return leaveIsr(core, edge, event);
    case EventKind::RunnableEnter:
    case EventKind::RunnableExit:
        return trackRunnable(core, edge, event);
    case EventKind::LossBegin:
    case EventKind::RecordingEnd:
        return goBlind(core, edge, event.kind == EventKind::LossBegin);
    case EventKind::LossEnd:
        return regainSight(core, edge);
    default:
        return;
    }
}

void Tracker::finish(Time end)
{
    for (const EntityId entity : m_rosters.ids())
        cutRoster(entity, end, true);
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
    if (!roster(event.entity).activate(event.time, event.instance()))
        report(Trouble::UnstartedActivations, event.entity, event.time);
}

void Tracker::wake(const EventHead &event)
{
    Member &member = memberFor(event.entity, event.instance(), Entry::Resume, event.core);
    if (member.pendingLeave == Leave::Blocked)
        member.pendingLeave = Leave::Preempted;
    member.thread.release(event.time);

    const Roster &own = roster(event.entity);
    const bool betweenJobs =
        member.pendingLeave == Leave::Finished || (own.stateKnown && !member.thread.inJob());
    if (event.kind == EventKind::Wake && betweenJobs && !own.hasActivation())
        activate(event);
}

// --- Tasks ---

void Tracker::switchTask(CoreState &core, const Edge &edge, const EventHead &event)
{
    if (core.blind)
        regainSight(core, edge);
    core.afterLoss = false;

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
        if (!m_cores[edge.core]->afterLoss)
            report(Trouble::UnbalancedSwitch, event.entity, edge.time);
    }
    member.pendingLeave = event.leave;
    settle(member, edge.time);
}

void Tracker::replaceBase(CoreState &core, const Edge &edge, Leave leave, Member &next, Entry entry)
{
    Member &previous = *core.base;
    previous.holds = CoreId::None;
    previous.pendingLeave = leave;
    if (core.isrs.empty()) {
        previous.thread.leaveCore(edge);
        settle(previous, edge.time);
    } else if (std::find(core.leaving.begin(), core.leaving.end(), &previous)
               == core.leaving.end()) {
        core.leaving.push_back(&previous);
    }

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

    Thread &thread = member.thread;
    const EntityId entity = thread.entity();
    if (entity == EntityId::None || m_catalog.isIdle(entity))
        return;

    Roster &own = roster(entity);
    const bool isTask = m_catalog.entities[entity].kind == EntityKind::Task;
    if (const CoreId before = std::exchange(own.lastCore, core); isTask && before != CoreId::None)
        m_catalog.entities[entity].migrates |= before != core;

    const bool neverEnded = entry == Entry::Start && thread.inJob();
    if (std::exchange(member.displacedAt, std::nullopt) || neverEnded)
        report(isTask ? Trouble::UnbalancedSwitch : Trouble::UnbalancedIsr, entity, now);
    if (neverEnded) {
        thread.doubt();
        thread.cut(now);
    }

    thread.release(now);
    if (!thread.inJob()) {
        // With its state unknown, this may as well be an older job that resumes.
        const bool certain = entry == Entry::Start || own.stateKnown;
        std::optional<Job> job;
        if (entry != Entry::Resume && (certain || own.hasActivation()))
            job = Job{.activation = own.takeActivation(member.instance), .doubtful = !certain};
        thread.beginJob(job, now);
    }
    if (isTask)
        thread.exposeBefore(m_blindCores > 0 ? now : m_blindUntil);
}

/// Carries out the way in which `member` left its core.
void Tracker::settle(Member &member, Time now)
{
    const std::optional<Leave> leave = std::exchange(member.pendingLeave, std::nullopt);
    const EntityId entity = member.thread.entity();
    if (entity == EntityId::None || m_catalog.isIdle(entity))
        return;
    if (leave == Leave::Blocked) {
        member.thread.block(now);
    } else if (leave == Leave::Finished) {
        member.thread.endJob(now);
        roster(entity).stateKnown = true;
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

// --- ISRs ---

void Tracker::enterIsr(CoreState &core, const Edge &edge, const EventHead &event)
{
    Member &isr = roster(event.entity).onCore(event.entity, event.core, m_rows);
    const auto active = std::find(core.isrs.begin(), core.isrs.end(), &isr);
    if (active != core.isrs.end() && event.entry == Entry::Resume)
        return;

    // An ISR cannot interrupt itself, so its exit went missing.
    if (active != core.isrs.end())
        abandonIsrsFrom(core, static_cast<std::size_t>(active - core.isrs.begin()), edge.time);
    else if (core.isrs.size() == kMaxIsrDepth)
        abandonIsrsFrom(core, 0, edge.time);

    core.running().thread.leaveCore(edge);
    isr.instance = event.instance();
    dispatch(isr, event.core, event.entry, edge.time);
    core.isrs.push_back(&isr);
    isr.thread.enterCore(edge);
}

void Tracker::leaveIsr(CoreState &core, const Edge &edge, const EventHead &event)
{
    std::size_t depth = core.isrs.size();
    while (depth > 0 && event.entity != EntityId::None
           && core.isrs[depth - 1]->thread.entity() != event.entity)
        --depth;
    if (depth == 0) {
        if (!core.afterLoss)
            report(Trouble::UnbalancedIsr, event.entity, edge.time);
        core.running().thread.doubt(); // some of its time was the unseen ISR's
        return;
    }

    Member &isr = *core.isrs[depth - 1];
    if (depth < core.isrs.size() && event.leave != Leave::Finished)
        return; // the nested ISR's entry has already said so
    if (depth < core.isrs.size())
        abandonIsrsFrom(core, depth, edge.time);

    isr.thread.leaveCore(edge);
    isr.holds = CoreId::None;
    isr.pendingLeave = event.leave;
    settle(isr, edge.time);
    core.isrs.pop_back();
    resumeBeneathIsr(core, edge);
}

/// Their exits are missing, so the time since the last edge belongs to no one that we know of.
void Tracker::abandonIsrsFrom(CoreState &core, std::size_t depth, Time now)
{
    for (; core.isrs.size() > depth; core.isrs.pop_back()) {
        Member &isr = *core.isrs.back();
        report(Trouble::UnbalancedIsr, isr.thread.entity(), now);
        isr.thread.vanishFromCore();
        isr.thread.cut(now);
        isr.holds = CoreId::None;
    }
    core.running().thread.doubt();
    for (Member *member : core.leaving)
        member->thread.doubt();
}

void Tracker::resumeBeneathIsr(CoreState &core, const Edge &edge)
{
    if (core.isrs.empty()) {
        for (Member *member : core.leaving)
            settle(*member, edge.time);
        core.leaving.clear();
    }
    core.running().thread.enterCore(edge);
}

// --- Runnables ---

void Tracker::trackRunnable(CoreState &core, const Edge &edge, const EventHead &event)
{
    Thread &caller = event.other == EntityId::None
        ? core.running().thread
        : memberFor(event.other, event.instance(), Entry::Resume, event.core).thread;
    if (EntityId &first = m_catalog.entities[event.entity].caller; first == EntityId::None)
        first = caller.entity();

    const bool balanced = event.kind == EventKind::RunnableEnter
        ? caller.enterRunnable(event.entity, event.entry, edge)
        : caller.leaveRunnable(event.entity, event.leave, edge);
    if (!balanced)
        report(Trouble::UnbalancedRunnable, event.entity, edge.time);
}

// --- Losses ---

void Tracker::goBlind(CoreState &core, const Edge &edge, bool lost)
{
    if (!lost && core.lossStart)
        regainSight(core, edge);
    if (lost && !core.lossStart)
        core.lossStart = edge.time;
    if (std::exchange(core.blind, true))
        return;
    ++m_blindCores;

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

/// Gives up what is known of an entity, but for threads that are running where they can be seen.
void Tracker::cutRoster(EntityId entity, Time now, bool keepActivations)
{
    Roster &own = roster(entity);
    own.stateKnown = false;
    for (const auto &member : own.members()) {
        if (member->holds == CoreId::None)
            member->thread.cut(now);
    }
    // A job that never got to start can still have missed its deadline.
    for (const Time activation : own.dropActivations()) {
        if (keepActivations)
            m_rows.addJob({.entity = entity,
                           .activation = activation,
                           .span = {now, now},
                           .started = false,
                           .ended = false,
                           .exposed = activation < m_blindUntil});
    }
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

Roster &Tracker::roster(EntityId entity)
{
    std::unique_ptr<Roster> &own = m_rosters.ensure(entity);
    if (!own)
        own = std::make_unique<Roster>();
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
