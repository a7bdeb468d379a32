#pragma once

#include "model/core/call_stacks.h"
#include "model/store/schema.h"
#include "model/store/text_spool.h"
#include "model/store/track_writer.h"

#include <future>

namespace cpt {

/// Writes a store under a temporary name. Only finish() makes it appear at `destination`.
class StoreWriter final : public RowSink {
public:
    StoreWriter(const Path &destination, const Catalog &catalog);

    void addSlice(const Slice &slice) override;
    void addJob(const Job &job) override;
    void addWait(const Wait &wait) override;
    void addMutexHold(const MutexUse &hold) override;
    void addMutexWait(const MutexUse &wait) override;
    void addLoss(CoreId core, TimeRange span) override;
    void addPoint(const Point &point) override;
    void addChannelLoss(ChannelId channel, TimeRange span) override;
    void addSample(const StackSample &sample) override;
    StackId addCall(StackId caller, EntityId callee) override;

    /// These may be used by another thread than the rows are, until finish().
    TextSink &texts() { return m_texts; }
    CallStacks &stacks() { return m_stacks; }

    bool ranOutOfCalls() const { return m_stacks.isFull() || m_paths.isFull(); }

    void finish(const Capture &capture, const schema::Describe &describe);

private:
    void append(Lane lane, layout::Row row);
    void limitMemory();
    void syncAhead();

    Path m_destination;
    const Catalog &m_catalog;
    TemporaryPath m_temporary;
    sqlite::Database m_database;
    ChunkWriter m_chunks;
    TextSpool m_texts;
    CallStacks m_stacks;
    CallPaths m_paths;
    std::vector<std::unique_ptr<TrackWriter>> m_tracks;
    /// By kind, then by owner.
    std::array<IdVector<std::uint32_t, std::vector<TrackWriter *>>, kLaneKindNames.size()> m_lanes;
    layout::RowBuffer m_row{};
    std::size_t m_appended = 0;
    std::future<void> m_syncing;
};

} // namespace cpt
