#pragma once

#include "model/core/catalog.h"
#include "model/platform/batch_queue.h"
#include "model/store/chunks/pyramid_writer.h"

#include <deque>
#include <map>
#include <memory>

namespace cpt {

/// Sorts rows into tracks, and writes them to the tables `track`, `level` and `chunk`.
///
/// Rows are gathered on the caller's thread. Full chunks are summed up, packed and written on
/// another.
class TrackWriter {
public:
    /// Tracks and chunks are numbered upwards from `firstId`.
    TrackWriter(const sqlite::Database &database, const Catalog &catalog, Threading threads,
                std::int64_t firstId = 0);

    /// Appends a row to a lane of each kind that takes it.
    void add(AnyRow row);

    /// Waits until the writing thread has nothing left to do.
    void pause();

    /// Returns coarse cells of the slices so far, for up to `mostLanes` lanes of each kind. Call
    /// pause() first.
    std::map<Lane, std::vector<Cell>> overview(std::size_t mostLanes);

    /// Writes the remaining rows. The database is then free for the caller's use.
    void finish();

private:
    struct OpenTrack {
        Time end = Time::min();
        OpenTrack *next = nullptr; ///< The next track of the same lane.
        RowQueue waiting;
        Lane lane{};
        std::unique_ptr<PyramidWriter> pyramid; ///< Used by the writing thread.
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

    template <typename Kind>
    void append(const typename Kind::Row &row);
    OpenTrack &openTrack(Lane lane);
    summary::RowFacts factsOf(const OpenTrack &track) const;
    void hand(OpenTrack &track, Parcel::Step step);
    void limitMemory();

    const Catalog &m_catalog;
    std::int64_t m_firstId;
    ChunkWriter m_chunks;
    std::deque<OpenTrack> m_tracks;
    /// Each lane's first track, by kind and then by owner.
    std::vector<IdVector<std::uint32_t, OpenTrack *>> m_lanes;
    std::size_t m_appended = 0;
    BatchQueue<Batch> m_batchQueue; ///< Declared last, so that its thread stops first.
};

} // namespace cpt
