#include "tests/simulator/core.h"

#include <stdexcept>
#include <utility>

namespace cpt::sim {
namespace {

constexpr std::uint64_t l1Lines = 512;

} // namespace

Core::Core(unsigned index, const CoreLinks &links)
    : m_index(index),
      m_links(links),
      m_recorder(links.ledger),
      m_hardware(index),
      m_l1(l1Lines),
      m_boot(Activity(Ledger::unknown, Compiler::boot()))
{
}

void Core::start()
{
    resume();
    planWork();
}

void Core::stop(Ticks now)
{
    runUntil(now);
    suspend();
    m_recorder.stop();
    m_links.ledger.truth().cores[m_index].whole = m_total;
}

void Core::handleEvent(Ticks now)
{
    runUntil(now);
    if (now >= m_workEnd)
        perform(running()->finishStep());
    else if (now >= m_links.interrupts.nextDue())
        enterIsr();
    else
        m_recorder.takeReading();
    planWork();
}

Activity *Core::running()
{
    if (m_links.interrupts.depth() > 0)
        return &m_links.interrupts.handler();
    if (m_task != noTask)
        return &m_links.scheduler.task(m_task).activity;
    return m_boot ? &*m_boot : nullptr;
}

void Core::runUntil(Ticks now)
{
    Activity *const activity = running();
    Usage usage = activity ? activity->runUntil(now, caches()) : Usage{};
    usage.ns = toNs(now - m_now);
    usage.counters[Cycles] = static_cast<std::uint64_t>((now - m_now).count()) * cyclesPerTick;

    m_now = now;
    m_total += usage;
    m_hardware.advance(usage);
    m_hardware.select();
}

void Core::planWork()
{
    Activity *const activity = running();
    m_workEnd = activity ? activity->plan(m_now, caches(), m_links.random) : never;
}

void Core::perform(const Step &step)
{
    Scheduler &scheduler = m_links.scheduler;

    switch (step.action) {
    case Action::EnterRunnable:
        partSlicesOfLoop();
        if (step.marksJob)
            m_recorder.beginJob();
        m_recorder.enterRunnable(step.operand);
        running()->runnables().push_back(step.operand);
        m_slices.push_back({step.operand, m_total});
        break;
    case Action::ExitRunnable:
        m_recorder.exitRunnable(step.operand);
        if (step.marksJob)
            m_recorder.endJob();
        running()->runnables().pop_back();
        closeSlice();
        partSlicesOfLoop();
        break;
    case Action::Activate:
        scheduler.activate(step.operand, moment());
        preemptIfOutranked();
        break;
    case Action::Lock:
        if (!scheduler.lock(step.operand, m_task)) {
            suspend(JobClock::Waiting);
            giveUpCore(CPT_BLOCKED);
        }
        break;
    case Action::Unlock:
        scheduler.unlock(step.operand, moment());
        preemptIfOutranked();
        break;
    case Action::FinishJob:
        suspend();
        scheduler.finishJob(m_task, moment());
        giveUpCore(CPT_FINISHED);
        break;
    case Action::ActivateDueTasks:
        scheduler.activateDueTasks(moment());
        break;
    case Action::ChooseTask:
        chooseInIsr();
        break;
    case Action::LeaveIsr:
        leaveIsr();
        break;
    case Action::FinishBoot:
        suspend();
        m_boot.reset();
        scheduler.activateDueTasks(moment()); // No task is due yet, but this sets the timer.
        giveUpCore(CPT_PREEMPTED);
        break;
    default:
        callServices(step);
    }
}

void Core::callServices(const Step &step)
{
    const bool inIsr = m_links.interrupts.depth() > 0;
    const Services::Caller caller{inIsr ? noTask : m_task, running()->entity(), moment()};

    if (inIsr) {
        m_links.services.perform(step, caller);
        return;
    }
    if (!m_links.scheduler.task(m_task).spec->loop) {
        if (m_links.services.perform(step, caller))
            throw std::invalid_argument("Only a task that loops can wait");
        return preemptIfOutranked();
    }
    // The ledger must have the task's usage up to now, in case this call ends a job.
    suspend();
    if (const std::optional<cpt_reason> reason = m_links.services.perform(step, caller))
        return giveUpCore(*reason);
    resume();
    preemptIfOutranked();
}

// A rule may bound a looping task's jobs by a runnable, and their usage must be a sum of slices.
void Core::partSlicesOfLoop()
{
    if (m_links.interrupts.depth() > 0 || !m_links.scheduler.task(m_task).spec->loop)
        return;
    suspend();
    resume();
}

void Core::enterIsr()
{
    suspend();
    m_links.interrupts.enter(m_now, m_links.random);
    m_recorder.enterIsr(running()->entity());
    resume();
}

/// The outermost handler reports the switch, which happens only when it leaves.
void Core::chooseInIsr()
{
    if (m_links.interrupts.depth() > 1)
        return;
    m_links.interrupts.mask(); // Otherwise a nested handler could ready a task too late.
    m_taskAfterIsr = m_links.scheduler.choose(m_index, m_task);
    if (m_taskAfterIsr != m_task)
        recordSwitch(m_taskAfterIsr, CPT_PREEMPTED);
}

void Core::leaveIsr()
{
    suspend();
    m_recorder.exitIsr();
    m_links.interrupts.leave();
    if (m_links.interrupts.depth() == 0 && m_taskAfterIsr != m_task)
        replaceTask(m_taskAfterIsr);
    resume();
}

void Core::preemptIfOutranked()
{
    if (m_links.interrupts.depth() > 0)
        return;
    const Rank next = m_links.scheduler.choose(m_index, m_task);
    if (next == m_task)
        return;
    suspend();
    recordSwitch(next, CPT_PREEMPTED);
    replaceTask(next);
    resume();
}

void Core::giveUpCore(cpt_reason reason)
{
    m_task = m_links.scheduler.choose(m_index, noTask);
    recordSwitch(m_task, reason);
    resume();
}

void Core::recordSwitch(Rank next, cpt_reason reason)
{
    if (next == noTask)
        m_recorder.idle(reason);
    else
        m_recorder.switchTo(m_links.scheduler.task(next).activity.entity(), reason);
}

void Core::replaceTask(Rank next)
{
    const Rank preempted = std::exchange(m_task, next);
    if (preempted != noTask)
        m_links.scheduler.requeue(preempted, moment());
}

/// Ends the slices of whatever runs. If that is a task, its job enters `phase`.
void Core::suspend(JobClock::Phase phase)
{
    while (!m_slices.empty())
        closeSlice();
    if (m_links.interrupts.depth() == 0 && m_task != noTask)
        m_links.scheduler.task(m_task).job.enter(phase, m_now);
}

void Core::resume()
{
    Activity *const activity = running();
    if (!activity) {
        m_slices.push_back({Ledger::idle, m_total});
        return;
    }
    m_slices.push_back({activity->entity(), m_total});
    for (const std::size_t runnable : activity->runnables())
        m_slices.push_back({runnable, m_total});
    if (m_links.interrupts.depth() > 0 || m_task == noTask)
        return;
    Scheduler::Task &task = m_links.scheduler.task(m_task);
    task.job.enter(JobClock::Running, m_now);
    if (const auto mutex = std::exchange(task.awaited, std::nullopt))
        m_recorder.lock(*mutex);
}

void Core::closeSlice()
{
    m_links.ledger.addSlice(m_slices.back().entity, m_index, m_slices.back().before, m_total);
    m_slices.pop_back();
}

} // namespace cpt::sim
