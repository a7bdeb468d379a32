#include "model/store/store_reader.h"

#include "model/store/chunks/cell_reader.h"
#include "model/store/field_blocks.h"
#include "model/store/schema.h"
#include "model/store/sql/public_tables.h"
#include "model/store/sql/user_query.h"

namespace cpt {
namespace {

/// Holds a lane, and the kind that reads it as the wanted type. The kind is null for a TimeRange.
struct TypedLane {
    Lane lane;
    const layout::RowKind *kind;
};

TypedLane resolve(std::size_t rowType, LaneOrOwner where)
{
    const Lane *given = std::get_if<Lane>(&where);
    if (given && rowType == kRowType<TimeRange>)
        return {*given, nullptr};
    const std::span kinds = layout::rowKinds();
    const auto kind = std::ranges::find_if(kinds, [&](const layout::RowKind &each) {
        return each.rowType == rowType
            && (given ? each.lane == given->kind : each.ownerType == where.index());
    });
    assert(kind != kinds.end() && "the lane holds rows of this type");
    const auto laneOf = [&]<typename Key>(Key key) {
        if constexpr (std::is_same_v<Key, Lane>)
            return key;
        else
            return Lane{kind->lane, static_cast<std::uint32_t>(key)};
    };
    return {std::visit(laneOf, where), &*kind};
}

} // namespace

struct StoreReader::Private {
    explicit Private(const Path &file)
        : path(file),
          database(sqlite::Database::openReadOnly(path)),
          capture(schema::read(database, path)),
          reader(database, capture),
          tables(database, reader, capture, [this](const Point &point) { return fields(point); }),
          selectText(database, "SELECT text FROM text WHERE id = ?"),
          fieldReader(database)
    {
        std::vector<SpanLane> &lanes = capture.spanLanes;
        for (const Track &track : reader.tracks()) {
            if (auto lane = layout::kindOf(track.lane.kind).spanLane(track.lane, capture);
                lane && (lanes.empty() || lanes.back().lane != track.lane))
                lanes.push_back(std::move(*lane));
        }
    }

    std::string text(std::int64_t id)
    {
        return selectText.with(id).step() ? printable(selectText.text(0)) : std::string();
    }

    std::vector<EventField> fields(const Point &point)
    {
        const std::span stored = fieldReader.fieldsOf(point);
        std::vector<EventField> all;
        all.reserve(stored.size() + 1);
        if (capture.channels[point.channel].kind == ChannelKind::Log)
            all.push_back({"text", text(point.value)});
        else if (point.traits.bits > 0)
            all.push_back({"value", point.value});
        for (const FieldView &field : stored) {
            EventField &own = all.emplace_back(EventField{printable(field.name)});
            std::visit(
                [&]<typename Value>(const Value &value) {
                    if constexpr (std::is_same_v<Value, std::string_view>)
                        own.value = printable(value);
                    else
                        own.value = value;
                },
                field.value);
        }
        return all;
    }

    struct Found {
        std::shared_ptr<const PackedChunk> rows;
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
            const auto rows = reader.chunk(track, 0, *std::prev(later), true);
            const std::span starts = rows->starts();
            const auto row = static_cast<std::size_t>(
                std::lower_bound(starts.begin(), starts.end(), toNs(time)) - starts.begin());
            if (direction == Direction::Earlier && row > 0)
                return Found{rows, row - 1};
            if (direction == Direction::Later && row < rows->rows())
                return Found{rows, row};
        }
        if (direction == Direction::Later && later != chunks.end())
            return Found{reader.chunk(track, 0, *later, true), 0};
        return std::nullopt;
    }

    /// Idleness counts as work only in the idle entity's own lane.
    void addRows(Totals &totals, const Track &track, const ChunkRef &chunk, TimeRange range)
    {
        const bool onCore = track.lane.kind == LaneKind::CoreSlices;
        const TrackCursor cursor(reader, track, {&chunk, 1}, &layout::kindOf(track.lane.kind),
                                 ScanColumns::All, range);
        for (const Slice &slice : Scan<Slice>(std::vector{cursor}))
            totals.add(slice, !onCore || !capture.isIdle(slice.entity), range);
    }

    /// `chunks` is a part of a track's index.
    Totals sumsOver(std::span<const ChunkRef> chunks)
    {
        assert(!chunks.empty());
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
    StoredCapture capture;
    TrackReader reader;
    PublicTables tables;
    sqlite::Statement selectText;
    FieldBlockReader fieldReader;
    std::vector<Cell> cells; ///< Kept so that it need not grow again for each lane.
    std::optional<CallStacks> stacks;
    std::optional<CallPaths> paths;
};

StoreReader::StoreReader(const Path &path) : d(std::make_unique<Private>(path))
{
    for (const ObjectId id : d->capture.objects.ids()) {
        const std::int64_t operations = rowCount(Lane::eventsOf(id));
        d->capture.objectUses.add(operations > 0 ? operations : rowCount(Lane::holdsOf(id)));
    }
}

StoreReader::~StoreReader() = default;

bool StoreReader::isStore(const Path &path)
{
    constexpr std::string_view magic = "SQLite format 3";
    std::array<std::uint8_t, magic.size()> start{};
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored)
        && File::open(path).read(0, start) == start.size()
        && std::equal(start.begin(), start.end(), magic.begin());
}

const Path &StoreReader::path() const
{
    return d->path;
}

const StoredCapture &StoreReader::storedCapture() const
{
    return d->capture;
}

void StoreReader::setDerived(std::shared_ptr<const DerivedLanes> lanes)
{
    d->reader.setDerived(std::move(lanes));
}

void StoreReader::setCancellation(Cancellation cancellation)
{
    d->reader.setCancellation(std::move(cancellation));
}

const Cancellation &StoreReader::cancellation() const
{
    return d->reader.cancellation();
}

std::vector<TrackCursor> StoreReader::openTracks(std::size_t rowType, LaneOrOwner where,
                                                 TimeRange range, ScanColumns columns)
{
    const TypedLane typed = resolve(rowType, where);
    const std::span tracks = d->reader.tracks(typed.lane);
    std::vector<TrackCursor> cursors;
    cursors.reserve(tracks.size());
    for (const Track &track : tracks)
        cursors.emplace_back(d->reader, track, d->reader.index(track, 0), typed.kind, columns,
                             range);
    return cursors;
}

bool StoreReader::findRow(std::size_t rowType, LaneOrOwner where, Time time, Direction direction,
                          void *row)
{
    const TypedLane typed = resolve(rowType, where);
    std::optional<Private::Found> best;
    for (const Track &track : d->reader.tracks(typed.lane)) {
        std::optional<Private::Found> found = d->findInTrack(track, time, direction);
        if (found && (!best || (found->start() < best->start()) == (direction == Direction::Later)))
            best = std::move(found);
    }
    if (best)
        d->reader.readRows(typed.kind, {*best->rows, typed.lane, best->row}, ScanColumns::All, row);
    return best.has_value();
}

std::optional<TimeRange> StoreReader::spanAfter(Lane lane, Time time)
{
    Scan<TimeRange> spans = scan<TimeRange>(lane);
    for (const TimeRange span : spans.seek({time, TimeRange::all().end})) {
        if (span.end > time)
            return span;
    }
    return std::nullopt;
}

const CallStacks &StoreReader::callStacks()
{
    return d->stacks ? *d->stacks : d->stacks.emplace(schema::readStacks(d->database));
}

const CallPaths &StoreReader::callPaths()
{
    return d->paths ? *d->paths
                    : d->paths.emplace(schema::readPaths(d->database, d->capture.entities.size()));
}

std::string StoreReader::text(std::int64_t id)
{
    return d->text(id);
}

std::vector<EventField> StoreReader::fields(const Point &point)
{
    return d->fields(point);
}

std::vector<std::int64_t> StoreReader::textsWith(std::string_view part)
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

std::int64_t StoreReader::rowCount(Lane lane)
{
    std::int64_t rows = 0;
    for (const Track &track : d->reader.tracks(lane)) {
        if (const std::span chunks = d->reader.index(track, 0); !chunks.empty())
            rows += chunks.back().firstRow + chunks.back().rows;
    }
    return rows;
}

bool StoreReader::hasRows(Lane lane, TimeRange range)
{
    return scan<TimeRange>(lane, range).next() != nullptr;
}

Totals StoreReader::totals(Lane lane, TimeRange range)
{
    assert(lane.holdsSlices());
    Totals totals;
    for (const Track &track : d->reader.tracks(lane)) {
        std::span chunks = d->reader.chunksNear(track, range);
        for (; !chunks.empty() && !chunks.front().liesIn(range); chunks = chunks.subspan(1))
            d->addRows(totals, track, chunks.front(), range);
        for (; !chunks.empty() && !chunks.back().liesIn(range);
             chunks = chunks.first(chunks.size() - 1))
            d->addRows(totals, track, chunks.back(), range);
        if (!chunks.empty())
            totals += d->sumsOver(chunks);
    }
    return totals;
}

std::vector<Cell> StoreReader::cells(Lane lane, TimeRange range, Duration resolution,
                                     CellCounter counter)
{
    std::vector<Cell> &cells = d->cells;
    cells.clear();
    for (const Track &track : d->reader.tracks(lane))
        walkPyramid(d->reader, d->capture, track,
                    {range, std::min(resolution, Duration(kTimeLimitNs / 2)), counter}, cells);
    return cells;
}

void StoreReader::query(const std::string &sql, TimeRange range, TableSink &sink)
{
    d->tables.restrictTo(range);
    try {
        runUserQuery(d->database, sql, d->reader.cancellation(), sink);
    } catch (const Failure &) {
        d->tables.rethrowOwnFailure();
        throw;
    }
}

std::vector<std::string> StoreReader::tableNames()
{
    std::vector<std::string> names;
    for (const layout::TableSpec &spec : layout::tableSpecs())
        names.emplace_back(spec.name);
    names.insert(names.end(), schema::kOrdinaryTables.begin(), schema::kOrdinaryTables.end());
    return names;
}

} // namespace cpt
