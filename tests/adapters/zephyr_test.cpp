#include "tests/adapters/script.h"
#include "tests/support/runner.h"

extern "C" {
#include <zephyr/arch/pmu.h>
#include <zephyr/kernel.h>

extern std::uint8_t cpt_zephyr_memory[CONFIG_COUNTERPOINT_MEMORY_BYTES];
}

namespace zephyr_test {

using namespace cpt::test;

namespace {

cpt_id idOf(const void *object)
{
    return reinterpret_cast<cpt_id>(object);
}

k_thread zephyrThread(const char *name, std::int8_t priority)
{
    return {.base = {.prio = priority}, .name = name};
}

void bootZephyr(k_thread &main, unsigned cores)
{
    machine.cores = cores;
    at(0);
    _current_cpu->current = &main;
    QCOMPARE(zephyr_post_kernel(), 0);
}

Recording stopZephyrAt(std::uint32_t microseconds)
{
    Script::stopAllCores(microseconds);
    return Recording(cpt_zephyr_memory);
}

} // namespace

class ZephyrTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { zephyr_statics = {}; }

    void followsThreadsAndMutexes()
    {
        static k_thread main = zephyrThread("main", 5);
        static k_thread high = zephyrThread(nullptr, -1);
        static k_thread idle = zephyrThread("idle", K_IDLE_PRIO);
        static k_mutex bus;
        bootZephyr(main, 1);
        cpt_zephyr_mutex_name(&bus, "Bus");
        at(5), k_mutex_lock(&bus, K_FOREVER), k_mutex_lock(&bus, K_FOREVER);
        sys_trace_thread_create_user(&high);
        high.name = "High", sys_trace_thread_name_set_user(&high);
        at(6), zephyr_ready(&high), zephyr_swap(&high); // This is its start-up.
        at(7), zephyr_sleep(), zephyr_swap(&main);
        at(8), sys_trace_isr_exit_user(); // This ISR began before the recording.
        at(10), sys_trace_isr_enter_user();
        at(12), sys_trace_isr_enter_user(), zephyr_ready(&high);
        at(14), sys_trace_isr_exit_user();
        at(16), sys_trace_isr_exit_user(), zephyr_swap(&high);
        zephyr_meanwhile = [] {
            zephyr_swap(&main);
            at(110), k_mutex_unlock(&bus);
            at(130), k_mutex_unlock(&bus), zephyr_swap(&high);
        };
        at(20), k_mutex_lock(&bus, K_NO_WAIT);
        at(100), k_mutex_lock(&bus, K_FOREVER);
        at(135), k_mutex_unlock(&bus);
        at(140), zephyr_sleep(), zephyr_swap(&main);
        at(145), zephyr_swap(&main);
        at(150), zephyr_sleep(), zephyr_swap(&idle);
        Recording recording = stopZephyrAt(160);

        QCOMPARE(recording.slices(),
                 "main 0 6; High 6 7; main 7 10; ISR 1 10 12; ISR 2 12 14; ISR 1 14 16; High 16 "
                 "100; main 100 130; "
                 "High 130 140; main 140 150; Idle 150 160");
        QCOMPARE(recording.jobs("High"), "12 16 140 94 30");
        QCOMPARE(recording.answer("SELECT name, priority FROM entity WHERE kind = 'task' "
                                  "ORDER BY 2"),
                 "main -5; High 1");
        QCOMPARE(recording.problems(), "");
        QCOMPARE(recording.operations("Bus"),
                 "5 main take done -; 20 High take failed -; 100 High take blocked -; 130 main "
                 "give done -; "
                 "130 High take done -; 135 High give done -");
        QCOMPARE(recording.points(), "main priority 100 1; main priority 130 -5");

        // The instruction counter wraps in this slice of 30 us, and the hook clears its flag.
        QCOMPARE(recording.answer("SELECT counter, delta FROM slice_counter "
                                  "WHERE start_ns = 100000 ORDER BY 1"),
                 "cycles 3000; instructions 1800");
        at(160);
        QVERIFY(!pmu_counter_overflow(0));
        QCOMPARE(machine.console, "counterpoint: cannot count L1D_CACHE_REFILL (-134)\n");
    }

    void leavesZeroLatencyInterruptsAlone()
    {
        static k_thread main = zephyrThread("main", 0);
        constexpr std::uint32_t firstIrq = 16;
        bootZephyr(main, 1);
        machine.exception = firstIrq;
        at(10), sys_trace_isr_enter_user();
        machine.exception = firstIrq + MACHINE_ZERO_LATENCY_IRQ;
        at(12), sys_trace_isr_enter_user(), cpt_mark(1);
        at(14), sys_trace_isr_exit_user();
        machine.exception = firstIrq;
        at(16), sys_trace_isr_exit_user();
        machine.exception = 0;
        Recording recording = stopZephyrAt(20);

        QCOMPARE(recording.slices(), "main 0 10; ISR 1 10 16; main 16 20");
        QCOMPARE(recording.points(), "");
        QCOMPARE(recording.problems(), "NoIdle; NoWakeups");
    }

    void threadsCanComeAndGo()
    {
        static k_thread main = zephyrThread("main", 5);
        static k_thread worker = zephyrThread("worker", 1);
        bootZephyr(main, 1);
        for (std::uint32_t time = 10; time < 10'000; time += 10) { // The ring wraps many times.
            at(time), sys_trace_thread_create_user(&worker);
            cpt_task_timing(cpt_zephyr_thread_id(&worker), 0, 7);
            zephyr_ready(&worker), zephyr_swap(&worker);
            at(time + 5), zephyr_end(&worker), zephyr_swap(&main);
        }
        Recording recording = stopZephyrAt(10'000);

        QCOMPARE(recording.problems(), "NoIdle; RingWrapped");
        QCOMPARE(
            recording.answer("SELECT DISTINCT name, deadline_ns FROM entity WHERE priority = -1"),
            "worker 7000");
    }

    void startsSecondaryCpusAndHandsThreadsOver()
    {
        static k_thread main = zephyrThread("main", 0);
        static k_thread idle0 = zephyrThread("idle 00", K_IDLE_PRIO);
        static k_thread idle1 = zephyrThread("idle 01", K_IDLE_PRIO);
        static k_thread dummy;
        bootZephyr(main, 2);
        at(10, 1), _current_cpu->current = &dummy;
        sys_trace_thread_create_user(&idle1), zephyr_swap(&idle1);
        at(20, 0), zephyr_sleep(), sys_trace_thread_switched_out_user();
        at(21, 1), zephyr_ready(&main);
        at(22, 1), zephyr_swap(&main); // The first CPU has no next thread yet.
        at(23, 0), _current_cpu->current = &idle0, sys_trace_thread_switched_in_user();
        at(30, 1), zephyr_sleep(), zephyr_swap(&idle1);
        Recording recording = stopZephyrAt(40);

        QCOMPARE(recording.slices(0), "main 0 20; Idle 20 40");
        QCOMPARE(recording.slices(1), "Idle 10 22; main 22 30; Idle 30 40");
        QCOMPARE(recording.jobs("main"), "21 22 30 8 0");
        QCOMPARE(
            recording.answer("SELECT delta FROM slice_counter JOIN entity ON id = entity_id "
                             "WHERE name = 'main' AND counter = 'instructions' ORDER BY start_ns"),
            "1200; 480");
        QCOMPARE(recording.problems(), "");
    }

    void threadsThatReuseAControlBlockKeepTheirNames()
    {
        static k_thread main = zephyrThread("main", 5);
        static k_thread worker = zephyrThread("", 1);
        bootZephyr(main, 1);
        std::uint32_t time = 0;
        for (const char *name : {"first", "second"}) {
            at(time += 10), worker.name = "", sys_trace_thread_create_user(&worker);
            worker.name = name, sys_trace_thread_name_set_user(&worker);
            zephyr_ready(&worker), zephyr_swap(&worker);
            at(time + 5), zephyr_end(&worker), zephyr_swap(&main);
        }
        QCOMPARE(stopZephyrAt(30).slices(),
                 "main 0 10; first 10 15; main 15 20; second 20 25; main 25 30");
    }

    void semaphoresHaveCountsAndTimeouts()
    {
        static k_thread main = zephyrThread("main", 5);
        static k_thread other = zephyrThread("other", 6);
        static k_sem ready{.limit = 1};
        bootZephyr(main, 1);
        sys_trace_thread_create_user(&other);
        cpt_object_name(CPT_KIND_SEMAPHORE, idOf(&ready), "Ready", 1);
        at(1), k_sem_give(&ready), at(2), k_sem_give(&ready);
        at(3), k_sem_take(&ready, K_NO_WAIT), at(4), k_sem_take(&ready, K_NO_WAIT);
        zephyr_meanwhile = [] {
            zephyr_swap(&other), at(20), k_sem_give(&ready), zephyr_swap(&main);
        };
        at(10), k_sem_take(&ready, K_FOREVER);
        zephyr_meanwhile = [] {
            zephyr_swap(&other), at(40), zephyr_ready(&main), zephyr_swap(&main);
        };
        at(30), k_sem_take(&ready, {1});
        QCOMPARE(
            stopZephyrAt(50).operations("Ready"),
            "1 main give done 1; 2 main give done 1; 3 main take done 0; 4 main take failed 0; "
            "10 main take blocked 0; 20 other give done 0; 20 main take done 0; "
            "30 main take blocked 0; 40 main take timed-out 0");
    }

    void aReceiverCompletesTheSendThatWaitedForRoom()
    {
        static k_thread main = zephyrThread("main", 5);
        static k_thread reader = zephyrThread("reader", 1);
        static k_msgq queue{.max_msgs = 1};
        zephyr_statics.k_msgq = &queue;
        bootZephyr(main, 1);
        sys_trace_thread_create_user(&reader);
        zephyr_meanwhile = [] {
            zephyr_swap(&reader);
            at(20), k_msgq_get(&queue, K_NO_WAIT), at(30), k_msgq_get(&queue, K_NO_WAIT);
            at(40), zephyr_sleep(), zephyr_swap(&main);
        };
        at(5), k_msgq_put(&queue, K_FOREVER), at(10), k_msgq_put(&queue, K_FOREVER);
        Recording recording = stopZephyrAt(50);

        QCOMPARE(recording.answer("SELECT kind, capacity FROM object"), "queue 1");
        QCOMPARE(recording.answer("SELECT name, from_ns / 1000, to_ns / 1000 FROM flow "
                                  "JOIN entity ON id = from_entity_id ORDER BY 2"),
                 "main 5 20; main 20 30");
        QCOMPARE(recording.answer("SELECT start_ns / 1000, end_ns / 1000, outcome FROM wait_call "
                                  "WHERE reason = 'room'"),
                 "10 20 done");
    }

    void sleepsAndTimersHaveDueTimes()
    {
        static k_thread main = zephyrThread("main", 5);
        static k_thread idle = zephyrThread("idle", K_IDLE_PRIO);
        static k_timer timer{.timeout = {10}, .period = {2}};
        static const auto sleepUntil = [](std::uint32_t microseconds) {
            zephyr_swap(&idle), at(microseconds), zephyr_ready(&main), zephyr_swap(&main);
        };
        zephyr_polling_takes_time = true; // A tick is 100 us.
        bootZephyr(main, 1);
        zephyr_polling_takes_time = false;
        at(150), k_sleep({2}), sleepUntil(410);
        at(450), k_sleep({-2 - 7}), sleepUntil(720); // This is tick 7.
        zephyr_meanwhile = [] { zephyr_expire(&timer), sleepUntil(1005); };
        at(800), k_timer_status_sync(&timer);
        zephyr_expire(&timer), zephyr_expire(&timer);
        at(1450), k_timer_status_sync(&timer);
        QCOMPARE(stopZephyrAt(1500).answer("SELECT start_ns / 1000, reason, due_ns / 1000, "
                                           "nullif(period_ns, 0) / 1000 FROM wait_call ORDER BY 1"),
                 "150 delay 400 -; 450 period 700 -; 800 period 1000 200; 1450 period 1400 200");
    }

    void callbacksHeapsAndStacks()
    {
        static k_thread main = zephyrThread("main", 5);
        static k_timer timer{.expiry_fn = [](k_timer *) { at(14); }};
        static sys_memory_stats stats{.free_bytes = 100};
        static k_heap heap{{&stats}};
        zephyr_statics.k_heap = &heap;
        bootZephyr(main, 1);
        cpt_object_name(CPT_KIND_TIMER, idOf(&timer), "Blink", 0);
        at(10), sys_trace_isr_enter_user(), zephyr_expire(&timer), sys_trace_isr_exit_user();
        at(20), zephyr_run_work([](void *) { at(27); });
        at(30), k_heap_alloc(&heap, 60), at(31), k_heap_alloc(&heap, 60);
        at(40), main.stack_unused = 96, cpt_zephyr_record_stacks();
        Recording recording = stopZephyrAt(50);

        QCOMPARE(recording.answer("SELECT name = 'Blink', cet_ns / 1000 FROM job JOIN entity "
                                  "ON id = entity_id WHERE kind = 'runnable' ORDER BY start_ns"),
                 "1 4; 0 7");
        QCOMPARE(recording.answer("SELECT outcome, level, amount, capacity FROM object_event JOIN "
                                  "object ON id = object_id WHERE kind = 'heap' ORDER BY ts_ns"),
                 "done 60 60 100; failed 60 60 100");
        QCOMPARE(recording.answer("SELECT ts_ns / 1000, value FROM point"), "40 96");
    }
};

CPT_TEST(ZephyrTest)

} // namespace zephyr_test

#include "zephyr_test.moc"
