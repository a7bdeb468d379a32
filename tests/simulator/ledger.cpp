#include "tests/simulator/ledger.h"

#include <algorithm>

namespace cpt::sim {

TrueJob JobClock::finish(Ticks now)
{
    enter(Pending, now);
    return {.releaseNs = toNs(m_release.value()),
            .startNs = m_start ? std::optional(toNs(*m_start)) : std::nullopt,
            .endNs = toNs(now),
            .waitingNs = toNs(m_spent[Waiting])};
}

Ledger::Ledger(unsigned cores, bool keepSlices, Recording recording)
    : m_keepSlices(keepSlices), m_recording(recording)
{
    m_truth.startNs = toNs(startTime);
    m_truth.cores.resize(cores);
    entity(EntityKind::Idle, "idle");
}

std::size_t Ledger::entity(EntityKind kind, const std::string &name)
{
    auto &entities = m_truth.entities;
    if (const EntityTruth *known = m_truth.find(kind, name))
        return static_cast<std::size_t>(known - entities.data());

    const auto sameKind = std::count_if(entities.begin(), entities.end(),
                                        [kind](const auto &other) { return other.kind == kind; });
    entities.push_back(
        {.kind = kind, .name = name, .agentId = static_cast<std::uint32_t>(sameKind)});
    m_usageInJobs.emplace_back();
    return entities.size() - 1;
}

void Ledger::addSlice(std::size_t entity, unsigned core, const Usage &before, const Usage &after)
{
    const Usage usage = after - before;
    if (entity == unknown) {
        m_truth.cores[core].unknown += usage;
        return;
    }
    if (entity == idle)
        m_truth.cores[core].idle += usage;
    m_truth.entities[entity].usage += usage;
    if (m_keepSlices && usage.ns > 0)
        m_truth.slices.push_back({entity, core, m_truth.startNs + before.ns, usage});
}

void Ledger::addJob(TrueJob job, Ticks deadline)
{
    EntityTruth &task = m_truth.entities[job.entity];
    job.usage = task.usage - m_usageInJobs[job.entity];
    m_usageInJobs[job.entity] = task.usage;
    if (m_keepSlices)
        m_truth.jobs.push_back(job);
    if (job.kind != TrueJob::Kind::Whole)
        return;

    const std::int64_t start = job.startNs.value();
    const std::int64_t response = job.endNs - job.releaseNs;
    JobTotals &totals = task.jobs;
    ++totals.complete;
    if (deadline != Ticks::zero() && response > toNs(deadline))
        ++totals.deadlineMisses;
    totals.ipt.add(start - job.releaseNs);
    totals.cet.add(job.usage.ns);
    totals.preempted.add(job.endNs - start - job.usage.ns - job.waitingNs);
    totals.waiting.add(job.waitingNs);
    totals.rt.add(response);
}

void Ledger::addOperation(const TrueOperation &operation)
{
    if (m_keepSlices)
        m_truth.operations.push_back(operation);
}

void Ledger::beginSleep(std::size_t task, Ticks now)
{
    if (m_keepSlices)
        m_truth.sleeps.push_back({task, toNs(now)});
}

void Ledger::endSleep(std::size_t task, Ticks now)
{
    const auto latest = std::find_if(m_truth.sleeps.rbegin(), m_truth.sleeps.rend(),
                                     [&](const TrueSleep &each) { return each.entity == task; });
    if (latest != m_truth.sleeps.rend() && !latest->wakeNs)
        latest->wakeNs = toNs(now);
}

} // namespace cpt::sim
