#include "tests/simulator/ledger.h"

#include <algorithm>

namespace cpt::sim {

void JobClock::finish(Ticks now, Ticks deadline, JobTotals &totals)
{
    enter(Pending, now);
    const Ticks response = now - m_activation;

    ++totals.complete;
    if (deadline != Ticks::zero() && response > deadline)
        ++totals.deadlineMisses;
    totals.ipt.add(toNs(m_spent[Pending]));
    totals.cet.add(toNs(m_spent[Running]));
    totals.preempted.add(toNs(m_spent[Preempted]));
    totals.waiting.add(toNs(m_spent[Waiting]));
    totals.rt.add(toNs(response));
}

Ledger::Ledger(unsigned cores, bool keepSlices) : m_keepSlices(keepSlices)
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
    if (m_keepSlices)
        m_truth.slices.push_back({entity, core, m_truth.startNs + before.ns, usage});
}

} // namespace cpt::sim
