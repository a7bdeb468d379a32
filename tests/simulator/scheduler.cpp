#include "tests/simulator/scheduler.h"

#include <algorithm>
#include <bit>

namespace cpt::sim {
namespace {

constexpr Ticks crossCoreLatency = std::chrono::microseconds(1);

std::uint64_t only(Rank rank)
{
    return std::uint64_t{1} << rank;
}

// Returns noTask for the empty set.
Rank mostUrgent(std::uint64_t tasks)
{
    return static_cast<Rank>(std::countr_zero(tasks));
}

} // namespace

Scheduler::Scheduler(const std::vector<TaskSpec> &specs, Ticks firstRelease, Compiler &compiler,
                     Ledger &ledger, std::vector<Interrupts> &interrupts)
    : m_ledger(ledger), m_recorder(ledger), m_interrupts(interrupts), m_cores(interrupts.size())
{
    for (const TaskSpec &spec : specs) {
        const Rank rank = m_tasks.size();
        const std::size_t entity = ledger.entity(EntityKind::Task, spec.name);
        m_tasks.push_back({&spec, Activity(entity, compiler.task(spec), spec.memory)});

        for (const unsigned core : spec.cores)
            m_cores[core].allowed |= only(rank);
        if (spec.loop) {
            m_ready |= only(rank);
        } else if (spec.period != Ticks::zero()) {
            m_tasks.back().nextRelease = firstRelease + spec.offset;
            m_cores[spec.cores.front()].periodic.push_back(rank);
        }
    }
    m_mutexes.resize(compiler.mutexes().size());
}

void Scheduler::activate(Rank rank, const Moment &moment)
{
    Task &task = m_tasks[rank];
    m_recorder.activate(task.activity.entity());
    task.activations.push_back(moment.now);
    if (task.activations.size() == 1)
        beginJob(rank, moment);
}

void Scheduler::activateDueTasks(const Moment &moment)
{
    Ticks next = never;
    for (const Rank rank : m_cores[moment.core].periodic) {
        Task &task = m_tasks[rank];
        if (task.nextRelease <= moment.now) {
            task.nextRelease += task.spec->period;
            activate(rank, moment);
        }
        next = std::min(next, task.nextRelease);
    }
    m_interrupts[moment.core].setTimer(next);
}

void Scheduler::postponeReleases(Ticks delay)
{
    for (Task &task : m_tasks)
        task.nextRelease = std::min(task.nextRelease + delay, never);
}

Rank Scheduler::choose(unsigned core, Rank running)
{
    CoreState &state = m_cores[core];
    state.chosen = state.locked ? running : std::min(running, mostUrgent(m_ready & state.allowed));
    if (state.chosen != running)
        m_ready &= ~only(state.chosen);
    return state.chosen;
}

void Scheduler::requeue(Rank rank, const Moment &moment)
{
    m_ready |= only(rank);

    const std::vector<unsigned> &cores = m_tasks[rank].spec->cores;
    const unsigned leastBusy = *std::max_element(cores.begin(), cores.end(), [&](auto a, auto b) {
        return m_cores[a].chosen < m_cores[b].chosen;
    });
    if (leastBusy != moment.core && rank < m_cores[leastBusy].chosen)
        m_interrupts[leastBusy].requestReschedule(moment.now + crossCoreLatency);
}

void Scheduler::finishJob(Rank rank, const Moment &moment)
{
    Task &task = m_tasks[rank];
    TrueJob job = task.job.finish(moment.now);
    job.entity = task.activity.entity();
    m_ledger.addJob(job, task.spec->deadline);
    task.activations.pop_front();
    m_cores[moment.core].chosen = noTask;
    if (!task.activations.empty())
        beginJob(rank, moment);
}

bool Scheduler::withdraw(Rank rank)
{
    const auto runsIt = [rank](const CoreState &core) { return core.chosen == rank; };
    if (m_tasks[rank].awaited || std::any_of(m_cores.begin(), m_cores.end(), runsIt))
        return false;
    m_ready &= ~only(rank);
    return true;
}

bool Scheduler::lock(std::size_t mutex, Rank rank)
{
    Mutex &state = m_mutexes[mutex];
    if (state.locked) {
        state.waiters |= only(rank);
        m_tasks[rank].awaited = mutex;
        m_recorder.waitFor(mutex);
        return false;
    }
    state.locked = true;
    m_recorder.lock(mutex);
    return true;
}

void Scheduler::unlock(std::size_t mutex, const Moment &moment)
{
    Mutex &state = m_mutexes[mutex];
    m_recorder.unlock(mutex);
    const Rank heir = mostUrgent(state.waiters);
    if (heir == noTask) {
        state.locked = false;
        return;
    }
    state.waiters &= ~only(heir);
    m_recorder.ready(m_tasks[heir].activity.entity());
    m_tasks[heir].job.enter(JobClock::Preempted, moment.now);
    requeue(heir, moment);
}

void Scheduler::beginJob(Rank rank, const Moment &moment)
{
    m_tasks[rank].job = JobClock(m_tasks[rank].activations.front());
    requeue(rank, moment);
}

} // namespace cpt::sim
