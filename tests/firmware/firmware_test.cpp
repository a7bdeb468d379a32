// Runs every board's example firmware under QEMU, and checks the imported capture with SQL.

#include "agent/examples/app/known_loop.h"
#include "agent/examples/app/tasks.h"
#include "agent/include/counterpoint/errors.h"
#include "tests/firmware/firmware.h"
#include "tests/support/imported.h"

#include "tests/support/runner.h"

namespace firmware_test {

using namespace cpt;

namespace {

constexpr qint64 tickNs = 500'000;

void addBoards(const QStringList &boards)
{
    QTest::addColumn<QString>("board");
    for (const QString &board : boards)
        QTest::newRow(qPrintable(board)) << "qemu_" + board;
}

void addAllBoards()
{
    addBoards(
        {"aarch64", "aarch64_smp", "cortex_a15", "cortex_r5", "cortex_m4", "riscv32", "riscv64"});
}

QString jobsOf(const QString &task)
{
    return "job JOIN entity ON id = job.entity_id AND name = '" + task + "'";
}

/// Reads the lines that tests/firmware/images/pmu_check.c writes.
std::map<QByteArray, quint64> observations(const QByteArray &text)
{
    std::map<QByteArray, quint64> seen;
    for (const QByteArray &line : text.trimmed().split('\n'))
        seen[line.split(' ').first()] = line.split(' ').last().toULongLong(nullptr, 16);
    return seen;
}

bool isAboutTheLoop(quint64 count)
{
    return count >= KNOWN_LOOP_INSTRUCTIONS && count < KNOWN_LOOP_INSTRUCTIONS + 100;
}

} // namespace

#define SKIP_WITHOUT(board)                                                                        \
    if (const QString reason = test::Firmware{board}.whyUnavailable(); !reason.isEmpty())          \
    QSKIP(qPrintable(reason))

class FirmwareTest : public QObject {
    Q_OBJECT

private slots:
    void hasNoProblems_data() { addAllBoards(); }
    void hasNoProblems()
    {
        QFETCH(QString, board);
        SKIP_WITHOUT(board);
        QCOMPARE(captureOf(board).problems(), "");
    }

    void everyTickActivatesRadioOnTime_data() { addAllBoards(); }
    void everyTickActivatesRadioOnTime()
    {
        QFETCH(QString, board);
        SKIP_WITHOUT(board);
        const QStringList times = captureOf(board).rows("SELECT activate_ns FROM " + jobsOf("Radio")
                                                        + " WHERE complete ORDER BY 1");
        QCOMPARE(times.size(), RUN_TICKS);

        // QEMU runs two cores in turns, so one may hold up the other's tick.
        const qint64 tolerance = board.endsWith("smp") ? tickNs : 2'000;
        for (qsizetype tick = 0; tick < times.size(); ++tick) {
            const qint64 error = times[tick].toLongLong() - times[0].toLongLong() - tick * tickNs;
            QVERIFY2(std::abs(error) <= tolerance,
                     qPrintable(QString("%1 ns at tick %2").arg(error).arg(tick)));
        }
    }

    void controlSometimesMissesItsDeadline_data() { addAllBoards(); }
    void controlSometimesMissesItsDeadline()
    {
        QFETCH(QString, board);
        SKIP_WITHOUT(board);
        QCOMPARE(captureOf(board).answer("SELECT DISTINCT rt_ns > deadline_ns FROM "
                                         + jobsOf("Control") + " WHERE complete ORDER BY 1"),
                 "0; 1");
    }

    void samplerHasAJobForEachPeriodThroughWaitsAndOverruns_data() { addAllBoards(); }
    void samplerHasAJobForEachPeriodThroughWaitsAndOverruns()
    {
        QFETCH(QString, board);
        SKIP_WITHOUT(board);
        // Sampler outranks all other tasks and does little work, so its times are whole ticks.
        QStringList expected;
        for (unsigned pass = 1, end = 0; pass < RUN_TICKS / SAMPLER_PERIOD; ++pass) {
            const unsigned due = pass * SAMPLER_PERIOD;
            const unsigned wait =
                pass % PASSES_A_CALIBRATION == 0 ? CALIBRATION_TICKS : CONVERSION_TICKS;
            end = std::max(due, end) + wait;
            expected << QString("%1 %2").arg(end - due).arg(wait);
        }
        test::Imported &capture = captureOf(board);
        QCOMPARE(capture.rows(QString("SELECT (rt_ns + %1) / %2, (waiting_ns + %1) / %2 FROM %3 "
                                      "WHERE complete ORDER BY start_ns")
                                  .arg(tickNs / 2)
                                  .arg(tickNs)
                                  .arg(jobsOf("Sampler"))),
                 expected);
        QCOMPARE(capture.answer("SELECT sum(rt_ns > deadline_ns) FROM " + jobsOf("Sampler")), "4");
    }

    void uplinkHasAJobForEachSample_data() { addAllBoards(); }
    void uplinkHasAJobForEachSample()
    {
        QFETCH(QString, board);
        SKIP_WITHOUT(board);
        test::Imported &capture = captureOf(board);
        const QStringList sends = capture.rows("SELECT ts_ns FROM object_event WHERE operation = "
                                               "'send' AND outcome = 'done' ORDER BY 1");
        QCOMPARE(sends.size(), (RUN_TICKS / SAMPLER_PERIOD - 1) * SAMPLER_CHANNELS);
        QCOMPARE(capture.rows("SELECT from_ns FROM flow ORDER BY to_ns"), sends);
        QCOMPARE(capture.rows("SELECT activate_ns FROM " + jobsOf("Uplink")
                              + " WHERE complete ORDER BY start_ns"),
                 sends);
        QCOMPARE(capture.answer("SELECT name, kind, capacity, max(level) FROM object JOIN "
                                "object_event ON id = object_id"),
                 "Samples queue 4 3");
    }

    void aKnownLoopCostsItsInstructionsHoweverOftenItIsPreempted_data()
    {
        addBoards({"aarch64", "cortex_a15", "cortex_r5", "riscv32", "riscv64"});
    }
    void aKnownLoopCostsItsInstructionsHoweverOftenItIsPreempted()
    {
        QFETCH(QString, board);
        SKIP_WITHOUT(board);
        checkLoopJobs(
            captureOf(board).rows("SELECT delta, slices FROM " + jobsOf(KNOWN_LOOP_TASK_NAME)
                                  + " JOIN job_counter USING (entity_id, start_ns) "
                                    "WHERE counter = 'instructions' AND quality = 'exact'"),
            0);
    }

    // QEMU gives Cortex-M no counters, but an instruction takes 1 ns and a SysTick count 40.
    void sysTickTimesTheKnownLoop()
    {
        SKIP_WITHOUT("qemu_cortex_m4");
        test::Imported &capture = captureOf("qemu_cortex_m4");
        QCOMPARE(capture.answer("SELECT count(*) FROM counter"), "0");
        checkLoopJobs(capture.rows("SELECT cet_ns, slices FROM " + jobsOf(KNOWN_LOOP_TASK_NAME)),
                      40);
    }

    // QEMU counts the instructions of both cores together, so only the smallest count is known.
    void eachOfTwoCoresRecordsItsOwnTasks()
    {
        SKIP_WITHOUT("qemu_aarch64_smp");
        test::Imported &capture = captureOf("qemu_aarch64_smp");
        QCOMPARE(capture.answer("SELECT name, core_id, count(*) FROM job JOIN entity ON id = "
                                "entity_id WHERE kind = 'task' AND complete GROUP BY 1, 2"),
                 "Control 0 38; Display 1 30; Logger 0 15; Loop 0 60; Radio 0 300; Sampler 0 29; "
                 "Uplink 0 87; Watchdog 1 75");
        const QString least =
            capture.answer("SELECT min(delta) FROM job_counter JOIN entity ON id = entity_id WHERE "
                           "name = '" KNOWN_LOOP_TASK_NAME "' AND counter = 'instructions'");
        QVERIFY2(least.toInt() >= KNOWN_LOOP_INSTRUCTIONS
                     && least.toInt() <= KNOWN_LOOP_INSTRUCTIONS + KNOWN_LOOP_OVERHEAD_PER_SLICE,
                 qPrintable(least));
    }

    void thePmuInterfaceKeepsItsContract_data()
    {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("cpu");
        QTest::addColumn<int>("counters");
        QTest::addColumn<QByteArray>("refused");
        QTest::newRow("aarch64") << "qemu_aarch64"
                                 << "" << 6 << QByteArray("config_loads");
        QTest::newRow("cortex_a15") << "qemu_cortex_a15"
                                    << "" << 6 << QByteArray("config_loads");
        QTest::newRow("armv8_aarch32") << "qemu_cortex_a15"
                                       << "max" << 6 << QByteArray("config_tlb");
        QTest::newRow("cortex_r5") << "qemu_cortex_r5"
                                   << "" << 3 << QByteArray("config_tlb");
        QTest::newRow("riscv32") << "qemu_riscv32"
                                 << "" << 5 << QByteArray("config_loads");
        QTest::newRow("riscv64") << "qemu_riscv64"
                                 << "" << 5 << QByteArray("config_loads");
    }
    void thePmuInterfaceKeepsItsContract()
    {
        QFETCH(QString, board);
        QFETCH(QString, cpu);
        QFETCH(int, counters);
        QFETCH(QByteArray, refused);
        SKIP_WITHOUT(board);
        const auto seen = observations(test::Firmware{board, "pmu_check", cpu}.run("pmu.txt"));

        QCOMPARE(seen.at("counters_before_init"), 0);
        QCOMPARE(seen.at("init"), 0);
        QCOMPARE(seen.at("counters"), counters);
        QCOMPARE(seen.at("config"), 0);
        QCOMPARE(seen.at("config_out_of_range"), CPT_EINVAL);
        QCOMPARE(seen.at("config_foreign_event"), CPT_ENOTSUP);
        QCOMPARE(seen.at(refused), CPT_ENOTSUP);

        QVERIFY(isAboutTheLoop(seen.at("running")));
        QVERIFY(isAboutTheLoop(seen.at("cycles")));
        QVERIFY(seen.at("after_reset") < 100);
        QCOMPARE(seen.at("before_start"), 0);
        QCOMPARE(seen.at("disabled"), 0);
        QCOMPARE(seen.at("stopped"), 0);

        if (board.contains("riscv")) {
            QCOMPARE(seen.at("refills_for_ten_pages"), 10);
        } else {
            QCOMPARE(seen.at("overflow_before"), 0);
            QCOMPARE(seen.at("overflow_after"), 1);
            QCOMPARE(seen.at("overflow_cleared"), 0);
        }
    }

    void eventsAreCountedAtEl3()
    {
        SKIP_WITHOUT("qemu_aarch64");
        const test::Firmware firmware{"qemu_aarch64", "pmu_check", {}, true};
        QVERIFY(isAboutTheLoop(observations(firmware.run("pmu.txt")).at("running")));
    }

    void eventsAreRefusedWhereSecureStateMayNotCountThem()
    {
        SKIP_WITHOUT("qemu_cortex_a15");
        const test::Firmware firmware{"qemu_cortex_a15", "pmu_check", "max", true};
        const auto seen = observations(firmware.run("pmu.txt"));
        QCOMPARE(seen.at("counters"), 0);
        QVERIFY(isAboutTheLoop(seen.at("cycles")));
    }

    // QEMU has no cycle counter that could tell how many ticks were missed.
    void ticksThatWereMaskedAreReportedAsLostTime()
    {
        SKIP_WITHOUT("qemu_cortex_m4");
        test::Imported capture(test::Firmware{"qemu_cortex_m4", "masked"}.run());
        QCOMPARE(capture.answer("SELECT kind, count FROM problem"), "TimeLost 1");
    }

    void aClockThatIsReadInHalvesIsNeverTorn()
    {
        SKIP_WITHOUT("qemu_cortex_m4");
        test::Imported capture(test::Firmware{"qemu_cortex_m4", "torn_clock"}.run());
        const QStringList times = capture.rows("SELECT ts_ns FROM point ORDER BY 1");
        QCOMPARE(times.size(), 16);
        for (qsizetype mark = 0; mark < times.size(); ++mark)
            QVERIFY2(std::abs(times[mark].toLongLong() - ((mark + 1) << 32)) < 10,
                     qPrintable(times[mark]));
    }

private:
    test::Imported &captureOf(const QString &board)
    {
        if (!m_captures.contains(board))
            m_captures.try_emplace(board, test::Firmware{board}.run());
        return m_captures.at(board);
    }

    /// Each row is a job's length and its number of slices, each of which may be `rounding` short.
    static void checkLoopJobs(const QStringList &jobs, int rounding)
    {
        constexpr int period = 5;
        QCOMPARE(jobs.size(), RUN_TICKS / period);

        QSet<int> sliceCounts;
        for (const QString &job : jobs) {
            const int overhead = job.section(' ', 0, 0).toInt() - KNOWN_LOOP_INSTRUCTIONS;
            const int slices = job.section(' ', 1, 1).toInt();
            QVERIFY2(overhead >= -rounding * slices
                         && overhead <= KNOWN_LOOP_OVERHEAD_PER_SLICE * slices,
                     qPrintable(job));
            sliceCounts << slices;
        }
        QVERIFY(sliceCounts.contains(1));
        QVERIFY(sliceCounts.size() > 1);
    }

    std::map<QString, test::Imported> m_captures;
};

CPT_TEST(FirmwareTest)

} // namespace firmware_test

#include "firmware_test.moc"
