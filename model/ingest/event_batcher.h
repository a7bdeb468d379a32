#pragma once

#include "model/ingest/ingest.h"
#include "model/platform/batch_queue.h"

namespace cpt {

/// Takes events from the decoders to an Ingest on another thread. The two sides share nothing: each
/// batch brings a copy of the decoders' catalog as it stood at the batch's end. Batches are cut by
/// count alone, so the result depends neither on timing nor on the number of threads.
///
/// Any method may throw what the Ingest threw.
class alignas(kCacheLineBytes) EventBatcher final : public EventSink {
public:
    /// Tasks whose names match one of `idleTasks` reach the Ingest as idleness.
    EventBatcher(const Catalog &catalog, Ingest &ingest, Threading threads,
                 std::vector<std::string> idleTasks = {});

    using EventSink::add;
    void add(const EventHead &event, const Readings &readings) override;

    /// Waits until the Ingest has all events and the current catalog. The caller may then use the
    /// Ingest until the next add().
    void drain();

    /// Does the same as drain(), but leaves out the batch that is being filled.
    void pause() { m_batchQueue.drain(); }

    static constexpr std::size_t kBatchEvents = 4096;

private:
    struct Batch {
        std::vector<std::uint8_t> packed;
        std::size_t bytes = 0;
        Catalog catalog;
    };

    void send();
    static void deliver(Batch &batch, Ingest &ingest);

    const Catalog &m_catalog;
    std::vector<std::string> m_idleTasks;
    std::size_t m_room = kBatchEvents; ///< The events that the current batch can still take.
    BatchQueue<Batch> m_batchQueue;
};

} // namespace cpt
