#include "model/analysis/settings/entity_matcher.h"
#include "tests/decode/findings.h"
#include "tests/support/runner.h"

namespace perf_program_test {

using namespace cpt;
using namespace cpt::test;

namespace {

struct Thread {
    const char *name;
    int pid;
    int tid;
    int priority = 120;

    bool isOurs() const { return pid == 40; }
};

constexpr Thread kIdle{"swapper", 0, 0};
constexpr Thread kCtrl{"ctrl", 40, 41, 19};
constexpr Thread kAlarm{"alarm", 40, 42, 9};
constexpr Thread kHog{"hog", 90, 90, 5};
constexpr Thread kDisk{"disk", 91, 91, 5};
constexpr int kInInterrupt = 0x9;

/// Writes what `counterpoint record` does of the process 40. Times are in microseconds.
class Recording {
public:
    explicit Recording(const QByteArray &notes = {}) : m_text("# counterpoint record 2\n" + notes)
    {
    }

    void line(int us, int cpu, const Thread &thread, const QString &text)
    {
        m_text += (QString::asprintf("%s %d/%d [%03d] 1.%06d000: ", thread.name, thread.pid,
                                     thread.tid, cpu, us)
                   + text + '\n')
                      .toUtf8();
    }

    void tracepoint(int us, int cpu, const Thread &from, const char *state, const Thread &to)
    {
        line(us, cpu, from,
             QString::asprintf("sched:sched_switch: prev_comm=%s prev_pid=%d prev_prio=%d "
                               "prev_state=%s ==> next_comm=%s next_pid=%d next_prio=%d",
                               from.name, from.tid, from.priority, state, to.name, to.tid,
                               to.priority));
    }

    /// Each slice of the program has three page faults.
    void change(int us, int cpu, const Thread &from, const char *state, const Thread &to)
    {
        tracepoint(us, cpu, from, state, to);
        if (from.isOurs()) {
            line(us, cpu, from, "1 cs:");
            line(us, cpu, from, "3 page-faults:");
            line(us, cpu, from,
                 *state == 'X'
                     ? QString("PERF_RECORD_EXIT(40:%1):(40:%1)").arg(from.tid)
                     : QString("PERF_RECORD_SWITCH OUT") + (*state == 'R' ? " preempt" : ""));
        }
        if (to.isOurs())
            line(us, cpu, to, "PERF_RECORD_SWITCH IN");
    }

    /// A wake-up always names CPU 0, as it names the thread's last CPU.
    void wake(int us, int cpu, const Thread &by, const Thread &woken, std::optional<int> flags = 0)
    {
        line(us, cpu, by,
             QString::asprintf("sched:sched_waking: comm=%s pid=%d prio=%d target_cpu=000",
                               woken.name, woken.tid, woken.priority)
                 + (flags ? QString::asprintf(" common_flags=0x%x", *flags) : ""));
    }

    QByteArray text() const { return m_text + "# end\n"; }
    QByteArray textOfPerf() const { return m_text.mid(m_text.indexOf('\n') + 1); }

private:
    QByteArray m_text;
};

/// Returns a recording in which `ctrl` has run from 0 to 10, and sleeps.
Recording afterStart()
{
    Recording recording("# counter: page-faults\n");
    recording.change(0, 0, kIdle, "R", kCtrl);
    recording.change(10, 0, kCtrl, "S", kIdle);
    return recording;
}

QString slices(Imported &capture)
{
    return capture.answer(
        "SELECT e.name, c.name, start_ns / 1000 - 1000000, end_ns / 1000 - 1000000 "
        "FROM slice JOIN entity e ON e.id = entity_id "
        "JOIN core c ON c.id = core_id WHERE end_ns > 1000010000 ORDER BY 3, 2");
}

QString wakers(Imported &capture)
{
    return capture.answer("SELECT e.name, w.name FROM wakeup JOIN entity e ON e.id = entity_id "
                          "LEFT JOIN entity w ON w.id = waker_id ORDER BY start_ns");
}

} // namespace

class PerfProgramTest : public QObject {
    Q_OBJECT

private slots:
    void aStandInHasTheCpuOnlyWhileAThreadWaitsForIt()
    {
        Recording recording = afterStart();
        recording.wake(100, 0, kIdle, kCtrl, kInInterrupt);
        recording.change(105, 0, kIdle, "R", kCtrl);
        recording.change(120, 0, kCtrl, "R+", kHog);
        recording.wake(130, 0, {":90", 90, 90}, kAlarm);
        recording.change(140, 0, kHog, "R+", kAlarm);
        recording.change(150, 0, kAlarm, "S", kHog);
        recording.change(170, 0, kDisk, "S", kCtrl);
        recording.change(180, 0, kCtrl, "S", kHog);
        recording.line(900, 0, kCtrl, "PERF_RECORD_FINISHED_ROUND");
        Imported capture(recording.text());

        QCOMPARE(slices(capture),
                 "Idle or others CPU 0 100 105; ctrl CPU 0 105 120; hog or others CPU 0 120 140; "
                 "alarm CPU 0 140 150; hog, disk or others CPU 0 150 170; ctrl CPU 0 170 180");
        QCOMPARE(capture.answer("SELECT name, priority, rt_ns, cet_ns, preempted_ns FROM job JOIN "
                                "entity ON id = entity_id WHERE start_ns > 1000010000 ORDER BY 3"),
                 "alarm 90 20000 10000 0; ctrl 80 80000 25000 50000");
        QCOMPARE(wakers(capture), "ctrl unnamed interrupt; alarm hog (not recorded)");
        QCOMPARE(capture.answer("SELECT name, sum(delta), max(quality) FROM slice_counter JOIN "
                                "entity ON id = entity_id GROUP BY 1"),
                 "alarm 3 exact; ctrl 9 exact");
        QCOMPARE(EntityMatcher(capture.store().capture()).matching("hog*").size(), 0U);
        QCOMPARE(capture.problems(), "OnlySomeThreads");
        QCOMPARE(capture.answer("SELECT end_ns FROM capture"), "1000900000");
    }

    void aStandInHasNoJobsAndEndsAtEachSwitchThatIsSeen()
    {
        Recording recording = afterStart();
        for (int us = 100; us < 600; us += 100) {
            recording.wake(us, 0, kIdle, kCtrl, kInInterrupt);
            recording.change(us + 5, 0, kIdle, "R", kCtrl);
            recording.change(us + 10, 0, kCtrl, "R+", kDisk);
            recording.change(us + 12, 0, kDisk, "S", kHog);
            recording.change(us + 40, 0, kHog, "S", kCtrl);
            recording.change(us + 50, 0, kCtrl, "S", kIdle);
        }
        Imported capture(recording.text());
        QVERIFY(
            slices(capture).contains("disk or others CPU 0 110 112; hog or others CPU 0 112 140"));
        QCOMPARE(capture.answer("SELECT DISTINCT name FROM entity WHERE id IN (SELECT entity_id "
                                "FROM job UNION SELECT entity_id FROM unstarted_job)"),
                 "ctrl");
    }

    void aWokenThreadWaitsForTheCpuThatItGets()
    {
        Recording recording = afterStart();
        recording.wake(100, 0, kDisk, kCtrl);
        recording.change(160, 1, kHog, "S", kCtrl);
        recording.change(170, 1, kCtrl, "R+", kHog);
        recording.change(175, 0, kIdle, "R", kCtrl);
        recording.change(180, 0, kCtrl, "S", kIdle);
        Imported capture(recording.text());
        QCOMPARE(slices(capture),
                 "hog or others CPU 1 100 160; ctrl CPU 1 160 170; hog or others CPU 1 170 175; "
                 "ctrl CPU 0 175 180");
        QCOMPARE(capture.problems(), "OnlySomeThreads");
    }

    void strangersOfOneNameMayHoldTwoCpus()
    {
        Recording recording = afterStart();
        recording.change(20, 0, kIdle, "R", kCtrl);
        recording.change(20, 1, kIdle, "R", kAlarm);
        recording.change(30, 0, kCtrl, "R+", kHog);
        recording.change(31, 1, kAlarm, "R+", {"hog", 90, 92});
        recording.line(50, 0, kCtrl, "PERF_RECORD_FINISHED_ROUND");
        Imported capture(recording.text());
        QVERIFY(slices(capture).endsWith("hog or others CPU 0 30 50; hog or others CPU 1 31 50"));
        QCOMPARE(capture.problems(), "OnlySomeThreads");
    }

    void aWokenStrangerGetsNoJob()
    {
        Recording recording = afterStart();
        recording.change(20, 0, kIdle, "R", kCtrl);
        recording.wake(25, 0, kCtrl, kDisk);
        recording.change(30, 0, kCtrl, "X", kDisk);
        Imported capture(recording.text());
        QCOMPARE(namesOf(capture), "ctrl");
        QCOMPARE(capture.answer("SELECT name FROM event"), "sched:sched_waking");
        QCOMPARE(eventsOf(recording.text(), EventKind::Delete), "ctrl 1000030000");
        QCOMPARE(capture.problems(), "OnlySomeThreads");
    }

    void aLossEndsAStandIn()
    {
        Recording recording = afterStart();
        recording.change(20, 0, kIdle, "R", kCtrl);
        recording.change(30, 0, kCtrl, "R+", kHog);
        recording.line(500, 0, kHog, "PERF_RECORD_LOST lost 40");
        recording.change(600, 0, kIdle, "R", kCtrl);
        recording.change(610, 0, kCtrl, "S", kIdle);
        Imported capture(recording.text());
        QCOMPARE(slices(capture), "ctrl CPU 0 20 30; ctrl CPU 0 600 610");
        QCOMPARE(capture.problems(), "KernelDropped; OnlySomeThreads");
    }

    void aMissingSwitchOutIsALoss()
    {
        Recording recording = afterStart();
        recording.change(20, 0, kIdle, "R", kCtrl);
        recording.change(90, 0, kHog, "S", kAlarm);
        recording.change(95, 0, kAlarm, "S", kIdle);
        Imported capture(recording.text());
        QCOMPARE(capture.answer("SELECT start_ns, end_ns FROM loss"), "1000020000 1000090000");
    }

    void aThreadThatRanBeforeTheRecordingHasNoCountsAtFirst()
    {
        Recording recording("# counter: page-faults\n");
        recording.line(0, 0, kCtrl, "PERF_RECORD_COMM: ctrl:40/41");
        recording.line(20, 1, kCtrl, "syscalls:sys_enter_sched_yield: ");
        recording.change(30, 1, kCtrl, "S", kIdle);
        Imported capture(recording.text());
        QCOMPARE(slices(capture), "ctrl CPU 1 20 30");
        QCOMPARE(capture.answer("SELECT count(*) FROM slice_counter"), "0");
    }

    void aWholeSystemHasNoStandIns()
    {
        Recording recording("# scope: system\n# counter: page-faults\n# command: running\n");
        recording.line(0, 0, kIdle, "PERF_RECORD_COMM: robot arm:40/40");
        recording.tracepoint(10, 0, kIdle, "R", kCtrl);
        recording.tracepoint(20, 0, kCtrl, "R+", kHog);
        recording.line(20, 0, kCtrl, "1 cs:");
        recording.tracepoint(50, 0, kHog, "S", kIdle);
        recording.line(50, 0, kHog, "1 cs:");
        recording.line(50, 0, kHog, "8 page-faults:");
        Imported capture(recording.text());
        QCOMPARE(slices(capture), "ctrl CPU 0 10 20; hog CPU 0 20 50");
        QCOMPARE(capture.answer("SELECT delta FROM slice_counter ORDER BY start_ns"), "0; 8");
        QCOMPARE(capture.problems(), "");
        const Entity &ctrl =
            *std::ranges::find(capture.store().capture().entities, "ctrl", &Entity::name);
        QCOMPARE(ctrl.processId, 40);
        QCOMPARE(ctrl.processName, "robot arm");
    }

    /// perf does not say whether an interrupt logged an event.
    void perfsWakerIsUnknownWhereItMayBeAnInterrupt()
    {
        Recording recording;
        const auto runCtrl = [&](int us) {
            recording.tracepoint(us, 0, kHog, "R", kCtrl);
            recording.tracepoint(us + 1, 0, kCtrl, "S", kHog);
        };
        recording.wake(0, 0, kIdle, kCtrl, std::nullopt);
        recording.tracepoint(5, 0, kIdle, "R", kCtrl);
        recording.wake(7, 0, kCtrl, kHog, std::nullopt);
        recording.tracepoint(10, 0, kCtrl, "S", kHog);
        recording.wake(20, 0, kHog, kCtrl, std::nullopt);
        runCtrl(25);
        recording.line(30, 0, kHog, "syscalls:sys_enter_write: fd: 0x3, buf: 0x0, count: 0x1");
        recording.wake(31, 0, kHog, kCtrl, std::nullopt);
        runCtrl(35);
        Imported capture(recording.textOfPerf());
        QCOMPARE(wakers(capture), "ctrl -; hog ctrl; ctrl -; ctrl hog");
    }

    /// The loop has 200 cycles, and only the grid of its wake-ups parts them.
    void findsTheCyclesInPerfSchedRecord()
    {
        Imported capture(
            ImportRequest{{CPT_SOURCE_DIR "/tests/kernels/linux/perf-sched-1.txt.xz"}});
        QCOMPARE(capture.answer("SELECT count(*) FROM job JOIN entity ON id = entity_id "
                                "WHERE name = 'ctrl' AND complete"),
                 "200");
    }

    void withoutSwitchesInACallIsOnlyAMark()
    {
        Recording recording;
        for (int us = 0; us < 5000; us += 1000) {
            recording.line(us, 0, kCtrl,
                           "syscalls:sys_enter_clock_nanosleep: which_clock: 0x1, flags: 0x1");
            recording.tracepoint(us + 5, 0, kCtrl, "S", kIdle);
            recording.line(us + 900, 0, kCtrl, "syscalls:sys_exit_clock_nanosleep: 0x0");
        }
        Imported capture(recording.textOfPerf());
        QCOMPARE(capture.answer("SELECT count(*) FROM event"), "10");
        QCOMPARE(capture.answer("SELECT count(*) FROM wait_call"), "0");
    }

    void withoutSwitchesInAThreadsLifeIsNoJob()
    {
        Recording recording;
        recording.tracepoint(0, 0, kAlarm, "S", kCtrl);
        recording.tracepoint(10, 0, kCtrl, "S", kHog);
        recording.tracepoint(5000, 0, kAlarm, "S", kCtrl);
        recording.line(5010, 0, kCtrl, "PERF_RECORD_EXIT(40:41):(40:40)");
        Imported capture(recording.textOfPerf());
        QCOMPARE(
            capture.answer("SELECT count(*) FROM (SELECT least_rt_ns FROM job UNION ALL SELECT "
                           "least_rt_ns FROM unstarted_job) WHERE least_rt_ns > 10000"),
            "0");
    }

    void aTracepointsPeriodMakesNoSample()
    {
        Imported capture("a 1 [000] 1.000000: 1 syscalls:sys_enter_read: fd: 0x3\n"
                         "a 1 [000] 1.000001: 1 kmem:kfree: ptr=0x20\n\t10 f (/a)\n\n"
                         "a 1 [000] 1.000005: 500 cycles: \n\t10 f (/a)\n\n");
        QCOMPARE(capture.answer("SELECT name FROM channel WHERE kind = 'samples' ORDER BY id"),
                 "cycles samples; kmem:kfree samples");
    }
};

CPT_TEST(PerfProgramTest)

} // namespace perf_program_test

#include "perf_program_test.moc"
