#include "tests/simulator/services.h"

#include <utility>

namespace cpt::sim {

Services::Services(const Workload &workload, Scheduler &scheduler,
                   std::vector<Interrupts> &interrupts, Ledger &ledger, Random &random)
    : m_workload(workload),
      m_scheduler(scheduler),
      m_interrupts(interrupts),
      m_ledger(ledger),
      m_random(random),
      m_recorder(ledger),
      m_tasks(workload.tasks.size())
{
    for (const ObjectSpec &object : workload.objects)
        m_objects.emplace_back(object.initial);
    for (Rank rank = 0; rank < m_tasks.size(); ++rank) {
        if (workload.tasks[rank].loop)
            scheduler.task(rank).job = JobClock(startTime);
    }
}

void Services::createObjects()
{
    for (std::size_t object = 0; object < m_objects.size(); ++object)
        m_recorder.createObject(object, m_workload.objects[object]);
}

std::optional<cpt_reason> Services::perform(const Step &step, const Caller &caller)
{
    const Moment &moment = caller.moment;

    switch (step.action) {
    case Action::StartLoop:
        m_tasks[caller.rank].periodTick = m_tick;
        if (m_workload.tasks[caller.rank].loop.value().isPeriodic())
            m_scheduler.task(caller.rank).job.setRelease(timeOfTick(m_tick));
        break;
    case Action::AwaitLoop:
        return awaitLoop(step, caller);
    case Action::Send:
    case Action::SendToFront:
    case Action::Receive:
        if (operate(step, caller).result == CallResult::Blocked)
            return step.action == Action::Receive ? CPT_FINISHED : CPT_BLOCKED;
        break;
    case Action::Delay:
        return delay(step.time, caller);
    case Action::Request: {
        const Ticks due = moment.now + step.time + m_random.upTo(step.time);
        for (Interrupts &interrupts : m_interrupts)
            interrupts.request(step.operand, due);
        break;
    }
    case Action::LockScheduler:
        m_scheduler.setLocked(moment.core, true);
        break;
    case Action::UnlockScheduler:
        unlockScheduler(moment);
        break;
    case Action::Suspend:
        stopTask(step.operand, TaskState::Life::Suspended, moment.now);
        break;
    case Action::Delete:
        stopTask(step.operand, TaskState::Life::Deleted, moment.now);
        break;
    case Action::Resume:
        resumeTask(step.operand, moment);
        break;
    case Action::Tick:
        tick(moment);
        break;
    default:
        break;
    }
    return std::nullopt;
}

Ticks Services::timeOfTick(std::int64_t tick) const
{
    return startTime + tick * (m_workload.tick + m_workload.tickDrift);
}

// --- Calls that can wait ---

std::optional<cpt_reason> Services::awaitLoop(const Step &step, const Caller &caller)
{
    const Loop &loop = m_workload.tasks[caller.rank].loop.value();
    JobClock &job = m_scheduler.task(caller.rank).job;
    if (job.release()) {
        const bool isFirst = std::exchange(m_tasks[caller.rank].isStartingUp, false);
        endJob(caller.rank, isFirst ? TrueJob::Kind::StartUp : TrueJob::Kind::Whole,
               caller.moment.now);
    }

    if (loop.isPeriodic())
        return awaitPeriod(loop, caller);
    if (loop.kind == Loop::Kind::Input)
        return awaitInput(step, caller);
    job.setRelease(timeOfTick(m_tick + ticksIn(loop.time)));
    return delay(loop.time, caller);
}

std::optional<cpt_reason> Services::awaitPeriod(const Loop &loop, const Caller &caller)
{
    const std::int64_t period = ticksIn(loop.time);
    std::int64_t &due = m_tasks[caller.rank].periodTick;
    due += period;
    for (; loop.kind == Loop::Kind::SkippingPeriod && due <= m_tick; due += period)
        addUnstartedJob(caller.rank, TrueJob::Kind::Skipped, timeOfTick(due), caller.moment.now);

    m_scheduler.task(caller.rank).job.setRelease(timeOfTick(due));
    m_recorder.awaitPeriod(caller.entity, due, period, due > m_tick);
    if (due <= m_tick)
        return std::nullopt;
    block(caller, {.untilTick = due});
    return CPT_FINISHED;
}

std::optional<cpt_reason> Services::awaitInput(const Step &step, const Caller &caller)
{
    Scheduler::Task &task = m_scheduler.task(caller.rank);
    const std::optional<Ticks> woken = std::exchange(m_tasks[caller.rank].woken, std::nullopt);
    const TrueOperation operation = operate(step, caller);
    if (operation.result == CallResult::Done) {
        const std::chrono::nanoseconds sent(operation.sentNs.value_or(toNs(startTime)));
        task.job.setRelease(std::chrono::duration_cast<Ticks>(sent));
        return std::nullopt;
    }

    if (operation.result == CallResult::Blocked) {
        if (woken) {
            task.job.setRelease(*woken);
            endJob(caller.rank, TrueJob::Kind::Empty, caller.moment.now);
        }
        return CPT_FINISHED;
    }
    // A message may yet come before the task can wait again.
    m_tasks[caller.rank].woken = woken;
    task.activity.repeatStep();
    return std::nullopt;
}

cpt_reason Services::delay(Ticks length, const Caller &caller)
{
    m_recorder.delay(m_tick + ticksIn(length));
    block(caller, {.untilTick = m_tick + ticksIn(length)});
    return CPT_FINISHED;
}

TrueOperation Services::operate(const Step &step, const Caller &caller)
{
    const ObjectSpec &spec = m_workload.objects[step.operand];
    std::deque<Message> &messages = m_objects[step.operand];
    const bool toFront = step.action == Action::SendToFront;
    const bool sends = toFront || step.action == Action::Send;
    const bool mayWait = caller.rank != noTask && (spec.isQueue || !sends);
    TrueOperation operation{step.operand, caller.entity, toNs(caller.moment.now), sends};

    std::optional<std::int64_t> timeout;
    if (mayWait && step.time != Ticks::zero())
        timeout = std::exchange(m_tasks[caller.rank].timeoutTick, std::nullopt)
                      .value_or(m_tick + ticksIn(step.time));

    if (sends && messages.size() < spec.capacity) {
        messages.insert(toFront ? messages.begin() : messages.end(),
                        {caller.moment.now, caller.entity});
    } else if (!sends && !messages.empty()) {
        if (const std::optional<Ticks> sent = messages.front().sent)
            operation.sentNs = toNs(*sent);
        operation.sender = messages.front().sender;
        messages.pop_front();
    } else if (!mayWait) {
        operation.result = CallResult::Failed;
    } else {
        operation.result =
            timeout && *timeout <= m_tick ? CallResult::TimedOut : CallResult::Blocked;
    }
    operation.level = messages.size();
    m_ledger.addOperation(operation);
    m_recorder.operate(operation, spec, toFront);

    if (operation.result == CallResult::Done) {
        wakeWaiter(step.operand, !sends, caller.moment);
    } else if (operation.result == CallResult::Blocked) {
        m_tasks[caller.rank].timeoutTick = timeout;
        m_scheduler.task(caller.rank).activity.repeatStep();
        block(caller, {timeout, step.operand, sends});
    }
    return operation;
}

// --- Blocking and waking ---

void Services::block(const Caller &caller, const Wait &wait)
{
    m_tasks[caller.rank].wait = wait;
    m_scheduler.task(caller.rank).job.enter(JobClock::Waiting, caller.moment.now);
    if (!wait.forRoom)
        m_ledger.beginSleep(caller.entity, caller.moment.now);
}

void Services::wake(Rank rank, const Moment &moment)
{
    Scheduler::Task &task = m_scheduler.task(rank);
    m_tasks[rank].wait.reset();
    if (!task.job.release() && !m_tasks[rank].woken)
        m_tasks[rank].woken = moment.now;
    m_tasks[rank].wakeIsPending = m_scheduler.isLocked(task.spec->cores.front());
    if (m_tasks[rank].wakeIsPending)
        return;
    m_recorder.ready(task.activity.entity());
    m_ledger.endSleep(task.activity.entity(), moment.now);
    task.job.enter(JobClock::Preempted, moment.now);
    m_scheduler.requeue(rank, moment);
}

void Services::wakeWaiter(std::size_t object, bool forRoom, const Moment &moment)
{
    for (Rank rank = 0; rank < m_tasks.size(); ++rank) {
        const std::optional<Wait> &wait = m_tasks[rank].wait;
        if (wait && wait->object == object && wait->forRoom == forRoom)
            return wake(rank, moment);
    }
}

void Services::tick(const Moment &moment)
{
    Recorder::tick(++m_tick, m_workload.tick);
    for (Rank rank = 0; rank < m_tasks.size(); ++rank) {
        const std::optional<Wait> &wait = m_tasks[rank].wait;
        if (wait && wait->untilTick && *wait->untilTick <= m_tick)
            wake(rank, moment);
    }
}

void Services::unlockScheduler(const Moment &moment)
{
    m_scheduler.setLocked(moment.core, false);
    for (Rank rank = 0; rank < m_tasks.size(); ++rank) {
        if (m_tasks[rank].wakeIsPending)
            wake(rank, moment);
    }
}

// A task that runs on another core, or waits for a mutex, is left alone.
void Services::stopTask(Rank rank, TaskState::Life life, Ticks now)
{
    TaskState &state = m_tasks[rank];
    if (state.life != TaskState::Life::Normal || !m_scheduler.withdraw(rank))
        return;
    Scheduler::Task &task = m_scheduler.task(rank);
    state.wait.reset();
    state.wakeIsPending = false;
    if (life == TaskState::Life::Deleted) {
        m_recorder.deleteTask(task.activity.entity());
        cutJobs(rank, now);
    } else {
        m_recorder.suspendTask(task.activity.entity());
        state.heldBack |= !task.job.hasStarted();
        task.job.enter(JobClock::Waiting, now);
    }
    state.life = life;
}

// As under FreeRTOS, this ends a delay or the wait for a period, whether or not it is due.
void Services::resumeTask(Rank rank, const Moment &moment)
{
    if (m_tasks[rank].life != TaskState::Life::Suspended)
        return;
    m_tasks[rank].life = TaskState::Life::Normal;
    m_tasks[rank].resumed = moment.now;
    wake(rank, moment);
}

// --- The truth of jobs ---

void Services::endJob(Rank rank, TrueJob::Kind kind, Ticks now)
{
    Scheduler::Task &task = m_scheduler.task(rank);
    TaskState &state = m_tasks[rank];
    TrueJob job = std::exchange(task.job, {}).finish(now);
    job.kind = kind;
    job.entity = task.activity.entity();
    const std::int64_t resumed = toNs(state.resumed);
    job.heldBack = std::exchange(state.heldBack, false)
        || (job.releaseNs < resumed && resumed <= job.startNs.value_or(job.endNs))
        || (!job.startNs && state.life == TaskState::Life::Suspended);
    m_ledger.addJob(job, task.spec->deadline);
}

// The task must be between jobs.
void Services::addUnstartedJob(Rank rank, TrueJob::Kind kind, Ticks release, Ticks now)
{
    m_scheduler.task(rank).job = JobClock(release);
    endJob(rank, kind, now);
}

void Services::cutJobs(Rank rank, Ticks now)
{
    const Loop &loop = m_workload.tasks[rank].loop.value();
    const TrueJob::Kind cut = TrueJob::Kind::Cut;
    if (m_scheduler.task(rank).job.release().value_or(never) <= now)
        endJob(rank, m_tasks[rank].isStartingUp ? TrueJob::Kind::StartUp : cut, now);
    else if (const std::optional<Ticks> woken = m_tasks[rank].woken)
        addUnstartedJob(rank, TrueJob::Kind::Empty, *woken, now);

    if (loop.isPeriodic()) {
        const std::int64_t period = ticksIn(loop.time);
        for (auto due = m_tasks[rank].periodTick + period; timeOfTick(due) <= now; due += period)
            addUnstartedJob(rank, cut, timeOfTick(due), now);
    }
    for (std::size_t object = 0; object < m_objects.size(); ++object) {
        if (m_workload.objects[object].name != loop.object)
            continue;
        for (const Message &message : m_objects[object])
            addUnstartedJob(rank, cut, message.sent.value_or(startTime), now);
    }
}

void Services::cutJobs(Ticks now)
{
    for (Rank rank = 0; rank < m_tasks.size(); ++rank) {
        if (m_workload.tasks[rank].loop && m_tasks[rank].life != TaskState::Life::Deleted)
            cutJobs(rank, now);
    }
}

} // namespace cpt::sim
