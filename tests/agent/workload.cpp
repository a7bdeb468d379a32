#include "tests/agent/workload.h"

namespace cpt::test {
namespace {

void add(Work &total, const Work &work)
{
    total.ticks += work.ticks;
    total.cycles += work.cycles;
    total.instructions += work.instructions;
}

} // namespace

Workload::Workload(unsigned core, std::uint64_t seed)
    : m_core(core), m_random(seed * CPT_CORES + core)
{
    cpt_id id = 100 * core; // Some ids then take two bytes.
    for (Thread &task : m_tasks)
        task = {.id = ++id, .entity = "task " + std::to_string(id)};
    for (Thread &isr : m_isrs)
        isr = {.id = ++id, .entity = "isr " + std::to_string(id)};
}

void Workload::start()
{
    onCore(m_core);
    cpt_count_event(CPT_EVT_INST_RETIRED, nullptr);
    for (const Thread &isr : m_isrs)
        cpt_isr_name(isr.id, nameOf(isr.entity).c_str(), 0);
    cpt_idle(CPT_PREEMPTED);
    cpt_start();
    for (const Thread &task : m_tasks)
        cpt_task_create(task.id, nameOf(task.entity).c_str(), 0);
    planNextEvent();
}

void Workload::step()
{
    runToNextEvent();
    act();
    planNextEvent();
}

Workload::Thread *Workload::running()
{
    return m_isrDepth > 0 ? &m_isrs.at(m_isrDepth - 1) : m_task;
}

void Workload::runToNextEvent()
{
    if (Thread *thread = running()) {
        if (thread->job.work.ticks == 0)
            thread->job.start = now();
        add(thread->job.work, m_nextWork);
    }
    add(m_totals, m_nextWork);
    onCore(m_core).run(m_nextWork);
}

void Workload::act()
{
    const std::uint64_t roll = m_random.between(0, 9);
    Thread &task = m_tasks.at(m_random.between(0, m_tasks.size() - 1));
    const auto reason = static_cast<cpt_reason>(m_random.between(CPT_PREEMPTED, CPT_FINISHED));

    if (roll == 0 && m_isrDepth < m_isrs.size()) {
        cpt_isr_enter(m_isrs.at(m_isrDepth++).id);
    } else if (roll < 6 && m_isrDepth > 0) {
        finishJob(m_isrs.at(--m_isrDepth));
        cpt_isr_exit();
    } else if (task.state == State::Dormant) {
        task.state = State::Ready;
        cpt_task_activate(task.id);
    } else if (task.state == State::Blocked) {
        task.state = State::Ready;
        cpt_task_ready(task.id);
    } else if (task.state == State::Ready && (m_isrDepth == 0 || task.job.work.ticks > 0)) {
        switchTo(&task, m_isrDepth == 0 ? reason : CPT_PREEMPTED);
    } else if (m_isrDepth == 0) {
        switchTo(nullptr, reason);
    } else {
        cpt_take_reading();
    }
}

void Workload::switchTo(Thread *next, cpt_reason reason)
{
    if (m_task) {
        constexpr std::array states{State::Ready, State::Blocked, State::Dormant};
        m_task->state = states.at(reason);
        if (reason == CPT_FINISHED)
            finishJob(*m_task);
    }
    m_task = next;
    if (!next)
        return cpt_idle(reason);
    next->state = State::Running;
    cpt_task_switch(next->id, reason);
}

void Workload::finishJob(Thread &thread)
{
    thread.job.end = now();
    m_truth.jobs[thread.entity].push_back(thread.job);
    thread.job = {};
}

void Workload::planNextEvent()
{
    m_nextWork.ticks = m_random.between(1, std::uint64_t{1} << m_random.between(4, 13));
    m_nextWork.cycles = m_random.between(1, m_nextWork.ticks);
    m_nextWork.instructions = m_random.between(0, 2 * m_nextWork.cycles);

    const std::string entity = running() ? running()->entity : "idle";
    if (m_truth.slices.empty() || m_truth.slices.rbegin()->second.entity != entity)
        m_truth.slices[now()].entity = entity;
    m_truth.slices.rbegin()->second.end = nextEvent();
    m_truth.totals[now()] = m_totals;
}

} // namespace cpt::test
