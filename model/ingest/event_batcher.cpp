#include "model/ingest/event_batcher.h"

#include "model/core/idle_tasks.h"
#include "model/ingest/packed_event.h"

#include <utility>

namespace cpt {

EventBatcher::EventBatcher(const Catalog &catalog, Ingest &ingest, Threading threads,
                           std::vector<std::string> idleTasks)
    : m_catalog(catalog),
      m_idleTasks(std::move(idleTasks)),
      m_batchQueue(threads, [&ingest](Batch &batch) { deliver(batch, ingest); })
{
}

void EventBatcher::add(const EventHead &event, const Readings &readings)
{
    Batch &batch = m_batchQueue.current();
    if (batch.packed.size() - batch.bytes < kMaxPackedBytes)
        batch.packed.resize(2 * batch.packed.size() + kMaxPackedBytes);
    batch.bytes += pack(&batch.packed[batch.bytes], event, readings);
    if (--m_room == 0)
        send();
}

void EventBatcher::drain()
{
    send();
    m_batchQueue.drain();
}

void EventBatcher::send()
{
    // A large catalog gets large batches, so that copying it costs little for each event.
    m_room =
        std::max(kBatchEvents,
                 m_catalog.entities.size() + m_catalog.channels.size() + m_catalog.objects.size());
    m_batchQueue.current().catalog = m_catalog;
    for (Entity &entity : m_batchQueue.current().catalog.entities) {
        // Idleness that the OS does not number may be no task at all.
        if (entity.kind != EntityKind::Task && (entity.kind != EntityKind::Idle || !entity.osId))
            continue;
        if (const std::optional<bool> idle = isListedAsIdle(entity.name, m_idleTasks))
            entity.kind = *idle ? EntityKind::Idle : EntityKind::Task;
    }
    m_batchQueue.send();
}

void EventBatcher::deliver(Batch &batch, Ingest &ingest)
{
    ingest.adopt(std::move(batch.catalog));
    EventHead event;
    Readings readings;
    for (std::size_t at = 0, end = std::exchange(batch.bytes, 0); at < end;) {
        at += unpack(&batch.packed[at], event, readings);
        ingest.add(event, readings);
    }
}

} // namespace cpt
