#include "model/store/track_reader.h"

#include "model/store/summary.h"

namespace cpt {
namespace {

constexpr std::size_t kCacheBytes = std::size_t{48} << 20;
constexpr std::int64_t kMaxLevels = 32;
constexpr std::int64_t kMaxDataId = std::int64_t{1} << 48;

// A chunk is cached as it is stored, or as cells for one counter or for none.
constexpr std::int64_t kAsStored = 0x100;
constexpr std::int64_t kCacheForms = 0x200;

std::size_t ownersOf(LaneKind kind, const Catalog &catalog)
{
    if (kind == LaneKind::CoreSlices || kind == LaneKind::Losses)
        return catalog.cores.size();
    if (kind == LaneKind::MutexHolds)
        return catalog.mutexes.size();
    return kind == LaneKind::Points || kind == LaneKind::ChannelLosses ? catalog.channels.size()
                                                                       : catalog.entities.size();
}

template <typename Key, typename Project>
std::span<const Track> matching(const std::vector<Track> &tracks, Key key, Project project)
{
    const auto first = std::partition_point(
        tracks.begin(), tracks.end(), [&](const Track &track) { return project(track) < key; });
    const auto last = std::partition_point(
        first, tracks.end(), [&](const Track &track) { return project(track) == key; });
    return {tracks.data() + (first - tracks.begin()), static_cast<std::size_t>(last - first)};
}

} // namespace

TrackReader::TrackReader(const sqlite::Database &database, const Catalog &catalog)
    : m_database(database),
      m_catalog(catalog),
      m_selectIndex(database,
                    "SELECT start_ns, end_ns, first_row, row_count, data_id FROM chunk "
                    "WHERE track_id = ? AND level = ? ORDER BY first_row"),
      m_selectData(database, "SELECT bytes FROM chunk_data WHERE id = ?"),
      m_selectSums(database,
                   "SELECT prefix_sums FROM chunk WHERE track_id = ? AND level = 0 "
                   "AND first_row = ?")
{
    for (sqlite::Statement row(database, "SELECT id, kind, owner_id, levels FROM track");
         row.step();) {
        const auto *name = std::find(kLaneKindNames.begin(), kLaneKindNames.end(), row.text(1));
        if (name == kLaneKindNames.end())
            continue; // added by a later release
        const auto kind = static_cast<LaneKind>(name - kLaneKindNames.begin());
        const auto owner = static_cast<std::uint64_t>(row.integer(2));
        if (owner >= ownersOf(kind, catalog) || row.integer(3) < 1 || row.integer(3) > kMaxLevels)
            throw database.damaged("track");
        m_tracks.push_back({row.integer(0),
                            {kind, static_cast<std::uint32_t>(owner)},
                            static_cast<std::size_t>(row.integer(3))});
    }
    std::stable_sort(m_tracks.begin(), m_tracks.end(),
                     [](const Track &left, const Track &right) { return left.lane < right.lane; });
}

std::span<const Track> TrackReader::tracks(Lane lane) const
{
    return matching(m_tracks, lane, [](const Track &track) { return track.lane; });
}

std::span<const Track> TrackReader::tracks(LaneKind kind) const
{
    return matching(m_tracks, kind, [](const Track &track) { return track.lane.kind; });
}

std::span<const ChunkRef> TrackReader::index(const Track &track, std::size_t level)
{
    if (const auto known = m_indexes.find({track.id, level}); known != m_indexes.end())
        return known->second;

    std::vector<ChunkRef> chunks;
    ChunkRef last{.span = {TimeRange::all().start, TimeRange::all().start}};
    for (sqlite::Statement &row = m_selectIndex.with(track.id, level); row.step();) {
        const ChunkRef chunk{{timeAt(row.integer(0)), timeAt(row.integer(1))},
                             row.integer(2),
                             row.integer(3),
                             row.integer(4)};
        if (chunk.firstRow != last.firstRow + last.rows || chunk.span.start < last.span.end
            || chunk.span.end < chunk.span.start || chunk.rows < 1
            || chunk.rows > std::int64_t{Columns::kMaxRows} || chunk.dataId < 0
            || chunk.dataId > kMaxDataId)
            throw m_database.damaged("chunk");
        last = chunks.emplace_back(chunk);
    }
    return m_indexes[{track.id, level}] = std::move(chunks);
}

std::span<const ChunkRef> TrackReader::chunksNear(const Track &track, TimeRange range)
{
    const std::span all = index(track, 0);
    const auto first = std::partition_point(all.begin(), all.end(), [&](const ChunkRef &chunk) {
        return chunk.span.end < range.start;
    });
    const auto last = std::partition_point(
        first, all.end(), [&](const ChunkRef &chunk) { return chunk.span.start <= range.end; });
    return all.subspan(static_cast<std::size_t>(first - all.begin()),
                       static_cast<std::size_t>(last - first));
}

Columns TrackReader::readRows(const Track &track, const ChunkRef &chunk)
{
    Columns rows = unpack(chunk);
    if (!layout::isSound(rows, track.lane, m_catalog))
        throw m_database.damaged("chunk_data");
    return rows;
}

TrackReader::Chunk TrackReader::rows(const Track &track, const ChunkRef &chunk)
{
    // Checked each time, since a stranger's store can give one blob to two kinds of track.
    Chunk rows = cached(chunk.dataId * kCacheForms + kAsStored, [&] { return unpack(chunk); });
    if (!layout::isSound(*rows, track.lane, m_catalog))
        throw m_database.damaged("chunk_data");
    return rows;
}

TrackReader::Chunk TrackReader::cells(const Track &track, std::size_t level, const ChunkRef &chunk,
                                      CounterId counter)
{
    if (level > 0)
        return cached(chunk.dataId * kCacheForms + kAsStored, [&] { return unpack(chunk); });

    // All derived counters share the form that has every real one.
    const bool needsAll = counter != CounterId::None && indexOf(counter) >= kMaxCounters;
    const std::int64_t form =
        needsAll ? std::int64_t{kMaxCounters} : static_cast<std::int64_t>(counter);
    return cached(chunk.dataId * kCacheForms + form, [&] {
        const CounterMask one = indexOf(counter) < kMaxCounters ? maskOf(indexOf(counter)) : 0;
        return summary::cellsOfRows(readRows(track, chunk), track.lane, m_catalog,
                                    needsAll ? kAllCounters : one);
    });
}

Totals TrackReader::prefixSums(const Track &track, const ChunkRef &chunk)
{
    std::optional<Totals> sums;
    if (m_selectSums.with(track.id, chunk.firstRow).step())
        sums = Totals::fromBlob(m_selectSums.blob(0));
    if (!sums)
        throw m_database.damaged("chunk");
    return *sums;
}

Columns TrackReader::unpack(const ChunkRef &chunk)
{
    m_cancellation.throwIfRequested();
    std::optional<Columns> rows;
    if (m_selectData.with(chunk.dataId).step())
        rows = Columns::unpack(m_selectData.blob(0));
    if (!rows || static_cast<std::int64_t>(rows->rows()) != chunk.rows)
        throw m_database.damaged("chunk_data");
    return std::move(*rows);
}

TrackReader::Chunk TrackReader::cached(CacheKey key, const std::function<Columns()> &load)
{
    if (const auto known = m_cache.find(key); known != m_cache.end()) {
        m_recent.splice(m_recent.begin(), m_recent, known->second);
        return known->second->second;
    }

    Chunk chunk = std::make_shared<const Columns>(load());
    m_cache[key] = m_recent.emplace(m_recent.begin(), key, chunk);
    m_cachedBytes += chunk->capacityBytes();
    while (m_cachedBytes > kCacheBytes) {
        m_cachedBytes -= m_recent.back().second->capacityBytes();
        m_cache.erase(m_recent.back().first);
        m_recent.pop_back();
    }
    return chunk;
}

} // namespace cpt
