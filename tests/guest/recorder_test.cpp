// Runs the static recorder in the guest on programs/ticker.c, whose work is known by construction.
#include "tests/guest/guest.h"

#include <QRegularExpression>

#include "tests/support/runner.h"

namespace recorder_test {

using namespace cpt::test;

namespace {

constexpr auto kRootScript = R"(
record -o plain.txt -- ticker 30
record32 -o foreign.txt -- ticker 30
record -o function.txt --function step -- ticker 30
record -o system.txt --system --function step -- ticker 30
record -o signals.txt --function step -- ticker 30 0 signals
record -o flood.txt -- ticker 1 0 flood
record -o limit.txt --duration 30ms -- ticker 5000
unshare -p -f record -o container.txt -- ticker 30

ticker 5000 &
other=$!
record -o beside.txt --function step -- ticker 30
record -o attached.txt --pid $other --duration 50ms --function step
record -o interrupted.txt --pid $other &
sleep 0.15; kill $!; wait $!
record -o killed.txt --pid $other --function step &
sleep 0.15; kill -KILL $!
record -o terminated.txt --pid $other &
sleep 0.3; kill $other; wait $!

ticker 200 7 &
record -o status.txt --pid $!
ticker 200 crash &
record -o crash.txt --pid $!
ticker 5000 0 threads &
record -o threads.txt --pid $! --duration 50ms
kill $!

mkdir /tmp/small
mount -t tmpfs -o size=64k small /tmp/small
record -o /tmp/small/full.txt -- ticker 150 2>full.err || echo $? >>full.err
ls -A /tmp/small >full.left
ls -A >all.left
)";

constexpr auto kUserScript = R"(
for level in 3 2 1; do
    echo $level >/proc/sys/kernel/perf_event_paranoid
    as_user record -o user$level.txt -- ticker 30 2>user$level.err || true
done
as_user record -o no.txt --system -- ticker 1 2>system.err || true
as_user record -o no.txt --function step -- ticker 1 2>function.err || true
as_user record -o no.txt --pid 1 2>attach.err || true
echo 2 >/proc/sys/kernel/perf_event_paranoid
as_user perfmon record -o perfmon.txt -- ticker 30
mount -o remount,mode=750,gid=65534 /sys/kernel/tracing
as_user perfmon record -o group.txt -- ticker 30
)";

} // namespace

class RecorderTest : public QObject {
    Q_OBJECT

    Guest m_guest;

    /// Counts the lines of `file` that match.
    qsizetype linesIn(const QString &file, const QString &pattern) const
    {
        return QString(m_guest.read(file)).split('\n').filter(QRegularExpression(pattern)).size();
    }

    QString problemsOf(const QString &file)
    {
        return m_guest.answer(file, "SELECT kind FROM problem WHERE severity <> 'note' ORDER BY 1");
    }

    /// Returns how many slices of `tick` have the one page fault of a cycle.
    int cyclesCountedIn(const QString &file)
    {
        return m_guest
            .answer(file,
                    "SELECT count(*) FROM slice_counter JOIN entity e ON e.id = entity_id "
                    "WHERE name = 'tick' AND counter = 'page-faults' AND delta = 1")
            .toInt();
    }

private slots:
    void initTestCase()
    {
        CPT_REQUIRE_GUEST();
        m_guest.install("ticker");
        m_guest.install("as_user");
        m_guest.install(CPT_RECORDER_ARM64, "record");
        m_guest.install(CPT_RECORDER_ARMV7, "record32");
        const Outcome run = m_guest.boot(QByteArray(kRootScript) + kUserScript);
        QVERIFY2(run.status == 0, run.out);
    }

    void eachCycleHasItsSleepTimerWakeUpAndCounts_data()
    {
        QTest::addColumn<QString>("file");
        for (const char *file : {"plain.txt", "function.txt", "system.txt", "container.txt",
                                 "beside.txt", "group.txt"})
            QTest::newRow(file) << file;
    }

    void eachCycleHasItsSleepTimerWakeUpAndCounts()
    {
        QFETCH(QString, file);
        QCOMPARE(linesIn(file, "^ *tick .*sys_enter_clock_nanosleep:"), 30);
        QCOMPARE(linesIn(file, "^ *tick .*sys_exit_clock_nanosleep: 0x0"), 30);
        QCOMPARE(linesIn(file, "^ *tick .*hrtimer_start:"), 30);
        // A real-time thread's timer fires in a hard interrupt, and a plain user's in a soft one.
        const QString origin = file == "group.txt" ? "prio=120 .*common_flags=0x[19].$"
                                                   : "prio=19 .*common_flags=0x.?[89a-f]$";
        QVERIFY(linesIn(file, "sched_waking: comm=tick .* " + origin) >= 30);
        // Some slices also start or end the thread, or set up a probe.
        QVERIFY(cyclesCountedIn(file) >= 27);
        QCOMPARE(problemsOf(file), "");
    }

    void otherProcessesAreLeftOut()
    {
        // The other ticker ran for half a second, and the recorded one for 30 cycles.
        QVERIFY(linesIn("beside.txt", "sched_waking: comm=tick ") <= 32);
        QCOMPARE(linesIn("plain.txt", "irq_handler_entry"), 0);
        QVERIFY(linesIn("system.txt", "irq_handler_entry: .* name=arch_timer") >= 30);
        QCOMPARE(linesIn("system.txt", "(hrtimer|function)=0xffff"), 0);
    }

    void eachCallOfAFunctionHasItsCounts_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<int>("calls");
        QTest::newRow("a command") << "function.txt" << 30;
        QTest::newRow("the system") << "system.txt" << 30;
        QTest::newRow("beside the same program") << "beside.txt" << 30;
        QTest::newRow("with signals") << "signals.txt" << 30;
        QTest::newRow("attached for 50 ms") << "attached.txt" << 49;
    }

    void eachCallOfAFunctionHasItsCounts()
    {
        QFETCH(QString, file);
        QFETCH(int, calls);
        const int found =
            m_guest
                .answer(file,
                        "SELECT count(*) FROM job_counter JOIN entity e ON e.id = entity_id "
                        "WHERE name = 'step' AND counter = 'instructions' AND delta >= 50000")
                .toInt();
        QVERIFY2(found == calls || (file == "attached.txt" && found == calls + 1),
                 qPrintable(QString::number(found)));
        // The probes cost about 9,000, and a tick or the first call a little more.
        const int usual =
            m_guest
                .answer(file,
                        "SELECT min(delta) FROM job_counter JOIN entity e ON e.id = entity_id "
                        "WHERE name = 'step' AND counter = 'instructions'")
                .toInt();
        QVERIFY2(usual >= 50'000 && usual < 65'000, qPrintable(QString::number(usual)));
    }

    void aRealTimeThreadIsStoppedAtOneSignalAtMost()
    {
        QVERIFY(linesIn("signals.txt", "prev_comm=tick .* prev_state=t") <= 1);
        QCOMPARE(linesIn("signals.txt", "sys_exit_rt_sigsuspend"), 30);
    }

    void saysHowTheProgramEnded_data()
    {
        QTest::addColumn<QString>("ending");
        QTest::addColumn<QString>("problems");
        QTest::newRow("limit.txt") << "stopped 15"
                                   << "";
        QTest::newRow("attached.txt") << "running"
                                      << "";
        QTest::newRow("interrupted.txt") << "running"
                                         << "";
        QTest::newRow("terminated.txt") << "killed 15"
                                        << "CommandCrashed";
        QTest::newRow("status.txt") << "exited 7"
                                    << "CommandFailed";
        QTest::newRow("crash.txt") << "killed 11"
                                   << "CommandCrashed";
    }

    void saysHowTheProgramEnded()
    {
        QFETCH(QString, ending);
        const QString file = QTest::currentDataTag();
        QCOMPARE(linesIn(file, "^# command: " + ending + '$'), 1);
        QTEST(problemsOf(file), "problems");
    }

    void theProcessOutlivesRecordersThatAreStoppedOrKilled()
    {
        // This recording came after theirs.
        QVERIFY(cyclesCountedIn("terminated.txt") > 50);
        QVERIFY(!m_guest.exists("killed.txt"));
        QVERIFY(!m_guest.read("all.left").contains(".counterpoint-"));
    }

    void threadsMadeWhileAttachedAreRecordedOnce()
    {
        // Each of 50 cycles makes a thread that sleeps twice. The ends cut up to three threads.
        const qsizetype made = linesIn("threads.txt", "PERF_RECORD_FORK");
        const qsizetype sleeps = linesIn("threads.txt", "^ *visitor .*sys_enter_clock_nanosleep");
        QVERIFY2(qAbs(made - 50) <= 1 && qAbs(sleeps - 100) <= 3,
                 qPrintable(QString("%1, %2").arg(made).arg(sleeps)));
        QCOMPARE(problemsOf("threads.txt"), "");
    }

    void aLossIsReported() { QCOMPARE(problemsOf("flood.txt"), "KernelDropped"); }

    void aFullDiskIsAnErrorThatLeavesNothing()
    {
        const QByteArray error = m_guest.read("full.err");
        QVERIFY2(error.contains("full.txt: No space left") && error.endsWith("\n2\n"), error);
        QCOMPARE(m_guest.read("full.left"), "");
    }

    void callsOfAnotherWordSizeAreNotMisnamed()
    {
        QCOMPARE(linesIn("foreign.txt", "syscalls:"), 0);
        QCOMPARE(linesIn("foreign.txt", "^# problem: TracepointsMissing"), 1);
        QVERIFY(cyclesCountedIn("foreign.txt") >= 27);
    }

    void aPlainUserGetsWhatIsAllowedAndIsToldTheRest()
    {
        QVERIFY(m_guest.read("user3.err").contains("perf_event_paranoid is 3"));
        QCOMPARE(problemsOf("user2.txt"), "CountersNeedPrivilege; TracingUnavailable");
        QVERIFY(linesIn("user2.txt", "^ *tick .*SWITCH IN") >= 30);
        for (const char *file : {"user1.txt", "perfmon.txt"}) {
            QCOMPARE(problemsOf(file), "TracingUnavailable");
            QVERIFY(cyclesCountedIn(file) >= 27);
        }
        QVERIFY(m_guest.read("system.err").contains("whole system cannot be recorded"));
        QVERIFY(m_guest.read("function.err").contains("step cannot be recorded"));
        QVERIFY(m_guest.read("attach.err").contains("Cannot attach to process 1"));
        QVERIFY(!m_guest.exists("no.txt"));
    }
};

CPT_TEST(RecorderTest)

} // namespace recorder_test

#include "recorder_test.moc"
