#include "tests/adapters/script.h"
#include "tests/support/runner.h"

extern "C" {
#include "tests/adapters/mock/freertos_kernel.h"
}

#include <counterpoint/freertos.h>

#include <QFile>

namespace freertos_test {

using namespace cpt::test;

class FreeRtosTest : public QObject {
    Q_OBJECT

private slots:
    void followsPriorityInheritance()
    {
        const freertos &os = freertos_single_core;
        Script script;
        queue *const bus = os.create_mutex("Bus");
        task *const high = os.create_task("High", 3);
        task *const low = os.create_task("IDLEWILD", 0);
        task *const idle = os.create_task("IDLE", 0);
        at(10), os.start_scheduler(high);
        at(20), os.delay(), os.switch_to(low);
        at(25), os.take(bus);
        at(30), os.isr_enter(15), os.wake(high);
        at(32), os.yield_from_isr(15), os.switch_to(high);
        at(40), os.take(bus), os.switch_to(low);
        at(45), os.set_priority(low, 1); // The inherited priority hides this change.
        at(60), os.give(bus), os.switch_to(high), os.take(bus);
        at(65), os.give(bus);
        at(70), os.delay(), os.switch_to(low);
        at(75), os.set_priority(low, 2), os.switch_to(low);
        at(80), os.suspend_self(), os.switch_to(idle);
        Recording recording = script.stopAt(100);

        QCOMPARE(recording.slices(),
                 "High 10 20; IDLEWILD 20 30; ISR 15 30 32; High 32 40; IDLEWILD 40 60; "
                 "High 60 70; IDLEWILD 70 80; IDLE 80 100");
        QCOMPARE(recording.jobs("High"), "30 32 70 18 20");
        QCOMPARE(recording.jobs("IDLEWILD"), "- 20 80 40 0");
        QCOMPARE(recording.answer("SELECT name, kind, priority FROM entity "
                                  "WHERE kind <> 'isr' ORDER BY name"),
                 "High task 3; IDLE idle 0; IDLEWILD task 0");
        QCOMPARE(recording.problems(), "");
        QCOMPARE(recording.operations("Bus"),
                 "0 - create done -; 25 IDLEWILD take done -; 40 High take blocked -; "
                 "60 IDLEWILD give done -; "
                 "60 High take done -; 65 High give done -");
        QCOMPARE(recording.points(),
                 "IDLEWILD priority 40 3; IDLEWILD priority 60 1; IDLEWILD priority 75 2");
    }

    void endsJobsThatNeverLeaveTheCore()
    {
        const freertos &os = freertos_single_core;
        Script script;
        task *const idle = os.create_task("IDLE", 0);
        os.start_scheduler(idle);
        at(5);
        task *const busy = os.create_task("Busy", 1);
        at(10), os.tick(), os.switch_to(busy);
        auto previous = os.tick_count();
        at(20), os.tick();
        at(22), os.delay_until(&previous, 1); // This period began at 20.
        at(28), os.delay_until(&previous, 1);
        at(30), os.tick(), os.wake(busy), os.set_priority(busy, 2); // This precedes the switch.
        at(32), os.switch_to(busy);
        at(35), os.send_to_full_queue(), os.wake(busy), os.switch_to(busy);
        at(36), os.send_to_full_queue(), os.switch_to(idle);
        at(38), os.wake(busy), os.switch_to(busy);
        at(39), os.delay_until(&previous, 1), os.switch_to(idle);
        Recording recording = script.stopAt(40);

        QCOMPARE(recording.jobs("Busy"), "10 10 22 12 0; 20 22 32 10 0; 30 32 39 5 2");
        QCOMPARE(recording.problems(), "");
    }

    void keepsTheNameOfATaskMadeAfterManyThatEnded()
    {
        const freertos &os = freertos_single_core;
        Script script;
        task *const idle = os.create_task("IDLE", 0);
        os.start_scheduler(idle);
        for (std::uint32_t time = 10; time <= 1000; time += 10) {
            at(time), os.switch_to(os.create_task("Worker", 1));
            at(time + 5), os.delete_self(), os.switch_to(idle);
        }
        at(1010), os.switch_to(os.create_task("MotorLoop", 2));
        at(1050), os.delete_self(), os.switch_to(idle);
        Recording recording = script.stopAt(1060);

        QCOMPARE(recording.jobs("MotorLoop"), "1010 1010 1050 40 0");
        QCOMPARE(recording.answer("SELECT DISTINCT name FROM entity ORDER BY 1"),
                 "IDLE; MotorLoop; Worker");
        QVERIFY(!recording.problems().contains("NamesDropped"));
    }

    void recordsNothingForAnEmptyYield()
    {
        const freertos &os = freertos_single_core;
        Script script;
        task *const idle = os.create_task("IDLE", 0);
        os.start_scheduler(idle);
        for (std::uint32_t time = 1; time < 10'000; ++time) // This would overfill the ring.
            at(time), os.switch_to(idle);

        QCOMPARE(script.stopAt(10'000).slices(), "IDLE 0 10000");
    }

    void pairsIsrs()
    {
        const freertos &os = freertos_single_core;
        Script script;
        os.start_scheduler(os.create_task("IDLE", 0));
        at(5), os.yield_from_isr(20); // This handler did not report its entry.
        at(10), os.isr_enter(15);
        at(12), os.yield_from_isr(20); // Nor did this nested handler.
        at(14), os.isr_enter(21);
        at(16), os.yield_from_isr(21), os.yield_from_isr(21);
        at(18), os.yield_from_isr(15);
        at(30), os.isr_enter(0);
        at(32), os.isr_enter(0);
        at(34), os.yield_from_isr(0);
        at(36), os.yield_from_isr(0), os.yield_from_isr(0);
        Recording recording = script.stopAt(40);

        QCOMPARE(recording.slices(),
                 "IDLE 0 10; ISR 15 10 14; ISR 21 14 16; ISR 15 16 18; IDLE 18 30; "
                 "ISR 1 30 32; ISR 2 32 34; ISR 1 34 36; IDLE 36 40");
        QCOMPARE(recording.problems(), "");
    }

    void outlastsAnIsrThatOftenForgetsItsExit()
    {
        const freertos &os = freertos_single_core;
        Script script;
        os.start_scheduler(os.create_task("IDLE", 0));
        for (std::uint32_t time = 10; time <= 30; ++time)
            at(time), os.isr_enter(20);
        at(32), os.yield_from_isr(20);
        Recording recording = script.stopAt(40);

        QCOMPARE(recording.slices(), "IDLE 0 10; ISR 20 30 32; IDLE 32 40");
        QCOMPARE(recording.answer("SELECT DISTINCT code FROM problem"), "unbalanced");
    }

    void followsATaskAcrossCores()
    {
        const freertos &os = freertos_smp;
        Script script;
        cpt_freertos_start_other_cores([] { cpt_start(); });
        task *const mover = os.create_task("Mover", 1);
        task *const high = os.create_task("High", 2);
        task *const idle0 = os.create_task("IDLE0", 0);
        task *const idle1 = os.create_task("IDLE1", 0);
        at(10, 0), os.start_scheduler(idle0);
        at(10, 1), os.start_scheduler(idle1);
        at(12, 0), os.switch_to(high);
        at(14, 1), os.switch_to(idle1); // This is the core's first yield.
        at(20, 0), os.delay(), os.switch_to(mover);
        at(30, 1), os.wake(high);
        at(32, 0), os.switch_to(high);
        at(35, 1), os.switch_to(mover);
        at(40, 1), os.delay();
        at(41, 0), os.wake(mover); // The task has not yet left the other core.
        at(42, 1), os.switch_to(mover);
        at(50, 0), os.delay(), os.switch_to(idle1);
        at(55, 1), os.delay(), os.switch_to(idle0);
        Recording recording = script.stopAt(60);

        QCOMPARE(recording.slices(0),
                 "IDLE0 10 12; High 12 20; Mover 20 32; High 32 50; IDLE1 50 60");
        QCOMPARE(recording.slices(1), "IDLE1 14 35; Mover 35 42; Mover 42 55; IDLE0 55 60");
        QCOMPARE(recording.jobs("High"), "30 32 50 18 0");
        QCOMPARE(recording.jobs("Mover"), "41 42 55 13 0");
        QCOMPARE(recording.problems(), "");
    }

    /// docs/agent/freertos.md describes the application, from which all these figures follow.
    void sampleShowsItsApplication()
    {
        QFile file(CPT_SOURCE_DIR "/resources/samples/qemu/freertos-qemu.cpt");
        QVERIFY(file.open(QIODevice::ReadOnly));
        Imported sample(file.readAll());
        const QString jobs = " FROM job JOIN entity e ON e.id = entity_id WHERE complete ";

        QCOMPARE(sample.problems(), "");
        QCOMPARE(sample.answer("SELECT simulated FROM capture"), "1");
        QCOMPARE(sample.answer("SELECT name, priority, period_ns / 1000, deadline_ns / 1000 "
                               "FROM entity WHERE kind IN ('task', 'idle') ORDER BY priority"),
                 "IDLE 0 - -; Logger 1 25000 25000; Checksum 2 20000 20000; Control 4 5000 2000; "
                 "Filter 5 - -; Sensor 6 2000 1000; Supervisor 7 - -");

        // Recording stops after tick 419. A task's start-up is a job with no activation.
        QCOMPARE(sample.answer("SELECT name, count(*)" + jobs
                               + "AND (kind = 'isr' OR rt_ns) GROUP BY 1 ORDER BY 1"),
                 "Checksum 20; Control 83; Filter 209; Logger 16; Sensor 209; Tick 419");

        // Logger flushes for 3 ms from ticks 99, 199, 299 and 399. Control comes a tick later, and
        // waits for what is left: 2 ms, and the 0.2 ms that Sensor and Filter take meanwhile.
        const QString tick = "round((activate_ns - (SELECT min(start_ns) FROM slice JOIN entity i "
                             "ON i.id = slice.entity_id WHERE i.name = 'Tick')) / 1e6 + 1)";
        QCOMPARE(sample.answer("SELECT name, CAST(" + tick + " AS INT), waiting_ns / 100000" + jobs
                               + "AND (rt_ns > deadline_ns OR waiting_ns > 0) ORDER BY start_ns"),
                 "Control 100 22; Control 200 22; Control 300 22; Control 400 22");
        QCOMPARE(sample.answer("SELECT count(*)" + jobs + "AND rt_ns > deadline_ns"), "4");

        // Each wait raises and lowers Logger's priority. 83 + 16 jobs lock and unlock the mutex.
        QCOMPARE(sample.answer("SELECT name, count(*) FROM point JOIN channel c "
                               "ON c.id = channel_id GROUP BY 1"),
                 "Duty (%) 83; Log flushed 4; Logger priority 8; Speed (rpm) 209");
        QCOMPARE(sample.answer("SELECT name, outcome, count(*) FROM object_event JOIN object "
                               "ON id = object_id GROUP BY 1, 2"),
                 "SPI bus blocked 4; SPI bus done 198");

        // Checksum's loop has 500,000 instructions of 4 cycles. Each slice adds some of the kernel
        // and the hooks, at most 1,000.
        QCOMPARE(sample.answer("SELECT counter, count(*) FROM job j "
                               "JOIN job_counter USING (entity_id, start_ns) "
                               "JOIN entity e ON e.id = j.entity_id "
                               "WHERE name = 'Checksum' AND rt_ns AND quality = 'exact' "
                               "AND delta / iif(counter = 'cycles', 4, 1) "
                               "BETWEEN 500000 AND 500000 + 1000 * slices GROUP BY 1"),
                 "cycles 20; instructions 20");
    }
};

CPT_TEST(FreeRtosTest)

} // namespace freertos_test

#include "freertos_test.moc"
