#include "tests/decode/findings.h"
#include "tests/support/ctf_writer.h"
#include "tests/support/runner.h"

namespace ctf_lttng_test {

using namespace cpt;
using namespace cpt::test;

namespace {

using Thread = CtfWriter::Thread;

constexpr Thread kIdle{0, "swapper/0"};
constexpr Thread kCtrl{41, "ctrl", -81};
constexpr Thread kLogger{42, "logger", -11};
constexpr std::int64_t kTimer = 0x7000'1000;
constexpr std::int64_t kCallback = 0x7000'2000;
constexpr std::int64_t kMutex = 0x4a2220;

/// The events have the fields that LTTng 2.13 gives them on arm64.
CtfWriter::Options optionsFor(const std::string &abi = {})
{
    const std::string wakeup = "comm comm, s32 tid, s32 prio, s32 target_cpu";
    return {
        .events = {
            {"sched_waking", wakeup},
            {"sched_pi_setprio", "comm comm, s32 tid, s32 oldprio, s32 newprio"},
            {"timer_hrtimer_start",
             "x64 hrtimer, x64 function, s64 expires, s64 softexpires, u32 mode"},
            {"timer_hrtimer_expire_entry", "x64 hrtimer, s64 now, x64 function"},
            {"timer_hrtimer_expire_exit", "x64 hrtimer"},
            {abi + "syscall_entry_clock_nanosleep", "s32 which_clock, s32 flags, x64 rqtp"},
            {abi + "syscall_exit_clock_nanosleep", "s64 ret, x64 rmtp"},
            {"syscall_entry_futex", "x64 uaddr, s32 op, u32 val, x64 utime, x64 uaddr2, u32 val3"},
            {"syscall_exit_futex", "s64 ret, x64 uaddr, x64 uaddr2"},
            {"lttng_statedump_process_state", "s32 tid, s32 pid, s32 ppid, comm name"},
            {"sched_process_fork",
             "comm parent_comm, s32 parent_tid, s32 parent_pid, "
             "comm child_comm, s32 child_tid, s32 child_pid"}}};
}

CtfWriter::Moment at(std::int64_t us)
{
    return {static_cast<std::uint64_t>(1000 * us)};
}

void wake(CtfWriter &writer, std::int64_t us, const Thread &thread)
{
    writer.write(at(us), "sched_waking", {thread.name, thread.id, thread.priority, 0});
    writer.wake(at(us + 1), thread);
}

} // namespace

class CtfLttngTest : public QObject {
    Q_OBJECT

private slots:
    void cyclesAreDueWhenTheirTimersAre_data()
    {
        QTest::addColumn<QString>("abi");
        QTest::newRow("a 64-bit program") << "";
        QTest::newRow("a 32-bit program") << "compat_";
    }

    /// A loop of 1 ms works for 200 us, but for 1,300 us in its sixth cycle.
    void cyclesAreDueWhenTheirTimersAre()
    {
        QFETCH(QString, abi);
        const std::string calls = abi.toStdString() + "syscall_";
        const Scratch scratch;
        CtfWriter writer(scratch.path("trace"), optionsFor(abi.toStdString()));
        std::int64_t now = 10'000;
        writer.switchThreads(at(now), kIdle, 0, kCtrl);
        for (std::int64_t cycle = 0; cycle <= 12; ++cycle) {
            const std::int64_t due = 11'000 + 1000 * cycle;
            writer.write(at(now), calls + "entry_clock_nanosleep", {1, 1, 0x100});
            writer.write(at(now + 1), "timer_hrtimer_start",
                         {kTimer, kCallback, 1000 * due, 1000 * due, 8});
            const bool sleeps = now < due;
            if (sleeps)
                writer.switchThreads(at(now + 4), kCtrl, CtfWriter::kSleeping, kIdle);
            if (cycle == 12)
                break;
            now = std::max(now, due) + 2;
            writer.write(at(now), "timer_hrtimer_expire_entry", {kTimer, 1000 * now, kCallback});
            wake(writer, now + 1, kCtrl);
            writer.write(at(now + 3), "timer_hrtimer_expire_exit", {kTimer});
            if (sleeps)
                writer.switchThreads(at(now + 6), kIdle, 0, kCtrl);
            writer.write(at(now + 8), calls + "exit_clock_nanosleep", {0, 0});
            now += cycle == 5 ? 1300 : 200;
        }
        writer.finish();

        Imported capture(ImportRequest{{scratch.path("trace")}});
        QCOMPARE(
            capture.answer("SELECT group_concat(activate_ns / 1000000) FROM job WHERE complete "
                           "AND activate_ns % 1000000 = 0"),
            "11,12,13,14,15,16,17,18,19,20,21,22");
        QCOMPARE(capture.answer("SELECT activate_ns / 1000000 FROM job WHERE rt_ns > 1000000"),
                 "16");
        QCOMPARE(capture.answer("SELECT DISTINCT latency_ns FROM wakeup"), "5000");
        QCOMPARE(capture.answer("SELECT name FROM wakeup JOIN entity ON id = waker_id "
                                "ORDER BY start_ns DESC LIMIT 1"),
                 "unnamed interrupt");
        QCOMPARE(capture.answer("SELECT count(*) FROM event WHERE name = 'timer_hrtimer_start'"),
                 "13");
    }

    void aMutexHasItsHolderAndLendsAPriority()
    {
        constexpr std::int64_t lock = 128 + 6, unlock = 128 + 7;
        constexpr Thread boosted{kLogger.id, kLogger.name, kCtrl.priority};
        const Scratch scratch;
        CtfWriter writer(scratch.path("trace"), optionsFor());
        writer.switchThreads(at(0), kIdle, 0, kLogger);
        writer.switchThreads(at(10), kLogger, CtfWriter::kPreempted, kCtrl);
        writer.write(at(20), "syscall_entry_futex", {kMutex, lock, 0, 0, 0, 0});
        writer.write(at(21), "sched_pi_setprio", {"logger", 42, -11, -81});
        writer.switchThreads(at(25), kCtrl, CtfWriter::kSleeping, boosted);
        writer.write(at(90), "syscall_entry_futex", {kMutex, unlock, 0, 0, 0, 0});
        // LTTng repeats the old priority when the loan ends.
        writer.write(at(91), "sched_pi_setprio", {"logger", 42, -81, -81});
        wake(writer, 92, kCtrl);
        writer.switchThreads(at(95), kLogger, CtfWriter::kPreempted, kCtrl);
        writer.write(at(96), "syscall_exit_futex", {0, kMutex, 0});
        writer.switchThreads(at(99), kCtrl, CtfWriter::kSleeping, kLogger);
        writer.finish();

        Imported capture(ImportRequest{{scratch.path("trace")}});
        QCOMPARE(capture.answer("SELECT name, priority, group_concat(value) FROM entity JOIN point "
                                "ON channel_id = priority_channel_id"),
                 "logger 10 10,80,10");
        QCOMPARE(capture.answer("SELECT value FROM event_field WHERE name = 'newprio'"),
                 "-81; -81");
        QCOMPARE(
            capture.answer("SELECT name, end_ns FROM mutex_wait JOIN entity ON id = entity_id"),
            "ctrl 92000");
        QCOMPARE(capture.answer("SELECT name FROM mutex_hold JOIN entity ON id = entity_id "
                                "WHERE start_ns <= 25000 AND end_ns >= 90000"),
                 "logger");
    }

    void threadsBelongToProcesses()
    {
        const Scratch scratch;
        CtfWriter writer(scratch.path("trace"), optionsFor());
        writer.write(at(0), "lttng_statedump_process_state", {40, 40, 1, "robot"});
        writer.write(at(1), "lttng_statedump_process_state", {41, 40, 1, "ctrl"});
        writer.switchThreads(at(10), kIdle, 0, kCtrl);
        writer.write(at(11), "sched_process_fork", {"ctrl", 41, 40, "ctrl", 42, 42});
        writer.switchThreads(at(20), kCtrl, CtfWriter::kSleeping, kLogger);
        writer.finish();

        Imported capture(ImportRequest{{scratch.path("trace")}});
        QStringList found;
        for (const Entity &entity : capture.store().capture().entities) {
            if (entity.processId)
                found << QString("%1 %2 %3")
                             .arg(entity.name.c_str(), entity.processName.c_str())
                             .arg(*entity.processId);
        }
        QCOMPARE(found, QStringList({"ctrl robot 40", "logger logger 42"}));
    }
};

CPT_TEST(CtfLttngTest)

} // namespace ctf_lttng_test

#include "ctf_lttng_test.moc"
