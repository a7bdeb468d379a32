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

constexpr const char *kSlowestMessages = R"(SELECT o.name AS object, s.name AS sender,
  r.name AS receiver, f.to_ns - f.from_ns AS latency_ns,
  f.from_ns AS start_ns, f.to_ns AS end_ns
FROM flow f JOIN object o ON o.id = f.object_id
  LEFT JOIN entity s ON s.id = f.from_entity_id
  LEFT JOIN entity r ON r.id = f.to_entity_id
ORDER BY latency_ns DESC
LIMIT 100)";

constexpr const char *kFailedOperations = R"(SELECT o.name AS object, e.name, v.operation,
  v.outcome, v.level, v.ts_ns, v.entity_id
FROM object_event v JOIN object o ON o.id = v.object_id
  LEFT JOIN entity e ON e.id = v.entity_id
WHERE v.outcome IN ('timed-out', 'failed')
ORDER BY v.ts_ns
LIMIT 100)";

constexpr const char *kWaitsByObject = R"(SELECT e.name, w.reason, o.name AS object,
  count(*) AS waits, sum(w.end_ns - w.start_ns) AS waited_ns, w.entity_id
FROM wait_call w JOIN entity e ON e.id = w.entity_id
  LEFT JOIN object o ON o.id = w.object_id
WHERE w.end_ns > w.start_ns
GROUP BY w.entity_id, w.reason, w.object_id
ORDER BY e.name, waited_ns DESC)";

constexpr const char *kEventsByTask = R"(SELECT v.name AS event, e.name, count(*) AS events,
  v.entity_id
FROM event v LEFT JOIN entity e ON e.id = v.entity_id
GROUP BY v.channel_id, v.entity_id
ORDER BY events DESC)";

constexpr const char *kFieldsOfEvents = R"(SELECT v.name AS event, f.name AS field,
  count(*) AS events, min(f.value) AS least, max(f.value) AS most
FROM event v JOIN event_field f ON f.event_id = v.id
GROUP BY v.channel_id, f.name
ORDER BY event, field)";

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
    offer(capture.hasLocks(), SqlLibrary::tr("The Longest Holds of a Mutex"), kLongestHolds);
    const bool objects = !capture.objects.empty();
    const bool events = std::ranges::any_of(capture.channels, &Channel::holdsEvents);
    offer(objects, SqlLibrary::tr("What Each Task Waits For"), kWaitsByObject);
    offer(objects, SqlLibrary::tr("The Slowest Messages"), kSlowestMessages);
    offer(objects, SqlLibrary::tr("Timeouts and Failures"), kFailedOperations);
    offer(events && tasks, SqlLibrary::tr("Events by Task"), kEventsByTask);
    offer(events, SqlLibrary::tr("The Fields of Each Event"), kFieldsOfEvents);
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
