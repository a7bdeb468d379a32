// Tests what the FreeRTOS adapter records of objects, ticks and callbacks.
#include "tests/adapters/script.h"
#include "tests/support/runner.h"

extern "C" {
#include "tests/adapters/mock/freertos_kernel.h"
}

namespace freertos_objects_test {

using namespace cpt::test;

namespace {

const freertos &os = freertos_single_core;

struct TwoTasks : Script {
    TwoTasks() { os.start_scheduler(high); }

    task *low = os.create_task("Low", 1);
    task *high = os.create_task("High", 2);
};

QString waitCallsOf(Recording &recording)
{
    return recording.answer("SELECT start_ns / 1000, end_ns / 1000, reason, outcome, "
                            "due_ns / 1000, period_ns / 1000 FROM wait_call ORDER BY start_ns");
}

} // namespace

class FreeRtosObjectsTest : public QObject {
    Q_OBJECT

private slots:
    void queuesHaveLevelsAndOutcomes()
    {
        TwoTasks script;
        queue *const inbox = os.create_queue("Inbox", 2);
        at(1), os.receive(inbox, false);
        at(2), os.receive(inbox, true), os.switch_to(script.low);
        at(3), os.send(inbox, 0), os.send(inbox, 1), os.send(inbox, 2), os.send(inbox, 0);
        at(4), os.switch_to(script.high), os.receive(inbox, true), os.receive(inbox, true);
        at(5), os.receive(inbox, true), os.switch_to(script.low);
        at(6), os.wake(script.high), os.switch_to(script.high), os.time_out(inbox);
        Recording recording = script.stopAt(10);

        QCOMPARE(recording.operations("Inbox"),
                 "0 High create done 0; 1 High receive failed 0; 2 High receive blocked 0; "
                 "3 Low send done 1; 3 Low send-to-front done 2; 3 Low overwrite done 2; "
                 "3 Low send failed 2; 4 High receive done 1; 4 High receive done 0; "
                 "5 High receive blocked 0; 6 High receive timed-out 0");
        QCOMPARE(recording.answer("SELECT kind, capacity FROM object"), "queue 2");
    }

    void aSemaphoreStartsWithItsCount()
    {
        TwoTasks script;
        queue *const pool = os.create_semaphore("Slots", 3, 2);
        at(1), os.receive(pool, true);
        at(2), os.isr_enter(20), os.give_from_isr(pool), os.yield_from_isr(20);

        QCOMPARE(script.stopAt(10).operations("Slots"),
                 "0 High create done 2; 1 High take done 1; 2 ISR 20 give done 2");
    }

    void aNotificationIsTheTasksOwn()
    {
        TwoTasks script;
        at(1), os.take_notification(), os.switch_to(script.low);
        at(2), os.notify(script.high), os.notify(script.high);
        at(3), os.switch_to(script.high), os.take_notification();

        QCOMPARE(script.stopAt(10).operations("High notification"),
                 "1 High take blocked 0; 2 Low give done 1; 2 Low give done 2; 3 High take done 0");
    }

    void aBufferHidesTheNotificationThatItWaitsFor()
    {
        TwoTasks script;
        os.create_buffer(8);
        at(1), os.write_buffer(6);
        at(2), os.write_buffer(6), os.switch_to(script.low);
        at(5), os.read_buffer(6), os.switch_to(script.high);
        at(6), os.write_buffer(6);
        Recording recording = script.stopAt(10);

        QCOMPARE(recording.answer("SELECT kind, operation, outcome, level, amount "
                                  "FROM object_event JOIN object ON id = object_id"),
                 "stream-buffer create done 0 -; stream-buffer send done 6 6; "
                 "stream-buffer send blocked 6 6; stream-buffer receive done 0 6; "
                 "stream-buffer send done 6 6");
        QCOMPARE(waitCallsOf(recording).section("; ", 0, 0), "2 5 room done - -");
    }

    void anEventGroupsLevelIsItsBits()
    {
        TwoTasks script;
        os.create_event_group();
        at(1), os.wait_for_bits(3), os.switch_to(script.low);
        at(2), os.set_bits(1), os.set_bits(6), os.wake(script.high);
        at(3), os.switch_to(script.high), os.wait_for_bits(3);

        QCOMPARE(script.stopAt(10).answer("SELECT operation, outcome, level, amount "
                                          "FROM object_event"),
                 "create done 0 -; wait blocked 0 3; set done 1 1; set done 7 6; wait done 4 3");
    }

    /// A tick is 10 us, and the 16-bit count wraps at the second.
    void aPeriodIsDueOnTimeWhileTheSchedulerIsSuspended()
    {
        TwoTasks script;
        auto previous = os.tick_count();
        at(2), os.delay_until(&previous, 3), os.switch_to(script.low);
        at(10), os.tick();
        at(15), os.suspend_all();
        for (const std::uint32_t time : {20U, 30U, 40U, 50U, 60U})
            at(time), os.tick();
        at(64), os.resume_all(), os.wake(script.high), os.switch_to(script.high);
        at(66), os.delay_until(&previous, 3);
        at(68), os.delay_until(&previous, 3), os.switch_to(script.low);
        at(69), os.delay_for(4), os.switch_to(script.low);
        Recording recording = script.stopAt(70);

        QCOMPARE(recording.answer("SELECT start_ns / 1000, due_ns / 1000, period_ns / 1000 "
                                  "FROM wait_call ORDER BY start_ns"),
                 "2 30 30; 66 60 30; 68 90 30; 69 100 -");
    }

    void timersAndPendedCallsAreRunnables()
    {
        TwoTasks script;
        at(1), os.run_timer("Blink", [](void *) { at(4); });
        at(5), os.run_pended_call([](void *, std::uint32_t end) { at(end); }, 9);
        Recording recording = script.stopAt(10);

        QCOMPARE(recording.answer("SELECT substr(name, 1, 11), cet_ns / 1000 FROM job JOIN entity "
                                  "ON id = entity_id WHERE kind = 'runnable' ORDER BY start_ns"),
                 "Blink 3; Function 0x 4");
        QCOMPARE(recording.operations("Blink"),
                 "1 High create done -; 1 High start done -; 1 High expire done -; "
                 "4 High delete done -");
    }

    void aLateTimerKeepsWhenItWasDue()
    {
        TwoTasks script;
        at(10), os.tick();
        at(17), os.run_timer("Blink", [](void *) {});

        QCOMPARE(script.stopAt(20).answer("SELECT from_ns / 1000, to_ns / 1000 FROM flow"),
                 "10 17");
    }

    void theHeapsLevelIsWhatIsInUse()
    {
        TwoTasks script;
        at(1), os.allocate(96), os.allocate(32), os.allocate(5000), os.free(96);
        Recording recording = script.stopAt(10);

        QCOMPARE(recording.answer("SELECT operation, outcome, level, amount FROM object_event"),
                 "allocate done 96 96; allocate done 128 32; allocate failed 128 5000; "
                 "free done 32 96");
        QCOMPARE(recording.answer("SELECT name, capacity FROM object"), "Heap 1024");
    }
};

CPT_TEST(FreeRtosObjectsTest)

} // namespace freertos_objects_test

#include "freertos_objects_test.moc"
