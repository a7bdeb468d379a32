#include "model/store/schema.h"
#include "model/core/error_codes.h"
#include "model/core/local_paths.h"
#include "model/core/problem_kinds.h"
#include "model/core/stretches.h"
#include "model/store/row_kinds.h"

#include <map>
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
CREATE TABLE entity(id INTEGER PRIMARY KEY, name TEXT, kind TEXT, os_id INTEGER, priority INTEGER,
                    period_ns INTEGER, deadline_ns INTEGER, caller_id INTEGER, migrates INTEGER,
                    priority_channel_id INTEGER);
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

/// This is far above what we write, though a scope and printable() can both lengthen a name.
constexpr std::size_t kMostStoredNameBytes = 8 * kMaxNameBytes;
constexpr std::size_t kMostListedRows = 1'000'000;

/// This ends each of a problem's arguments, which hold no control characters.
constexpr char kArgumentEnd = '\n';

template <typename Value>
std::optional<std::int64_t> nsOf(const std::optional<Value> &value)
{
    return value ? std::optional(toNs(*value)) : std::nullopt;
}

std::optional<std::string> counterName(const Catalog &catalog, CounterId id)
{
    return id == CounterId::None ? std::nullopt : std::optional(catalog.counters[id].name);
}

void writeCatalog(const Database &database, const Catalog &catalog)
{
    Statement core(database, "INSERT INTO core VALUES(?, ?)");
    for (const CoreId id : catalog.cores.ids())
        core.with(id, catalog.cores[id].name).step();

    Statement entity(database, "INSERT INTO entity VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    Statement formerName(database, "INSERT INTO former_name VALUES(?, ?)");
    for (const EntityId id : catalog.entities.ids()) {
        const Entity &each = catalog.entities[id];
        entity
            .with(id, each.name, kEntityKindNames[indexOf(each.kind)], each.osId, each.priority,
                  nsOf(each.period), nsOf(each.deadline), each.caller, each.migrates,
                  each.priorityChannel)
            .step();
        for (const std::string &name : each.formerNames)
            formerName.with(id, name).step();
    }

    Statement mutex(database, "INSERT INTO mutex VALUES(?, ?)");
    for (const MutexId id : catalog.mutexes.ids())
        mutex.with(id, catalog.mutexes[id].name).step();

    Statement counter(database, "INSERT INTO counter VALUES(?, ?, ?, ?)");
    for (const CounterId id : catalog.counters.ids()) {
        const Counter &each = catalog.counters[id];
        counter.with(id, each.name, each.bits, each.mostPerCycle).step();
    }

    Statement channel(database, "INSERT INTO channel VALUES(?, ?, ?, ?, ?, ?, ?)");
    for (const ChannelId id : catalog.channels.ids()) {
        const Channel &each = catalog.channels[id];
        channel
            .with(id, each.name, kChannelKindNames[indexOf(each.kind)], each.port.traceId,
                  each.port.master, each.port.channel, each.parent)
            .step();
    }
    Statement source(database, "INSERT INTO trace_source VALUES(?, ?, ?)");
    for (const TraceSource &each : catalog.traceSources)
        source.with(each.protocol, each.framing, each.traceId).step();
}

/// Reads the tables, trusting nothing in them.
class Reader {
public:
    Reader(const Database &database, std::int64_t version)
        : m_database(database), m_version(version)
    {
    }

    StoredCapture read()
    {
        readSummary();
        readCatalog();
        readProblems();
        if (m_version < 2) {
            m_capture.problems.push_back({ProblemKind::OlderStore});
        } else {
            readFormerNames();
            readInactivities();
        }
        readTotals();
        readHookCosts();
        return std::move(m_capture);
    }

private:
    void require(bool condition, const char *table) const
    {
        if (!condition)
            throw m_database.damaged(table);
    }

    /// Calls `read(row)` for each row of a table. Pages that point to each other can make a small
    /// file list rows without end, so they are counted.
    template <typename Read>
    void forEachRow(const char *table, const char *columns, Read read)
    {
        const std::string sql = std::string("SELECT ") + columns + " FROM " + table;
        for (Statement row(m_database, sql.c_str()); row.step();) {
            require(++m_rows <= kMostListedRows, table);
            read(row);
        }
    }

    /// Returns the id in a row's first column, which must be one of `items`.
    template <typename Id, typename Item>
    Id idIn(const IdVector<Id, Item> &items, const Statement &row, const char *table) const
    {
        require(static_cast<std::uint64_t>(row.integer(0)) < items.size(), table);
        return static_cast<Id>(row.integer(0));
    }

    template <typename Enum, std::size_t Size>
    Enum named(const std::array<std::string_view, Size> &names, const std::string &name,
               const char *table) const
    {
        const auto found = std::find(names.begin(), names.end(), name);
        require(found != names.end(), table);
        return static_cast<Enum>(found - names.begin());
    }

    std::optional<Duration> durationAt(const Statement &row, int column, const char *table) const
    {
        const std::optional<std::int64_t> ns = row.optionalInteger(column);
        require(!ns || (*ns > -kTimeLimitNs && *ns < kTimeLimitNs), table);
        return ns ? std::optional(Duration(*ns)) : std::nullopt;
    }

    /// Reads a table whose first column counts from 0.
    template <typename Id, typename Item, typename Parse>
    void readList(IdVector<Id, Item> &items, const char *table, const char *columns,
                  std::size_t limit, Parse parse)
    {
        std::string sql = "SELECT id, name";
        sql.append(columns).append(" FROM ").append(table).append(" ORDER BY id");
        for (Statement row(m_database, sql.c_str()); row.step();) {
            require(items.size() < limit && row.integer(0) == std::ssize(items), table);
            Item item = parse(row);
            item.name = printable(row.text(1));
            require(item.name.size() <= kMostStoredNameBytes, table);
            items.add(std::move(item));
        }
    }

    void readSummary()
    {
        Statement row(m_database,
                      "SELECT source, format, start_ns, end_ns, events, time_base, cpu_hz, "
                      "simulated FROM capture");
        require(row.step(), "capture");
        m_capture.source = printable(row.text(0));
        m_capture.format = printable(row.text(1));
        m_capture.span = {Time(durationAt(row, 2, "capture").value_or(Duration())),
                          Time(durationAt(row, 3, "capture").value_or(Duration()))};
        require(m_capture.span.start <= m_capture.span.end, "capture");
        m_capture.events = row.integer(4);
        m_capture.timeBase = named<TimeBase>(kTimeBaseNames, row.text(5), "capture");
        m_capture.cpuHz = row.optionalInteger(6);
        m_capture.simulated = row.integer(7) != 0;
    }

    void readCatalog()
    {
        readList(m_capture.cores, "core", "", kMaxCores, [](const Statement &) { return Core{}; });
        readList(m_capture.entities, "entity",
                 ", kind, os_id, priority, period_ns, deadline_ns, caller_id, migrates, "
                 "priority_channel_id",
                 kMaxEntities + 1, [&](const Statement &row) {
                     return Entity{
                         .kind = named<EntityKind>(kEntityKindNames, row.text(2), "entity"),
                         .osId = row.optionalInteger(3),
                         .priority = row.optionalInteger(4),
                         .period = durationAt(row, 5, "entity"),
                         .deadline = durationAt(row, 6, "entity"),
                         .caller = static_cast<EntityId>(row.optionalInteger(7).value_or(-1)),
                         .migrates = row.integer(8) != 0,
                         .priorityChannel =
                             static_cast<ChannelId>(row.optionalInteger(9).value_or(-1))};
                 });
        for (const Entity &entity : m_capture.entities)
            require(entity.caller == EntityId::None || m_capture.entities.contains(entity.caller),
                    "entity");

        readList(m_capture.mutexes, "mutex", "", kMaxMutexes,
                 [](const Statement &) { return Mutex{}; });
        readList(m_capture.counters, "counter", ", bits, most_per_cycle", kMaxCounters,
                 [](const Statement &row) {
                     return Counter{.bits = static_cast<unsigned>(row.integer(2)),
                                    .mostPerCycle = static_cast<unsigned>(row.integer(3))};
                 });
        readList(m_capture.channels, "channel", ", kind, trace_id, master, channel, parent_id",
                 kMaxChannels, [&](const Statement &row) {
                     const std::int64_t parent = row.optionalInteger(6).value_or(-1);
                     require(parent >= -1 && parent < row.integer(0), "channel");
                     return Channel{
                         .kind = named<ChannelKind>(kChannelKindNames, row.text(2), "channel"),
                         .port = {row.optionalInteger(3), row.optionalInteger(4),
                                  row.optionalInteger(5)},
                         .parent = static_cast<ChannelId>(parent)};
                 });
        forEachRow("trace_source", "protocol, framing, trace_id", [&](const Statement &row) {
            m_capture.traceSources.push_back(
                {printable(row.text(0)), printable(row.text(1)), row.optionalInteger(2)});
        });
    }

    void readInactivities()
    {
        for (Statement row(
                 m_database,
                 "SELECT entity_id, release_ns, start_ns, end_ns FROM rest ORDER BY 1, 3");
             row.step();) {
            const auto at = [&](int column) {
                return Time(durationAt(row, column, "rest").value_or(Duration()));
            };
            require(m_capture.inactivities.size() < kMaxInactivities && at(2) <= at(3), "rest");
            m_capture.inactivities.push_back(
                {idIn(m_capture.entities, row, "rest"), at(1), {at(2), at(3)}});
        }
    }

    void readFormerNames()
    {
        forEachRow("former_name", "entity_id, name", [&](const Statement &row) {
            m_capture.entities[idIn(m_capture.entities, row, "former_name")].formerNames.push_back(
                cleanName(row.text(1)));
        });
    }

    /// Returns the stretches, keyed by the row number of their problem.
    std::map<std::int64_t, std::vector<TimeRange>> readStretches()
    {
        std::map<std::int64_t, std::vector<TimeRange>> stretches;
        if (m_version < 2)
            return stretches;
        forEachRow("problem_stretch", "problem_id, start_ns, end_ns", [&](const Statement &row) {
            const TimeRange stretch{timeAt(row.integer(1)), timeAt(row.integer(2))};
            require(stretch.start <= stretch.end, "problem_stretch");
            stretches[row.integer(0)].push_back(stretch.clampedTo(TimeRange::all()));
        });
        return stretches;
    }

    void readProblems()
    {
        auto stretches = readStretches();
        forEachRow("problem", "kind, arguments, first_ns, count, rowid", [&](const Statement &row) {
            const std::optional<ProblemKind> kind = problemKindNamed(row.text(0));
            if (!kind)
                return; // The kind is from a later release. SQL still shows its message.
            Problem problem{.kind = *kind,
                            .count = row.integer(3),
                            .stretches = std::move(stretches[row.integer(4)])};
            const std::string arguments = row.text(1);
            for (std::size_t from = 0, to = 0;
                 (to = arguments.find(kArgumentEnd, from)) != std::string::npos; from = to + 1)
                problem.arguments.push_back(printable(arguments.substr(from, to - from)));
            m_capture.clockStandsStill |= problem.kind == ProblemKind::ClockStuck;
            coalesce(problem.stretches, ProblemLog::kMostStretches);
            if (const auto first = durationAt(row, 2, "problem"))
                problem.first = Time(*first);
            m_capture.problems.push_back(withoutFolders(std::move(problem), m_capture.source));
        });
    }

    void readTotals()
    {
        forEachRow("core_total", "core_id, counter, task, isr, idle, unknown, whole",
                   [&](const Statement &row) {
                       const auto share = [&](int at) {
                           return static_cast<std::uint64_t>(row.integer(at));
                       };
                       m_capture.totals.push_back(
                           {idIn(m_capture.cores, row, "core_total"),
                            m_capture.findCounter(row.text(1)),
                            {share(2), share(3), share(4), share(5), share(6)}});
                   });
    }

    void readHookCosts()
    {
        forEachRow("hook_cost", "core_id, counter, cost", [&](const Statement &row) {
            m_capture.hookCosts.push_back({idIn(m_capture.cores, row, "hook_cost"),
                                           m_capture.findCounter(row.text(1)), row.real(2)});
        });
    }

    const Database &m_database;
    std::int64_t m_version;
    StoredCapture m_capture;
    std::size_t m_rows = 0;
};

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
    std::istringstream definitions(std::string(kTables) + (version < 2 ? "" : kTablesOfVersion2));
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

void create(const Database &database)
{
    database.execute(kTables);
    database.execute(kTablesOfVersion2);
    database.execute(("PRAGMA application_id = " + std::to_string(kApplicationId)
                      + "; PRAGMA user_version = " + std::to_string(kVersion))
                         .c_str());
}

void write(const Database &database, const StoredCapture &capture, const DescribeProblem &describe)
{
    writeCatalog(database, capture);

    Statement problem(database, "INSERT INTO problem VALUES(?, ?, ?, ?, ?, ?, ?)");
    Statement stretch(database, "INSERT INTO problem_stretch VALUES(?, ?, ?)");
    std::int64_t rowId = 0;
    for (const Problem &reported : capture.problems) {
        const Problem each = withoutFolders(reported, capture.source);
        ++rowId;
        for (const TimeRange span : each.stretches)
            stretch.with(rowId, toNs(span.start), toNs(span.end)).step();
        std::string arguments;
        for (const std::string &argument : each.arguments)
            arguments += argument + kArgumentEnd;
        problem
            .with(codeOf(each.kind), nameOf(severityOf(each.kind)), each.count, nsOf(each.first),
                  describe(each), nameOf(each.kind), arguments)
            .step();
    }

    Statement total(database, "INSERT INTO core_total VALUES(?, ?, ?, ?, ?, ?, ?)");
    for (const auto &[core, counter, shares] : capture.totals) {
        total
            .with(core, counterName(capture, counter), shares.task, shares.isr, shares.idle,
                  shares.unknown, shares.whole)
            .step();
    }

    Statement rest(database, "INSERT INTO rest VALUES(?, ?, ?, ?)");
    for (const auto &[entity, release, span] : capture.inactivities)
        rest.with(entity, toNs(release), toNs(span.start), toNs(span.end)).step();

    Statement hookCost(database, "INSERT INTO hook_cost VALUES(?, ?, ?)");
    for (const auto &[core, counter, cost] : capture.hookCosts)
        hookCost.with(core, counterName(capture, counter), cost).step();

    Statement(database, "INSERT INTO capture VALUES(?, ?, ?, ?, ?, ?, ?, ?)")
        .with(capture.source, capture.format, toNs(capture.span.start), toNs(capture.span.end),
              capture.events, kTimeBaseNames[indexOf(capture.timeBase)], capture.cpuHz,
              capture.simulated)
        .step();
}

StoredCapture read(const Database &database, const Path &path)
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
    return Reader(database, version).read();
}

} // namespace cpt::schema
