#include "model/store/schema.h"
#include "model/core/error_codes.h"
#include "model/store/row_kinds.h"

#include <set>
#include <sstream>

namespace cpt::schema {
namespace {

using sqlite::Database;
using sqlite::Statement;

constexpr const char *kTables = R"(
CREATE TABLE capture(source TEXT, format TEXT, start_ns INTEGER, end_ns INTEGER, events INTEGER,
                     time_base TEXT, cpu_hz INTEGER, simulated INTEGER);
CREATE TABLE core(id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE mutex(id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE counter(id INTEGER PRIMARY KEY, name TEXT, bits INTEGER, most_per_cycle INTEGER);
CREATE TABLE channel(id INTEGER PRIMARY KEY, name TEXT, kind TEXT, trace_id INTEGER,
                     master INTEGER, channel INTEGER, parent_id INTEGER);
CREATE TABLE text(id INTEGER PRIMARY KEY, text TEXT);
CREATE TABLE trace_source(protocol TEXT, framing TEXT, trace_id INTEGER);
CREATE TABLE problem(code TEXT, severity TEXT, count INTEGER, first_ns INTEGER, message TEXT,
                     kind TEXT, arguments TEXT);
CREATE TABLE core_total(core_id INTEGER, counter TEXT, task INTEGER, isr INTEGER, idle INTEGER,
                        unknown INTEGER, whole INTEGER);
CREATE TABLE hook_cost(core_id INTEGER, counter TEXT, cost REAL);
CREATE TABLE code_place(id INTEGER PRIMARY KEY, function TEXT, module TEXT, file TEXT,
                        line INTEGER);
CREATE TABLE stack(id INTEGER PRIMARY KEY, caller_id INTEGER, place_id INTEGER);
CREATE TABLE call_path(id INTEGER PRIMARY KEY, caller_id INTEGER, entity_id INTEGER);
)";

constexpr const char *kTrackTables = R"(
CREATE TABLE track(id INTEGER PRIMARY KEY, kind TEXT, owner_id INTEGER, levels INTEGER);
CREATE TABLE level(track_id INTEGER, level INTEGER, chunks BLOB, PRIMARY KEY(track_id, level));
CREATE TABLE chunk(id INTEGER PRIMARY KEY, prefix_sums BLOB, bytes BLOB);
)";

/// A store of version 1 lacks these.
constexpr const char *kTablesOfVersion2 = R"(
CREATE TABLE problem_stretch(problem_id INTEGER, start_ns INTEGER, end_ns INTEGER);
CREATE TABLE former_name(entity_id INTEGER, name TEXT);
CREATE TABLE rest(entity_id INTEGER, release_ns INTEGER, start_ns INTEGER, end_ns INTEGER);
)";

/// Stores of versions 1 and 2 lack these.
constexpr const char *kTablesOfVersion3 = R"(
CREATE TABLE object(id INTEGER PRIMARY KEY, name TEXT, kind TEXT, capacity INTEGER);
CREATE TABLE marking_task(entity_id INTEGER);
CREATE TABLE partly_seen_object(object_id INTEGER);
CREATE TABLE field_block(id INTEGER PRIMARY KEY, bytes BLOB);
)";

std::string entityTable(std::int64_t version)
{
    return std::string(R"(
CREATE TABLE entity(id INTEGER PRIMARY KEY, name TEXT, kind TEXT, os_id INTEGER, priority INTEGER,
                    period_ns INTEGER, deadline_ns INTEGER, caller_id INTEGER, migrates INTEGER,
                    priority_channel_id INTEGER)")
        + (version < 3 ? ");" : ", process_id INTEGER, process_name TEXT);");
}

std::int64_t pragma(const Database &database, const char *sql)
{
    Statement statement(database, sql);
    return statement.step() ? statement.integer(0) : 0;
}

std::string withSingleSpaces(const std::string &sql)
{
    std::istringstream words(sql);
    std::string result;
    for (std::string word; words >> word;)
        (result += result.empty() ? "" : " ") += word;
    return result;
}

/// Throws Failure unless our tables are exactly as we define them, since a view, virtual table or
/// generated column would run a stranger's code. No table may hide one of the tables of chunks.
void checkDefinitions(const Database &database, std::int64_t version)
{
    std::set<std::string> missing;
    std::istringstream definitions(entityTable(version) + kTables + kTrackTables
                                   + (version < 2 ? "" : kTablesOfVersion2)
                                   + (version < 3 ? "" : kTablesOfVersion3));
    for (std::string sql; std::getline(definitions >> std::ws, sql, ';');)
        missing.insert(withSingleSpaces(sql));

    for (Statement row(database, "SELECT name, sql FROM sqlite_master"); row.step();) {
        for (const layout::TableSpec &spec : layout::tableSpecs()) {
            if (equalsIgnoringCase(row.text(0), spec.name))
                throw database.damaged(spec.name);
        }
        missing.erase(withSingleSpaces(row.text(1)));
    }
    if (!missing.empty()) {
        const std::string start = missing.begin()->substr(0, missing.begin()->find('('));
        throw database.damaged(start.substr(start.rfind(' ') + 1));
    }
}

/// SQLite notices whole missing pages, but reads the lost end of the last page as zeros.
void checkLength(const Database &database, const Path &path)
{
    std::error_code gone; // The cache may delete a file that is open.
    const auto bytes = static_cast<std::int64_t>(std::filesystem::file_size(path, gone));
    if (!gone && bytes % std::max<std::int64_t>(pragma(database, "PRAGMA page_size"), 1) != 0)
        throw database.damaged("length");
}

} // namespace

void createTracks(const Database &database)
{
    database.execute(kTrackTables);
}

void create(const Database &database)
{
    database.execute(entityTable(kVersion).c_str());
    database.execute(kTables);
    createTracks(database);
    database.execute(kTablesOfVersion2);
    database.execute(kTablesOfVersion3);
    database.execute(("PRAGMA application_id = " + std::to_string(kApplicationId)
                      + "; PRAGMA user_version = " + std::to_string(kVersion))
                         .c_str());
}

std::int64_t checkedVersion(const Database &database, const Path &path)
{
    if (pragma(database, "PRAGMA application_id") != kApplicationId)
        throw Failure(ErrorCode::UnknownFormat, {path.string()});
    const std::int64_t version = pragma(database, "PRAGMA user_version");
    if (version > kVersion)
        throw Failure(ErrorCode::NewerStore, {path.string(), std::to_string(version)});
    if (version < 1)
        throw database.damaged("user_version");
    checkDefinitions(database, version);
    checkLength(database, path);
    return version;
}

} // namespace cpt::schema
