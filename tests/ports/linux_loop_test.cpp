// Records real threads of a rig on this machine. Each bound follows from what the rig forces.
#include "model/analysis/checks/checks.h"
#include "model/analysis/settings/settings.h"
#include "tests/ports/rig_run.h"
#include "tests/support/runner.h"

namespace linux_loop_test {

using namespace cpt;
using namespace cpt::test;

#define CPT_NEEDS_PERF(run)                                                                        \
    if (const qint64 error = (run).value("forbidden"); error > 0)                                  \
    QSKIP(qPrintable("perf_event_open: " + qt_error_string(static_cast<int>(error))))

namespace {

QString ofJobs(Imported &capture, const QString &columns, const QString &task = "loop")
{
    return capture.answer("SELECT " + columns + " FROM job JOIN entity ON id = entity_id "
                          + "WHERE name = '" + task + "' ORDER BY start_ns");
}

/// Returns the outcome of each deadline, or else of a generous budget on the loop's `metric`.
QString verdicts(Imported &capture, const char *metric = nullptr)
{
    Settings settings;
    if (metric) {
        const Quantity most = qstrcmp(metric, "load") == 0
            ? Quantity{1, Quantity::Kind::Percentage}
            : Quantity{1e12, Quantity::Kind::Nanoseconds};
        settings.budgets = {{.pattern = "loop", .metric = metric, .max = most}};
    }
    capture.store().configure(settings);
    QStringList all;
    for (const Check &check :
         allChecks(computeStatistics(capture.store(), TimeRange::all(), Detail::Full)))
        all << (check.outcome == Outcome::Unevaluated ? kObstacleNames[indexOf(check.obstacle)]
                                                      : kOutcomeNames[indexOf(check.outcome)])
                   .data();
    return all.join("; ");
}

QString budgetVerdicts(Imported &capture)
{
    QStringList all;
    for (const char *metric : {"rt", "cet", "preempted", "waiting", "load"})
        all << verdicts(capture, metric);
    return all.join(' ');
}

} // namespace

class LinuxLoopTest : public QObject {
    Q_OBJECT

private slots:
    void fourCausesAreToldApart_data()
    {
        QTest::addColumn<QString>("problems");
        QTest::addColumn<QString>("budgets");
        QTest::newRow("causes") << "OnlySomeThreads"
                                << "passed passed passed passed passed";
        QTest::newRow("causes-refused") << "OffCpuUntimed; OnlySomeThreads"
                                        << "passed passed passed passed off-cpu";
    }
    void fourCausesAreToldApart()
    {
        QFETCH(QString, problems);
        QFETCH(QString, budgets);
        const RigRun run("loop_rig", QTest::currentDataTag());
        CPT_NEEDS_PERF(run);
        Imported capture(run.capture);
        QStringList releases;
        for (const qint64 release : run.values("release"))
            releases << QString::number(release);
        QCOMPARE(ofJobs(capture, "activate_ns"), releases.join("; "));

        const QStringList parts =
            ofJobs(capture, "cet_ns > 35e6, preempted_ns > 35e6, waiting_ns > 35e6, ipt_ns > 35e6")
                .split("; ");
        QCOMPARE(parts.size(), 4);
        for (int job = 0; job < 4; ++job)
            QCOMPARE(parts[job].section(' ', job, job), "1");
        QCOMPARE(parts[1].section(' ', 2, 2), "0");
        QCOMPARE(parts[2].section(' ', 0, 0), "0");
        QCOMPARE(capture.problems(), problems);
        QCOMPARE(budgetVerdicts(capture), budgets);
    }

    void oneThreadIsSeenToPreemptAnother()
    {
        const RigRun run("loop_rig", "causes");
        CPT_NEEDS_PERF(run);
        Imported capture(run.capture);
        QCOMPARE(capture.answer("SELECT name FROM core"), QString("CPU %1").arg(run.value("cpu")));
        QCOMPARE(capture.answer("SELECT name FROM entity ORDER BY 1"), "loop; rival");
        QCOMPARE(capture.answer(
                     "SELECT sum(min(s.end_ns, j.end_ns) - max(s.start_ns, j.start_ns)) > 35e6 "
                     "FROM slice s JOIN entity r ON r.id = s.entity_id AND r.name = 'rival', "
                     "job j JOIN entity l ON l.id = j.entity_id AND l.name = 'loop' "
                     "WHERE s.start_ns < j.end_ns AND s.end_ns > j.start_ns"),
                 "1");
    }

    void nothingPassesOnTimeOffTheCpuThatIsUnseen()
    {
        const RigRun run("unwatched_rig", "causes");
        CPT_NEEDS_PERF(run);
        Imported blind(run.capture);
        QCOMPARE(blind.problems(), "OnlySomeThreads; SchedulerUnseen");
        QCOMPARE(budgetVerdicts(blind), "passed off-cpu off-cpu off-cpu off-cpu");

        Imported timed(RigRun("unwatched_rig", "causes-with-task-clock").capture);
        QCOMPARE(ofJobs(timed, "cet_ns > 35e6").section("; ", 2, 2), "0");
        QCOMPARE(verdicts(timed, "waiting"), "off-cpu");
    }

    void skippedPeriodsAreMissesUnlessTheTaskWasSuspended()
    {
        const RigRun run("loop_rig", "skips-refused");
        Imported capture(run.capture);
        const QString cycle = QString("(activate_ns - %1) / 1000000").arg(run.value("first"));
        QCOMPARE(ofJobs(capture, cycle), "0; 1; 4; 5; 8");
        QCOMPARE(capture.answer("SELECT " + cycle + " FROM unstarted_job ORDER BY 1"), "2; 3");
        QCOMPARE(verdicts(capture), "failed");
    }

    void eachThreadKeepsItsOwnCountsOnASharedCpu()
    {
        for (const char *scenario : {"counts", "counts-streamed"}) {
            const RigRun run("loop_rig", scenario);
            CPT_NEEDS_PERF(run);
            Imported capture(run.capture);
            const QStringList jobs = capture.rows(
                "SELECT name, delta, quality FROM job_counter JOIN entity ON id = entity_id "
                "WHERE counter = 'page_faults' ORDER BY name, start_ns");
            QCOMPARE(jobs.size(), 8);
            for (int job = 1; job < 4; ++job) {
                const qint64 large = run.values("large")[job];
                const qint64 small = run.values("small")[job];
                QVERIFY(large >= 300 && small >= 40);
                QCOMPARE(jobs[job], QString("large %1 exact").arg(large));
                QCOMPARE(jobs[4 + job], QString("small %1 exact").arg(small));
            }
            QCOMPARE(capture.answer("SELECT count(*) > 1000 FROM slice_counter WHERE counter = "
                                    "'page_faults' AND quality = 'inferred'"),
                     "1");
            QCOMPARE(capture.problems(), "OnlySomeThreads");
        }
    }

    void switchesThatOverflowAreALoss()
    {
        const RigRun run("loop_rig", "overflow");
        CPT_NEEDS_PERF(run);
        Imported capture(run.capture);
        QCOMPARE(capture.problems(), "KernelDropped; OnlySomeThreads");
        QCOMPARE(capture.answer("SELECT name FROM loss JOIN core ON id = core_id"), "Unknown CPU");
        QCOMPARE(ofJobs(capture, "complete"), "1; 0; 1; 1");
        QCOMPARE(verdicts(capture), "incomplete");
    }

    void aWrappedRingCanPass()
    {
        const RigRun run("loop_rig", "wraps");
        CPT_NEEDS_PERF(run);
        Imported capture(run.capture);
        QCOMPARE(capture.problems(), "OnlySomeThreads; RingWrapped");
        QCOMPARE(verdicts(capture), "passed; passed");
    }

    void aThreadThatHangsInItsJobMissesItsDeadline()
    {
        const RigRun run("loop_rig", "hangs");
        CPT_NEEDS_PERF(run);
        Imported capture(run.capture);
        QCOMPARE(verdicts(capture), "failed");
        QCOMPARE(capture.problems(), "OnlySomeThreads; SchedulerUnseen");
    }

    void aPeriodThatTheThreadSleepsThroughIsAJob()
    {
        const RigRun run("loop_rig", "oversleeps");
        CPT_NEEDS_PERF(run);
        Imported capture(run.capture);
        QCOMPARE(capture.answer("SELECT reason, least_rt_ns > 35e6 FROM unstarted_job"),
                 "waiting 1");
        QCOMPARE(verdicts(capture), "failed");
    }

    void runnablesAndHandlersLeaveTheCpuWithTheirThread()
    {
        const RigRun run("loop_rig", "nested");
        CPT_NEEDS_PERF(run);
        Imported capture(run.capture);
        for (const char *name : {"load", "handler", "task"})
            QCOMPARE(ofJobs(capture, "complete, waiting_ns > 19e6, cet_ns < waiting_ns", name),
                     "1 1 1");
        QCOMPARE(capture.problems(), "OnlySomeThreads");
    }

    void aThreadsOwnActivationPassesOnlyIfItsWakeUpIsKnown()
    {
        const RigRun run("unwatched_rig", "requests");
        CPT_NEEDS_PERF(run);
        Imported blind(run.capture);
        QCOMPARE(verdicts(blind), "release-unseen");
        QCOMPARE(ofJobs(blind, "sum(complete)", "handler"), "5");
    }

    void theExampleRecordsEveryCycle()
    {
        const Scratch scratch;
        const Path path = scratch.path("example.cpt");
        QCOMPARE(QProcess::execute(CPT_RIG_DIR "/periodic", {path.c_str()}), 0);
        Imported capture(ImportRequest{.inputs = {path}});
        QCOMPARE(ofJobs(capture, "sum(complete), max(activate_ns) - min(activate_ns)", "control"),
                 "100 99000000");
        QCOMPARE(verdicts(capture), "failed");
    }
};

CPT_TEST(LinuxLoopTest)

} // namespace linux_loop_test

#include "linux_loop_test.moc"
