#include "model/store/sql/public_tables.h"

#include <sqlite3.h>

#include <utility>

namespace cpt {
namespace {

/// Says what a constraint restricts. A plan is a string of hints, one for each argument.
enum Hint : char { Owner = 'o', NotBefore = 'b', NotAfter = 'a', At = 't', EventId = 'e' };

/// The most SQL rows that a stored row stands for.
constexpr std::size_t kMostSqlRows = std::max(kMaxCounters, kMaxFields + 1);

std::optional<Hint> hintOf(const layout::TableSpec &spec, int column, unsigned char comparison)
{
    if (column < 0)
        return std::nullopt;
    if (column == spec.ownerColumn && comparison == SQLITE_INDEX_CONSTRAINT_EQ)
        return Owner;
    if (column == spec.eventColumn && comparison == SQLITE_INDEX_CONSTRAINT_EQ)
        return EventId;
    if (column != spec.startColumn && column != spec.endColumn)
        return std::nullopt;
    switch (comparison) {
    case SQLITE_INDEX_CONSTRAINT_EQ:
        return At;
    case SQLITE_INDEX_CONSTRAINT_GT:
    case SQLITE_INDEX_CONSTRAINT_GE:
        return NotBefore;
    case SQLITE_INDEX_CONSTRAINT_LT:
    case SQLITE_INDEX_CONSTRAINT_LE:
        return NotAfter;
    default:
        return std::nullopt;
    }
}

} // namespace

struct PublicTables::Table : sqlite3_vtab {
    Binding binding;
};

/// Walks tracks, their rows, and the SQL rows of each.
struct PublicTables::Cursor : sqlite3_vtab_cursor {
    explicit Cursor(const Binding &binding)
        : sqlite3_vtab_cursor{}, tables(*binding.tables), spec(*binding.spec)
    {
    }

    void start(std::string_view plan, sqlite3_value **arguments)
    {
        tracks = tables.m_reader.tracks(spec.kind);
        bounds = tables.m_range.clampedTo(TimeRange::all());
        std::optional<std::int64_t> onlyEvent;
        for (const char hint : plan) {
            // Hints only narrow the search. SQLite checks each row, whatever the value's type.
            sqlite3_value *argument = *arguments++;
            if (sqlite3_value_type(argument) != SQLITE_INTEGER)
                continue;
            const std::int64_t value = sqlite3_value_int64(argument);
            if (hint == Owner)
                tracks = tables.m_reader.tracks({spec.kind, static_cast<std::uint32_t>(value)});
            if (hint == NotBefore || hint == At)
                bounds.start = std::max(bounds.start, timeAt(value));
            if (hint == NotAfter || hint == At)
                bounds.end = std::min(bounds.end, timeAt(value));
            if (hint == EventId)
                onlyEvent = value;
        }
        cursor.reset();
        values.clear();
        offset = 0;
        isLastRow = false;
        onlyEvent ? findEvent(*onlyEvent) : advance();
    }

    void findEvent(std::int64_t id)
    {
        isLastRow = true;
        const std::span firstIds = tables.firstEventIds();
        if (id < firstIds.front() || id >= firstIds.back())
            return;
        const auto first = std::ranges::upper_bound(firstIds, id) - 1;
        const Track &track =
            tables.m_reader.tracks(spec.kind)[static_cast<std::size_t>(first - firstIds.begin())];
        firstEventId = *first;
        const std::span chunks = tables.m_reader.index(track, 0);
        const ChunkRef &chunk =
            *(std::ranges::upper_bound(chunks, id - *first, {}, &ChunkRef::firstRow) - 1);
        cursor.emplace(tables.m_reader, track, std::span(&chunk, 1), nullptr, ScanColumns::All,
                       TimeRange());
        cursor->seek(TimeRange::all());
        if (const auto before = static_cast<std::size_t>(id - *first - chunk.firstRow); before > 0)
            cursor->advance(before);
        if (!cursor->atEnd() && cursor->advance(1) == 1)
            expandRow();
    }

    void expandRow()
    {
        const layout::RowRun row = cursor->run();
        const std::int64_t id =
            firstEventId + cursor->chunk().firstRow + static_cast<std::int64_t>(row.first);
        if (tables.m_range.overlaps(row.chunk.span(row.first)))
            spec.expand(row, {tables.m_catalog, tables.m_fieldsOf, id}, values);
    }

    void advance()
    {
        offset += spec.width;
        while (offset >= values.size()) {
            values.clear();
            offset = 0;
            if (isLastRow || !nextRow())
                return;
            expandRow();
        }
    }

    bool nextRow()
    {
        while (!cursor || cursor->atEnd() || cursor->advance(1) == 0) {
            if (tracks.empty())
                return false;
            if (spec.eventColumn >= 0 && !numberEventsOf(tracks.front())) {
                tracks = tracks.subspan(1);
                continue;
            }
            cursor.emplace(tables.m_reader, tracks.front(),
                           tables.m_reader.index(tracks.front(), 0), nullptr, ScanColumns::All,
                           TimeRange());
            // A join comes back for the same chunks, and a seek has them cached.
            cursor->seek({bounds.start - Duration(1), bounds.end + Duration(1)});
            tracks = tracks.subspan(1);
        }
        return true;
    }

    /// Returns false if the track has no events.
    bool numberEventsOf(const Track &track)
    {
        const auto index =
            static_cast<std::size_t>(&track - tables.m_reader.tracks(spec.kind).data());
        firstEventId = tables.firstEventIds()[index];
        return tables.firstEventIds()[index + 1] > firstEventId;
    }

    /// Returns an id that is the same in every scan, since SQLite joins an OR's branches by it.
    std::int64_t rowId() const
    {
        const std::size_t inChunk = cursor->run().first * kMostSqlRows + offset / spec.width;
        const auto chunk = static_cast<std::uint64_t>(cursor->chunk().dataId);
        return static_cast<std::int64_t>(chunk * Columns::kMaxRows * kMostSqlRows + inChunk);
    }

    template <typename Step>
    int guarded(Step step)
    {
        try {
            step();
            return SQLITE_OK;
        } catch (...) {
            tables.m_failure = std::current_exception();
            return SQLITE_ERROR;
        }
    }

    PublicTables &tables;
    const layout::TableSpec &spec;
    TimeRange bounds; ///< Rows must end at or after its start, and start at or before its end.
    std::span<const Track> tracks; ///< These come after the cursor's.
    std::optional<TrackCursor> cursor;
    std::vector<layout::SqlValue> values;
    std::size_t offset = 0;
    std::int64_t firstEventId = 0; ///< That of the cursor's track.
    bool isLastRow = false;
};

/// Holds SQLite's callbacks.
struct PublicTables::Module {
    static Cursor &cursor(sqlite3_vtab_cursor *base) { return *static_cast<Cursor *>(base); }

    static int connect(sqlite3 *database, void *context, int, const char *const *,
                       sqlite3_vtab **table, char **)
    {
        const Binding &binding = *static_cast<const Binding *>(context);
        const std::string schema = "CREATE TABLE x(" + binding.spec->columns + ")";
        const int status = sqlite3_declare_vtab(database, schema.c_str());
        if (status == SQLITE_OK)
            *table = new Table{{}, binding};
        return status;
    }

    static int plan(sqlite3_vtab *table, sqlite3_index_info *info)
    {
        std::string hints;
        double rows = 1e7;
        for (int index = 0; index < info->nConstraint; ++index) {
            const auto &constraint = info->aConstraint[index];
            const std::optional<Hint> hint = hintOf(*static_cast<Table *>(table)->binding.spec,
                                                    constraint.iColumn, constraint.op);
            if (!constraint.usable || !hint)
                continue;
            hints += static_cast<char>(*hint);
            info->aConstraintUsage[index].argvIndex = static_cast<int>(hints.size());
            rows = *hint == EventId ? 1 : rows / (*hint == Owner || *hint == At ? 1000 : 10);
        }
        info->idxStr = sqlite3_mprintf("%s", hints.c_str());
        info->needToFreeIdxStr = 1;
        info->estimatedCost = rows;
        info->estimatedRows = static_cast<sqlite3_int64>(rows) + 1;
        return info->idxStr ? SQLITE_OK : SQLITE_NOMEM;
    }

    static int column(sqlite3_vtab_cursor *base, sqlite3_context *result, int index)
    {
        const layout::SqlValue &value =
            cursor(base).values[cursor(base).offset + static_cast<std::size_t>(index)];
        if (const auto *number = std::get_if<std::int64_t>(&value))
            sqlite3_result_int64(result, *number);
        else if (const auto *text = std::get_if<std::string_view>(&value))
            sqlite3_result_text64(result, text->data(), text->size(), SQLITE_STATIC, SQLITE_UTF8);
        else if (const auto *own = std::get_if<std::string>(&value))
            sqlite3_result_text64(result, own->data(), own->size(), SQLITE_TRANSIENT, SQLITE_UTF8);
        else if (const auto *real = std::get_if<double>(&value))
            sqlite3_result_double(result, *real);
        return SQLITE_OK;
    }

    static sqlite3_module callbacks()
    {
        sqlite3_module all{};
        all.xConnect = connect;
        all.xBestIndex = plan;
        all.xColumn = column;
        all.xDisconnect = [](sqlite3_vtab *table) {
            delete static_cast<Table *>(table);
            return SQLITE_OK;
        };
        all.xOpen = [](sqlite3_vtab *table, sqlite3_vtab_cursor **opened) {
            *opened = new Cursor(static_cast<Table *>(table)->binding);
            return SQLITE_OK;
        };
        all.xClose = [](sqlite3_vtab_cursor *base) {
            delete &cursor(base);
            return SQLITE_OK;
        };
        all.xFilter = [](sqlite3_vtab_cursor *base, int, const char *hints, int,
                         sqlite3_value **arguments) {
            return cursor(base).guarded([&] { cursor(base).start(hints, arguments); });
        };
        all.xNext = [](sqlite3_vtab_cursor *base) {
            return cursor(base).guarded([&] { cursor(base).advance(); });
        };
        all.xEof = [](sqlite3_vtab_cursor *base) { return cursor(base).values.empty() ? 1 : 0; };
        all.xRowid = [](sqlite3_vtab_cursor *base, sqlite3_int64 *id) {
            *id = cursor(base).rowId();
            return SQLITE_OK;
        };
        return all;
    }
};

PublicTables::PublicTables(const sqlite::Database &database, TrackReader &reader,
                           const Catalog &catalog, layout::FieldsOf fieldsOf)
    : m_reader(reader), m_catalog(catalog), m_fieldsOf(std::move(fieldsOf))
{
    static const sqlite3_module callbacks = Module::callbacks();
    for (const layout::TableSpec &spec : layout::tableSpecs()) {
        m_bindings.push_back({this, &spec});
        if (sqlite3_create_module(database.handle(), spec.name, &callbacks, &m_bindings.back())
            != SQLITE_OK)
            throw database.failure();
    }
}

std::span<const std::int64_t> PublicTables::firstEventIds()
{
    if (m_firstEventIds.empty()) {
        std::vector<std::int64_t> ids{1};
        for (const Track &track : m_reader.tracks(LaneKind::Points)) {
            const bool holdsEvents =
                m_catalog.channels[static_cast<ChannelId>(track.lane.owner)].holdsEvents();
            const auto chunks =
                holdsEvents ? m_reader.index(track, 0) : std::span<const ChunkRef>();
            ids.push_back(ids.back()
                          + (chunks.empty() ? 0 : chunks.back().firstRow + chunks.back().rows));
        }
        m_firstEventIds = std::move(ids);
    }
    return m_firstEventIds;
}

void PublicTables::rethrowOwnFailure()
{
    if (m_failure)
        std::rethrow_exception(std::exchange(m_failure, nullptr));
}

} // namespace cpt
