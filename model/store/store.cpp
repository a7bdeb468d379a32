#include "model/store/store.h"

#include "model/store/call_tables.h"
#include "model/store/public_tables.h"
#include "model/store/pyramid_walk.h"
#include "model/store/row_cursor.h"
#include "model/store/schema.h"
#include "model/store/user_query.h"

namespace cpt {

struct Store::Private {
    explicit Private(const Path &file)
        : path(file),
          database(sqlite::Database::openReadOnly(path)),
          capture(std::make_shared<const Capture>(schema::read(database, path))),
          reader(database, *capture),
          tables(database, reader, *capture),
          selectText(database, "SELECT text FROM text WHERE id = ?")
    {
    }

    /// Calls `visit(rows, row)` until it returns false.
    template <typename Visit>
    void scan(Lane lane, TimeRange range, Visit visit)
    {
        for (RowCursor cursor(reader, lane, range); cursor.next();) {
            if (!visit(cursor.rows(), cursor.row()))
                return;
        }
    }

    struct Found {
        TrackReader::Chunk rows;
        std::size_t row = 0;

        Time start() const { return rows->span(row).start; }
    };

    std::optional<Found> findInTrack(const Track &track, Time time, Direction direction)
    {
        const std::span chunks = reader.index(track, 0);
        const auto later =
            std::partition_point(chunks.begin(), chunks.end(),
                                 [&](const ChunkRef &chunk) { return chunk.span.start < time; });
        if (later != chunks.begin()) {
            const TrackReader::Chunk rows = reader.rows(track, *std::prev(later));
            const std::span starts = rows->column(Columns::kStart);
            const auto row = static_cast<std::size_t>(
                std::lower_bound(starts.begin(), starts.end(), toNs(time)) - starts.begin());
            if (direction == Direction::Earlier && row > 0)
                return Found{rows, row - 1};
            if (direction == Direction::Later && row < rows->rows())
                return Found{rows, row};
        }
        if (direction == Direction::Later && later != chunks.end())
            return Found{reader.rows(track, *later), 0};
        return std::nullopt;
    }

    std::optional<Found> find(Lane lane, Time time, Direction direction)
    {
        std::optional<Found> best;
        for (const Track &track : reader.tracks(lane)) {
            const std::optional<Found> found = findInTrack(track, time, direction);
            if (found
                && (!best || (found->start() < best->start()) == (direction == Direction::Later)))
                best = found;
        }
        return best;
    }

    void addRows(Totals &totals, const Track &track, const ChunkRef &chunk, TimeRange range)
    {
        const TrackReader::Chunk rows = reader.rows(track, chunk);
        const std::span ends = rows->column(Columns::kEnd);
        for (auto row = static_cast<std::size_t>(std::ranges::lower_bound(ends, toNs(range.start))
                                                 - ends.begin());
             row < ends.size() && rows->span(row).start < range.end; ++row) {
            if (range.overlaps(rows->span(row)))
                totals.add(
                    layout::sliceAt(*rows, row, track.lane),
                    layout::isBusy(rows->at(layout::slice::Other, row), track.lane, *capture),
                    range);
        }
    }

    /// `chunks` is a part of a track's index.
    Totals sumsOver(std::span<const ChunkRef> chunks)
    {
        Totals sums = reader.prefixSums(chunks.back());
        if (chunks.front().firstRow > 0)
            sums -= reader.prefixSums(*(chunks.data() - 1));
        if (sums.slices() != chunks.back().firstRow + chunks.back().rows - chunks.front().firstRow
            || sums.busyTime() < Duration::zero() || sums.busyTime() > sums.time()
            || sums.time() > chunks.back().span.end - chunks.front().span.start)
            throw database.damaged("chunk");
        return sums;
    }

    Path path;
    sqlite::Database database;
    std::shared_ptr<const Capture> capture;
    std::shared_ptr<const Capture> shown = capture;
    TrackReader reader;
    PublicTables tables;
    sqlite::Statement selectText;
    std::vector<Cell> cells; ///< kept, so that it need not grow again for each lane
    std::optional<CallStacks> stacks;
    std::optional<CallPaths> paths;
    std::unique_ptr<Store> twin;
};

Store::Store(const Path &path) : d(std::make_unique<Private>(path)) {}

Store::~Store() = default;

bool Store::isStore(const Path &path)
{
    constexpr std::string_view magic = "SQLite format 3";
    std::array<std::uint8_t, magic.size()> start{};
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored)
        && File::open(path).read(0, start) == start.size()
        && std::equal(start.begin(), start.end(), magic.begin());
}

std::unique_ptr<Store> Store::reopened() const
{
    std::unique_ptr<Store> other;
    try {
        other = std::make_unique<Store>(d->path);
    } catch (const Failure &) {
        return nullptr;
    }
    const auto identityOf = [](const Capture &each) {
        return std::tuple(each.source, each.span, each.events, each.cores.size(),
                          each.entities.size(), each.counters.size());
    };
    if (identityOf(other->storedCapture()) != identityOf(storedCapture()))
        return nullptr;
    other->setCapture(d->shown);
    other->setCancellation(d->reader.cancellation());
    return other;
}

Store *Store::twin()
{
    if (!d->twin)
        return (d->twin = reopened()).get();
    d->twin->setCapture(d->shown);
    d->twin->setCancellation(d->reader.cancellation());
    return d->twin.get();
}

const std::shared_ptr<const Capture> &Store::sharedCapture() const
{
    return d->shown;
}

const Capture &Store::storedCapture() const
{
    return *d->capture;
}

void Store::setCapture(std::shared_ptr<const Capture> capture)
{
    d->shown = std::move(capture);
}

void Store::setCancellation(Cancellation cancellation)
{
    d->reader.setCancellation(std::move(cancellation));
}

void Store::forEachSlice(Lane lane, TimeRange range,
                         const std::function<void(const Slice &)> &visit)
{
    d->scan(lane, range, [&](const Columns &rows, std::size_t row) {
        visit(layout::sliceAt(rows, row, lane));
        return true;
    });
}

void Store::forEachJob(EntityId entity, TimeRange range,
                       const std::function<void(const Job &)> &visit)
{
    const Lane lane = Lane::jobsOf(entity);
    d->scan(lane, range, [&](const Columns &rows, std::size_t row) {
        visit(layout::jobAt(rows, row, lane, capture()));
        return true;
    });
}

void Store::forEachPoint(ChannelId channel, TimeRange range,
                         const std::function<bool(const Point &)> &visit)
{
    const Lane lane = Lane::pointsOf(channel);
    d->scan(lane, range, [&](const Columns &rows, std::size_t row) {
        return visit(layout::pointAt(rows, row, lane));
    });
}

void Store::forEachSample(ChannelId channel, TimeRange range,
                          const std::function<void(const StackSample &)> &visit)
{
    const Lane lane = Lane::pointsOf(channel);
    d->scan(lane, range, [&](const Columns &rows, std::size_t row) {
        visit(layout::sampleAt(rows, row, lane));
        return true;
    });
}

const CallStacks &Store::callStacks()
{
    return d->stacks ? *d->stacks : d->stacks.emplace(schema::readStacks(d->database));
}

const CallPaths &Store::callPaths()
{
    return d->paths ? *d->paths
                    : d->paths.emplace(schema::readPaths(d->database, d->capture->entities.size()));
}

std::optional<Slice> Store::sliceFrom(Lane lane, Time time, Direction direction)
{
    const auto found = d->find(lane, time, direction);
    return found ? std::optional(layout::sliceAt(*found->rows, found->row, lane)) : std::nullopt;
}

std::optional<Job> Store::jobFrom(EntityId entity, Time time, Direction direction)
{
    const Lane lane = Lane::jobsOf(entity);
    const auto found = d->find(lane, time, direction);
    return found ? std::optional(layout::jobAt(*found->rows, found->row, lane, capture()))
                 : std::nullopt;
}

std::optional<Point> Store::pointFrom(ChannelId channel, Time time, Direction direction)
{
    const Lane lane = Lane::pointsOf(channel);
    const auto found = d->find(lane, time, direction);
    return found ? std::optional(layout::pointAt(*found->rows, found->row, lane)) : std::nullopt;
}

void Store::forEachSpan(Lane lane, TimeRange range, const std::function<void(TimeRange)> &visit)
{
    d->scan(lane, range, [&](const Columns &rows, std::size_t row) {
        visit(rows.span(row));
        return true;
    });
}

std::optional<TimeRange> Store::spanAfter(Lane lane, Time time)
{
    std::optional<TimeRange> first;
    for (std::size_t track = 0; track < trackCount(lane); ++track) {
        const Chunk rows = chunkAfter(lane, track, time);
        if (!rows)
            continue;
        const auto ends = rows->column(Columns::kEnd);
        const auto end = std::upper_bound(ends.begin(), ends.end(), toNs(time));
        if (end != ends.end() && (!first || timeAt(*end) < first->end))
            first = rows->span(static_cast<std::size_t>(end - ends.begin()));
    }
    return first;
}

void Store::forEachWait(EntityId entity, TimeRange range,
                        const std::function<void(const Wait &)> &visit)
{
    const Lane lane = Lane::waitsOf(entity);
    d->scan(lane, range, [&](const Columns &rows, std::size_t row) {
        visit(layout::waitAt(rows, row, lane));
        return true;
    });
}

std::size_t Store::trackCount(Lane lane)
{
    return d->reader.tracks(lane).size();
}

Store::Chunk Store::chunkAfter(Lane lane, std::size_t track, Time time)
{
    d->reader.cancellation().throwIfRequested();
    const Track &own = d->reader.tracks(lane)[track];
    const std::span chunks = d->reader.index(own, 0);
    const auto found =
        std::partition_point(chunks.begin(), chunks.end(),
                             [&](const ChunkRef &chunk) { return chunk.span.end <= time; });
    return found == chunks.end() ? nullptr : d->reader.rows(own, *found);
}

void Store::forEachChunk(Lane lane, TimeRange range,
                         const std::function<void(const PackedChunk &)> &visit)
{
    for (const Track &track : d->reader.tracks(lane)) {
        for (const ChunkRef &chunk : d->reader.chunksNear(track, range))
            visit(d->reader.read(track, chunk));
    }
}

RowCursor Store::cursor(Lane lane, TimeRange range)
{
    return {d->reader, lane, range};
}

std::function<bool(std::vector<TimeRange> &)> Store::busySpansOn(CoreId core, TimeRange range)
{
    // Slices on a core never overlap, so they are one track.
    const std::span tracks = d->reader.tracks(Lane::slicesOn(core));
    std::span chunks =
        tracks.empty() ? std::span<const ChunkRef>() : d->reader.chunksNear(tracks[0], range);
    return [this, tracks, chunks, range](std::vector<TimeRange> &spans) mutable {
        for (spans.clear(); spans.empty() && !chunks.empty(); chunks = chunks.subspan(1)) {
            const PackedChunk rows = d->reader.read(tracks[0], chunks.front());
            const PackedColumn entities = rows.column(layout::slice::Other);
            for (std::size_t row = 0; row < rows.rows(); ++row) {
                if (range.overlaps(rows.span(row))
                    && layout::isBusy(entities[row], tracks[0].lane, *d->capture))
                    spans.push_back(rows.span(row).clampedTo(range));
            }
        }
        return !spans.empty();
    };
}

std::string Store::text(std::int64_t id)
{
    return d->selectText.with(id).step() ? printable(d->selectText.text(0)) : std::string();
}

std::vector<std::int64_t> Store::textsWith(std::string_view part)
{
    std::vector<std::int64_t> ids;
    sqlite::Statement row(d->database,
                          "SELECT id, instr(lower(text), lower(?)) FROM text ORDER BY id");
    for (row.with(part); row.step();) {
        d->reader.cancellation().throwIfRequested();
        if (row.integer(1) > 0)
            ids.push_back(row.integer(0));
    }
    return ids;
}

std::int64_t Store::rowCount(Lane lane)
{
    std::int64_t rows = 0;
    for (const Track &track : d->reader.tracks(lane)) {
        if (const std::span chunks = d->reader.index(track, 0); !chunks.empty())
            rows += chunks.back().firstRow + chunks.back().rows;
    }
    return rows;
}

bool Store::hasRows(Lane lane, TimeRange range)
{
    bool found = false;
    d->scan(lane, range, [&](const Columns &, std::size_t) {
        found = true;
        return false;
    });
    return found;
}

Totals Store::totals(Lane lane, TimeRange range)
{
    const auto inside = [&](const ChunkRef &chunk) {
        return range.start <= chunk.span.start && chunk.span.end < range.end;
    };
    Totals totals;
    for (const Track &track : d->reader.tracks(lane)) {
        std::span chunks = d->reader.chunksNear(track, range);
        for (; !chunks.empty() && !inside(chunks.front()); chunks = chunks.subspan(1))
            d->addRows(totals, track, chunks.front(), range);
        for (; !chunks.empty() && !inside(chunks.back()); chunks = chunks.first(chunks.size() - 1))
            d->addRows(totals, track, chunks.back(), range);
        if (!chunks.empty())
            totals += d->sumsOver(chunks);
    }
    return totals;
}

std::vector<Cell> Store::cells(Lane lane, TimeRange range, Duration resolution, CounterId counter)
{
    const Formula *formula =
        isDerived(counter) ? &capture().derivedCounter(counter).formula : nullptr;
    std::vector<Cell> &cells = d->cells;
    cells.clear();
    for (const Track &track : d->reader.tracks(lane))
        walkPyramid(d->reader, *d->capture, track,
                    {range, std::min(resolution, Duration(kTimeLimitNs / 2)), {counter, formula}},
                    cells);
    return cells;
}

void Store::query(const std::string &sql, TimeRange range, TableSink &sink)
{
    d->tables.restrictTo(range);
    try {
        runUserQuery(d->database, sql, d->reader.cancellation(), sink);
    } catch (const Failure &) {
        d->tables.rethrowOwnFailure();
        throw;
    }
}

} // namespace cpt
