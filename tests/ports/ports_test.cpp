#include "agent/ports/cpu/mpidr.h"
#include "tests/ports/rig_run.h"
#include "tests/support/runner.h"

#include <counterpoint/errors.h>

#include <set>

namespace ports_test {

using cpt::test::Imported;
using cpt::test::RigRun;

#define SKIP_IF_FORBIDDEN(run)                                                                     \
    if (const qint64 error = (run).value("forbidden"); error > 0)                                  \
    QSKIP(qPrintable("perf_event_open: " + qt_error_string(static_cast<int>(error))))

namespace {

// Returns each task's name, with the increase of `counter` and its quality, in order of id.
QString countsOf(Imported &capture, const QString &counter)
{
    return capture.answer("SELECT name, delta, quality FROM slice_counter JOIN entity ON id = "
                          "entity_id WHERE kind = 'task' AND counter = '"
                          + counter + "' ORDER BY os_id");
}

// Linux may split a slice at any time, so this adds up each task's, and says if all are sure.
QString faultsOf(Imported &capture, const QString &tasks)
{
    return capture.answer("SELECT name, sum(delta), min(quality != 'ambiguous') FROM slice_counter "
                          "JOIN entity ON id = entity_id WHERE counter = 'page_faults' AND "
                          + tasks + " GROUP BY id ORDER BY os_id");
}

QString jobsOf(Imported &capture)
{
    return capture.answer("SELECT name, count(*) FROM job JOIN entity ON id = entity_id "
                          "WHERE kind != 'idle' AND complete GROUP BY 1 ORDER BY 1");
}

QString refused(const char *text)
{
    return QString(text).replace("refused", QString::number(-CPT_ENOTSUP));
}

} // namespace

class PortsTest : public QObject {
    Q_OBJECT

private slots:
    void sysTickKeepsTheTrueTime_data()
    {
        QTest::addColumn<int>("cyclesOff");
        for (const char *scenario : {"v10", "v11", "v10-masked", "v11-masked", "slow-source",
                                     "cycles-zeroed", "unhooked-but-awake", "no-os"})
            QTest::newRow(scenario) << 30; // The hook takes this long to read the clock twice.
        // The kernel stops the timer for a few cycles, and can only guess how many.
        for (const char *scenario : {"v10-tickless", "v11-tickless"})
            QTest::newRow(scenario) << 60;
    }
    void sysTickKeepsTheTrueTime()
    {
        QFETCH(int, cyclesOff);
        constexpr qint64 nsPerCycle = 100;
        const RigRun run("systick_rig", QTest::currentDataTag());
        const QList<qint64> truth = run.values("mark");
        Imported capture(run.capture);
        const QStringList times = capture.rows("SELECT ts_ns FROM point ORDER BY 1");
        QCOMPARE(capture.problems(), "");
        QCOMPARE(times.size(), truth.size());
        QVERIFY(times.size() > 8);
        for (qsizetype mark = 1; mark < times.size(); ++mark) {
            const qint64 error =
                (times[mark].toLongLong() - times[mark - 1].toLongLong()) / nsPerCycle
                - (truth[mark] - truth[mark - 1]);
            QVERIFY2(std::abs(error) <= cyclesOff,
                     qPrintable(QString("%1 cycles at mark %2").arg(error).arg(mark)));
        }
    }

    // Tickless idle reads COUNTFLAG to find whether it has slept to the end.
    void ticklessIdleKeepsItsOwnTime()
    {
        for (const char *scenario : {"v10-tickless", "v11-tickless"})
            QCOMPARE(RigRun("systick_rig", scenario).value("kernel-lag"), 0);
    }

    void sysTickSaysWhereItMayHaveLostTime()
    {
        for (const char *scenario : {"masked-with-no-cycles", "unhooked", "deep-sleep"})
            QCOMPARE(Imported(RigRun("systick_rig", scenario).capture).problems(), "TimeLost");
    }

    void coresAreNumberedByTheAffinityThatTellsThemApart()
    {
        constexpr std::uint64_t a53 = 0x8000'0000;
        constexpr std::uint64_t a55 = 0x8100'0000;
        for (std::uint64_t core = 0; core < 4; ++core) {
            QCOMPARE(CPT_CORE_FROM_MPIDR(a53 + 0x100 + core), core);
            QCOMPARE(CPT_CORE_FROM_MPIDR(a55 + (core << 8)), core);
            QCOMPARE(cpt_mpidr_cluster(a53 + core), cpt_mpidr_cluster(a53));
            QCOMPARE(cpt_mpidr_cluster(a55 + (core << 8)), cpt_mpidr_cluster(a55));
        }
        QVERIFY(cpt_mpidr_cluster(a53 + 0x100) != cpt_mpidr_cluster(a53));
        for (const std::uint64_t other : {0x1ULL, 0x1'0000ULL, 0x1'0000'0000ULL})
            QVERIFY(cpt_mpidr_cluster(a55 + other) != cpt_mpidr_cluster(a55));
    }

    void dwtIsExactOnlyWhereEightBitsCannotHaveWrappedUnseen()
    {
        Imported capture(RigRun("dwt_rig", "wraps").capture);
        QCOMPARE(capture.answer("SELECT name, bits FROM counter ORDER BY 1"),
                 "cycles 32; dwt_cpi 8; dwt_exc 8; dwt_fold 8; dwt_lsu 8; dwt_sleep 8");
        QCOMPARE(countsOf(capture, "cycles"), "first 250 exact; wraps 255 exact; long 1000 exact");
        const QStringList counters{"dwt_cpi", "dwt_exc", "dwt_sleep", "dwt_lsu", "dwt_fold"};
        for (int index = 0; index < counters.size(); ++index)
            QCOMPARE(countsOf(capture, counters[index]),
                     QString("first %1 exact; wraps %2 exact; long %3 ambiguous")
                         .arg(200 - index)
                         .arg(100 - index)
                         .arg((700 - index) % 256));
    }

    void dwtRefusesWhatItLacks()
    {
        QCOMPARE(RigRun("dwt_rig", "whole").report(),
                 refused("events 5; touched 0; cycles 0; lsu 0; instructions refused"));
        QCOMPARE(RigRun("dwt_rig", "no-cycles").report(),
                 refused("events 5; touched 0; cycles refused; lsu 0; instructions refused"));
        QCOMPARE(RigRun("dwt_rig", "no-events").report(),
                 refused("events 0; touched 0; cycles 0; lsu refused; instructions refused"));
        QCOMPARE(RigRun("dwt_rig", "reads-as-zero").report(),
                 refused("events 0; touched 0; cycles refused; lsu refused; instructions refused"));
    }

    void dwtStopsAndResetsWithoutDisturbingTheCycleRegister()
    {
        QCOMPARE(RigRun("dwt_rig", "stop-and-reset").report(),
                 "lsu 10; cycles 14; lsu 32; cycles 32; CYCCNT 63");
    }

    void pmuPairIsNotTornByACarry()
    {
        const RigRun run("pmu_rig", "carries");
        const QList<qint64> reads = run.values("read");
        QCOMPARE(reads.size(), 5);
        for (int index = 0; index < reads.size(); ++index) {
            const qint64 gained = reads[index] - (0x30000 - 1 - index);
            QVERIFY2(gained >= 0 && gained <= 3, qPrintable(run.report()));
        }
        QCOMPARE(run.values("overflow"), (QList<qint64>{0, 1, 0}));
    }

    void pmuFlagsSettleLongSlices()
    {
        const RigRun run("pmu_rig", "long-slices");
        QCOMPARE(run.report(), "counters 4");
        Imported capture(run.capture);
        QCOMPARE(
            countsOf(capture, "instructions"),
            QString("few 60000 exact; many 3000000000 exact; wraps %1 ambiguous; after 5 exact")
                .arg(5'000'000'000 % (1LL << 32)));
        QCOMPARE(countsOf(capture, "loads"),
                 "few 7 exact; many 7 exact; wraps 7 exact; after 7 exact");
    }

    void pmuUnchainedHasTwiceTheCountersAtHalfTheWidth()
    {
        const RigRun run("unchained_rig", "long-slices");
        QCOMPARE(run.report(), "counters 8");
        Imported capture(run.capture);
        QCOMPARE(countsOf(capture, "instructions"),
                 QString("few 60000 exact; many %1 ambiguous; wraps %2 ambiguous; after 5 exact")
                     .arg(3'000'000'000 % 65536)
                     .arg(5'000'000'000 % 65536));
    }

    void pmuRefusesWhatItLacks()
    {
        QCOMPARE(RigRun("pmu_rig", "cortex-m55").report(),
                 "INST_RETIRED 8; L1I_CACHE 20; L1D_CACHE 4");
        QCOMPARE(RigRun("pmu_rig", "no-data-cache").report(), "INST_RETIRED 8; L1I_CACHE 20");
        QCOMPARE(RigRun("pmu_rig", "unknown-core").report(),
                 "INST_RETIRED 8; L1I_CACHE 20; L1D_CACHE 4; BR_MIS_PRED 16");
        QCOMPARE(RigRun("pmu_rig", "reads-as-zero").report(), refused("init refused; events 0"));
    }

    void itmWaitsForASlowFifo()
    {
        const RigRun run("itm_rig", "slow");
        QCOMPARE(run.value("dropped"), 0);
        Imported capture(run.capture);
        QCOMPARE(capture.answer("SELECT name, count(DISTINCT value), max(value) FROM point "
                                "JOIN channel ON id = channel_id"),
                 "sequence 30000 29999");
        QCOMPARE(capture.answer("SELECT count(*) FROM loss"), "0");
    }

    void itmCountsWhatAJamLosesAndTheRestDecodes()
    {
        const RigRun run("itm_rig", "jams");
        QVERIFY(run.value("dropped") > 0);
        Imported capture(run.capture);
        QCOMPARE(capture.answer("SELECT count(*), min(value), max(value) FROM point"),
                 QString("%1 0 29999").arg(run.value("events") - run.value("dropped")));
        QCOMPARE(capture.answer("SELECT count(*) FROM point WHERE ts_ns != 2000 * (value + 1)"),
                 "0");
        QCOMPARE(capture.answer("SELECT count(*) FROM loss"), "148"); // 150 periods, less the ends.
    }

    void itmThatIsDeadCostsOneWaitABlock()
    {
        const RigRun run("itm_rig", "dead");
        QCOMPARE(run.value("dropped"), run.value("events"));
        QCOMPARE(run.value("polls"), 100 * (run.value("blocks") + 1)); // The names cost one more.
    }

    void itmThatIsOffIsNotWaitedFor()
    {
        for (const char *scenario : {"itm-off", "port-off"}) {
            const RigRun run("itm_rig", scenario);
            QCOMPARE(run.value("dropped"), run.value("events"));
            QCOMPARE(run.value("polls"), 0);
        }
    }

    void stmCarriesEveryJob_data()
    {
        QTest::addColumn<unsigned>("firstChannel");
        QTest::newRow("direct") << 0U;
        QTest::newRow("direct-invariant") << 0U;
        QTest::newRow("write") << 256U;
        QTest::newRow("write-invariant") << 512U;
        QTest::newRow("map") << 512U;
        QTest::newRow("map-invariant") << 256U;
    }

    void stmCarriesEveryJob()
    {
        QFETCH(unsigned, firstChannel);
        const QString scenario = QTest::currentDataTag();
        const RigRun run("stm_rig", scenario);
        QCOMPARE(run.report(), "dropped 0; resources 0");

        std::set<unsigned> channels;
        for (const stm_store &store : run.stores()) {
            channels.insert(store.offset / cpt::sim::stmPortBytes);
            QCOMPARE((store.offset & cpt::sim::stmInvariantTiming) != 0,
                     scenario.endsWith("invariant"));
        }
        QCOMPARE(channels, (std::set{firstChannel, firstChannel + 1}));

        Imported capture(run.traceBuffer());
        QCOMPARE(jobsOf(capture), "left 500; right 500");
        QCOMPARE(capture.problems(), "OnlySomeThreads; SchedulerUnseen");
    }

    void stmWriteThatFailsIsALoss()
    {
        const RigRun run("stm_rig", "failed-write");
        QVERIFY(run.value("dropped") > 0);
        Imported capture(run.traceBuffer());
        QCOMPARE(capture.answer("SELECT count(*) FROM loss"), "1");
        const qint64 kept = jobsOf(capture).section(';', 0, 0).section(' ', 1).toLongLong();
        // A job is two events, and the loss may cut one at each end.
        QVERIFY(qAbs(500 - run.value("dropped") / 2 - kept) <= 1);
    }

    void stmDeviceThatRefusesLeavesNothingOpen()
    {
        QCOMPARE(RigRun("stm_rig", "refusals").report(),
                 QString("no-device -%1; no-rule -%2; few-channels -%3; left-over 0; twice -%4")
                     .arg(ENOENT)
                     .arg(EINVAL)
                     .arg(ENOSPC)
                     .arg(EBUSY));
    }

    void onlyAttachedThreadsRecord()
    {
        QCOMPARE(RigRun("thread_rig", "claims").report(),
                 QString("child-start -%1; again 0; thread 1; start 0; thread -%2; start -%1")
                     .arg(CPT_EINVAL)
                     .arg(ENOSPC));
    }

    void signalHandlersMayCallHooks()
    {
        const RigRun run("thread_rig", "signals");
        Imported capture(run.capture);
        QCOMPARE(jobsOf(capture), run.report());
        QCOMPARE(capture.problems().remove("OffCpuUntimed; "), "OnlySomeThreads");
    }

    void perfCreditsPageFaultsToTheirTask()
    {
        const RigRun run("thread_rig", "page-faults");
        SKIP_IF_FORBIDDEN(run);
        QCOMPARE(run.report(), "reads-in-4-hooks 4");
        Imported capture(run.capture);
        QCOMPARE(faultsOf(capture, "os_id IN (1, 2, 3)"), "small 37 1; large 300 1; other 1000 1");
        QCOMPARE(capture.answer("SELECT max(end_ns) - min(start_ns) >= 50e6, "
                                "sum(delta) BETWEEN 1 AND 25e6 "
                                "FROM slice_counter JOIN entity ON id = entity_id "
                                "WHERE name = 'sleeper' AND counter = 'task_clock'"),
                 "1 1");
        QCOMPARE(capture.answer("SELECT count(*) FROM point"), "0");
    }

    void perfMarksCountsThatTheKernelMissed()
    {
        const RigRun run("thread_rig", "lost-counts");
        SKIP_IF_FORBIDDEN(run);
        QCOMPARE(run.report(), refused("select refused"));
        Imported capture(run.capture);
        QCOMPARE(capture.answer("SELECT name, count(*) FROM point JOIN channel ON id = channel_id"),
                 "perf counts lost 2");
        QCOMPARE(faultsOf(capture, "os_id = 1"), "recovered 20 1");
    }

    void perfCountsThatTheKernelMissedAreNotExact()
    {
        const RigRun run("thread_rig", "short-counts");
        SKIP_IF_FORBIDDEN(run);
        Imported capture(run.capture);
        QCOMPARE(
            capture.answer("SELECT os_id, min(quality != 'ambiguous') FROM slice_counter JOIN "
                           "entity ON id = entity_id WHERE counter = 'page_faults' GROUP BY 1"),
            "0 1; 1 1; 2 0; 3 0; 4 1; 5 0; 6 1");
        QVERIFY(capture.problems().contains("CountsMissed"));
    }

    void perfCountsOnAPmuWithNoModeFilter()
    {
        const RigRun run("thread_rig", "no-filter");
        SKIP_IF_FORBIDDEN(run);
        Imported capture(run.capture);
        QCOMPARE(faultsOf(capture, "os_id = 1"), "Task 1 20 1");
    }

    void perfIsAskedForTheMatchingEvent()
    {
        const RigRun run("thread_rig", "mapping");
        SKIP_IF_FORBIDDEN(run);
        // Each value is the type followed by the config, as perf_event_open(2) numbers them.
        QCOMPARE(run.value("instructions"), 0x0'00000001);
        QCOMPARE(run.value("l1i_refill"), 0x3'00010001);
        QCOMPARE(run.value("raw"), 0x4'000001C2);
        QCOMPARE(run.value("dwt"), -CPT_ENOTSUP);
    }
};

CPT_TEST(PortsTest)

} // namespace ports_test

#include "ports_test.moc"
