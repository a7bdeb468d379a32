#include "model/core/error_codes.h"
#include "tests/decode/findings.h"
#include "tests/support/runner.h"

namespace perf_script_test {

using namespace cpt;
using namespace cpt::test;

namespace {

/// Times are in microseconds after the first second.
QString slices(Imported &capture)
{
    return capture.answer("SELECT e.name, c.name, start_ns / 1000 - 1000000, "
                          "end_ns / 1000 - 1000000 FROM slice JOIN entity e ON e.id = entity_id "
                          "JOIN core c ON c.id = core_id WHERE e.kind <> 'idle' ORDER BY 3, 2");
}

QString counts(Imported &capture, const QString &counter)
{
    return capture.answer(QString("SELECT e.name, start_ns / 1000 - 1000000, delta, quality "
                                  "FROM slice_counter JOIN entity e ON e.id = entity_id "
                                  "WHERE counter = '%1' ORDER BY 2")
                              .arg(counter));
}

/// Returns each sample's event, thread, weight and chain, outermost first.
QStringList samples(Imported &capture)
{
    return capture.rows(
        "WITH RECURSIVE frame(id, caller_id, text) AS (SELECT s.id, caller_id, "
        "  ifnull(function, '') || '@' || ifnull(module, '') "
        "  || iif(line > 0, ':' || file || ':' || line, '') "
        "  FROM stack s JOIN code_place p ON p.id = place_id), "
        "chain(id, text) AS (SELECT id, text FROM frame WHERE caller_id IS NULL UNION ALL "
        "  SELECT f.id, c.text || ' > ' || f.text FROM frame f JOIN chain c ON c.id = f.caller_id) "
        "SELECT e.name, weight, chain.text FROM sample JOIN entity e ON e.id = entity_id "
        "LEFT JOIN chain ON chain.id = stack_id ORDER BY ts_ns, weight DESC");
}

const QByteArray kGroups = R"(
       perf-exec     0 [000]     0.000000: PERF_RECORD_COMM: perf-exec:7/7
             app     7 [000]     1.000000: PERF_RECORD_COMM exec: app:7/7
             app     7 [000]     1.000009:          1          cs:  ffff schedule+0x5c ([k])
             app     7 [000]     1.000009:       9000  task-clock:  ffff schedule+0x5c ([k])
             app     7 [000]     1.000010: PERF_RECORD_SWITCH OUT preempt
     my worker 1     8 [000]     1.000010: PERF_RECORD_SWITCH IN
     my worker 1     8 [000]     1.000019:          1          cs:  ffff schedule+0x5c ([k])
     my worker 1     8 [000]     1.000019:       8000  task-clock:  ffff schedule+0x5c ([k])
     my worker 1     8 [000]     1.000019:         52 page-faults:  ffff schedule+0x5c ([k])
     my worker 1     8 [000]     1.000020: PERF_RECORD_SWITCH OUT
             app     7 [000]     1.000030: PERF_RECORD_SWITCH IN
             app     7 [000]     1.000040: PERF_RECORD_EXIT(7:7):(6:6)
     my worker 1     8 [000]     1.000040: PERF_RECORD_SWITCH IN
     my worker 1     8 [000]     1.000049:          1          cs:  ffff schedule+0x5c ([k])
     my worker 1     8 [000]     1.000049:       7000  task-clock:  ffff schedule+0x5c ([k])
     my worker 1     8 [000]     1.000049:          3 page-faults:  ffff schedule+0x5c ([k])
     my worker 1     8 [000]     1.000050: PERF_RECORD_SWITCH OUT
)";

QByteArray schedSwitch(const char *time, const char *previous, int previousId, const char *state,
                       const char *next, int nextId)
{
    return QString("%1 %2 [001] %3: sched:sched_switch: prev_comm=%1 prev_pid=%2 prev_prio=120 "
                   "prev_state=%4 ==> next_comm=%5 next_pid=%6 next_prio=120\n")
        .arg(previous, QString::number(previousId), time, state, next, QString::number(nextId))
        .toUtf8();
}

/// Returns a millisecond of one thread, with `lines` as its reading.
QByteArray slice(int index, const QByteArrayList &lines)
{
    const QByteArray origin = "ctrl 42 [000] 1.00" + QByteArray::number(2 * index);
    const QByteArray end = "ctrl 42 [000] 1.00" + QByteArray::number(2 * index + 1) + "000: ";
    QByteArray text = origin + "000: PERF_RECORD_SWITCH IN\n";
    for (const QByteArray &line : lines)
        text += end + line + ":\n";
    return text + end + "PERF_RECORD_SWITCH OUT\n";
}

} // namespace

class PerfScriptTest : public QObject {
    Q_OBJECT

private slots:
    void followsTheSwitchesOfSomeThreads()
    {
        Imported capture(kGroups);
        QCOMPARE(slices(capture),
                 "app CPU 0 0 10; my worker 1 CPU 0 10 20; app CPU 0 30 40; "
                 "my worker 1 CPU 0 40 50");
        QVERIFY(capture.problems().contains("OnlySomeThreads"));
        QVERIFY(!capture.problems().contains("Un"));
        QCOMPARE(capture.answer("SELECT count(*) FROM sample"), "0");
    }

    void anAbsentLineIsZeroAndAnUnreadSliceIsUnknown()
    {
        Imported capture(kGroups);
        QCOMPARE(counts(capture, "page-faults"),
                 "app 0 0 exact; my worker 1 10 52 exact; my worker 1 40 3 exact");
        QCOMPARE(counts(capture, "task-clock"),
                 "app 0 9000 exact; my worker 1 10 8000 exact; my worker 1 40 7000 exact");
    }

    void anAbsentLineIsUnknownWhereZeroIsImpossible()
    {
        const QByteArray whole =
            slice(0, {"1 cs", "900 instructions", "3 cache-misses", "1000000 task-clock"});
        Imported capture(whole + slice(1, {"1 cs", "1000000 task-clock"})
                         + slice(2, {"1 cs", "700 instructions", "1000000 task-clock"}));
        QCOMPARE(counts(capture, "instructions"), "ctrl 0 900 exact; ctrl 4000 700 exact");
        QCOMPARE(counts(capture, "cache-misses"), "ctrl 0 3 exact; ctrl 4000 0 exact");
        QCOMPARE(counts(capture, "task-clock"),
                 "ctrl 0 1000000 exact; ctrl 2000 1000000 exact; ctrl 4000 1000000 exact");

        Imported user(slice(0, {"1 cs", "900 instructions:u"}) + slice(1, {"1 cs"}));
        QCOMPARE(counts(user, "instructions:u"), "ctrl 0 900 exact; ctrl 2000 0 exact");
    }

    void multiplexedCountsAreNotExact()
    {
        Imported timed(slice(0, {"1 cs", "900 cycles", "1000000 task-clock"})
                       + slice(1, {"1 cs", "400 cycles", "450000 task-clock"}));
        QCOMPARE(counts(timed, "cycles"), "ctrl 0 900 exact; ctrl 2000 400 ambiguous");
        QVERIFY(timed.problems().contains("CountersMultiplexed"));

        const QByteArray turns =
            slice(0, {"1 cs", "900 cycles"}) + slice(1, {}) + slice(2, {"1 cs", "400 cycles"});
        Imported untimed(turns);
        QCOMPARE(counts(untimed, "cycles"), "ctrl 0 900 ambiguous; ctrl 4000 400 ambiguous");
        Imported software(QByteArray(turns).replace("cycles", "faults"));
        QCOMPARE(counts(software, "faults"), "ctrl 0 900 exact; ctrl 4000 400 exact");
    }

    void aReadingThatTheEndCutsHasNoZeros()
    {
        Imported capture(schedSwitch("1.000000", "swapper/1", 0, "R", "a", 5)
                         + "swapper 0 [001] 1.000000: 1 faults: \n"
                         + schedSwitch("1.000010", "a", 5, "S", "b", 6)
                         + "a 5 [001] 1.000010: 12 faults: \n"
                         + schedSwitch("1.000020", "b", 6, "S", "swapper/1", 0));
        QCOMPARE(counts(capture, "faults"), "a 0 12 exact");
    }

    void aMissingOrDamagedLineLeavesADoubt()
    {
        const QByteArray text = slice(0, {}) + slice(1, {}) + slice(2, {});
        const QByteArray line = "ctrl 42 [000] 1.002000: PERF_RECORD_SWITCH IN\n";
        Imported missing(QByteArray(text).replace(line, ""));
        QCOMPARE(missing.answer("SELECT start_ns, end_ns FROM loss"), "1001000000 1003000000");
        // Each damaged line begins as a source line or a frame does.
        for (const char *start : {"  ctrl 42", "    cc1 42"}) {
            Imported damaged(
                QByteArray(text).replace(line, start + QByteArray(" [000] 1.0?2000: x\n")));
            QVERIFY2(doubtsOf(damaged, std::chrono::milliseconds(1))
                         .contains("UnreadableRows 1001..1003"),
                     start);
        }
    }

    void followsNamesAndExits()
    {
        const QByteArray text = "app 4/4 [000] 1.000000: PERF_RECORD_FORK(4:5):(4:4)\n"
                                "app 4/5 [000] 1.000001: PERF_RECORD_SWITCH IN\n"
                                "1 2.000000: x: 4/5 [000] 1.000002: PERF_RECORD_SWITCH OUT\n"
                                "last 4/5 [000] 1.000003: PERF_RECORD_SWITCH IN\n"
                                "last 4/5 [000] 1.000004: PERF_RECORD_EXIT(4:5):(4:4)\n";
        Imported capture(text);
        QCOMPARE(namesOf(capture), "1 2.000000: x: > last");
        QCOMPARE(eventsOf(text, EventKind::Delete), "last 1000004000");
    }

    void aCommandThatFailedLeavesADoubt_data()
    {
        QTest::addColumn<QString>("doubts");
        QTest::newRow("exited 0") << "";
        QTest::newRow("stopped 2") << "";
        QTest::newRow("exited 3") << "CommandFailed anywhere";
        QTest::newRow("killed 11") << "CommandCrashed anywhere";
    }

    void aCommandThatFailedLeavesADoubt()
    {
        Imported capture("# counterpoint record 1\n" + slice(0, {})
                         + "# command: " + QTest::currentDataTag() + "\n# end\n");
        QTEST(doubtsOf(capture), "doubts");
    }

    void aDoubtfulReadingIsUnknown_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::newRow("of several switches")
            << QByteArray("1.000049:          1") << QByteArray("1.000049:          2");
        QTest::newRow("with a damaged line")
            << QByteArray("1.000049:          3") << QByteArray("1.0?0049:          3");
        QTest::newRow("after a loss")
            << QByteArray("(6:6)\n")
            << QByteArray("(6:6)\nx 9 [001] 1.000040: PERF_RECORD_LOST lost 4\n");
    }

    void aDoubtfulReadingIsUnknown()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        Imported capture(QByteArray(kGroups).replace(from, to));
        QCOMPARE(counts(capture, "page-faults"), "app 0 0 exact; my worker 1 10 52 exact");
    }

    void readsTracepointsOfWholeCpusWithTheirGroup()
    {
        Imported capture(schedSwitch("1.000000", "swapper/1", 0, "R", "a b", 5)
                         + "swapper 0 [001] 1.000000: 900 cycles:ppp: \n"
                           "a b 5 [001] 1.000004: irq:irq_handler_entry: irq=9 name=acpi\n"
                           "a b 5 [001] 1.000006: irq:irq_handler_exit: irq=9 ret=handled\n"
                         + schedSwitch("1.000010", "a b", 5, "S", "c", 6)
                         + "a b 5 [001] 1.000010: 100 cycles:ppp: \n"
                         + schedSwitch("1.000030", "c", 6, "R", "swapper/1", 0)
                         + "c 6 [001] 1.000030: 70 cycles:ppp: \n");
        QCOMPARE(slices(capture),
                 "a b CPU 1 0 4; irq 9 acpi CPU 1 4 6; a b CPU 1 6 10; c CPU 1 10 30");
        QCOMPARE(counts(capture, "cycles"),
                 "a b 0 40 inferred; irq 9 acpi 4 20 inferred; a b 6 40 inferred; c 10 70 exact");
        QVERIFY(!capture.problems().contains("OnlySomeThreads"));
    }

    void aReadingThatFollowsTheTracepointIsTheLeavers()
    {
        Imported capture(schedSwitch("1.000000", "swapper/1", 0, "R", "a", 5)
                         + "swapper 0 [001] 1.000001: 1 cs: \n"
                         + schedSwitch("1.000010", "a", 5, "S", "swapper/1", 0)
                         + "a 5 [001] 1.000011: 1 cs: \na 5 [001] 1.000011: 12 faults: \n");
        QCOMPARE(counts(capture, "faults"), "a 0 12 exact");
    }

    void givesNoTimeToStrangersThatAreNeverSeenToLeave()
    {
        Imported capture(schedSwitch("1.000000", "a", 5, "S", "stranger", 99)
                         + schedSwitch("1.000010", "a", 5, "S", "b", 6)
                         + schedSwitch("1.000015", "b", 6, "S", "stranger", 99)
                         + schedSwitch("1.000030", "b", 6, "S", "stranger", 99));
        QCOMPARE(slices(capture), "b CPU 1 10 15");
        QCOMPARE(capture.problems(), "OnlySomeThreads");
        QCOMPARE(capture.answer("SELECT count(*) FROM job WHERE complete"), "0");
    }

    void otherTracepointsAreMarks()
    {
        Imported capture(QByteArray("cat 12 [000] 1.000000: syscalls:sys_enter_read: fd: 0x3\n"
                                    "cat 12 [000] 1.000007: syscalls:sys_enter_read: fd: 0x3\n"));
        QCOMPARE(capture.answer("SELECT kind, ts_ns FROM point JOIN channel ON id = channel_id"),
                 "mark 1000000000; mark 1000007000");
        QCOMPARE(capture.rows(kEventsWithFields).first(), "syscalls:sys_enter_read cat CPU 0 fd=3");
        QCOMPARE(Imported("cat 12 1.000000: kmem:kfree: ptr=0x20\n").answer(kEventsWithFields),
                 "kmem:kfree cat - ptr=32");
    }

    void readsSwitchRecordsOfWholeCpus()
    {
        Imported capture(
            "a 4/4 [000] 1.000000: PERF_RECORD_FORK(4:5):(4:4)\n"
            "swapper 0/0 [002] 1.000000: PERF_RECORD_SWITCH_CPU_WIDE OUT preempt  next pid/tid: "
            "4/5 \n"
            "a 4/5 [002] 1.000001: PERF_RECORD_SWITCH_CPU_WIDE IN           prev pid/tid: 0/0 \n"
            "a 4/5 [002] 1.000010: PERF_RECORD_SWITCH_CPU_WIDE OUT preempt  next pid/tid: 6/6 \n"
            "b 6/6 [002] 1.000011: PERF_RECORD_SWITCH_CPU_WIDE IN           prev pid/tid: 4/5 \n"
            "b 6/6 [002] 1.000018: PERF_RECORD_EXIT(6:6):(1:1)\n"
            ":-1 -1/-1 [002] 1.000020: PERF_RECORD_SWITCH_CPU_WIDE OUT      next pid/tid: 4/5 \n"
            "a 4/5 [002] 1.000021: PERF_RECORD_SWITCH_CPU_WIDE IN           prev pid/tid: -1/-1 \n"
            "a 4/5 [002] 1.000030: PERF_RECORD_SWITCH_CPU_WIDE OUT          next pid/tid: 0/0 \n");
        QCOMPARE(slices(capture), "a CPU 2 0 10; b CPU 2 10 20; a CPU 2 20 30");
        QCOMPARE(capture.answer("SELECT cet_ns, preempted_ns FROM job WHERE slices = 2"),
                 "20000 10000");
        QCOMPARE(capture.problems(), "");
    }

    void keepsThreadsApartWithoutACpu()
    {
        Imported capture("a 1 1.000000: PERF_RECORD_SWITCH IN\n"
                         "b 2 1.000005: PERF_RECORD_SWITCH IN\n"
                         "a 1 1.000010: PERF_RECORD_SWITCH OUT\n"
                         "b 2 1.000015: PERF_RECORD_SWITCH OUT\n");
        QCOMPARE(slices(capture), "a Unknown CPU 0 0 10; b Unknown CPU 1 5 15");
    }

    void readsCallChains()
    {
        Imported capture("# a comment\n"
                         "x: 1 [2] 12/13  1.000000001:    2000 cpu-clock:u: \n"
                         "\t    11ae ns::f(int, char (*)[2]) const+0x15 (inlined)\n"
                         "  f.h:6 (inlined)\n"
                         "\t    11e1 main+0x24 (/tmp/my app)\n"
                         "  /src/w.c:7\n"
                         "\t   891f5 [unknown] (/usr/lib/libc.so.6)\n"
                         "  libc.so.6[891f5]\n"
                         "\t      10 [unknown] ([unknown])\n"
                         "\n"
                         "   plain    14  1.000000002:    3000 cpu-clock:u:  55d3 spin+0x15 (/w)\n"
                         "  w.c:9\n");
        QCOMPARE(samples(capture),
                 QStringList({"x: 1 [2] 2000 0x10@ > @libc.so.6 > main@my app:w.c:7 > "
                              "ns::f(int, char (*)[2]) const@my app:f.h:6",
                              "plain 3000 spin@w:w.c:9"}));
        QVERIFY(!capture.problems().contains("Unreadable"));
    }

    void aSampleGroupGivesASampleForEachEvent()
    {
        Imported capture("a 1 [000] 1.000000: PERF_RECORD_SWITCH IN\n"
                         "a 1 [000] 1.000005: 500 cycles: \n\t10 f (/a)\n\n"
                         "a 1 [000] 1.000005: 300 instructions: \n\t10 f (/a)\n\n"
                         "a 1 [000] 1.000010: PERF_RECORD_SWITCH OUT\n");
        QCOMPARE(samples(capture), QStringList({"a 500 f@a", "a 300 f@a"}));
        QCOMPARE(capture.answer("SELECT count(DISTINCT channel_id) FROM sample"), "2");
        QCOMPARE(capture.answer("SELECT count(*) FROM slice_counter"), "0");
    }

    void showsWhatARecordingLacked()
    {
        const QByteArray text = "# counterpoint record 1\n"
                                "# counter: major-faults\n"
                                "# problem: EventUnavailable\tcycles\tNot supported\n"
                                "# problem: EventUnavailable\tr11\tNot supported\n"
                                "a 1/1 [000] 1.000000: PERF_RECORD_SWITCH IN\n"
                                "a 1/1 [000] 1.000010: 1 cs:\n"
                                "a 1/1 [000] 1.000010: PERF_RECORD_EXIT(1:1):(1:1)\n";
        Imported whole(text + "# end\n");
        QCOMPARE(counts(whole, "major-faults"), "a 0 0 exact");
        QCOMPARE(whole.answer("SELECT count(*) FROM problem WHERE kind = 'EventUnavailable'"), "2");
        QVERIFY(!whole.problems().contains("CutShort"));
        QVERIFY(Imported(text).problems().contains("CutShort"));
    }

    void refusesANewerVersion()
    {
        QCOMPARE(test::errorOf([] { Imported("# counterpoint record 3\n" + kGroups); }),
                 ErrorCode::UnknownVersion);
    }

    void reportsLossAndDamage()
    {
        Imported capture(kGroups
                         + "app 7 [000] 1.000090: PERF_RECORD_LOST lost 12\n"
                           "app 7 [000] 99999999999.000000: PERF_RECORD_SWITCH IN\n");
        QVERIFY(capture.problems().contains("KernelDropped"));
        QVERIFY(capture.problems().contains("EndsInRecord"));
        QCOMPARE(capture.answer("SELECT count(*) FROM slice"), "4");
    }

    void leavesOtherTextAlone()
    {
        DecodeOptions options;
        options.format = "perf-script";
        QCOMPARE(test::errorOf([&] {
                     Imported("a b-5 [001] d..2 1.000000: sched_waking: comm=c pid=6 prio=120\n",
                              options);
                 }),
                 ErrorCode::NoEvents);
    }
};

CPT_TEST(PerfScriptTest)

} // namespace perf_script_test

#include "perf_script_test.moc"
