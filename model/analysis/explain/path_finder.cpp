#include "model/analysis/explain/path_finder.h"

#include "model/analysis/query/tick.h"
#include "model/analysis/timing/clock_sources.h"
#include "model/analysis/timing/preemption.h"

#include <cassert>

namespace cpt {
namespace {

/// No task is on a route twice, so only a made-up capture reaches this. It bounds the stack.
constexpr std::size_t kLongestRoute = 200;

constexpr PathEnd kUnknownEnd{EntityId::None, Activity::Unknown};

bool endsByTime(const Participant &party)
{
    return party.role == Role::Releaser
        && (party.timedOut || party.awaited == Awaited::Delay || party.awaited == Awaited::Period);
}

} // namespace

PathFinder::PathFinder(ConfiguredStore &store)
    : m_store(store),
      m_capture(store.capture()),
      m_hasLocks(m_capture.hasLocks()),
      m_blindness(store, TimeRange::all(), Blindness::Damage::Counts)
{
}

CriticalPath PathFinder::pathOf(const Job &job, TimeRange window)
{
    m_path = {window, {{.end = {job.entity}}}};
    m_reached = window.start;
    m_keepsLegs = true;
    m_steps.clear();
    const EntityId caller = job.started ? threadOf(m_schedule, job) : EntityId::None;
    const EntityId thread = caller == EntityId::None ? job.entity : caller;
    m_route = {thread};

    beforeStart(job, thread);
    const Followed own{0, thread, job.core, thread == job.entity ? job.span : TimeRange{}};
    // An ISR can be on several cores at once, so only its own core says what became of this job.
    if (m_capture.entities[thread].kind == EntityKind::Isr)
        whileReady(own, Role::Preemptor, window.end);
    else
        followTask(own, window.end);
    assert(m_reached == window.end || window.end < window.start);
    if (job.ended && job.span.clampedTo(window) == job.span)
        addUntimedAbsences(job);
    return std::move(m_path);
}

/// Some captures say how long a job was off its core, but not when, so its slices are too long.
void PathFinder::addUntimedAbsences(const Job &job)
{
    std::array<Duration, indexOf(Parameter::Waiting) + 1> parts{};
    for (std::size_t step = 0; step < m_path.steps.size(); ++step)
        parts[indexOf(m_path.partOf(step))] += m_path.steps[step].time;
    const Duration untimed =
        std::min(parts[indexOf(Parameter::Cet)] - job.cet, m_path.steps[0].time);
    if (untimed <= Duration::zero())
        return;
    const Duration blocked =
        std::clamp(job.waiting - parts[indexOf(Parameter::Waiting)], Duration::zero(), untimed);
    const auto move = [&](Role role, PathEnd end, Duration time) {
        if (time == Duration::zero())
            return;
        const std::size_t step = stepFor(0, {role}, end);
        m_path.steps[step].time += time;
        m_path.steps[step].extent = job.span;
        m_path.steps[0].time -= time;
    };
    move(Role::Releaser, {job.entity, Activity::Sleeping}, blocked);
    move(Role::Preemptor, kUnknownEnd, untimed - blocked);
    m_path.legs.clear();
}

std::optional<Job> PathFinder::previousJob(const Job &job)
{
    if (m_capture.entities[job.entity].kind != EntityKind::Task)
        return std::nullopt;
    std::optional<Job> earlier = job;
    do
        earlier = m_store.find<Job>(job.entity, earlier->span.start, Direction::Earlier);
    while (earlier && !earlier->started && earlier->span.start > job.release());
    return earlier && earlier->started && !earlier->outsideLoop ? earlier : std::nullopt;
}

void PathFinder::beforeStart(const Job &job, EntityId thread)
{
    const Time start = std::min(job.span.start, m_path.span.end);
    if (m_reached >= start)
        return;
    const auto earlierJob = [&] {
        return stepFor(0, {Role::BeforeStart, job.entity}, {job.entity, Activity::EarlierJob});
    };
    if (const auto previous = previousJob(job); previous && previous->span.end > m_reached)
        followTask({earlierJob(), thread}, std::min(previous->span.end, start));

    const CoreId core = job.core == CoreId::None ? m_schedule.lastCoreOf(thread, start) : job.core;
    for (const WaitPart &part : m_splitter.beforeStart(job.entity, {m_reached, start})) {
        if (part.party.awaited == Awaited::Resumption)
            charge(0, part.party, {job.entity, Activity::Sleeping}, part.span.end);
        else
            whileReady({0, thread, core}, Role::BeforeStart, part.span.end);
    }
}

void PathFinder::followTask(Followed followed, Time until)
{
    m_schedule.forEachRun(followed.task, {m_reached, until}, [&](CoreId core, TimeRange run) {
        whileOffCore(followed, run.start);
        followed.core = core;
        whileRunning(followed, run.end);
    });
    whileOffCore(followed, until);
}

void PathFinder::whileRunning(const Followed &followed, Time until)
{
    std::vector<WaitPart> spins;
    if (m_hasLocks) {
        const TimeRange run{m_reached, until};
        m_schedule.forEachMutexWait(followed.task, run, [&](const MutexUse &wait) {
            if (!m_splitter.isSpin(wait))
                return;
            m_schedule.forEachHolder(
                wait.mutex, wait.span.clampedTo(run), [&](EntityId holder, TimeRange held) {
                    spins.push_back({{Role::SpunOn, holder, wait.mutex}, held});
                });
        });
    }
    for (const auto &[party, span] : spins) {
        extend(followed.step, span.start);
        followParty(followed.step, party, {followed.task, span}, span.end);
    }
    extend(followed.step, until);
}

void PathFinder::whileOffCore(Followed &followed, Time until)
{
    if (m_reached >= until)
        return;
    if (followed.core == CoreId::None)
        followed.core = m_schedule.lastCoreOf(followed.task, m_reached);
    if (!followed.job.contains(m_reached))
        m_jobs.forEach(Lane::jobsOf(followed.task), {m_reached, m_reached + kTick},
                       [&](const Job &job) { followed.job = job.span; });
    if (!followed.job.contains(m_reached))
        return betweenJobs(followed, until);

    const Time end = std::min(until, followed.job.end);
    m_waits.forEach(Lane::waitsOf(followed.task), {m_reached, end}, [&](const Wait &wait) {
        whileReady(followed, Role::Preemptor, wait.span.start);
        whileWaiting(followed, wait, std::min(wait.span.end, end));
    });
    whileReady(followed, Role::Preemptor, end);
    if (m_reached < until)
        betweenJobs(followed, until);
}

void PathFinder::betweenJobs(const Followed &followed, Time until)
{
    // Where jobs are only inferred, nothing says whether a runnable's thread slept or was ready.
    if (followed.step == 0) {
        const auto job = m_store.find<Job>(followed.task, m_reached, Direction::Earlier);
        if (job && job->inferred)
            return charge(0, {Role::Preemptor}, kUnknownEnd, until);
    }
    const Wait sleep = sleepAt(followed.task, m_reached);
    whileWaiting(followed, sleep, std::min(sleep.span.end, until));
    if (m_reached >= until)
        return;
    const auto next = m_store.find<Slice>(followed.task, m_reached, Direction::Later);
    // A runnable's job goes on through its thread's sleeps, so there the thread is only preempted.
    whileReady({followed.step, followed.task, next ? next->core : followed.core},
               followed.step == 0 ? Role::Preemptor : Role::BeforeStart, until);
}

/// Returns the sleep of a task that is off its core and in no job. It is empty if the task is
/// ready.
Wait PathFinder::sleepAt(EntityId task, Time time)
{
    std::optional<Wait> sleep;
    m_calls.forEach(Lane::waitCallsOf(task), {time, time + kTick}, [&](const WaitCall &call) {
        sleep = {task, call.span, call.releaser, call.object, call.reason};
        // From when it was due, the task waits for whoever keeps the kernel from waking it.
        if (call.due && (call.reason == WaitReason::Period || call.reason == WaitReason::Delay))
            sleep->span.end = std::clamp(*call.due, time, call.span.end);
    });
    if (sleep)
        return *sleep;

    const auto run = m_store.find<Slice>(task, time, Direction::Later);
    if (!run)
        return {task, {time, TimeRange::all().end}};
    const auto wakeUp =
        m_store.find<WakeupLatency>(task, run->span.start + kTick, Direction::Earlier);
    if (wakeUp && wakeUp->span.end == run->span.start)
        return {task, {time, std::max(wakeUp->span.start, time)}, wakeUp->waker};
    auto job = m_store.find<Job>(task, run->span.start, Direction::Later);
    if (job && job->activation && job->span.start < run->span.end + kTick)
        return {task, {time, std::max(*job->activation, time)}, job->activator};
    // A task that marks its jobs can be preempted between two of them.
    const bool stayedReady = m_capture.entities[task].marksJobs && job
        && job->span.start > run->span.start && job->activation;
    return {task, {time, stayedReady ? time : run->span.start}};
}

void PathFinder::whileReady(const Followed &followed, Role role, Time until)
{
    const EntityId own = m_path.steps[followed.step].end.entity;
    const auto visit = [&](EntityId running, TimeRange span) {
        charge(followed.step, {role}, kUnknownEnd, span.start);
        if (running == followed.task && followed.step == 0 && role == Role::BeforeStart)
            charge(0, {role, own}, {own, Activity::EarlierJob}, span.end);
        else if (running == followed.task)
            extend(followed.step, span.end);
        else if (m_capture.isIdle(running))
            charge(followed.step, {role, running}, {own, Activity::Ready}, span.end);
        else
            charge(followed.step, {role, running}, {running}, span.end);
    };
    if (followed.core != CoreId::None)
        m_schedule.forEachOn(followed.core, {m_reached, until}, std::ref(visit));
    charge(followed.step, {role}, kUnknownEnd, until);
}

void PathFinder::whileWaiting(const Followed &followed, const Wait &wait, Time until)
{
    if (m_reached >= until)
        return;
    for (const WaitPart &part : m_splitter.split(followed.task, wait, {m_reached, until}))
        followParty(followed.step, part.party, wait, part.span.end);
}

void PathFinder::followParty(std::size_t step, const Participant &party, const Wait &wait,
                             Time until)
{
    if (m_reached >= until)
        return;
    const PathEnd asleep{m_path.steps[step].end.entity, Activity::Sleeping};
    // Nobody holds a lock between its release and the wake-up, which the releaser is busy with.
    const bool isHandedOver = party.role == Role::MutexHolder && party.entity == EntityId::None
        && !party.timedOut && until == wait.span.end;
    const EntityId next = isHandedOver ? wait.releaser : party.entity;
    if (next == EntityId::None && party.lock() != ObjectId::None)
        return charge(step, party, kUnknownEnd, until);
    if (next == EntityId::None || endsByTime(party) || m_capture.isIdle(next)
        || std::ranges::count(m_route, next) > 0 || m_route.size() == kLongestRoute)
        return charge(step, party, asleep, until);

    const Entity &entity = m_capture.entities[next];
    const bool staysOnItsCore = entity.kind == EntityKind::Task && !entity.migrates;
    const CoreId core = m_schedule.lastCoreOf(next, until);
    if (m_blindness.during({m_reached, until}, staysOnItsCore ? core : CoreId::None))
        return charge(step, party, {EntityId::None, Activity::Lost}, until);

    Participant via = party;
    via.entity = next;
    m_route.push_back(next);
    if (entity.kind == EntityKind::Isr || servesClock(entity))
        followLastJob(step, via, wait.span.end, until);
    else if (isStandIn(entity))
        charge(step, via, {next, Activity::Awaited}, until);
    else
        followTask({stepFor(step, via, {next}), next}, until);
    m_route.pop_back();
}

/// Of an ISR or a clock's thread, only the job that ended the wait has anything to do with it.
void PathFinder::followLastJob(std::size_t step, const Participant &party, Time wakeUp, Time until)
{
    const Entity &entity = m_capture.entities[party.entity];
    const bool isUnnamed =
        party.object == ObjectId::None || m_capture.objects[party.object].kind == ObjectKind::Timer;
    const PathEnd before = servesClock(entity) && (isUnnamed || isStandIn(entity))
        ? PathEnd{m_path.steps[step].end.entity, Activity::Sleeping}
        : PathEnd{party.entity, Activity::Awaited};
    const auto job = m_store.find<Job>(party.entity, wakeUp + kTick, Direction::Earlier);
    if (!job || job->span.end < wakeUp)
        return charge(step, party, before, until);

    const bool isIsr = entity.kind == EntityKind::Isr;
    charge(step, party, before, std::min(isIsr ? job->span.start : job->release(), until));
    if (m_reached >= until)
        return;
    const Followed followed{stepFor(step, party, {party.entity}), party.entity, job->core};
    if (isIsr)
        whileReady(followed, Role::Preemptor, until);
    else
        followTask(followed, until);
}

void PathFinder::charge(std::size_t parent, const Participant &via, PathEnd end, Time until)
{
    if (m_reached < until)
        extend(stepFor(parent, via, end), until);
}

void PathFinder::extend(std::size_t step, Time until)
{
    if (m_reached >= until)
        return;
    const TimeRange span{std::exchange(m_reached, until), until};
    PathStep &own = m_path.steps[step];
    own.extent = {own.time == Duration::zero() ? span.start : own.extent.start, span.end};
    own.time += span.length();
    own.longest = span.length() > own.longest.length() ? span : own.longest;

    std::vector<PathLeg> &legs = m_path.legs;
    if (!legs.empty() && legs.back().step == step) {
        legs.back().span.end = until;
    } else if (m_keepsLegs && legs.size() < CriticalPath::kMostLegs) {
        legs.push_back({span, step});
    } else {
        m_keepsLegs = false;
        legs.clear();
    }
}

std::size_t PathFinder::stepFor(std::size_t parent, const Participant &via, PathEnd end)
{
    const auto [known, isNew] = m_steps.try_emplace({parent, via, end}, m_path.steps.size());
    if (isNew)
        m_path.steps.push_back({parent, via, end});
    return known->second;
}

} // namespace cpt
