#include "model/analysis/chains/accesses.h"

namespace cpt {
namespace {

bool isBy(ChainStep step, EntityId entity)
{
    return entity != EntityId::None && (entity == step.entity || entity == step.thread);
}

} // namespace

Accesses::Accesses(ConfiguredStore &store, TimeRange range, const std::vector<ObjectId> &objects,
                   Side side, ChainStep step, ChainStep other)
    : m_side(side), m_step(step), m_other(other)
{
    m_sources.reserve(objects.size());
    for (const ObjectId object : objects)
        advance(m_sources.emplace_back(Source{store.scan<ObjectEvent>(object, range)}));
    pop();
}

Accesses::Accesses(ConfiguredStore &store, TimeRange range, ChainStep step, EntityId task)
    : m_step(step), m_jobs(store.scan<Job>(task, range)), m_triggers(std::in_place, store, task)
{
    pop();
}

void Accesses::pop()
{
    m_next.reset();
    if (m_jobs)
        return popTrigger();
    Source *earliest = nullptr;
    for (Source &source : m_sources) {
        if (source.next && (!earliest || source.next->time < earliest->next->time))
            earliest = &source;
    }
    if (!earliest)
        return;
    const ObjectEvent &event = *earliest->next;
    m_next = {event.time, event.object, isBy(m_other, event.sender) ? event.sent : std::nullopt,
              event.outcome != ObjectOutcome::Done};
    advance(*earliest);
}

void Accesses::advance(Source &source)
{
    const auto isWanted = [&](const ObjectEvent &event) {
        if (!isBy(m_step, event.entity))
            return false;
        if (m_side == Side::Reads)
            return event.outcome == ObjectOutcome::Done
                && (consumes(event.operation) || event.operation == ObjectOperation::Read);
        return event.outcome != ObjectOutcome::Blocked
            && (supplies(event.operation) || event.operation == ObjectOperation::Write);
    };
    do
        source.next = source.scan.next();
    while (source.next && !isWanted(*source.next));
}

void Accesses::popTrigger()
{
    while (const Job *job = m_jobs && m_triggers ? m_jobs->next() : nullptr) {
        if (const auto trigger = m_triggers->of(*job); trigger && isBy(m_step, trigger->by)) {
            m_next = {trigger->time, ObjectId::None, std::nullopt, job->refused};
            return;
        }
    }
}

} // namespace cpt
