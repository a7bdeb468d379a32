#include "model/core/error_codes.h"
#include "tests/decode/findings.h"
#include "tests/support/runner.h"

#include <QRegularExpression>

namespace ftrace_test {

using namespace cpt;
using namespace cpt::test;

namespace {

constexpr const char *kSlices =
    "SELECT name, start_ns / 1000, end_ns / 1000 FROM slice JOIN entity "
    "ON id = entity_id WHERE kind != 'idle' ORDER BY 2, 1";
constexpr const char *kJobs = "SELECT name, activate_ns / 1000, end_ns / 1000 FROM job JOIN entity "
                              "ON id = entity_id WHERE kind = 'task' AND complete ORDER BY 2";

constexpr Duration kUs = std::chrono::microseconds(1);

/// Threads are called "t" and their id.
QString row(int us, int pid, const QString &event, int cpu = 0)
{
    return QString::asprintf("%10s-%-5d [%03d] d..2 0.%06d: ", "<...>", pid, cpu, us) + event
        + '\n';
}

QString change(int us, int from, const QString &state, int to, int cpu = 0)
{
    return row(us, from,
               QString("sched_switch: prev_comm=t%1 prev_pid=%1 prev_prio=120 prev_state=%2 ==> "
                       "next_comm=t%3 next_pid=%3 next_prio=120")
                   .arg(from)
                   .arg(state)
                   .arg(to),
               cpu);
}

QString wake(int us, int by, int pid, const QString &event = "sched_wakeup")
{
    return row(us, by, event + QString(": comm=t%1 pid=%1 prio=120 target_cpu=000").arg(pid));
}

QString simple()
{
    return change(10, 1, "S", 0) + wake(20, 0, 1) + change(30, 0, "R", 1) + change(40, 1, "S", 0);
}

QString replaced(QString text, const char *pattern, const char *with)
{
    return text.replace(QRegularExpression(pattern, QRegularExpression::MultilineOption), with);
}

bool recognised(const QByteArray &content)
{
    const Scratch scratch;
    const Input input(scratch.write("text", content), scratch.path(""), {});
    return formatNamed("ftrace")->confidenceIn(input, {}) > 0;
}

} // namespace

class FtraceTest : public QObject {
    Q_OBJECT

private slots:
    void aFirstWakeUpStartsAJob()
    {
        Imported trace(
            (change(5, 2, "S", 0) + wake(6, 0, 1) + change(7, 0, "R", 1) + simple()).toUtf8());
        QCOMPARE(trace.answer("SELECT activate_ns, end_ns, complete FROM job ORDER BY 1"),
                 "6000 10000 1; 20000 40000 1");
    }

    void readsEveryLayout_data()
    {
        QTest::addColumn<QString>("text");
        const QString text = simple();
        const auto flags = [&](const char *with) {
            return replaced(text, R"(\[000\] d..2)", with);
        };
        QTest::newRow("tracefs") << "# tracer: nop\n#\n" + text;
        QTest::newRow("no flags") << "version = 6\nCPU 1 is empty\ncpus=2\n" + flags("[000]");
        QTest::newRow("five flags") << flags("[000] dNh2.");
        QTest::newRow("tgid") << flags("(  123) [000] d..2");
        QTest::newRow("unknown tgid") << flags("(-----) [000] d..2");
        QTest::newRow("latency") << flags("  0d..2.");
        QTest::newRow("latency-format") << replaced(flags("0d..2"), R"(0\.0+(\d+):)", "\\1us+:");
        QTest::newRow("nanoseconds") << replaced(text, R"((\.\d{6}):)", "\\1000:");
        QTest::newRow("odd name") << replaced(text, "<...>", "a-1 [b]: c-2");
        QTest::newRow("raw") << replaced(replaced(text, "=S ==>", "=1"), "=R ==>", "=0");
        QTest::newRow("plugin") << replaced(
            replaced(text, R"(\w*comm=(\w+) \w*pid=(\d+) \w*prio=(\d+))", "\\1:\\2 [\\3]"),
            "prev_state=", "");
        QTest::newRow("atrace") << "capturing trace... done\nTRACE:\n# tracer: nop\n" + text;
        QTest::newRow("systrace") << "<!DOCTYPE html>\n<script>\n" + change(1, 5, "S", 6)
                + "</script>\n<script class=\"trace-data\" type=\"application/text\">\n" + text
                + "</script>\n<script class=\"trace-data\">\n{\"traceEvents\": []}</script>\n";
        QTest::newRow("old systrace") << "<html>\nvar linuxPerfData = \"\\\n"
                + QString(text).replace("\n", "\\n\\\n") + "\\n\";\n</script>\n</html>\n";
        QTest::newRow("title and blank rows") << "Run 3\n\n" + replaced(text, "\n", "\r\n\r\n");
        QTest::newRow("tabs") << replaced(text, " +", "\t");
        QTest::newRow("spreadsheet") << replaced(text, "^(.+)$", "\"\\1\";;\n;;");
        QTest::newRow("letter case") << replaced(replaced(text, "sched_", "SCHED_"), "pid", "PID");
    }

    void readsEveryLayout()
    {
        QFETCH(QString, text);
        Imported trace(text.toUtf8());
        QCOMPARE(trace.answer(kSlices), "t1 30 40");
        QCOMPARE(trace.answer(kJobs), "t1 20 40");
        QCOMPARE(trace.problems(), "");
    }

    void readsOddNamesAndPriorities()
    {
        Imported trace(
            (row(1, 0, "sched_switch: swapper/0:0 [120] R ==> a:1 [b]-c:7 [9]")
             + row(2, 7,
                   "sched_switch: prev_comm=a:1 [b]-c prev_pid=7 prev_prio=9 prev_state=S ==> "
                   "next_comm=Web Content next_pid=8 next_prio=120"))
                .toUtf8());
        QCOMPARE(trace.answer("SELECT name, os_id, priority FROM entity WHERE os_id ORDER BY 2"),
                 "a:1 [b]-c 7 90; Web Content 8 -21");
    }

    void onlySleepEndsAJob_data()
    {
        QTest::addColumn<bool>("ends");
        for (const char *state : {"S", "I", "D|N", "x", "Z", "1", "64", "128", "1026"})
            QTest::newRow(state) << true;
        for (const char *state : {"R", "R+", "S+", "D", "D|K", "T", "0", "130", "256", "4096"})
            QTest::newRow(state) << false;
    }

    void onlySleepEndsAJob()
    {
        QFETCH(bool, ends);
        Imported trace((change(10, 1, "S", 0) + wake(20, 0, 1) + change(30, 0, "R", 1)
                        + change(40, 1, QTest::currentDataTag(), 0) + wake(50, 0, 1)
                        + change(60, 0, "R", 1) + change(70, 1, "S", 0))
                           .toUtf8());
        QCOMPARE(trace.answer(kJobs), ends ? "t1 20 40; t1 50 70" : "t1 20 70");
    }

    void correctsKernelsThatShiftTheStates()
    {
        Imported trace((change(5, 0, "S", 1) + change(10, 1, "D", 0) + wake(20, 0, 1)
                        + change(30, 0, "S", 1) + change(32, 1, "S", 2) + change(34, 2, "D", 1)
                        + change(36, 1, "T", 0) + wake(37, 0, 1) + change(38, 0, "S", 1)
                        + change(40, 1, "R+", 0))
                           .toUtf8());
        QCOMPARE(trace.answer(kJobs), "t1 20 40");
    }

    void correctsShiftedStatesBeforeTheCpuFirstIdles()
    {
        Imported trace((change(10, 1, "D", 2) + wake(20, 2, 1) + change(30, 2, "S", 1)
                        + change(32, 1, "S", 2) + change(34, 2, "D", 1) + change(40, 1, "D", 0)
                        + change(50, 0, "S", 2))
                           .toUtf8());
        QCOMPARE(trace.answer(kJobs), "t1 20 40");
    }

    void activatesAtTheFirstWakeupThatSucceeds()
    {
        Imported trace((change(10, 1, "S", 0)
                        + row(15, 0, "sched_wakeup: t1:1 [120] success=0 CPU:000")
                        + wake(20, 0, 1, "sched_waking") + wake(25, 0, 1) + change(30, 0, "R", 1)
                        + change(40, 1, "X", 0) + wake(50, 0, 1, "sched_wakeup_new")
                        + change(60, 0, "R", 1) + change(70, 1, "S", 0))
                           .toUtf8());
        QCOMPARE(trace.answer(kJobs), "t1 20 40; t1 50 70");
        QCOMPARE(trace.answer("SELECT count(*) FROM entity WHERE os_id = 1"), "2");
    }

    void nestsInterrupts()
    {
        Imported trace((row(1, 0, "ipi_entry: (Rescheduling interrupts)")
                        + row(2, 0, "ipi_exit: (Rescheduling interrupts)")
                        + row(3, 0, "softirq_exit: vec=1 [action=TIMER]") + change(10, 0, "R", 1)
                        + row(20, 1, "softirq_entry: vec=3 [action=NET_RX]")
                        + row(22, 1, "irq_handler_entry: irq=30 name=eth0 rx")
                        + row(24, 1, "irq_handler_exit: irq=30 ret=handled")
                        + row(26, 1, "softirq_exit: vec=3 [action=NET_RX]")
                        + row(30, 1, "local_timer_entry: vector=236")
                        + row(32, 1, "local_timer_exit: vector=236") + change(40, 1, "S", 0))
                           .toUtf8());
        QCOMPARE(trace.answer(kSlices),
                 "Rescheduling interrupts 1 2; t1 10 20; softirq NET_RX 20 22; irq 30 eth0 rx 22 "
                 "24; softirq NET_RX 24 26; t1 26 30; local_timer 30 32; t1 32 40");
        QCOMPARE(trace.problems(), "");
    }

    void suspendsASoftirqWithItsThread()
    {
        const QString entry = "softirq_entry: vec=1";
        const QString exit = "softirq_exit: vec=1";
        Imported trace((change(1, 0, "R", 1) + row(2, 1, entry) + row(3, 1, exit) + row(4, 1, entry)
                        + change(5, 1, "R+", 2) + change(7, 2, "S", 1) + row(8, 1, exit)
                        + change(9, 1, "S", 0))
                           .toUtf8());
        QCOMPARE(trace.answer(QString("SELECT * FROM (%1) WHERE name != 't1'").arg(kSlices)),
                 "softirq TIMER 2 3; softirq TIMER 4 5; t2 5 7; softirq TIMER 7 8");
        QCOMPARE(trace.problems(), "");
    }

    void readsMarkers()
    {
        Imported trace((change(10, 0, "R", 1) + row(11, 1, "tracing_mark_write: E|1")
                        + row(12, 1, "tracing_mark_write: B|1|outer")
                        + row(13, 1, "print: tracing_mark_write: B|1|inner")
                        + row(14, 1, "print: ip=tracing_mark_write buf=E")
                        + row(15, 1, "tracing_mark_write: C|1|depth|-4")
                        + row(16, 1, "tracing_mark_write: two") + "lines\n"
                        + row(17, 1, "tracing_mark_write: E|1") + change(20, 1, "S", 0))
                           .toUtf8());
        QCOMPARE(trace.answer(kSlices), "t1 10 20; outer 12 17; inner 13 14");
        QCOMPARE(trace.answer("SELECT name, kind FROM channel"),
                 "depth (1) value; trace_marker log");
        QCOMPARE(trace.answer("SELECT text FROM text"), "two; lines");
        QCOMPARE(trace.problems(), "");
    }

    void creditsNoOneWithAGap_data()
    {
        QTest::addColumn<QString>("gap");
        QTest::addColumn<QString>("problem");
        QTest::newRow("tracefs") << "CPU:0 [LOST 12 EVENTS]\n"
                                 << "KernelDropped";
        QTest::newRow("trace-cmd") << "CPU:0 [EVENTS DROPPED]\n"
                                   << "KernelDropped";
        QTest::newRow("unannounced") << ""
                                     << "UnbalancedSwitch";
        QTest::newRow("another thread's event") << wake(50, 2, 4) << "UnbalancedSwitch";
        QTest::newRow("cut row") << change(50, 1, "S", 2).chopped(30) + '\n'
                                 << "UnbalancedSwitch; UnreadableRows";
    }

    void creditsNoOneWithAGap()
    {
        QFETCH(QString, gap);
        QFETCH(QString, problem);
        Imported trace((change(10, 0, "R", 1) + wake(20, 1, 3) + gap + change(60, 2, "S", 3)
                        + change(70, 3, "S", 0))
                           .toUtf8());
        const bool seenLonger = gap.contains("sched_switch");
        QCOMPARE(trace.answer(kSlices), seenLonger ? "t1 10 50; t3 60 70" : "t1 10 20; t3 60 70");
        QCOMPARE(trace.problems(), problem);
    }

    void forgetsWakeupsFromBeforeABufferStarted()
    {
        Imported trace((change(10, 1, "S", 0) + wake(20, 0, 1) + "##### CPU 1 buffer started ####\n"
                        + change(800, 0, "R", 1, 1) + change(900, 1, "S", 0, 1))
                           .toUtf8());
        QCOMPARE(trace.answer(kSlices), "t1 800 900");
        QCOMPARE(trace.answer("SELECT count(*) FROM job WHERE complete AND rt_ns > 100000"), "0");
        QCOMPARE(trace.problems(), "RingWrapped");
    }

    void aCpuThatBeginsLaterInAWrappedRingIsLostUntilThen_data()
    {
        QTest::addColumn<QString>("header");
        QTest::addColumn<QString>("losses");
        QTest::newRow("whole") << "# entries-in-buffer/entries-written: 6/6   #P:2\n"
                               << "";
        QTest::newRow("overwritten") << "# entries-in-buffer/entries-written: 6/90   #P:2\n"
                                     << "CPU 1 10000 800000";
        QTest::newRow("latency") << "# latency: 0 us, #6/90, CPU#0 | (M:preempt VP:0, #P:2)\n"
                                 << "CPU 1 10000 800000";
    }

    void aCpuThatBeginsLaterInAWrappedRingIsLostUntilThen()
    {
        QFETCH(QString, header);
        QFETCH(QString, losses);
        Imported trace(
            (header + simple() + change(800, 0, "R", 2, 1) + change(900, 2, "S", 0, 1)).toUtf8());
        QCOMPARE(trace.answer("SELECT name, start_ns, end_ns FROM loss JOIN core ON id = core_id"),
                 losses);
        QCOMPARE(trace.problems(), losses.isEmpty() ? "" : "RingWrapped");
    }

    void saysWhereUnreadableRowsLie_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("doubts");
        const QString cut = wake(50, 0, 1).chopped(25) + '\n';
        const QString headless = change(5, 2, "S", 1).mid(40);
        const QString later = wake(60, 0, 1) + wake(70, 0, 2);
        QTest::newRow("between rows")
            << simple() + cut + "noise\n" + later << "UnreadableRows 40..60";
        QTest::newRow("joined late") << headless + simple() << "";
        QTest::newRow("several first")
            << headless + headless + simple() << "UnreadableRows start..10";
        QTest::newRow("the last is cut") << simple() + cut << "";
        QTest::newRow("several last") << simple() + cut + cut << "UnreadableRows 40..end";
        QTest::newRow("a stack") << simple() + row(45, 0, "<stack trace>") + " => schedule\n"
                + later << "";
    }

    void saysWhereUnreadableRowsLie()
    {
        QFETCH(QString, text);
        Imported trace(text.toUtf8());
        QTEST(doubtsOf(trace, kUs), "doubts");
    }

    void aNameMayLookLikeAnything_data()
    {
        QTest::addColumn<bool>("isCompact");
        for (const char *name :
             {"a pid=7", "a pid=7 prio=1", "x prev_pid=7", "x next_pid=7", "a success=0 b",
              "a ==> b", "comm=a", "prev_comm=a", "a-7 [0] 1: b"}) {
            QTest::addRow("%s", name) << false;
            QTest::addRow("%s/compact", name) << true;
        }
    }

    void aNameMayLookLikeAnything()
    {
        QFETCH(bool, isCompact);
        const QString name = QString(QTest::currentDataTag()).section('/', 0, 0);
        QString text = simple();
        if (isCompact)
            text = replaced(text, R"(\w*comm=(\w+) \w*pid=(\d+) \w*prio=(\d+))", "\\1:\\2 [\\3]")
                       .remove("prev_state=");
        Imported trace(text.replace("t1", name).replace("<...>-1 ", name + "-1 ").toUtf8());
        QCOMPARE(trace.answer(kJobs), name + " 20 40");
        QCOMPARE(namesOf(trace), name);
        QCOMPARE(trace.problems(), "");
    }

    void keepsEarlierNamesButAParents()
    {
        const auto called = [](QString text, const char *name) { return text.replace("t2", name); };
        Imported trace((replaced(change(10, 0, "R", 1), "t1", "sh")
                        + called(wake(20, 1, 2, "sched_wakeup_new"), "t1")
                        + called(change(30, 1, "S", 2), "t1")
                        + called(change(40, 2, "R", 1), "control")
                        + called(change(50, 1, "S", 2), "done"))
                           .toUtf8());
        QCOMPARE(namesOf(trace), "sh > t1; control > done");
    }

    void aThreadThatExitsIsDeleted()
    {
        const QString text =
            simple() + change(50, 0, "R", 2) + change(60, 2, "Z", 3) + change(70, 3, "X", 0);
        QCOMPARE(eventsOf(text.toUtf8(), EventKind::Delete, kUs), "t2 60; t3 70");
    }

    void joinedTracesAreRunsOrHaveAGap()
    {
        const QString first = "# tracer: nop\n" + simple();
        QCOMPARE(eventsOf((first + first).toUtf8(), EventKind::Restart, kUs), "- 10");
        Imported later((first + "# tracer: nop\n" + wake(90, 0, 1)).toUtf8());
        QCOMPARE(later.answer("SELECT start_ns, end_ns FROM loss"), "40000 90000");
    }

    void needsTheRateOfACounter()
    {
        const QByteArray text = replaced(simple(), R"(0\.0+(\d+):)", "\\1:").toUtf8();
        QCOMPARE(Imported(text).problems(), "ClockRateUnknown");
        Imported scaled(text, {.tick = TickScale::ofRate(500'000)});
        QCOMPARE(scaled.answer(kSlices), "t1 60 80");
        QCOMPARE(scaled.problems(), "");
    }

    void showsOtherEventsOnLanes()
    {
        Imported trace((row(1, 5, "cpu_frequency: state=850000 cpu_id=2")
                        + row(2, 5, "cdev_update: type=fan target=1") + row(3, 5, "sys_read(fd: 3)")
                        + row(4, 5, "mutex_lock <-vfs_read"))
                           .toUtf8());
        QCOMPARE(trace.answer("SELECT name, kind FROM channel"),
                 "CPU 2 frequency (kHz) value; cdev_update mark; sys_enter mark; function mark");
        QCOMPARE(trace.problems(), "NoSwitches");
    }

    void keepsTheFieldsOfOtherEvents_data()
    {
        QTest::addColumn<QString>("printed");
        QTest::addColumn<QString>("fields");
        const auto add = [](const char *printed, const char *fields) {
            QTest::newRow(printed) << printed << fields;
        };
        add("e: a=-1 b=0x10 c=2.5 d=two words", "a=-1 b=16 c=2.5 d='two words'");
        add("e: comm=12 pid=007 mask=00000010", "comm='12' pid=7 mask='00000010'");
        add("e: p=ffffffffffffff00 now=1000000000000000", "p=-256 now=1000000000000000");
        add("e: runtime=320 [ns] next=1", "runtime=320 next=1");
        add("e: vec=6 [action=TASKLET]", "vec=6 action='TASKLET'");
        add("e: dev 8,0 ino=5, load={24 19} v=1.2.3 w=",
            "text='dev 8,0' ino=5 load='{24 19}' v='1.2.3' w=''");
        add("e: a[0]=1 =2 x==y", "text='a[0]=1 =2' x='=y'");
        add("sys_read(fd: a, count: 0x10)", "syscall='read' fd=10 count=16");
        add("sys_read -> 0xfffffffffffffff5", "syscall='read' ret=-11");
        add("sys_enter: NR 172 (29, c350)", "id=172 args[0]=41 args[1]=50000");
        add("sys_exit: NR 172 = -4", "id=172 ret=-4");
        add("sys_enter_futex: op=FUTEX_WAIT val=0x1", "op='FUTEX_WAIT' val=1");
        add("mutex_lock <-vfs_read", "ip='mutex_lock' parent_ip='vfs_read'");
        add("bprint: f: x=1\n y=2\n z", "text='f: x=1' more='y=2 z'");
        add("e:", "-");
    }

    void keepsTheFieldsOfOtherEvents()
    {
        QFETCH(QString, printed);
        QFETCH(QString, fields);
        Imported trace(("# tracer: nop\n" + row(1, 5, printed, 2)).toUtf8());
        QCOMPARE(trace.answer(kEventsWithFields).section(' ', 1), "Thread 5 CPU 2 " + fields);
    }

    void anEventInAnInterruptIsNotItsThreads()
    {
        Imported trace((change(1, 0, "R", 5) + row(2, 5, "a: n=1")
                        + row(3, 5, "irq_handler_entry: irq=7 name=uart") + row(4, 5, "b: n=2")
                        + row(5, 5, "irq_handler_exit: irq=7 ret=handled")
                        + row(6, 5, "tracing_mark_write: hello") + change(7, 5, "S", 0)
                        + row(8, 0, "a: n=3"))
                           .toUtf8());
        QCOMPARE(trace.answer(kEventsWithFields),
                 "a t5 CPU 0 n=1; b irq 7 uart CPU 0 n=2; trace_marker t5 CPU 0 text='hello'; "
                 "a Idle CPU 0 n=3");
    }

    void aRareNameIsKeptWhenTheLanesRunOut()
    {
        QString text;
        for (int kind = 0; kind <= 2000; ++kind)
            text += row(kind, 5, QString("e%1: n=%1").arg(kind));
        QCOMPARE(Imported(text.toUtf8()).rows(kEventsWithFields).last(),
                 "other events Thread 5 CPU 0 event='e2000' n=2000");
    }

    void refusesWithTheReason()
    {
        QCOMPARE(errorOf([] { Imported{"# tracer: nop\n#\n"}; }), ErrorCode::NoEvents);
        QCOMPARE(errorOf([] { Imported{"# tracer: function_graph\n 0) 0.5 us | f();\n"}; }),
                 ErrorCode::BadHeader);
        QCOMPARE(errorOf([] { Imported{"TRACE:\n\x78\x9c\x01\x02"}; }), ErrorCode::BadHeader);
    }

    void leavesOtherTextAlone()
    {
        QVERIFY(recognised(simple().toUtf8()));
        QVERIFY(!recognised("  rt-app-1  12 [000] 1.000001: sched:sched_switch: a:1 [120] S\n"));
        QVERIFY(!recognised("  :-1  -1 [000] 1.000001: 1 cycles: ffff f\n"));
        QVERIFY(!recognised("  worker-1  12 1.000001: cycles: ffff f\n"));
        QVERIFY(!recognised("100,Core-1,0,T,task-2,0,start\n"));
    }

    void findsOnlyTrueFaultsInPublicFiles()
    {
        const QDir corpus(CPT_SOURCE_DIR "/../shared/corpus/ftrace");
        if (!corpus.exists())
            QSKIP("No public captures");
        QStringList found;
        for (const QFileInfo &entry : corpus.entryInfoList(QDir::Files)) {
            QFile file(entry.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly));
            if (const QString problems = Imported(file.readAll()).problems(); !problems.isEmpty())
                found << entry.fileName() + ": " + problems;
        }
        // The last file has a row out of order, and ends in a cut row.
        QCOMPARE(found.join('\n'),
                 "tc_trace-android-sched-irq-syscall.txt: RingWrapped\n"
                 "tc_trace-android-sched-irq.txt: RingWrapped\n"
                 "trappy_doc_trace.txt: NoSwitches\n"
                 "trappy_tests_trace_idle_unsorted.txt: EndsInRecord; TimeBackwards");
    }
};

CPT_TEST(FtraceTest)

} // namespace ftrace_test

#include "ftrace_test.moc"
