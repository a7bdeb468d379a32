#pragma once

#include "model/core/progress.h"
#include "model/store/derived_rows.h"
#include "model/store/row_kinds.h"
#include "model/store/sql/sqlite.h"
#include "model/store/totals.h"

#include <list>
#include <map>
#include <mutex>
#include <unordered_map>

namespace cpt {

struct Track {
    std::int64_t id = 0;
    Lane lane{};
    std::size_t levels = 0;
    const DerivedRows *source = nullptr; ///< Null if the track is in the store itself.
};

/// Returns the tracks of the kinds that this release knows, sorted by lane.
std::vector<Track> listTracks(const sqlite::Database &database, const Catalog &catalog);

/// Selects the blobs of a database's tracks.
struct BlobQueries {
    explicit BlobQueries(const sqlite::Database &database);

    sqlite::Statement index;
    sqlite::Statement chunk;
};

class DerivedRows {
public:
    explicit DerivedRows(sqlite::Database empty) : database(std::move(empty)) {}

    sqlite::Database database;
    std::vector<Track> tracks;
    /// A temporary database has only one connection, so its readers take turns.
    mutable std::mutex turn;
    mutable BlobQueries queries{database};
};

/// Finds and checks chunks, and caches the latest. Throws Failure if the store is damaged.
class TrackReader {
public:
    TrackReader(const sqlite::Database &database, const Catalog &catalog);

    /// Puts derived tracks in the place of these tasks' jobs and waits. No scan may be under way.
    void setDerived(std::shared_ptr<const DerivedLanes> lanes);

    std::span<const Track> tracks() const { return m_tracks; }
    std::span<const Track> tracks(Lane lane) const;
    std::span<const Track> tracks(LaneKind kind) const;

    std::span<const ChunkRef> index(const Track &track, std::size_t level);

    /// Returns the chunks of level 0 that may hold rows touching `range`, its end included.
    std::span<const ChunkRef> chunksNear(const Track &track, TimeRange range);

    /// Returns a chunk of any level. With `keep`, it is cached for the next time.
    std::shared_ptr<const PackedChunk> chunk(const Track &track, std::size_t level,
                                             const ChunkRef &ref, bool keep);

    /// Writes rows of a chunk to an array of the kind's type, or of TimeRanges if `kind` is null.
    void readRows(const layout::RowKind *kind, const layout::RowRun &run, ScanColumns columns,
                  void *rows) const;

    /// Returns the sums over this chunk of slices and all chunks before it.
    Totals prefixSums(const ChunkRef &chunk);

    /// Reading a chunk throws Failure once the cancellation is requested.
    void setCancellation(Cancellation cancellation) { m_cancellation = std::move(cancellation); }
    const Cancellation &cancellation() const { return m_cancellation; }

private:
    using CacheKey = std::int64_t;

    std::shared_ptr<const PackedChunk> fetch(const Track &track, std::size_t level,
                                             const ChunkRef &chunk);

    /// Returns `use(queries)` for the database that holds the track.
    template <typename Use>
    auto withQueries(const Track &track, Use use);

    const sqlite::Database &m_database;
    const Catalog &m_catalog;
    BlobQueries m_queries;
    sqlite::Statement m_selectSums;
    std::vector<Track> m_stored;
    std::shared_ptr<const DerivedLanes> m_derived;
    std::vector<Track> m_tracks; ///< The tracks in force, sorted by lane.
    std::map<std::pair<std::int64_t, std::size_t>, std::vector<ChunkRef>> m_indexes;
    std::list<std::pair<CacheKey, std::shared_ptr<const PackedChunk>>> m_recent; ///< Newest first.
    std::unordered_map<CacheKey, decltype(m_recent)::iterator> m_cache;
    std::size_t m_cachedBytes = 0;
    Cancellation m_cancellation;
};

} // namespace cpt
