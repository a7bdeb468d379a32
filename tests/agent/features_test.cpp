// Tests each of the agent's modes, outputs and annotations through the importer.
#include "tests/agent/target.h"
#include "tests/support/imported.h"

#include <QRandomGenerator>

#include "tests/support/runner.h"

namespace features_test {

using namespace cpt::test;

namespace {

constexpr std::uint64_t kGap = 100;

void pass(std::uint64_t ticks = kGap)
{
    cpu().run({.ticks = ticks, .cycles = ticks / 2, .instructions = ticks / 4});
}

void startIdle()
{
    cpt_idle(CPT_PREEMPTED);
    cpt_start();
}

// Records `count` marks. Mark n, counting from 1, comes at timeOfMark(n).
void mark(int count)
{
    while (count-- > 0) {
        pass();
        cpt_mark(1);
    }
}

std::int64_t timeOfMark(std::int64_t number)
{
    return static_cast<std::int64_t>(kBootTicks) + number * static_cast<std::int64_t>(kGap);
}

std::int64_t number(Imported &capture, const QString &sql)
{
    return capture.answer(sql).toLongLong();
}

std::int64_t marks(Imported &capture)
{
    return number(capture, "SELECT count(*) FROM point");
}

std::int64_t dropped(Imported &capture)
{
    return number(capture, "SELECT count FROM problem WHERE kind = 'EventsDropped'");
}

// A loss runs from the last mark that was kept to the last mark that was dropped.
std::int64_t marksInLosses(Imported &capture)
{
    return number(capture, QString("SELECT sum(end_ns - start_ns) / %1 FROM loss").arg(kGap));
}

QString points(Imported &capture, const QString &channel)
{
    return capture.answer("SELECT ts_ns, value FROM point JOIN channel c ON c.id = channel_id "
                          "WHERE name = '"
                          + channel + "'");
}

QString slicesOf(Imported &capture, const QString &entity)
{
    return capture.answer("SELECT start_ns, end_ns FROM slice JOIN entity e ON e.id = entity_id "
                          "WHERE name = '"
                          + entity + "'");
}

} // namespace

class FeaturesTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QVERIFY(!cpu().masked); }

    void overwritingKeepsTheLatestEvents()
    {
        Target target(CPT_OVERWRITE, 3);
        startIdle();
        mark(5000);
        Imported capture(target.dump());
        QVERIFY(marks(capture) > 300); // Two blocks of three-byte records hold more.
        QCOMPARE(number(capture, "SELECT max(ts_ns) FROM point"), timeOfMark(5000));
        QCOMPARE(number(capture, "SELECT min(ts_ns) FROM point"),
                 timeOfMark(5001 - marks(capture)));
        QCOMPARE(capture.answer("SELECT kind FROM problem WHERE code = 'data-lost'"),
                 "RingWrapped");
    }

    void aFullRingCountsTheRest()
    {
        Target target(CPT_STOP_WHEN_FULL, 3);
        startIdle();
        mark(5000);
        onCore(1); // This core records for as long, without filling its ring.
        startIdle();
        for (int reading = 0; reading < 10; ++reading) {
            pass(500 * kGap);
            cpt_take_reading();
        }
        Imported capture(target.dump());
        QCOMPARE(number(capture, "SELECT max(ts_ns) FROM point"), timeOfMark(marks(capture)));
        QCOMPARE(marks(capture) + dropped(capture), 5000);
        QCOMPARE(marksInLosses(capture), dropped(capture));
    }

    void aSlowReaderIsToldWhatItMissed()
    {
        Target target(CPT_STREAM, 3);
        startIdle();
        for (int round = 0; round < 400; ++round) {
            mark(10);
            target.drain(13);
        }
        mark(1000); // The core will stop while it is dropping events.
        cpt_stop();
        target.drain();
        Imported capture(target.stream);
        QVERIFY(marks(capture) > 1000 && dropped(capture) > 1000);
        QCOMPARE(marks(capture) + dropped(capture), 5000);
        QCOMPARE(marksInLosses(capture), dropped(capture));
    }

    void aFailingLinkCountsItsDropsAndSparesTheRing()
    {
        Target target(CPT_OVERWRITE, 40);
        startIdle();
        for (const std::size_t room :
             {Target::kAll, std::size_t{700}, Target::kAll, std::size_t{2}}) {
            target.linkRoom = room;
            mark(1000);
        }
        QVERIFY(target.linkFailures < 15); // The link is tried once per block, not per event.
        target.linkRoom = Target::kAll;
        cpt_stop();

        Imported sent(target.link);
        QVERIFY(dropped(sent) > 1500);
        QCOMPARE(marks(sent) + dropped(sent), 4000);
        QCOMPARE(marksInLosses(sent), dropped(sent));
        Imported ring(target.dump());
        QCOMPARE(marks(ring), 4000);
        QCOMPARE(ring.answer("SELECT kind FROM problem WHERE severity != 'note'"), "");
    }

    void theTriggerFreezesEveryCore()
    {
        Target target(CPT_OVERWRITE, 3);
        for (const unsigned core : {0U, 1U}) {
            onCore(core);
            startIdle();
            mark(2000);
        }
        cpt_trigger(50);
        cpt_trigger(5);
        onCore(2); // This core starts only now, and its calibration hooks must not count.
        for (int wait = 0; wait < 2000; ++wait) {
            pass();
            cpt_take_reading();
        }
        startIdle();
        for (const unsigned core : {0U, 1U, 2U}) {
            onCore(core);
            mark(2000);
        }

        const QByteArray frozen = target.dump();
        QCOMPARE(cpt_start(), -CPT_EBUSY);
        mark(10);
        QCOMPARE(target.dump(), frozen);
        Imported capture(frozen);
        QCOMPARE(points(capture, "Trigger"), QString("%1 -").arg(timeOfMark(2000)));
        QCOMPARE(capture.answer(QString("SELECT count(*), max(ts_ns) FROM point WHERE ts_ns > %1")
                                    .arg(timeOfMark(2000))),
                 QString("150 %1").arg(timeOfMark(2050)));
    }

    void aTriggerWithNoEventsToFollowStopsAtOnce()
    {
        Target target(CPT_OVERWRITE, 3);
        startIdle();
        mark(2);
        cpt_trigger(0);
        mark(2);
        Imported capture(target.dump());
        QCOMPARE(points(capture, "Mark 1"), "1100 -; 1200 -");
        QCOMPARE(cpt_start(), -CPT_EBUSY);
    }

    void aPauseIsAGapHoweverOftenTheClockWraps()
    {
        Target target(CPT_OVERWRITE, 3);
        cpt_task_name(1, "A", 0);
        cpt_task_name(2, "B", 0);
        cpt_task_switch(1, CPT_PREEMPTED);
        cpt_start();
        pass();
        cpt_stop();
        cpt_task_switch(2, CPT_BLOCKED);
        mark(2000);
        cpt_start();
        pass();
        cpt_idle(CPT_FINISHED);
        Imported capture(target.dump());
        QCOMPARE(slicesOf(capture, "A"), "1000 1100");
        QCOMPARE(slicesOf(capture, "B"), "201100 201200");
        QCOMPARE(capture.answer("SELECT start_ns, end_ns FROM loss"), "1100 201100");
        QCOMPARE(marks(capture), 0);
        QCOMPARE(capture.problems(), "");
    }

    void aRingSurvivesAWarmReset()
    {
        Target target(CPT_OVERWRITE, 3);
        startIdle();
        mark(1000);
        const QByteArray earlier = target.dump();

        target.setup.keep_earlier_run = true;
        QCOMPARE(target.reset(), -CPT_EEXIST);
        QCOMPARE(cpt_count_cycles(), -CPT_EINVAL);
        QCOMPARE(cpt_start(), -CPT_EINVAL);
        cpt_task_create(1, "Late", 0);
        mark(10);
        QCOMPARE(target.dump(), earlier);

        target.setup.keep_earlier_run = false;
        QCOMPARE(target.reset(), 0);
        startIdle();
        mark(2);
        Imported capture(target.dump());
        QCOMPARE(points(capture, "Mark 1"), "1100 -; 1200 -");
    }

    void aColdStartIsNoEarlierRun()
    {
        Target target(CPT_OVERWRITE, 3);
        target.setup.keep_earlier_run = true;
        target.memory[7] = static_cast<char>(target.memory[7] ^ 1); // One bit has decayed.
        QCOMPARE(target.reset(), 0);
        for (const char fill : {'\0', '\xFF'}) {
            target.memory.fill(fill);
            QCOMPARE(target.reset(), 0);
        }
    }

    void theRingIsFoundInAllOfRam()
    {
        Target target(CPT_OVERWRITE, 3);
        startIdle();
        mark(2);
        QRandomGenerator noise(1);
        QByteArray ram(200'000, '\0');
        std::ranges::generate(ram, [&] { return static_cast<char>(noise()); });
        ram.replace(1001, 64, target.dump().left(64)); // A stale header with no ring behind it.
        ram.replace(2 * 65536 - 2, target.memory.size(), target.dump());
        Imported capture(ram);
        QCOMPARE(points(capture, "Mark 1"), "1100 -; 1200 -");
    }

    void aFullCatalogKeepsTheClockAndTheCounters()
    {
        Target target(CPT_OVERWRITE, 3);
        for (cpt_id task = 0; task < 100; ++task)
            cpt_task_name(task, qPrintable(QString("T%1").arg(task)), 0);
        QCOMPARE(cpt_count_named("PAPI_TOT_INS"), 0);
        startIdle();
        for (const cpt_id task : {0U, 99U, 0U}) {
            pass();
            cpt_task_switch(task, CPT_PREEMPTED);
        }
        Imported capture(target.dump());
        QCOMPARE(capture.problems(), "NamesDropped; NoWakeups");
        QCOMPARE(slicesOf(capture, "Task 99"), "1200 1300");
        QCOMPARE(capture.answer("SELECT name FROM entity WHERE os_id = 0"), "T0");
        QCOMPARE(capture.answer("SELECT name, bits FROM counter"), "cycles 32; instructions 16");
    }

    void callbacksCountForTheCoreOrTheSoc()
    {
        Target target(CPT_OVERWRITE, 3);
        const cpt_counter stalls{"stalls",
                                 [] { return std::uintptr_t{cpu().ticks / 10 % 4096 + 4000}; }, 12};
        const cpt_counter dram{"dram", [] { return std::uintptr_t{cpu().ticks / 2 - 510}; }, 32, 1,
                               CPT_SCOPE_SOC};
        QCOMPARE(cpt_count_cycles(), 0);
        QCOMPARE(cpt_count_callback(&stalls), 0);
        QCOMPARE(cpt_count_callback(&dram), 0);
        QCOMPARE(cpt_count_callback(&dram), -CPT_ENOSPC);
        QCOMPARE(cpt_count_event(CPT_EVT_INST_RETIRED, nullptr), -CPT_EBUSY);
        cpt_task_switch(1, CPT_PREEMPTED);
        cpt_start();
        pass(300);
        cpt_idle(CPT_FINISHED);
        Imported capture(target.dump());
        QCOMPARE(capture.answer("SELECT counter, delta FROM slice_counter WHERE end_ns > start_ns"),
                 "cycles 150; stalls 30");
        QVERIFY2(points(capture, "dram").endsWith("1000 0; 1300 150"),
                 qPrintable(points(capture, "dram")));
    }

    void annotationsReachTheStore()
    {
        Target target(CPT_OVERWRITE, 3);
        cpt_mark_name(1, "Frame");
        cpt_value_name(1, "Level");
        cpt_mutex_name(1, "Bus");
        startIdle();
        cpt_task_create(7, "Loop", 3);
        cpt_task_timing(7, 5000, 4000);
        const std::function<void()> script[]{[] { cpt_task_switch(7, CPT_PREEMPTED); }, // 1100
                                             cpt_job_begin,
                                             [] { cpt_mark(1); },
                                             [] { cpt_value(1, INTPTR_MIN); },
                                             [] { cpt_mutex_wait(1); }, // 1500
                                             [] { cpt_mutex_lock(1); },
                                             [] { cpt_task_priority(7, -9); },
                                             [] { cpt_mutex_unlock(1); },
                                             cpt_job_end,
                                             [] { cpt_value(1, 42); }}; // 2000
        for (const auto &event : script) {
            pass();
            event();
        }
        Imported capture(target.dump());
        QCOMPARE(points(capture, "Frame"), "1300 -");
        QCOMPARE(points(capture, "Level"), QString("1400 %1; 2000 42").arg(INTPTR_MIN));
        QCOMPARE(capture.answer("SELECT name, ts_ns, operation, outcome FROM object_event "
                                "JOIN object ON id = object_id ORDER BY ts_ns"),
                 "Bus 1500 take blocked; Bus 1600 take done; Bus 1800 give done");
        QCOMPARE(points(capture, "Loop priority"), "1700 -9");
        QCOMPARE(capture.answer("SELECT start_ns, end_ns FROM job WHERE complete"), "1200 1900");
        QCOMPARE(capture.answer("SELECT priority, period_ns, deadline_ns FROM entity "
                                "WHERE name = 'Loop'"),
                 "3 5000 4000");
    }

    void theHookCostIsWhatTheHooksTake()
    {
        Target target(CPT_OVERWRITE, 3);
        cpu().costOfReadingClock = {.ticks = 300, .cycles = 290, .instructions = 70};
        QCOMPARE(cpt_count_event(CPT_EVT_INST_RETIRED, nullptr), 0);
        QCOMPARE(cpt_start(), 0);
        cpt_idle(CPT_PREEMPTED);
        for (const QByteArray &bytes : {target.dump(), target.link}) {
            Imported capture(bytes);
            QCOMPARE(capture.answer("SELECT counter, CAST(cost * 10 AS INTEGER) FROM hook_cost"),
                     "- 3000; cycles 2900; instructions 700");
            QVERIFY(number(capture, "SELECT events FROM capture") < 4); // Timed hooks are omitted.
        }
    }

    void aSetupThatCannotWorkIsRefused()
    {
        QCOMPARE(Target(CPT_OVERWRITE, 1).reset(), 0);
        QCOMPARE(Target(CPT_STOP_WHEN_FULL, 1).reset(), -CPT_ENOSPC);
        QCOMPARE(Target(CPT_STREAM, 2).reset(), -CPT_ENOSPC);

        Target target(CPT_OVERWRITE, 1);
        const QByteArray before = target.dump();
        onCore(CPT_CORES);
        QCOMPARE(cpt_start(), -CPT_EINVAL);
        cpt_task_create(1, "On a core too many", 0);
        cpt_value(1, 1);
        QCOMPARE(target.dump(), before);
    }
};

CPT_TEST(FeaturesTest)

} // namespace features_test

#include "features_test.moc"
