#include "model/analysis/chains/connections.h"

#include "model/analysis/chains/triggers.h"
#include "model/analysis/query/object_inspection.h"
#include "model/analysis/query/row_sample.h"

#include <utility>

namespace cpt {
namespace {

constexpr std::size_t kMostOperationsSampled = 4096;
constexpr std::size_t kMostJobsSampled = 256;
constexpr std::size_t kMostExampleFlows = 64;

} // namespace

const std::map<Connections::Pair, Connection> &Connections::all()
{
    readSamples();
    return m_connections;
}

const std::map<EntityId, DataUse> &Connections::uses()
{
    readSamples();
    return m_uses;
}

void Connections::readSamples()
{
    if (std::exchange(m_isRead, true))
        return;
    for (const ObjectId id : m_store.capture().objects.ids()) {
        const auto sample = sampleRows<ObjectEvent>(m_store, Lane::eventsOf(id), TimeRange::all(),
                                                    kMostOperationsSampled);
        for (const ObjectEvent &event : sample.rows)
            add(event);
        if (!sample.isAll)
            m_sampled.push_back(id);
    }
}

bool Connections::readAll()
{
    readSamples();
    const std::vector<ObjectId> objects = std::exchange(m_sampled, {});
    for (const ObjectId id : objects) {
        for (const ObjectEvent &event : m_store.scan<ObjectEvent>(id))
            add(event);
    }
    return !objects.empty();
}

void Connections::add(const ObjectEvent &event)
{
    const Capture &capture = m_store.capture();
    if (event.entity == EntityId::None || event.outcome != ObjectOutcome::Done)
        return;
    if (capture.objects[event.object].isLock())
        m_uses[event.entity].locks.insert(event.object);
    else if (event.operation == ObjectOperation::Read)
        m_uses[event.entity].reads.insert(event.object);
    else if (event.operation == ObjectOperation::Write)
        m_uses[event.entity].writes.insert(event.object);
    if (!endsFlow(capture, event) || event.sender == EntityId::None)
        return;
    Connection &connection = m_connections[{event.sender, event.entity}];
    ++connection.count;
    if (std::vector<TimeRange> &flows = connection.flows[event.object];
        flows.size() < kMostExampleFlows)
        flows.push_back({event.sent.value_or(event.time), event.time});
}

const std::map<EntityId, double> &Connections::triggersOf(EntityId task)
{
    const auto [known, isNew] = m_triggers.try_emplace(task);
    if (!isNew)
        return known->second;
    const std::vector<Job> jobs =
        sampleRows<Job>(m_store, Lane::jobsOf(task), TimeRange::all(), kMostJobsSampled).rows;
    Triggers triggers(m_store, task);
    for (const Job &job : jobs) {
        if (const auto trigger = job.outsideLoop ? std::nullopt : triggers.of(job))
            known->second[trigger->by] += 1 / static_cast<double>(jobs.size());
    }
    return known->second;
}

} // namespace cpt
