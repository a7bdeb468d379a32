#include "model/store/track_reader.h"

#include "model/store/chunks/checksum.h"

namespace cpt {
namespace {

constexpr std::size_t kCacheBytes = std::size_t{32} << 20;
constexpr std::int64_t kMaxLevels = 32;
constexpr std::int64_t kMaxDataId = std::int64_t{1} << 48;

template <typename Key, typename Project>
std::span<const Track> matching(const std::vector<Track> &tracks, Key key, Project project)
{
    const auto first = std::partition_point(
        tracks.begin(), tracks.end(), [&](const Track &track) { return project(track) < key; });
    const auto last = std::partition_point(
        first, tracks.end(), [&](const Track &track) { return project(track) == key; });
    return {tracks.data() + (first - tracks.begin()), static_cast<std::size_t>(last - first)};
}

bool fits(const PackedChunk &rows, const ChunkRef &chunk)
{
    return static_cast<std::int64_t>(rows.rows()) == chunk.rows
        && TimeRange{rows.span(0).start, rows.span(rows.rows() - 1).end} == chunk.span;
}

/// Returns the blob that a query selects, or no bytes if it is missing or fails its checksum.
Bytes blobFrom(sqlite::Statement &query)
{
    return query.step() ? checkedContents(query.blob(0)) : Bytes();
}

void sortByLane(std::vector<Track> &tracks)
{
    std::stable_sort(tracks.begin(), tracks.end(),
                     [](const Track &left, const Track &right) { return left.lane < right.lane; });
}

} // namespace

std::vector<Track> listTracks(const sqlite::Database &database, const Catalog &catalog)
{
    std::vector<Track> tracks;
    for (sqlite::Statement row(database, "SELECT id, kind, owner_id, levels FROM track");
         row.step();) {
        const std::span kinds = layout::rowKinds();
        const auto kind = std::ranges::find(kinds, row.text(1), &layout::RowKind::name);
        if (kind == kinds.end())
            continue; // The kind was added by a later release.
        const auto owner = static_cast<std::uint64_t>(row.integer(2));
        if (owner >= kind->ownerCount(catalog) || row.integer(3) < 1 || row.integer(3) > kMaxLevels)
            throw database.damaged("track");
        tracks.push_back({row.integer(0),
                          {kind->lane, static_cast<std::uint32_t>(owner)},
                          static_cast<std::size_t>(row.integer(3))});
    }
    sortByLane(tracks);
    return tracks;
}

BlobQueries::BlobQueries(const sqlite::Database &database)
    : index(database, "SELECT chunks FROM level WHERE track_id = ? AND level = ?"),
      chunk(database, "SELECT bytes FROM chunk WHERE id = ?")
{
}

TrackReader::TrackReader(const sqlite::Database &database, const Catalog &catalog)
    : m_database(database),
      m_catalog(catalog),
      m_queries(database),
      m_selectSums(database, "SELECT prefix_sums FROM chunk WHERE id = ?"),
      m_stored(listTracks(database, catalog)),
      m_tracks(m_stored)
{
    // Chunks are cached here. More pages would only push them out of the processor's caches.
    database.execute("PRAGMA cache_size = 64");
}

void TrackReader::setDerived(std::shared_ptr<const DerivedLanes> lanes)
{
    if (lanes == m_derived)
        return;
    m_derived = std::move(lanes);
    m_indexes.clear();
    m_cache.clear();
    m_recent.clear();
    m_cachedBytes = 0;
    m_tracks = m_stored;
    if (!m_derived)
        return;
    std::erase_if(m_tracks, [&](const Track &track) {
        return (track.lane.kind == LaneKind::Jobs || track.lane.kind == LaneKind::Waits)
            && m_derived->contains(static_cast<EntityId>(track.lane.owner));
    });
    for (const auto &[task, rows] : *m_derived) {
        for (const Lane lane : {Lane::jobsOf(task), Lane::waitsOf(task)})
            std::ranges::copy(matching(rows->tracks, lane, std::mem_fn(&Track::lane)),
                              std::back_inserter(m_tracks));
    }
    sortByLane(m_tracks);
}

template <typename Use>
auto TrackReader::withQueries(const Track &track, Use use)
{
    if (!track.source)
        return use(m_queries);
    const std::lock_guard lock(track.source->turn);
    return use(track.source->queries);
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

    std::vector<ChunkRef> chunks = withQueries(track, [&](BlobQueries &queries) {
        const Bytes blob = blobFrom(queries.index.with(track.id, level));
        std::vector<ChunkRef> listed(blob.size() / sizeof(ChunkRef));
        if (listed.empty())
            throw m_database.damaged("level");
        std::memcpy(listed.data(), blob.data(), std::span(listed).size_bytes());
        return listed;
    });
    ChunkRef last{.span = {TimeRange::all().start, TimeRange::all().start}};
    for (const ChunkRef &chunk : chunks) {
        if (chunk.firstRow != last.firstRow + last.rows || chunk.span.start < last.span.end
            || chunk.span.end < chunk.span.start || chunk.rows < 1
            || chunk.rows > std::int64_t{Columns::kMaxRows} || chunk.dataId < 0
            || chunk.dataId > kMaxDataId)
            throw m_database.damaged("level");
        last = chunk;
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

std::shared_ptr<const PackedChunk> TrackReader::chunk(const Track &track, std::size_t level,
                                                      const ChunkRef &ref, bool keep)
{
    m_cancellation.throwIfRequested();
    // A stranger's store can give one blob to two kinds of track, and each has its own checks.
    constexpr CacheKey summaries = 256;
    const CacheKey key = ref.dataId * (summaries + 1)
        + (level == 0 ? static_cast<CacheKey>(track.lane.kind) : summaries);
    if (const auto known = m_cache.find(key); known != m_cache.end()) {
        m_recent.splice(m_recent.begin(), m_recent, known->second);
        if (!fits(*known->second->second, ref))
            throw m_database.damaged("level");
        return known->second->second;
    }

    std::shared_ptr<const PackedChunk> rows = fetch(track, level, ref);
    if (!keep)
        return rows;
    m_cache[key] = m_recent.emplace(m_recent.begin(), key, rows);
    m_cachedBytes += rows->capacityBytes();
    for (; m_cachedBytes > kCacheBytes; m_recent.pop_back()) {
        m_cachedBytes -= m_recent.back().second->capacityBytes();
        m_cache.erase(m_recent.back().first);
    }
    return rows;
}

void TrackReader::readRows(const layout::RowKind *kind, const layout::RowRun &run,
                           ScanColumns columns, void *rows) const
{
    if (kind)
        return kind->read(run, columns, m_catalog, rows);
    for (std::size_t row = 0; row < run.count; ++row)
        static_cast<TimeRange *>(rows)[row] = run.chunk.span(run.first + row);
}

Totals TrackReader::prefixSums(const ChunkRef &chunk)
{
    const std::optional<Totals> sums = Totals::fromBlob(blobFrom(m_selectSums.with(chunk.dataId)));
    if (!sums)
        throw m_database.damaged("chunk");
    return *sums;
}

std::shared_ptr<const PackedChunk> TrackReader::fetch(const Track &track, std::size_t level,
                                                      const ChunkRef &chunk)
{
    std::optional<PackedChunk> rows = withQueries(track, [&](BlobQueries &queries) {
        return PackedChunk::parse(blobFrom(queries.chunk.with(chunk.dataId)));
    });
    if (!rows || !fits(*rows, chunk)
        || (level == 0 && !layout::isSound(*rows, track.lane.kind, m_catalog)))
        throw m_database.damaged("chunk");
    return std::make_shared<const PackedChunk>(std::move(*rows));
}

} // namespace cpt
