#include "widgets/sql/sql_library.h"

#include <QCoreApplication>
#include <QSettings>

namespace cpt {
namespace {

constexpr qsizetype kHistoryLength = 25;
constexpr const char *kHistoryKey = "sql/history";

struct SqlLibrary {
    Q_DECLARE_TR_FUNCTIONS(SqlLibrary)
};

QSettings settings()
{
    return QSettings(QStringLiteral("counterpoint"), QStringLiteral("window"));
}

constexpr const char *kLongestJobs = R"(SELECT e.name, j.cet_ns, j.rt_ns, j.start_ns, j.entity_id
FROM job j JOIN entity e ON e.id = j.entity_id
WHERE j.complete AND e.kind <> 'idle'
ORDER BY j.cet_ns DESC
LIMIT 100)";

constexpr const char *kTimeByTask = R"(SELECT e.name, count(*) AS slices,
  sum(s.end_ns - s.start_ns) AS time_ns, s.entity_id
FROM slice s JOIN entity e ON e.id = s.entity_id
GROUP BY s.entity_id
ORDER BY time_ns DESC)";

constexpr const char *kLongestWaits = R"(SELECT e.name, w.end_ns - w.start_ns AS wait_ns,
  r.name AS released_by, w.start_ns, w.end_ns, w.entity_id
FROM wait w JOIN entity e ON e.id = w.entity_id
  LEFT JOIN entity r ON r.id = w.releaser_id
ORDER BY wait_ns DESC
LIMIT 100)";

constexpr const char *kCountersByTask = R"(SELECT e.name, c.counter, c.quality,
  sum(c.delta) AS total, c.entity_id
FROM slice_counter c JOIN entity e ON e.id = c.entity_id
GROUP BY c.entity_id, c.counter, c.quality
ORDER BY c.counter, total DESC)";

constexpr const char *kHeaviestJobs = R"(SELECT e.name, c.counter, max(c.delta) AS most,
  c.quality, c.start_ns, c.entity_id
FROM job_counter c JOIN entity e ON e.id = c.entity_id
GROUP BY c.entity_id, c.counter
ORDER BY c.counter, most DESC)";

constexpr const char *kLongestHolds = R"(SELECT m.name AS mutex, e.name AS holder,
  h.end_ns - h.start_ns AS held_ns,
  h.start_ns, h.end_ns, h.entity_id
FROM mutex_hold h JOIN mutex m ON m.id = h.mutex_id
  JOIN entity e ON e.id = h.entity_id
WHERE h.complete
ORDER BY held_ns DESC
LIMIT 100)";

constexpr const char *kPointsByChannel = R"(SELECT c.name, c.kind, count(*) AS points,
  min(p.ts_ns) AS ts_ns, p.channel_id
FROM point p JOIN channel c ON c.id = p.channel_id
GROUP BY p.channel_id
ORDER BY points DESC)";

} // namespace

std::vector<SqlExample> sqlExamples(const Capture &capture)
{
    std::vector<SqlExample> examples;
    const auto offer = [&](bool suits, const QString &title, const char *sql) {
        if (suits)
            examples.push_back({title, QString::fromLatin1(sql)});
    };
    const bool tasks = !capture.entities.empty();
    const bool counters = tasks && !capture.counters.empty();
    offer(tasks, SqlLibrary::tr("The Longest Jobs"), kLongestJobs);
    offer(tasks, SqlLibrary::tr("Time by Task"), kTimeByTask);
    offer(tasks, SqlLibrary::tr("The Longest Waits"), kLongestWaits);
    offer(counters, SqlLibrary::tr("Counters by Task"), kCountersByTask);
    offer(counters, SqlLibrary::tr("Each Task's Heaviest Job, by Counter"), kHeaviestJobs);
    offer(!capture.mutexes.empty(), SqlLibrary::tr("The Longest Holds of a Mutex"), kLongestHolds);
    offer(!capture.channels.empty(), SqlLibrary::tr("Points by Channel"), kPointsByChannel);
    offer(true, SqlLibrary::tr("About the Capture"), "SELECT * FROM capture");
    return examples;
}

QStringList sqlHistory()
{
    return settings().value(QLatin1String(kHistoryKey)).toStringList();
}

void addToSqlHistory(const QString &sql)
{
    QStringList history = sqlHistory();
    history.removeAll(sql);
    history.prepend(sql);
    settings().setValue(QLatin1String(kHistoryKey), QStringList(history.mid(0, kHistoryLength)));
}

} // namespace cpt
