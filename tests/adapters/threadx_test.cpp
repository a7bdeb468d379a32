#include "tests/adapters/script.h"
#include "tests/support/runner.h"

extern "C" {
#include "tests/adapters/mock/threadx/kernel.h"
}

namespace threadx_test {

using namespace cpt::test;

namespace {

constexpr ULONG kForEver = TX_WAIT_FOREVER;

TX_THREAD high;
TX_THREAD low;
TX_SEMAPHORE semaphore;

/// Starts the agent, and creates two threads and a semaphore. High runs first. A tick is 100 us.
class Kernel : public Script {
public:
    Kernel()
    {
        tx_mock_boot();
        tx_mock_create(&high, "High", 1);
        tx_mock_create(&low, "Low", 5);
        tx_mock_semaphore_create(&semaphore, "Go");
        tx_mock_start();
    }
};

QString suspensionsOf(Recording &recording)
{
    return recording.answer("SELECT name, start_ns / 1000, end_ns / 1000, deleted FROM suspension "
                            "JOIN entity e ON e.id = entity_id ORDER BY start_ns");
}

QString dueTimesOf(Recording &recording, const QString &task)
{
    return recording.answer(
        QString("SELECT start_ns / 1000, end_ns / 1000, due_ns / 1000, w.period_ns / 1000 "
                "FROM wait_call w JOIN entity e ON e.id = entity_id WHERE name = '%1'")
            .arg(task));
}

QString flowsOf(Recording &recording)
{
    return recording.answer(
        "SELECT from_ns / 1000, to_ns / 1000 FROM flow ORDER BY to_ns, from_ns");
}

} // namespace

class ThreadXTest : public QObject {
    Q_OBJECT

private slots:
    void followsPriorityInheritance()
    {
        Kernel kernel;
        TX_MUTEX bus;
        tx_mock_mutex_create(&bus, "Bus");
        at(20), tx_mock_semaphore_get(&semaphore, kForEver);
        at(25), tx_mock_mutex_get(&bus, kForEver), tx_mock_mutex_get(&bus, kForEver);
        at(30), tx_mock_isr_enter(), tx_mock_semaphore_put(&semaphore, 1);
        at(32), tx_mock_isr_exit();
        at(35), tx_mock_mutex_get(&bus, TX_NO_WAIT), tx_mock_mutex_put(&bus);
        at(40), tx_mock_mutex_get(&bus, kForEver);
        at(45), tx_mock_set_priority(&low, 4); // The inherited priority hides this change.
        at(50), tx_mock_mutex_put(&bus);
        at(60), tx_mock_mutex_put(&bus);
        at(65), tx_mock_mutex_put(&bus);
        at(70), tx_mock_semaphore_get(&semaphore, kForEver);
        at(75), tx_mock_set_priority(&high, 2);
        at(80), tx_mock_complete();
        Recording recording = kernel.stopAt(100);

        QCOMPARE(recording.slices(),
                 "High 0 20; Low 20 30; ISR 1 30 32; High 32 40; Low 40 60; High 60 70; Low 70 80; "
                 "Idle 80 100");
        QCOMPARE(recording.answer("SELECT name, priority FROM entity WHERE kind = 'task' "
                                  "ORDER BY 2"),
                 "Low -5; High -1; Timers 0");
        QCOMPARE(recording.operations("Bus"),
                 "0 High create done -; 25 Low take done -; 35 High take failed -; "
                 "35 High give failed -; 40 High take blocked -; 60 Low give done -; "
                 "60 High take done -; 65 High give done -");
        QCOMPARE(recording.points(), "High priority 75 -2; Low priority 40 -1; Low priority 60 -4");
        QVERIFY(recording.jobs("High").endsWith("30 32 70 18 20"));
        QCOMPARE(recording.problems(), "");
    }

    void anOwnerInheritsWhileItSleeps()
    {
        Kernel kernel;
        TX_MUTEX bus;
        tx_mock_mutex_create(&bus, "Bus");
        at(10), tx_mock_sleep(1);
        at(20), tx_mock_mutex_get(&bus, kForEver), tx_mock_sleep(1);
        at(30), tx_mock_resume(&high, TX_SUCCESS);
        at(40), tx_mock_mutex_get(&bus, kForEver);
        QCOMPARE(kernel.stopAt(50).points(), "Low priority 40 -1");
    }

    void aSleepIsDueAtATick()
    {
        Kernel kernel;
        at(10), tx_mock_sleep(1); // No tick has shown the ticks' times yet.
        at(100), tx_mock_tick(), tx_mock_resume(&high, TX_SUCCESS);
        at(120), tx_mock_time_set(7000);
        at(130), tx_mock_sleep(2);
        at(200), tx_mock_tick();
        at(300), tx_mock_tick();
        at(340), tx_mock_resume(&high, TX_SUCCESS);
        Recording recording = kernel.stopAt(350);
        QCOMPARE(dueTimesOf(recording, "High"), "10 100 - -; 130 340 300 -");
    }

    void aLateTimerKeepsItsDueTime()
    {
        Kernel kernel;
        TX_TIMER timer;
        const auto release = [](ULONG) {
            tx_mock_semaphore_put(&semaphore, 1);
            machine.now_us += 5;
        };
        tx_mock_timer_create(&timer, "Pulse", release, 2);
        at(10), tx_mock_semaphore_get(&semaphore, kForEver);
        for (std::uint32_t time = 100; time <= 700; time += 100) {
            at(time), tx_mock_tick();
            if (time == 200 || time == 500 || time == 700) { // The second is a tick late.
                at(time + 10), tx_mock_expire(&timer);
                at(time + 40), tx_mock_semaphore_get(&semaphore, kForEver);
            }
        }
        at(750), tx_mock_timer_delete(&timer);
        Recording recording = kernel.stopAt(760);

        QCOMPARE(recording.jobs("Pulse"), "- 210 215 5 0; - 510 515 5 0; - 710 715 5 0");
        QCOMPARE(dueTimesOf(recording, "High"),
                 "10 210 200 200; 240 510 400 200; 540 710 700 200; 740 760 - -");
        QVERIFY2(
            recording.jobs("High").endsWith("200 215 240 25 0; 400 515 540 25 0; 700 715 740 25 0"),
            qPrintable(recording.jobs("High")));
        QCOMPARE(flowsOf(recording), "200 210; 210 215; 400 510; 510 515; 700 710; 710 715");
        QCOMPARE(recording.operations("Pulse"),
                 "0 High create done -; 0 High start done -; 210 Timers expire done -; "
                 "510 Timers expire done -; 710 Timers expire done -; 750 Low delete done -");
        QCOMPARE(suspensionsOf(recording), "");
    }

    void aTimerBeyondTheTableStillRuns()
    {
        static int calls;
        Kernel kernel;
        std::array<TX_TIMER, CPT_THREADX_TIMERS + 1> timers{};
        for (TX_TIMER &timer : timers)
            tx_mock_timer_create(
                &timer, "Timer", [](ULONG) { ++calls; }, 1);
        for (TX_TIMER &timer : timers)
            tx_mock_expire(&timer), tx_mock_timer_delete(&timer);
        QCOMPARE(calls, 3);
        QVERIFY(kernel.stopAt(10).answer("SELECT text FROM text").contains("CPT_THREADX_TIMERS"));
    }

    void aBlockedSendComesBeforeItsReceive()
    {
        Kernel kernel;
        TX_QUEUE queue;
        tx_mock_queue_create(&queue, "Mail", 1);
        at(10), tx_mock_receive(&queue, kForEver);
        at(20), tx_mock_send(&queue, false, kForEver); // It goes straight to High.
        at(25), tx_mock_sleep(1);
        at(30), tx_mock_send(&queue, false, kForEver), tx_mock_send(&queue, false, TX_NO_WAIT);
        at(35), tx_mock_send(&queue, false, kForEver);
        at(40), tx_mock_resume(&high, TX_SUCCESS), tx_mock_receive(&queue, kForEver);
        at(45), tx_mock_receive(&queue, kForEver); // Low has not yet run again.
        at(50), tx_mock_receive(&queue, TX_NO_WAIT), tx_mock_sleep(1);
        at(55), tx_mock_send(&queue, false, kForEver);
        at(60), tx_mock_send(&queue, true, kForEver);
        at(70), tx_mock_resume(&high, TX_SUCCESS), tx_mock_receive(&queue, kForEver);
        at(75), tx_mock_sleep(1), tx_mock_send(&queue, false, kForEver);
        at(80), tx_mock_resume(&high, TX_SUCCESS), tx_mock_flush(&queue);
        Recording recording = kernel.stopAt(90);

        QCOMPARE(recording.operations("Mail"),
                 "0 High create done 0; 10 High receive blocked 0; 20 Low send done 0; "
                 "20 High receive done 0; 30 Low send done 1; 30 Low send failed 1; "
                 "35 Low send blocked 1; 40 High receive done 0; 40 Low send done 1; "
                 "45 High receive done 0; 50 High receive failed 0; 55 Low send done 1; "
                 "60 Low send-to-front blocked 1; 70 Low send-to-front done 1; "
                 "70 High receive done 1; 75 Low send blocked 1; 80 Low send done 1; "
                 "80 High reset done 0");
        QCOMPARE(flowsOf(recording), "20 20; 30 40; 40 45; 70 70");
        QCOMPARE(recording.answer("SELECT capacity FROM object WHERE name = 'Mail'"), "1");
    }

    void aWaitCanEndWithoutItsInput()
    {
        Kernel kernel;
        at(10), tx_mock_semaphore_put(&semaphore, 1), tx_mock_semaphore_put(&semaphore, 1);
        at(15), tx_mock_semaphore_get(&semaphore, 1), tx_mock_semaphore_get(&semaphore, 1);
        at(20), tx_mock_resume(&high, TX_NO_INSTANCE);
        at(25), tx_mock_semaphore_get(&semaphore, kForEver);
        at(30), tx_mock_resume(&high, TX_WAIT_ABORTED);
        at(35), tx_mock_semaphore_get(&semaphore, kForEver);
        at(40), tx_mock_semaphore_delete(&semaphore);
        at(45), tx_mock_semaphore_create(&semaphore, "Next");
        Recording recording = kernel.stopAt(50);

        QCOMPARE(recording.operations("Go"),
                 "0 - create done 0; 10 High give done 1; 10 High give failed 1; "
                 "15 High take done 0; 15 High take blocked 0; 20 High take timed-out 0; "
                 "25 High take blocked 0; 30 High take failed 0; 35 High take blocked 0; "
                 "40 High take failed 0; 40 Low delete done 0");
        QCOMPARE(recording.operations("Next"), "45 High create done 0");
    }

    void followsEventFlags()
    {
        Kernel kernel;
        TX_EVENT_FLAGS_GROUP group;
        tx_mock_flags_create(&group, "Flags");
        at(10), tx_mock_flags_get(&group, 3, TX_AND_CLEAR, kForEver);
        at(20), tx_mock_flags_set(&group, 5, TX_OR);
        at(25), tx_mock_flags_get(&group, 3, TX_AND, TX_NO_WAIT);
        at(30), tx_mock_flags_set(&group, 10, TX_OR);
        at(35), tx_mock_flags_get(&group, 5, TX_OR_CLEAR, kForEver);
        at(40), tx_mock_flags_set(&group, 1, TX_AND);
        QCOMPARE(kernel.stopAt(50).operations("Flags"),
                 "0 High create done 0; 10 High wait blocked 0; 20 Low set done 5; "
                 "25 Low wait failed 5; 30 Low set done 15; 30 High wait done 12; "
                 "35 High wait done 8; 40 High clear done 0");
    }

    void poolsAreHeaps()
    {
        Kernel kernel;
        TX_BLOCK_POOL blocks;
        TX_BYTE_POOL bytes; // It has 256 bytes, and a block's header takes 16.
        tx_mock_block_pool_create(&blocks, "Blocks", 1, 64);
        tx_mock_byte_pool_create(&bytes, "Bytes");
        at(10), tx_mock_block_allocate(&blocks, kForEver), tx_mock_block_allocate(&blocks, 0);
        at(15), tx_mock_block_allocate(&blocks, kForEver);
        at(20), tx_mock_block_release(&blocks);
        at(30);
        void *const memory = tx_mock_byte_allocate(&bytes, 160, kForEver);
        at(35), tx_mock_byte_allocate(&bytes, 96, 0), tx_mock_byte_allocate(&bytes, 96, kForEver);
        at(40), tx_mock_byte_release(&bytes, memory);
        Recording recording = kernel.stopAt(50);

        QCOMPARE(recording.operations("Blocks"),
                 "0 High create done 0; 10 High allocate done 64; 10 High allocate failed 64; "
                 "15 High allocate blocked 64; 20 Low free done 0; 20 High allocate done 64");
        QCOMPARE(recording.operations("Bytes"),
                 "0 High create done 0; 30 High allocate done 176; 35 High allocate failed 176; "
                 "35 High allocate blocked 176; 40 Low free done 0; 40 High allocate done 112");
        QCOMPARE(recording.answer("SELECT capacity FROM object WHERE kind = 'heap' ORDER BY 1"),
                 "64; 256");
    }

    void threadsAreSuspendedEndedAndReset()
    {
        Kernel kernel;
        at(10), tx_mock_sleep(1);
        at(15), tx_mock_suspend(&high); // This takes effect when the sleep ends.
        at(20), tx_mock_resume(&high, TX_SUCCESS);
        at(25), tx_mock_resume(&high, TX_SUCCESS);
        at(30), tx_mock_complete();
        at(35), tx_mock_reset(&high), tx_mock_resume(&high, TX_SUCCESS);
        at(40), tx_mock_terminate(&low);
        at(45), tx_mock_delete(&low), tx_mock_create(&low, "Successor", 5);
        at(50), tx_mock_suspend(&high);
        at(55), tx_mock_isr_enter(), tx_mock_suspend(&low);
        at(57), tx_mock_isr_exit();
        Recording recording = kernel.stopAt(60);

        QCOMPARE(recording.slices(),
                 "High 0 10; Low 10 25; High 25 30; Low 30 35; High 35 50; Successor 50 55; "
                 "ISR 1 55 57; Idle 57 60");
        QCOMPARE(suspensionsOf(recording),
                 "High 20 25 0; High 30 35 0; Low 40 60 1; High 50 60 0; Successor 55 60 0");
        QCOMPARE(recording.answer("SELECT count(*) FROM entity WHERE name = 'High'"), "1");
        QCOMPARE(recording.problems(), "");
    }

    void aWaitCanEndBeforeItsSwitch()
    {
        Kernel kernel;
        at(10), tx_mock_semaphore_get(&semaphore, kForEver), tx_mock_complete();
        at(20), tx_mock_isr_enter(), tx_mock_semaphore_put(&semaphore, 1), tx_mock_isr_exit();
        tx_mock_meanwhile = [] { at(31), tx_mock_semaphore_put(&semaphore, 1), at(32); };
        at(30), tx_mock_semaphore_get(&semaphore, kForEver);
        at(40), tx_mock_semaphore_get(&semaphore, kForEver);
        Recording recording = kernel.stopAt(50);

        QVERIFY2(recording.slices().endsWith("High 20 30; ISR 1 30 32; High 32 40; Idle 40 50"),
                 qPrintable(recording.slices()));
        QCOMPARE(recording.answer("SELECT activate_ns / 1000, cet_ns / 1000 FROM job JOIN entity e "
                                  "ON e.id = entity_id WHERE name = 'High' AND start_ns > 10000"),
                 "20 10; 31 8");
        QCOMPARE(flowsOf(recording), "20 20; 31 31");
        QCOMPARE(recording.problems(), "");
    }

    void recordsHighWaterMarks()
    {
        Kernel kernel;
        std::array<std::uint8_t, 64> stack{};
        std::ranges::fill(stack, std::uint8_t{0xEF});
        high.tx_thread_stack_start = stack.data();
        high.tx_thread_stack_size = stack.size();
        high.tx_thread_stack_highest_ptr = &stack[40];
        at(10), tx_mock_sleep(1), tx_mock_resume(&high, TX_SUCCESS), tx_mock_sleep(1);
        at(20), stack[12] = 0, cpt_threadx_record_stacks();
        QCOMPARE(kernel.stopAt(30).answer("SELECT ts_ns / 1000, value FROM point JOIN channel c ON "
                                          "c.id = channel_id WHERE name = 'High unused stack'"),
                 "10 40; 20 12");
    }
};

CPT_TEST(ThreadXTest)

} // namespace threadx_test

#include "threadx_test.moc"
