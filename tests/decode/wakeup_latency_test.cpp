#include "model/analysis/tables/analyses.h"
#include "tests/decode/findings.h"
#include "tests/support/runner.h"

#include <QRegularExpression>

namespace wakeup_latency_test {

using namespace cpt;
using namespace cpt::test;

namespace {

Path recording(const QString &name)
{
    return (CPT_SOURCE_DIR "/tests/kernels/linux/" + name).toStdString();
}

/// Returns the `sch delay` of each slice by its thread and its end, all in microseconds.
std::map<std::pair<qint64, qint64>, qint64> delaysIn(const Path &timehist)
{
    static const QRegularExpression row(R"((\S+) \[\d+\] .*\[(\d+)(?:/\d+)?\] +\S+ +(\S+) )");
    const Scratch scratch;
    const Input input(timehist, scratch.path(""), Progress());
    const QString text = bytesOf(input.head(input.file().size()));
    std::map<std::pair<qint64, qint64>, qint64> delays;
    for (const QRegularExpressionMatch &match : row.globalMatch(text)) {
        const auto number = [&](int group) {
            return match.captured(group).remove('.').toLongLong();
        };
        delays[{number(2), number(1)}] = number(3);
    }
    return delays;
}

QByteArray wakeup(int us, const char *event = "sched_waking")
{
    return QString::asprintf(
               "waker 3 [001] 1.%06d: sched:%s: comm=a pid=5 prio=120 target_cpu=000\n", us, event)
        .toUtf8();
}

/// Returns a switch on CPU 0 from idleness to the thread, or back if a state is given.
QByteArray switchAt(int us, const char *state = nullptr)
{
    const char *line = state
        ? "a 5 [000] 1.%06d: sched:sched_switch: a:5 [120] %s ==> swapper:0 [120]\n"
        : "swapper 0 [000] 1.%06d: sched:sched_switch: swapper:0 [120] %s ==> a:5 [120]\n";
    return QString::asprintf(line, us, state ? state : "R").toUtf8();
}

constexpr const char *kLatencies =
    "SELECT start_ns / 1000 - 1000000, latency_ns / 1000 FROM wakeup ORDER BY 1";

} // namespace

class WakeupLatencyTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithPerfSchedTimehist_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("one CPU") << "perf-sched-1";
        QTest::newRow("two CPUs") << "perf-sched-2";
    }

    void agreesWithPerfSchedTimehist()
    {
        QFETCH(QString, name);
        auto delays = delaysIn(recording(name + ".timehist.xz"));
        Imported capture(ImportRequest{{recording(name + ".txt.xz")}});
        QVERIFY(!capture.problems().contains("Unbalanced"));
        int compared = 0;
        for (const QString &row :
             capture.rows("SELECT os_id, end_ns / 1000, latency_ns / 1000 FROM wakeup "
                          "JOIN entity ON id = entity_id ORDER BY 2")) {
            const QStringList values = row.split(' ');
            const qint64 thread = values[0].toLongLong();
            // timehist has a row where a slice ends, and cannot name a thread that has exited.
            const auto slice = delays.lower_bound({thread, values[1].toLongLong()});
            if (slice == delays.end() || slice->first.first != thread)
                continue;
            QCOMPARE(values[2].toLongLong(), slice->second);
            slice->second = 0;
            ++compared;
        }
        QCOMPARE_GT(compared, 600);
        for (const auto &[slice, unmatched] : delays)
            QCOMPARE(unmatched, 0);
    }

    void countsFromTheFirstWakeupInAndBetweenJobs()
    {
        Imported capture(switchAt(0) + switchAt(10, "S") + wakeup(20) + wakeup(22, "sched_wakeup")
                         + switchAt(27) + switchAt(30, "D") + wakeup(40) + switchAt(43)
                         + switchAt(50, "R") + switchAt(90) + switchAt(95, "S") + wakeup(99));
        QCOMPARE(capture.answer(kLatencies), "20 7; 40 3");

        AnalysisContext context(capture.store(), TimeRange::all());
        QCOMPARE(rowsOf(analysisNamed("wakeups")->compute(context)),
                 QStringList("a 2 3000 5000 3000 7000 7000 1000020000"));
    }

    void givesNoLatencyAcrossALoss()
    {
        Imported capture(switchAt(0) + switchAt(10, "S") + wakeup(20)
                         + "waker 3 [001] 1.000500: PERF_RECORD_LOST lost 9\n" + switchAt(600)
                         + switchAt(610, "S") + wakeup(700) + switchAt(704) + switchAt(710, "S"));
        QCOMPARE(capture.answer(kLatencies), "700 4");
    }
};

CPT_TEST(WakeupLatencyTest)

} // namespace wakeup_latency_test

#include "wakeup_latency_test.moc"
