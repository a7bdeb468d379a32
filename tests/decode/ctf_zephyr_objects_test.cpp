#include "tests/decode/findings.h"
#include "tests/support/runner.h"
#include "tests/support/zephyr_ctf.h"

namespace ctf_zephyr_objects_test {

using namespace cpt;
using namespace cpt::test;
using Z = ZephyrCtf;

namespace {

constexpr std::uint32_t kLow = 0x2000'0100;
constexpr std::uint32_t kHigh = 0x2000'0200;
constexpr std::int64_t kObject = 0x500;
constexpr std::int64_t kMutex = 0x600;
constexpr std::int64_t kTryAgain = -11;
constexpr std::int64_t kNoMessage = -35;
constexpr std::uint64_t kUs = 1000;

/// With ticks of 100 us, Zephyr logs these for K_FOREVER and for an uptime.
constexpr std::int64_t kForever = -100;
constexpr std::int64_t until(std::int64_t us)
{
    return -200 - us;
}

constexpr const char *kOperations =
    "SELECT ts_ns, name, operation, outcome FROM object_event JOIN entity ON id = entity_id "
    "ORDER BY 1, 3 DESC";
constexpr const char *kFlows = "SELECT from_ns, to_ns FROM flow ORDER BY 2";
constexpr const char *kWaits = "SELECT start_ns, end_ns, reason, outcome FROM wait_call ORDER BY 1";
constexpr const char *kDues =
    "SELECT start_ns / 1000, reason, due_ns / 1000, nullif(period_ns, 0) / 1000 FROM wait_call "
    "ORDER BY 1";

/// Writes what a scheduler with the threads "low" and "high" logs.
struct Kernel : Z {
    explicit Kernel(std::uint32_t first) : Z(true), running(first)
    {
        add(0, In, first, nameOf(first));
    }

    static QByteArray nameOf(std::uint32_t thread) { return thread == kLow ? "low" : "high"; }
    std::uint32_t other() const { return running == kLow ? kHigh : kLow; }

    void swap(std::uint64_t ns)
    {
        add(ns, Out, running, nameOf(running));
        running = other();
        add(ns, In, running, nameOf(running));
    }
    void pend(std::uint64_t ns)
    {
        add(ns, Pend, running, nameOf(running));
        swap(ns);
    }
    void wake(std::uint64_t ns) { add(ns, Ready, other(), nameOf(other())); }
    /// An interrupt wakes the other thread, which then runs.
    void interrupt(std::uint64_t ns)
    {
        add(ns, IsrEnter), wake(ns), add(ns, IsrExit);
        swap(ns);
    }

    void call(std::uint64_t ns, const QByteArray &name, std::int64_t object = kObject)
    {
        add(ns, name, {{"id", object}});
    }
    void leave(std::uint64_t ns, const QByteArray &name, std::int64_t result = 0,
               std::int64_t object = kObject)
    {
        add(ns, name + "_exit", {{"id", object}, {"ret", result}});
    }

    std::uint32_t running;
};

Imported imported(const Z &trace, const QByteArray &symbols = {})
{
    const Scratch scratch;
    const Scratch elsewhere;
    scratch.write("channel0_0", trace.bytes());
    DecodeOptions options;
    if (!symbols.isEmpty())
        options.symbolFiles = {elsewhere.write("map", symbols)};
    return Imported(
        ImportRequest{{scratch.write("metadata", trace.metadata()).parent_path()}, options});
}

} // namespace

class CtfZephyrObjectsTest : public QObject {
    Q_OBJECT

private slots:
    void aSendComesBeforeTheThreadThatItWakes()
    {
        Kernel z(kHigh);
        z.call(1, "stack_pop_enter"), z.call(2, "stack_pop_blocking"), z.pend(3);
        z.call(10, "stack_push_enter"), z.wake(11), z.swap(12);
        z.leave(13, "stack_pop"), z.pend(20);
        z.leave(21, "stack_push");
        auto capture = imported(z);
        QCOMPARE(capture.answer(kOperations),
                 "3 high receive blocked; 11 low send-to-front done; 13 high receive done");
        QCOMPARE(capture.answer(kFlows), "11 13");
        QCOMPARE(capture.answer(kWaits), "3 11 input done");
    }

    void aReceiverCompletesTheSendThatWaitedForRoom()
    {
        Kernel z(kLow);
        z.call(1, "msgq_init"), z.call(2, "msgq_put_enter"), z.leave(3, "msgq_put");
        z.call(4, "msgq_put_enter"), z.leave(5, "msgq_put", kNoMessage);
        z.call(6, "msgq_put_enter"), z.call(6, "msgq_put_blocking"), z.pend(7);
        // Zephyr logs that the receiver blocks, though it only wakes the sender.
        z.call(10, "msgq_get_enter"), z.call(10, "msgq_get_blocking"), z.wake(11);
        z.leave(12, "msgq_get"), z.call(13, "msgq_get_enter"), z.leave(14, "msgq_get");
        z.swap(20), z.leave(21, "msgq_put");
        auto capture = imported(z);
        QCOMPARE(capture.answer(kOperations),
                 "1 low create done; 3 low send done; 5 low send failed; 7 low send blocked; "
                 "11 low send done; 11 high receive done; 14 high receive done");
        QCOMPARE(capture.answer(kFlows), "3 11; 11 14");
        QCOMPARE(capture.answer(kWaits + QByteArray(" LIMIT 1")), "7 11 room done");
    }

    void givesAtTheLimitDoNotPileUp()
    {
        Kernel z(kHigh);
        const auto await = [&](std::uint64_t ns) {
            z.call(ns, "semaphore_take_enter"), z.call(ns, "semaphore_take_blocking"), z.pend(ns);
        };
        await(1);
        z.call(2, "semaphore_give_enter"), z.wake(2);
        z.call(3, "semaphore_give_enter"), z.call(4, "semaphore_give_enter");
        z.swap(5), z.leave(6, "semaphore_take");
        z.call(7, "semaphore_take_enter"), z.leave(7, "semaphore_take");
        await(8); // So the semaphore is binary, and the give at 4 did nothing.
        z.add(20, Z::IsrEnter), z.call(20, "semaphore_give_enter"), z.wake(20);
        z.add(21, Z::IsrExit), z.swap(21), z.leave(22, "semaphore_take");
        await(30);
        z.interrupt(40), z.leave(41, "semaphore_take", kTryAgain);
        auto capture = imported(z);
        QCOMPARE(capture.answer(kFlows), "2 6; 3 7; 20 22");
        QCOMPARE(capture.answer(kWaits),
                 "1 2 input done; 7 7 input done; 8 20 input done; 30 40 input timed-out");
        QCOMPARE(capture.answer("SELECT name FROM flow JOIN entity ON id = from_entity_id "
                                "WHERE to_ns = 22"),
                 "ISR 1");
    }

    void eachKindOfObjectHasItsResults()
    {
        Kernel z(kLow);
        z.add(1, "event_post_enter", {{"event_id", 0x10}, {"events", 5}, {"events_mask", 5}});
        z.add(2, "event_post_enter", {{"event_id", 0x10}, {"events", 0}, {"events_mask", 4}});
        z.add(3, "event_wait_exit", {{"event_id", 0x10}, {"events", 1}, {"ret", 1}});
        z.call(4, "fifo_put_enter", 0x20), z.call(4, "queue_append_enter", 0x20);
        z.leave(5, "queue_get", 0x900, 0x20), z.leave(6, "queue_get", 0, 0x20);
        z.leave(7, "pipe_write", 12, 0x30), z.leave(8, "pipe_read", kTryAgain, 0x30);
        z.leave(9, "mem_slab_alloc", 0, 0x40), z.call(10, "mem_slab_free_enter", 0x40);
        z.leave(11, "heap_alloc", 0, 0x58), z.leave(12, "poll", 0, 0x700);
        auto capture = imported(z,
                                "00000001 T main\n00000020 D packets\n00000030 t code\n"
                                "00000050 B driver\n00000070 B end\n");
        QCOMPARE(capture.answer("SELECT name, kind, operation, outcome, amount FROM object_event "
                                "JOIN object ON id = object_id ORDER BY ts_ns"),
                 "Event 0x10 event-group set done 5; Event 0x10 event-group clear done 4; "
                 "Event 0x10 event-group wait done 1; packets queue send done -; "
                 "packets queue receive done -; packets queue receive failed -; "
                 "Pipe 0x30 stream-buffer send done 12; Pipe 0x30 stream-buffer receive failed -; "
                 "Slab 0x40 heap allocate done -; Slab 0x40 heap free done -; "
                 "driver+0x8 heap allocate failed -; Poll 0x700 event-group wait done -");
    }

    void aConditionIsAwaitedOnceThoughItsMutexIsBusy()
    {
        Kernel z(kHigh);
        z.call(1, "condvar_wait_enter"), z.call(1, "mutex_unlock_enter", kMutex), z.pend(2);
        z.leave(3, "mutex_lock", 0, kMutex), z.call(4, "condvar_signal_enter"), z.wake(4);
        z.swap(5), z.call(6, "mutex_lock_blocking", kMutex), z.pend(6);
        z.call(8, "mutex_unlock_enter", kMutex), z.wake(8), z.swap(9);
        z.leave(10, "mutex_lock", 0, kMutex), z.leave(11, "condvar_wait");
        auto capture = imported(z);
        QCOMPARE(capture.answer("SELECT start_ns, end_ns, kind FROM wait_call JOIN object "
                                "ON id = object_id ORDER BY 1"),
                 "2 4 condition; 6 8 mutex");
        QCOMPARE(capture.answer(kFlows), "4 11");
        QCOMPARE(capture.answer("SELECT count(*) FROM channel"), "0");
    }

    void anInheritedPriorityIsNotTheThreadsOwn()
    {
        Kernel z(kLow);
        z.leave(1, "mutex_lock"), z.swap(2), z.call(3, "mutex_lock_blocking");
        z.add(4, Z::Priority, kLow, "low").put(4, 1), z.pend(5);
        const char *own = "SELECT priority FROM entity WHERE name = 'low'";
        QCOMPARE(imported(z).answer(own), "-");
        z.call(8, "mutex_unlock_enter"), z.add(9, Z::Priority, kLow, "low").put(7, 1);
        auto capture = imported(z);
        QCOMPARE(capture.answer(own), "-7");
        QCOMPARE(capture.answer("SELECT ts_ns, value FROM point ORDER BY 1"), "4 -4; 9 -7");
    }

    void everyKindOfSleepIsADelay()
    {
        for (const auto &[event, field] :
             {std::pair("k_sleep_enter", "timeout"), std::pair("thread_usleep_enter", "us"),
              std::pair("thread_sleep_ticks_enter", "timeout")}) {
            Kernel z(kLow);
            z.interrupt(1);
            z.add(5, event, {{field, 0}}), z.swap(6), z.swap(7); // This only yields.
            z.add(10, event, {{field, 300}}), z.swap(11), z.interrupt(350 * kUs);
            z.add(360 * kUs, event, {{field, kForever}}), z.swap(360 * kUs);
            auto capture = imported(z.add(400 * kUs, Z::BusyWait).put(1));
            QCOMPARE(capture.answer(kWaits), "11 350000 delay done");
            QCOMPARE(capture.answer("SELECT start_ns, end_ns FROM suspension"), "360000 400000");
        }
    }

    void absoluteSleepsAreDueOnTheirTick()
    {
        // If no event shows the tick, the promptest wake-up so far stands for it.
        for (const bool showsTick : {true, false}) {
            Kernel z(kLow);
            z.interrupt(1);
            if (showsTick)
                z.add(2, "mutex_lock_exit", {{"id", kMutex}, {"timeout", kForever}, {"ret", 0}});
            const auto sleep = [&](std::uint64_t from, std::int64_t due, std::uint64_t woken) {
                z.add(from * kUs, "k_sleep_enter", {{"timeout", until(due)}});
                z.swap(from * kUs), z.interrupt(woken * kUs);
            };
            sleep(100, 1100, 1130), sleep(1500, 2100, 2120), sleep(3450, 3100, 3520);
            QCOMPARE(imported(z).answer(kDues),
                     showsTick ? "100 period - -; 1500 period 2100 -; 3450 period 3100 -"
                               : "100 period - -; 1500 period 2130 -; 3450 period 3120 -");
        }
    }

    void aTimerGivesItsPeriodAndDueTimes()
    {
        Kernel z(kHigh);
        const auto await = [&](std::uint64_t from, std::uint64_t woken) {
            z.call(from * kUs, "timer_status_sync_blocking"), z.pend(from * kUs);
            z.interrupt(woken * kUs), z.leave(woken * kUs, "timer_status_sync", 1);
        };
        z.add(10 * kUs, Z::TimerStart).put(kObject).put(1000).put(1000);
        await(20, 1000), await(1500, 2000);
        z.leave(4200 * kUs, "timer_status_sync", 2); // It has missed the expiry at 3000.
        await(4500, 5000);
        z.add(6000 * kUs, Z::TimerStart).put(kObject).put(500).put(0);
        await(6010, 6500);
        QCOMPARE(imported(z).answer(kDues),
                 "20 period - 1000; 1500 period 2000 1000; 4200 period 4000 1000; "
                 "4500 period 5000 1000; 6010 delay - -");
    }

    void aTimersCallbackIsARunnable()
    {
        Kernel z(kLow);
        z.add(10, Z::IsrEnter), z.call(12, "timer_expiry_enter"), z.call(19, "timer_expiry_exit");
        auto capture = imported(z.add(20, Z::IsrExit));
        QCOMPARE(capture.answer("SELECT name, cet_ns FROM job JOIN entity ON id = entity_id "
                                "WHERE kind = 'runnable'"),
                 "Timer 0x500 7");
        QCOMPARE(capture.answer(kOperations), "12 ISR 1 expire done");
    }
};

CPT_TEST(CtfZephyrObjectsTest)

} // namespace ctf_zephyr_objects_test

#include "ctf_zephyr_objects_test.moc"
