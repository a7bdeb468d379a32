#include "app/export/export.h"
#include "model/analysis/settings/settings.h"
#include "model/core/error_codes.h"
#include "tests/app/run_in.h"
#include "tests/simulator/simulator.h"
#include "tests/support/hand_made_trace.h"
#include "tests/support/imported.h"
#include "tests/support/runner.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <sqlite3.h>

namespace export_test {

using namespace cpt;
using namespace cpt::test;

namespace {

const QString kShared = CPT_SOURCE_DIR "/../shared/";

constexpr const char *kHostile =
    "#timeScale us\n"
    "0,C,0,SIG,cycles,0,write,10\n0,S,0,T,=1+1,0,activate\n0,C,0,T,=1+1,0,start\n"
    "2,=1+1,0,R,\"a,\"\"b\"\" \\ é\",0,start\n4,=1+1,0,R,\"a,\"\"b\"\" \\ é\",0,terminate\n"
    "5,C,0,SIG,cycles,0,write,60\n5,C,0,T,=1+1,0,terminate\n5,C,0,T,'); DROP TABLE "
    "slice;--,0,start\n"
    "9,C,0,SIG,cycles,0,write,100\n9,C,0,T,'); DROP TABLE slice;--,0,terminate\n";

QByteArray exported(Imported &capture, const char *name, TimeRange range = TimeRange::all(),
                    CsvRows rows = CsvRows::Slices)
{
    const Scratch scratch;
    exportCapture(capture.store(), range, scratch.path(name), rows);
    return contentsOf(scratch.path(name).c_str());
}

/// Describes the first row in which two results differ.
QString difference(const QStringList &left, const QStringList &right)
{
    const auto [one, other] = std::mismatch(left.begin(), left.end(), right.begin(), right.end());
    if (one == left.end() && other == right.end())
        return {};
    return (one == left.end() ? "nothing" : *one) + " became "
        + (other == right.end() ? "nothing" : *other);
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void btfComesBackTheSame_data()
    {
        QTest::addColumn<QByteArray>("capture");
        QTest::newRow("hostile names") << QByteArray(kHostile);
        for (const char *sample :
             {"simulated-controller", "qemu/freertos-qemu", "qemu/qemu-aarch64"})
            QTest::newRow(sample) << contentsOf(
                QStringLiteral(CPT_SOURCE_DIR "/resources/samples/%1.cpt").arg(sample));
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            QTest::addRow("steady %d", int(seed))
                << bytesOf(sim::simulate(sim::steadyWorkload(10'000), {.seed = seed}).image);
            QTest::addRow("wrapped %d", int(seed)) << bytesOf(
                sim::simulate(sim::burstyWorkload(20'000), {.seed = seed, .ringBytes = 32'768})
                    .image);
        }
        for (const sim::Recording recording : {sim::Recording::Facts, sim::Recording::Overruns,
                                               sim::Recording::Wakeups, sim::Recording::Switches}) {
            for (std::uint64_t seed = 1; seed <= 3; ++seed)
                QTest::addRow("loops %d %d", int(recording), int(seed)) << bytesOf(
                    sim::simulate(sim::randomLoops(seed), {.seed = seed, .recording = recording})
                        .image);
        }
        for (const char *file :
             {"acceptance/inputs/worked.btf", "acceptance/inputs/narrow_counter.btf",
              "acceptance/inputs/isr_without_exit.btf",
              "corpus/btf/ta-simulator_20140219-123819.btf",
              "corpus/btf/freertos_example-2cores.btf.gz", "corpus/itm/orbtrace_irq_nested.trace"})
            QTest::newRow(file) << contentsOf(kShared + file);
    }

    void btfComesBackTheSame()
    {
        QFETCH(QByteArray, capture);
        if (capture.isEmpty())
            QSKIP("The public captures are not here.");
        DecodeOptions options;
        if (capture.contains("SIG,cycles"))
            options.counters = {{"cycles", 32}, {"instructions", 16}};
        Imported original(capture, options);
        Imported again(exported(original, "a.btf"));
        QVERIFY(!original.rows("SELECT * FROM slice").empty());
        // These tasks sleep inside runnables, and their rules put some bounds inside slices.
        const bool loops = QByteArray(QTest::currentDataTag()).startsWith("loops");
        const char *jobs = loops
            ? "SELECT entity_id, activate_ns, start_ns, end_ns, cet_ns, iif(kind = 'runnable', 0, "
              "waiting_ns), iif(kind = 'runnable', 0, slices), activator_id, inferred FROM job "
              "JOIN "
              "entity ON id = entity_id WHERE complete ORDER BY 3, 4, 1"
            : "SELECT * FROM job WHERE complete ORDER BY 3, 4, 1, 11";
        for (const char *sql :
             {"SELECT start_ns, end_ns, time_base, simulated FROM capture", "SELECT * FROM core",
              "SELECT id, name, kind, os_id, priority, period_ns, deadline_ns FROM entity", jobs,
              "SELECT * FROM unstarted_job WHERE reason <> 'waiting' ORDER BY 2, 1",
              "SELECT * FROM job_counter ORDER BY 2, 3, 1, 4, 5",
              "SELECT * FROM wait ORDER BY 2, 1", "SELECT * FROM loss ORDER BY 2, 1",
              "SELECT * FROM mutex_hold WHERE complete ORDER BY 3, 4, 1",
              "SELECT * FROM mutex_wait WHERE complete ORDER BY 3, 4, 1",
              ("SELECT name, ts_ns, value FROM point JOIN channel ON id = channel_id WHERE kind IN "
               "('value', 'mark') AND ts_ns NOT NULL ORDER BY 1, 2, 3")})
            QCOMPARE(sql + difference(original.rows(sql), again.rows(sql)), sql);
        const char *slices = loops
            ? "SELECT entity_id, core_id, sum(end_ns - start_ns) FROM slice GROUP BY 1, 2"
            : "SELECT * FROM slice ORDER BY 3, 4, 1, 2";
        const char *counts = loops
            ? "SELECT entity_id, counter, sum(delta) FROM slice_counter GROUP BY 1, 2"
            : "SELECT * FROM slice_counter ORDER BY 3, 4, 1, 2, 5, 6";
        for (const char *sql : {slices, counts})
            QCOMPARE(sql + difference(original.rows(sql), again.rows(sql)), sql);
        QCOMPARE(again.answer("SELECT kind, arguments, first_ns FROM problem "
                              "WHERE kind GLOB 'Unbalanced*' OR kind GLOB 'Unknown*'"),
                 "");
    }

    void aJobThatEndsInsideASliceComesBack()
    {
        // A is woken once, and calls Step twice without leaving its core.
        Imported original("#timeScale ns\n0,S,0,T,A,0,activate\n10,C,0,T,A,0,start\n"
                          "20,A,0,R,Step,0,start\n30,A,0,R,Step,0,terminate\n"
                          "40,A,0,R,Step,1,start\n55,A,0,R,Step,1,terminate\n"
                          "60,C,0,T,A,0,terminate\n");
        original.store().configure(
            {.tasks = {{.pattern = "A", .jobs = JobSetting::parse("runnable:Step")}}});
        const char *sql = "SELECT start_ns, end_ns FROM job JOIN entity ON id = entity_id WHERE "
                          "name = 'A' AND complete ORDER BY 1";
        QCOMPARE(original.answer(sql), "10 30; 30 55");
        QCOMPARE(Imported(exported(original, "a.btf")).answer(sql), "10 30; 30 55");
    }

    void aRangeKeepsItsTotals()
    {
        Imported original(bytesOf(sim::simulate(sim::steadyWorkload(10'000)).image));
        const TimeRange span = original.store().capture().span;
        const TimeRange range{span.start + span.length() / 3, span.end - span.length() / 3};
        Imported part(exported(original, "a.btf", range));
        QCOMPARE(part.store().capture().span, range);
        for (const EntityId id : original.store().capture().entities.ids()) {
            const Totals expected = original.store().totals(Lane::slicesOf(id), range);
            const Totals found = part.store().totals(Lane::slicesOf(id), TimeRange::all());
            QCOMPARE(found.time(), expected.time());
            QVERIFY(found.count(CounterId{1}) == expected.count(CounterId{1}));
        }
        const QString jobs =
            QStringLiteral("SELECT entity_id, start_ns, cet_ns FROM job WHERE complete AND "
                           "start_ns >= %1 AND end_ns <= %2 ORDER BY 2, 1")
                .arg(toNs(range.start))
                .arg(toNs(range.end));
        QCOMPARE(difference(original.rows(jobs), part.rows(jobs)), "");
    }

    void traceEventsAreJson()
    {
        Imported capture(kHostile, {.counters = {{"cycles"}}});
        QStringList slices;
        for (const auto &item :
             QJsonDocument::fromJson(exported(capture, "a.json"))["traceEvents"].toArray()) {
            const QJsonObject event = item.toObject();
            if (event["ph"] == "X" && event["pid"] == 1)
                slices << QStringLiteral("%1 %2+%3 %4")
                              .arg(event["name"].toString())
                              .arg(event["ts"].toDouble())
                              .arg(event["dur"].toDouble())
                              .arg(event["args"]["cycles"].toInt());
        }
        QCOMPARE(slices.join(" | "),
                 R"(=1+1 0+5 50 | '); DROP TABLE slice;-- 5+4 40 | a,"b" \ é 2+2 20)");
    }

    void traceEventsKeepThePidsOfThreads()
    {
        Imported capture(
            "init-1 (1) [000] d... 1.000001: sched_switch: init:1 [120] S ==> worker:12 [120]\n"
            "worker-12 (1) [000] d... 1.000002: sched_switch: worker:12 [120] S ==> other:13 "
            "[120]\n");
        QStringList names;
        for (const auto &item :
             QJsonDocument::fromJson(exported(capture, "a.json"))["traceEvents"].toArray()) {
            const QJsonObject event = item.toObject();
            if (event["ph"] == "M")
                names << event["args"]["name"].toString() + ' '
                        + QString::number(event["pid"].toInt())
                        + (event["name"] == "thread_name" && event["pid"] == 1
                               ? '/' + QString::number(event["tid"].toInt())
                               : "");
        }
        QCOMPARE(names.join("; "),
                 "Cores 10000001; Tasks 10000002; Channels 10000003; CPU 0 10000001; init 1; "
                 "init 1/1; worker 1/12; other 10000002");
    }

    void traceEventsHaveFlowsAndLevels()
    {
        Imported capture("#timeScale us\n0,Core_0,0,T,[0/1]A,0,resume\n"
                         "1,Core_0,0,STI,queue,0,trigger,create 0x80\n"
                         "2,Core_0,0,STI,queue,0,trigger,send 0x80\n3,Core_0,0,T,[0/1]A,0,preempt\n"
                         "3,Core_0,0,T,[0/2]B,0,resume\n4,Core_0,0,STI,queue,0,trigger,recv 0x80\n"
                         "5,Core_0,0,T,[0/2]B,0,preempt\n");
        QMap<int, QString> threads;
        QStringList found;
        for (const auto &item :
             QJsonDocument::fromJson(exported(capture, "a.json"))["traceEvents"].toArray()) {
            const QJsonObject event = item.toObject();
            if (event["name"] == "thread_name")
                threads[event["tid"].toInt()] = event["args"]["name"].toString();
            else if (event["name"] == "Queue 0x80")
                found << QStringLiteral("%1 %2 %3")
                             .arg(event["ph"].toString())
                             .arg(event["ts"].toDouble())
                             .arg(event["ph"] == "C"
                                      ? QString::number(event["args"]["level"].toInt())
                                      : threads[event["tid"].toInt()]);
        }
        QCOMPARE(found.join("; "), "C 1 0; C 2 1; C 4 0; s 2 A; f 4 B");
    }

    void csvHasSlicesOrJobs()
    {
        Imported capture(kHostile, {.counters = {{"cycles"}}});
        QCOMPARE(exported(capture, "a.CSV", {timeAt(4000), timeAt(9000)}),
                 "name,kind,os_id,core,start_ns,end_ns,cycles,cycles_quality\r\n'=1+1,task,,C,4000,"
                 "5000,10,inferred\r\n'); DROP TABLE slice;--,task,,C,5000,9000,40,exact\r\n");
        QVERIFY(exported(capture, "a.csv", TimeRange::all(), CsvRows::Jobs)
                    .contains("\n'=1+1,task,,0,0,5000,0,5000,0,0,5000,5000,,,,,,50,exact\r\n"));
    }

    void onlyCsvTakesJobs()
    {
        const QTemporaryDir folder;
        writeTwoTasks(folder);
        const auto run = [&](const char *name) {
            return runIn(folder, CPT_PROGRAM, {"export", "two.btf", "--jobs", "-o", name});
        };
        QCOMPARE(run("jobs.CSV").status, 0);
        for (const char *name : {"jobs.btf", "jobs.json", "jobs.sqlite"}) {
            const Outcome refused = run(name);
            QCOMPARE(refused.status, 2);
            QVERIFY2(refused.err.contains("--jobs"), qPrintable(refused.err));
            QVERIFY(!QFile::exists(folder.filePath(name)));
        }
    }

    void sqliteNeedsNoCounterpoint()
    {
        Imported capture(kHostile, {.counters = {{"cycles"}}});
        const Scratch scratch;
        exportCapture(capture.store(), TimeRange::all(), scratch.path("a.sqlite"));
        sqlite3 *database = nullptr;
        sqlite3_open(scratch.path("a.sqlite").c_str(), &database);
        QString rows;
        sqlite3_exec(
            database,
            "SELECT name || ' ' || delta FROM slice_counter JOIN entity ON id = entity_id WHERE "
            "kind = 'task'",
            [](void *text, int, char **values, char **) {
                static_cast<QString *>(text)->append(values[0]).append(u'|');
                return 0;
            },
            &rows, nullptr);
        sqlite3_close(database);
        QCOMPARE(rows, "=1+1 50|'); DROP TABLE slice;-- 40|");
    }

    void aFolderThatIsMissingIsNamed()
    {
        Imported capture(kHostile);
        const Scratch scratch;
        for (const char *name : {"no/a.btf", "no/a.sqlite"})
            QVERIFY(errorOf([&] {
                        exportCapture(capture.store(), TimeRange::all(), scratch.path(name));
                    })
                    == ErrorCode::CannotWrite);
    }
};

CPT_TEST(ExportTest)

} // namespace export_test

#include "export_test.moc"
