#include "model/store/public_tables.h"

#include <sqlite3.h>

#include <utility>

namespace cpt {
namespace {

/// Says what a constraint restricts. A plan is a string of hints, one for each argument.
enum Hint : char { Owner = 'o', NotBefore = 'b', NotAfter = 'a', At = 't' };

std::optional<Hint> hintOf(const layout::TableSpec &spec, int column, unsigned char comparison)
{
    if (column < 0)
        return std::nullopt;
    if (column == spec.ownerColumn && comparison == SQLITE_INDEX_CONSTRAINT_EQ)
        return Owner;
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
        }
        cursor.reset();
        values.clear();
        offset = 0;
        advance();
    }

    void advance()
    {
        offset += spec.width;
        while (offset >= values.size()) {
            values.clear();
            offset = 0;
            if (!nextRow())
                return;
            if (const layout::RowRun row = cursor->run();
                tables.m_range.overlaps(row.chunk.span(row.first)))
                spec.expand(row, tables.m_catalog, values);
        }
    }

    bool nextRow()
    {
        while (!cursor || cursor->atEnd() || cursor->advance(1) == 0) {
            if (tracks.empty())
                return false;
            cursor.emplace(tables.m_reader, tracks.front(),
                           tables.m_reader.index(tracks.front(), 0), nullptr, ScanColumns::All,
                           TimeRange());
            // A join comes back for the same chunks, and a seek has them cached.
            cursor->seek({bounds.start - Duration(1), bounds.end + Duration(1)});
            tracks = tracks.subspan(1);
        }
        return true;
    }

    /// Returns an id that is the same in every scan, since SQLite joins an OR's branches by it.
    std::int64_t rowId() const
    {
        const std::size_t inChunk = cursor->run().first * kMaxCounters + offset / spec.width;
        return cursor->chunk().dataId * std::int64_t{Columns::kMaxRows * kMaxCounters}
        + static_cast<std::int64_t>(inChunk);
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
            rows /= *hint == Owner || *hint == At ? 1000 : 10;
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
                           const Catalog &catalog)
    : m_reader(reader), m_catalog(catalog)
{
    static const sqlite3_module callbacks = Module::callbacks();
    for (const layout::TableSpec &spec : layout::tableSpecs()) {
        m_bindings.push_back({this, &spec});
        if (sqlite3_create_module(database.handle(), spec.name, &callbacks, &m_bindings.back())
            != SQLITE_OK)
            throw database.failure();
    }
}

void PublicTables::rethrowOwnFailure()
{
    if (m_failure)
        std::rethrow_exception(std::exchange(m_failure, nullptr));
}

} // namespace cpt
