#include "model/core/problem_kinds.h"
#include "model/core/stretches.h"
#include "model/platform/local_paths.h"
#include "model/store/schema.h"

#include <map>

namespace cpt::schema {
namespace {

using sqlite::Database;
using sqlite::Statement;

/// This is far above what we write, though a scope and printable() can both lengthen a name.
constexpr std::size_t kMostStoredNameBytes = 8 * kMaxNameBytes;
constexpr std::size_t kMostListedRows = 1'000'000;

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
        readObjects();
        readProblems();
        readMarkingTasks();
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
        if (m_version < 3)
            m_database.execute(
                "CREATE TEMP VIEW entity AS "
                "SELECT *, NULL AS process_id, NULL AS process_name FROM main.entity");
        readList(m_capture.entities, "entity",
                 ", kind, os_id, priority, period_ns, deadline_ns, caller_id, migrates, "
                 "priority_channel_id, process_id, process_name",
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
                             static_cast<ChannelId>(row.optionalInteger(9).value_or(-1)),
                         .processId = row.optionalInteger(10),
                         .processName = cleanName(row.text(11))};
                 });
        for (const Entity &entity : m_capture.entities)
            require(entity.caller == EntityId::None || m_capture.entities.contains(entity.caller),
                    "entity");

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

    void readObjects()
    {
        if (m_version < 3) {
            readList(m_capture.objects, "mutex", "", kMaxObjects,
                     [](const Statement &) { return KernelObject{}; });
            m_database.execute("CREATE TEMP TABLE object AS "
                               "SELECT id, name, 'mutex' AS kind, NULL AS capacity FROM mutex");
            return;
        }
        readList(m_capture.objects, "object", ", kind, capacity", kMaxObjects,
                 [&](const Statement &row) {
                     return KernelObject{
                         .kind = named<ObjectKind>(kObjectKindNames, row.text(2), "object"),
                         .capacity = row.optionalInteger(3)};
                 });
        forEachRow("mutex", "id", [&](const Statement &row) {
            m_capture.objects[idIn(m_capture.objects, row, "mutex")].wasHeld = true;
        });
        forEachRow("partly_seen_object", "object_id", [&](const Statement &row) {
            m_capture.objects[idIn(m_capture.objects, row, "partly_seen_object")].isPartlySeen =
                true;
        });
    }

    void readMarkingTasks()
    {
        m_capture.knowsMarkingTasks = m_version >= 3;
        if (m_capture.knowsMarkingTasks)
            forEachRow("marking_task", "entity_id", [&](const Statement &row) {
                m_capture.entities[idIn(m_capture.entities, row, "marking_task")].marksJobs = true;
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

} // namespace

StoredCapture read(const Database &database, const Path &path)
{
    return Reader(database, checkedVersion(database, path)).read();
}

} // namespace cpt::schema
