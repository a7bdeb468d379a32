// Tests tasks that are created and deleted, and targets that restart.
#include "tests/agent/target.h"
#include "tests/support/imported.h"

#include <QFile>

#include "tests/support/runner.h"

namespace lifetimes_test {

using namespace cpt::test;

namespace {

void pass(std::uint64_t ticks)
{
    cpu().run({.ticks = ticks});
}

void startIdle()
{
    cpt_idle(CPT_PREEMPTED);
    cpt_start();
}

void runJob(cpt_id task, std::uint64_t ticks)
{
    pass(100);
    cpt_task_activate(task);
    cpt_task_switch(task, CPT_PREEMPTED);
    pass(ticks);
    cpt_idle(CPT_FINISHED);
}

/// Worker n has a deadline of 1000 + n, and one job of 10 + n.
void runWorker(cpt_id task)
{
    cpt_task_create(task, qPrintable(QString("Worker %1").arg(task)), 1);
    cpt_task_timing(task, 0, 1000 + task);
    runJob(task, 10 + task);
    cpt_task_delete(task);
}

// Returns each task's name, deadline, number of jobs, and least and greatest response times.
QString tasksOf(Imported &capture, const QString &condition = "1")
{
    return capture.answer(
        "SELECT name, deadline_ns, count(*), min(rt_ns), max(rt_ns) FROM job JOIN "
        "entity ON id = entity_id WHERE kind = 'task' AND complete AND "
        + condition + " GROUP BY id ORDER BY name");
}

QString workersOf(Imported &capture)
{
    return capture.answer("SELECT count(*), sum(name = 'Worker ' || os_id AND rt_ns = 10 + os_id "
                          "AND deadline_ns = 1000 + os_id) FROM job JOIN entity ON id = entity_id "
                          "WHERE kind = 'task' AND complete AND os_id < 500");
}

// Records a run in which Fast has jobs of 200 ticks on core 0, and Slow has jobs of 700.
void boot(Target &target, cpt_id fast, cpt_id slow, unsigned slowCore, int jobs)
{
    target.reset();
    cpt_task_name(fast, "Fast", 2); // These frames come before the run's first header.
    cpt_task_timing(fast, 0, 300);
    startIdle();
    cpt_task_create(fast, "Fast", 2);
    cpt_task_create(slow, "Slow", 1);
    onCore(slowCore);
    startIdle();
    while (jobs-- > 0) {
        onCore(0);
        runJob(fast, 200);
        onCore(slowCore);
        runJob(slow, 700);
        target.drain();
    }
}

QString otherProblems(Imported &capture)
{
    return capture.answer("SELECT kind FROM problem WHERE kind <> 'Restarted' ORDER BY 1");
}

} // namespace

class LifetimesTest : public QObject {
    Q_OBJECT

private slots:
    void anyNumberOfTasksCanComeAndGo_data()
    {
        QTest::addColumn<QString>("output");
        for (const char *output : {"ring", "link", "stream"})
            QTest::newRow(output) << output;
    }
    void anyNumberOfTasksCanComeAndGo()
    {
        QFETCH(QString, output);
        Target target(output == "stream" ? CPT_STREAM : CPT_OVERWRITE, 100);
        startIdle();
        cpt_task_create(501, "First", 1);
        for (cpt_id task = 0; task < 200; ++task) {
            if (task == 100) { // Motor's frames lie behind frames that will be removed.
                cpt_task_create(999, "Passing", 1);
                cpt_task_create(500, "Motor", 1);
                cpt_task_timing(500, 0, 2000);
                target.drain(30);
                cpt_task_delete(999);
            }
            runWorker(task);
            target.drain(37);
        }
        runJob(500, 4000);
        runJob(501, 50);
        cpt_stop();
        target.drain();

        Imported capture(output == "ring"       ? target.dump()
                             : output == "link" ? target.link
                                                : target.stream);
        QCOMPARE(capture.problems(), "");
        QCOMPARE(workersOf(capture), "200 200");
        QCOMPARE(tasksOf(capture, "os_id >= 500"), "First - 1 50 50; Motor 2000 1 4000 4000");
    }

    void aRingThatWrapsNamesEveryTaskThatItHolds()
    {
        Target target(CPT_OVERWRITE, 4);
        startIdle();
        for (cpt_id task = 0; task < 200; ++task)
            runWorker(task);
        Imported capture(target.dump());
        QCOMPARE(capture.problems(), "RingWrapped");
        const QStringList counts = workersOf(capture).split(' ');
        QVERIFY(counts.first().toInt() > 10);
        QCOMPARE(counts.last(), counts.first());
    }

    void anIdThatIsUsedAgainIsANewTask_data() { anyNumberOfTasksCanComeAndGo_data(); }
    void anIdThatIsUsedAgainIsANewTask()
    {
        QFETCH(QString, output);
        Target target(output == "stream" ? CPT_STREAM : CPT_OVERWRITE, 8);
        startIdle();
        runWorker(7);
        cpt_task_create(7, "", 1);
        cpt_task_name(7, "Untimed", 1);
        runJob(7, 30);
        target.drain();
        cpt_task_delete(7);
        cpt_task_create(7, "Heir", 1);
        cpt_task_timing(7, 0, 5);
        runJob(7, 40);
        target.drain();
        cpt_task_delete(7);
        cpt_task_create(7, "Heir", 1); // Under the same name, it keeps the deadline.
        runJob(7, 50);
        cpt_stop();
        target.drain();

        Imported capture(output == "ring"       ? target.dump()
                             : output == "link" ? target.link
                                                : target.stream);
        QCOMPARE(tasksOf(capture),
                 "Heir 5 1 40 40; Heir 5 1 50 50; Untimed - 1 30 30; Worker 7 1007 1 17 17");
    }

    void aFullRingKeepsTheNameOfTheTaskThatItSaw()
    {
        Target target(CPT_STOP_WHEN_FULL, 2);
        startIdle();
        cpt_task_create(7, "Seen", 1);
        runJob(7, 30);
        for (int mark = 0; mark < 500; ++mark)
            cpt_mark(1);
        cpt_task_delete(7);
        runWorker(7);
        Imported capture(target.dump());
        QCOMPARE(tasksOf(capture), "Seen - 1 30 30");
    }

    void aTaskThatEndsOnAnotherCoreMakesRoom_data()
    {
        QTest::addColumn<cpt_id>("ids");
        QTest::newRow("new ids") << cpt_id{200};
        QTest::newRow("three ids") << cpt_id{3};
    }
    void aTaskThatEndsOnAnotherCoreMakesRoom()
    {
        QFETCH(cpt_id, ids);
        Target target(CPT_OVERWRITE, 60);
        for (const unsigned core : {1U, 0U})
            onCore(core), startIdle();
        for (cpt_id task = 0; task < 200; ++task) {
            onCore(0);
            cpt_task_create(task % ids, qPrintable(QString("Worker %1").arg(task)), 1);
            cpt_task_timing(task % ids, 0, 1000 + task);
            runJob(task % ids, 10 + task);
            const std::uint64_t now = cpu().ticks;
            onCore(1), pass(now + 1 - cpu().ticks);
            cpt_task_delete(task % ids);
            onCore(0), pass(2);
        }
        Imported capture(target.dump());
        QCOMPARE(capture.problems(), "");
        QCOMPARE(capture.answer("SELECT count(DISTINCT id), sum(name = 'Worker ' || (rt_ns - 10) "
                                "AND deadline_ns = 990 + rt_ns) FROM job JOIN entity "
                                "ON id = entity_id WHERE kind = 'task' AND complete"),
                 "200 200");
    }

    void aWrappedRingTakesTheLatestOfTwoCoresNames()
    {
        Target target(CPT_OVERWRITE, 2);
        onCore(1), cpt_task_create(7, "Old", 1);
        onCore(0), startIdle();
        cpt_task_delete(7);
        cpt_task_create(7, "New", 1);
        for (int job = 0; job < 500; ++job)
            runJob(7, 30);
        QCOMPARE(Imported(target.dump()).answer("SELECT name FROM entity WHERE os_id = 7"), "New");
    }

    void aStreamThatIsJoinedLateHasNotWrapped()
    {
        Target target(CPT_STREAM, 4);
        boot(target, 1, 2, 0, 400);
        const QString problems = Imported(target.stream.mid(1000)).problems();
        QVERIFY2(problems.contains("JoinedLate") && !problems.contains("RingWrapped"),
                 qPrintable(problems));
    }

    void deadlinesAndIdlenessTakeThePlaceOfNames()
    {
        Target target(CPT_OVERWRITE, 4);
        startIdle();
        for (cpt_id task = 0; task < 100; ++task)
            cpt_task_create(task, "Never ends", 1);
        cpt_idle_task_name(100, "Rest");
        for (int repeat = 0; repeat < 100; ++repeat)
            cpt_task_timing(99, 0, 2000);
        cpt_task_timing(98, 0, 3000);
        runJob(98, 10);
        runJob(99, 4000);
        Imported capture(target.dump());
        QCOMPARE(capture.problems(), "NamesDropped");
        QCOMPARE(tasksOf(capture), "Task 98 3000 1 10 10; Task 99 2000 1 4000 4000");
        QCOMPARE(capture.answer("SELECT kind FROM entity WHERE name = 'Rest'"), "idle");
    }

    void aDamagedCatalogMayHideADeadline()
    {
        Target target(CPT_OVERWRITE, 4);
        cpt_task_timing(1, 0, 2000);
        startIdle();
        QByteArray dump = target.dump();
        dump[CPT_WIRE_RING_HEADER_BYTES + CPT_WIRE_FRAME_HEAD_BYTES] = 2;
        QVERIFY(Imported(dump).problems().contains("NamesDamaged"));
    }

    void theTickKeepsANarrowClockFromWrappingUnseen()
    {
        Target target(CPT_OVERWRITE, 4);
        startIdle();
        cpt_task_create(1, "Long", 1);
        cpt_task_activate(1);
        cpt_task_switch(1, CPT_PREEMPTED);
        for (int tick = 0; tick < 1000; ++tick) { // The 16-bit clock wraps fifteen times.
            pass(1000);
            cpt_tick();
        }
        cpt_idle(CPT_FINISHED);
        Imported capture(target.dump());
        QCOMPARE(tasksOf(capture), "Long - 1 1000000 1000000");
        QVERIFY(capture.answer("SELECT events FROM capture").toInt() < 100);
    }

    void aRestartKeepsTasksApartWhateverTheirIds_data()
    {
        QTest::addColumn<bool>("drained");
        QTest::addColumn<unsigned>("slowCore");
        QTest::addColumn<int>("jobs");
        QTest::newRow("link") << false << 0U << 100;
        QTest::newRow("link, one block") << false << 0U << 2;
        QTest::newRow("drained") << true << 0U << 100;
        QTest::newRow("drained, one piece") << true << 0U << 1;
        QTest::newRow("two cores") << true << 1U << 100;
    }
    void aRestartKeepsTasksApartWhateverTheirIds()
    {
        QFETCH(bool, drained);
        QFETCH(unsigned, slowCore);
        QFETCH(int, jobs);
        Target target(drained ? CPT_STREAM : CPT_OVERWRITE, 4);
        boot(target, 1, 2, slowCore, jobs);
        boot(target, 2, 1, slowCore, jobs);
        boot(target, 3, 2, slowCore, jobs);

        Imported capture(drained ? target.stream : target.link);
        QCOMPARE(otherProblems(capture), "");
        QCOMPARE(capture.answer("SELECT count FROM problem"), "2");
        QCOMPARE(tasksOf(capture), QString("Fast 300 %1 200 200; Slow - %1 700 700").arg(3 * jobs));
    }

    void aRunWhoseStartIsMissingBeginsWithALoss()
    {
        Target target(CPT_STREAM, 4);
        boot(target, 1, 2, 0, 100);
        const qsizetype seam = target.stream.size();
        boot(target, 1, 2, 0, 100);

        Imported capture(target.stream.remove(seam, 300));
        QVERIFY(capture.problems().contains("Restarted"));
        QVERIFY(capture.problems().contains("StreamGaps"));
        QCOMPARE(capture.answer("SELECT name, min(rt_ns), max(rt_ns), count(*) BETWEEN 150 AND 199 "
                                "FROM job JOIN entity ON id = entity_id WHERE kind = 'task' AND "
                                "complete AND rt_ns GROUP BY id ORDER BY name"),
                 "Fast 200 200 1; Slow 700 700 1");
    }

    void aFrozenStreamTwiceOverHasItsJobsTwice()
    {
        QFile file(CPT_SOURCE_DIR "/tests/frozen/stream-v1.cpt");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray stream = file.readAll();
        const QString jobs =
            "SELECT name, count(*) * %1, sum(rt_ns) * %1, sum(cet_ns) * %1 FROM job "
            "JOIN entity ON id = entity_id WHERE complete GROUP BY id ORDER BY 1";
        Imported once(stream);
        Imported twice(stream + stream);
        QVERIFY(!once.rows(jobs.arg(2)).isEmpty());
        QCOMPARE(twice.rows(jobs.arg(1)), once.rows(jobs.arg(2)));
        QCOMPARE(otherProblems(twice), otherProblems(once));
    }
};

CPT_TEST(LifetimesTest)

} // namespace lifetimes_test

#include "lifetimes_test.moc"
