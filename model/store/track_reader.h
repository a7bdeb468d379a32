#pragma once

#include "model/core/progress.h"
#include "model/store/row_layout.h"
#include "model/store/sqlite.h"
#include "model/store/totals.h"

#include <list>
#include <map>
#include <unordered_map>

namespace cpt {

/// Where a chunk lies in its track's level.
struct ChunkRef {
    TimeRange span;
    std::int64_t firstRow = 0;
    std::int64_t rows = 0;
    std::int64_t dataId = 0;
};

struct Track {
    std::int64_t id = 0;
    Lane lane{};
    std::size_t levels = 0;
};

/// Finds and unpacks chunks, and keeps the latest in memory. Damage is a Failure.
class TrackReader {
public:
    using Chunk = std::shared_ptr<const Columns>;

    TrackReader(const sqlite::Database &database, const Catalog &catalog);

    std::span<const Track> tracks(Lane lane) const;
    std::span<const Track> tracks(LaneKind kind) const;

    std::span<const ChunkRef> index(const Track &track, std::size_t level);

    /// The chunks of level 0 that may hold rows touching `range`, its end included.
    std::span<const ChunkRef> chunksNear(const Track &track, TimeRange range);

    /// A chunk of level 0, read afresh: a scan would only empty the cache.
    Columns readRows(const Track &track, const ChunkRef &chunk);

    /// A chunk of level 0, kept for the next time.
    Chunk rows(const Track &track, const ChunkRef &chunk);

    /// A chunk of any level, as cells that have at least the extents of `counter`.
    Chunk cells(const Track &track, std::size_t level, const ChunkRef &chunk, CounterId counter);

    /// The sums over this chunk of slices and all before it.
    Totals prefixSums(const Track &track, const ChunkRef &chunk);

    /// Reading a chunk throws once this is requested.
    void setCancellation(Cancellation cancellation) { m_cancellation = std::move(cancellation); }
    const Cancellation &cancellation() const { return m_cancellation; }

private:
    using CacheKey = std::int64_t;

    Columns unpack(const ChunkRef &chunk);
    Chunk cached(CacheKey key, const std::function<Columns()> &load);

    const sqlite::Database &m_database;
    const Catalog &m_catalog;
    sqlite::Statement m_selectIndex;
    sqlite::Statement m_selectData;
    sqlite::Statement m_selectSums;
    std::vector<Track> m_tracks; ///< by lane
    std::map<std::pair<std::int64_t, std::size_t>, std::vector<ChunkRef>> m_indexes;
    std::list<std::pair<CacheKey, Chunk>> m_recent; ///< newest first
    std::unordered_map<CacheKey, decltype(m_recent)::iterator> m_cache;
    std::size_t m_cachedBytes = 0;
    Cancellation m_cancellation;
};

} // namespace cpt
