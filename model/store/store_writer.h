#pragma once

#include "model/core/batch_queue.h"
#include "model/core/call_stacks.h"
#include "model/store/import_overview.h"
#include "model/store/pyramid_writer.h"
#include "model/store/row_layout.h"
#include "model/store/schema.h"
#include "model/store/text_spool.h"

#include <deque>
#include <future>

namespace cpt {

/// Writes a store under a temporary name. Only finish() makes it appear at `destination`.
///
/// Rows are gathered on the caller's thread. Full chunks are summed up, packed and written on
/// another.
class StoreWriter final : public RowSink {
public:
    StoreWriter(const Path &destination, const Catalog &catalog,
                Threading threads = Threading::One);

    void addSlice(const Slice &slice) override;
    void addJob(const Job &job) override;
    void addWait(const Wait &wait) override;
    void addMutexHold(const MutexUse &hold) override;
    void addMutexWait(const MutexUse &wait) override;
    void addLoss(CoreId core, TimeRange span) override;
    void addPoint(const Point &point) override;
    void addDormancy(EntityId task, TimeRange span) override;
    void addChannelLoss(ChannelId channel, TimeRange span) override;
    void addSample(const StackSample &sample) override;
    StackId addCall(StackId caller, EntityId callee) override;

    /// These may be used by another thread than the rows are, until finish().
    TextSink &texts() { return m_texts; }
    CallStacks &stacks() { return m_stacks; }

    bool ranOutOfCalls() const { return m_stacks.isFull() || m_paths.isFull(); }

    /// Waits until the other thread has nothing left to do.
    void pause();

    /// The cells of an ImportOverview of the rows so far. Call pause() first.
    std::map<Lane, std::vector<Cell>> sketch();

    void finish(const Capture &capture, const schema::Describe &describe);

private:
    struct OpenTrack {
        Time end = Time::min();
        OpenTrack *next = nullptr; ///< of the same lane
        RowQueue waiting;
        Lane lane{};
        std::unique_ptr<PyramidWriter> pyramid; ///< for the other thread
    };

    struct Parcel {
        using Step = void (PyramidWriter::*)(RowQueue &, const summary::RowFacts &);

        PyramidWriter *pyramid = nullptr;
        Step step = nullptr;
        RowQueue rows;
        summary::RowFacts facts;
    };

    struct Batch {
        std::array<Parcel, 8> parcels;
        std::size_t count = 0;
    };

    template <typename... Row>
    void append(Lane lane, const TimeRange &span, const Row &...row);
    OpenTrack &openTrack(Lane lane);
    summary::RowFacts factsOf(const OpenTrack &track) const;
    void hand(OpenTrack &track, Parcel::Step step);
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
    std::deque<OpenTrack> m_tracks;
    /// Each lane's first track, by kind and then by owner.
    std::array<IdVector<std::uint32_t, OpenTrack *>, kLaneKindNames.size()> m_lanes;
    std::size_t m_appended = 0;
    std::future<void> m_syncing;
    BatchQueue<Batch> m_batchQueue; ///< last, so that its thread has stopped before the rest goes
};

} // namespace cpt
