#include "tests/adapters/script.h"
#include "tests/support/runner.h"

extern "C" {
#include "tests/adapters/instrumented.h"

#include <Os.h>
#include <zephyr/arch/pmu.h>
#include <zephyr/kernel.h>

extern std::uint8_t cpt_zephyr_memory[CONFIG_COUNTERPOINT_MEMORY_BYTES];
}

#define CPT_ARTI_LOOPS_FOR_EVER(task) ((task) == 2)
#include <counterpoint/arti.h>
#include <counterpoint/functions.h>
#include <counterpoint/main_loop.h>
#include <counterpoint/osek.h>
#include <counterpoint/scope.h>
#include <counterpoint/zephyr.h>

namespace adapters_test {

using namespace cpt::test;

#define TASK_EVENT(event, task) ARTI_TRACE(NOSUSP, AR_CP_OS_TASK, Os, 0, event, task)

namespace {

std::array<TaskStateType, 2> osekStates;

void osekDispatch(TaskType task)
{
    osekStates.at(task) = RUNNING;
    cpt_osek_pre_task();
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

extern "C" StatusType GetTaskID(TaskType *task)
{
    *task = osekStates[0] == RUNNING ? 0 : 1;
    return E_OK;
}

extern "C" StatusType GetTaskState(TaskType task, TaskStateType *state)
{
    *state = osekStates.at(task);
    return E_OK;
}

class AdaptersTest : public QObject {
    Q_OBJECT

private slots:
    void zephyrFollowsThreadsAndMutexes()
    {
        static k_thread main = zephyrThread("main", 5);
        static k_thread high = zephyrThread(nullptr, -1);
        static k_thread idle = zephyrThread("idle", K_IDLE_PRIO);
        static k_mutex bus;
        bootZephyr(main, 1);
        cpt_zephyr_mutex_name(&bus, "Bus");
        at(5), z_impl_k_mutex_lock(&bus, -1), z_impl_k_mutex_lock(&bus, -1);
        sys_trace_thread_create_user(&high);
        high.name = "High", sys_trace_thread_name_set_user(&high);
        at(8), sys_trace_isr_exit_user(); // This ISR began before the recording.
        at(10), sys_trace_isr_enter_user();
        at(12), sys_trace_isr_enter_user(), zephyr_ready(&high);
        at(14), sys_trace_isr_exit_user();
        at(16), sys_trace_isr_exit_user(), zephyr_swap(&high);
        zephyr_meanwhile = [] {
            zephyr_swap(&main);
            at(110), z_impl_k_mutex_unlock(&bus);
            at(130), z_impl_k_mutex_unlock(&bus), zephyr_swap(&high);
        };
        at(20), z_impl_k_mutex_lock(&bus, 0);
        at(100), z_impl_k_mutex_lock(&bus, -1);
        at(135), z_impl_k_mutex_unlock(&bus);
        at(140), zephyr_sleep(), zephyr_swap(&main);
        at(145), zephyr_swap(&main);
        at(150), zephyr_sleep(), zephyr_swap(&idle);
        Recording recording = stopZephyrAt(160);

        QCOMPARE(recording.slices(),
                 "main 0 10; ISR 1 10 12; ISR 2 12 14; ISR 1 14 16; High 16 100; main 100 130; "
                 "High 130 140; main 140 150; Idle 150 160");
        QCOMPARE(recording.jobs("High"), "12 16 140 94 30");
        QCOMPARE(recording.answer("SELECT name, priority FROM entity WHERE kind = 'task' "
                                  "ORDER BY 2"),
                 "main -5; High 1");
        QCOMPARE(recording.problems(), "");
        QCOMPARE(recording.points(),
                 "Bus held 5 1; Bus held 130 0; Bus held 130 1; Bus held 135 0; Bus waits 100 -; "
                 "main priority 100 1; main priority 130 -5");

        // The instruction counter wraps in this slice of 30 us, and the hook clears its flag.
        QCOMPARE(recording.answer("SELECT counter, delta FROM slice_counter "
                                  "WHERE start_ns = 100000 ORDER BY 1"),
                 "cycles 3000; instructions 1800");
        at(160);
        QVERIFY(!pmu_counter_overflow(0));
        QCOMPARE(machine.console, "counterpoint: cannot count L1D_CACHE_REFILL (-134)\n");
    }

    void zephyrLeavesZeroLatencyInterruptsAlone()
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
        QCOMPARE(recording.problems(), "NoIdle");
    }

    void zephyrThreadsCanComeAndGo()
    {
        static k_thread main = zephyrThread("main", 5);
        static k_thread worker = zephyrThread("worker", 1);
        bootZephyr(main, 1);
        cpt_task_timing(cpt_zephyr_thread_id(&worker), 0, 7);
        for (std::uint32_t time = 10; time < 10'000; time += 10) { // The ring wraps many times.
            at(time), sys_trace_thread_create_user(&worker);
            zephyr_ready(&worker), zephyr_swap(&worker);
            at(time + 5), worker.base.thread_state = _THREAD_DEAD, zephyr_swap(&main);
        }
        Recording recording = stopZephyrAt(10'000);

        QCOMPARE(recording.problems(), "NoIdle; RingWrapped");
        QCOMPARE(recording.answer("SELECT name, deadline_ns FROM entity WHERE priority = -1"),
                 "worker 7000");
    }

    void zephyrStartsSecondaryCpusAndHandsThreadsOver()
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
        QCOMPARE(recording.jobs("main"), "- 0 20 20 0; 21 22 30 8 0");
        QCOMPARE(recording.answer("SELECT delta FROM job_counter "
                                  "WHERE counter = 'instructions' ORDER BY start_ns"),
                 "1200; 480");
        QCOMPARE(recording.problems(), "");
    }

    void artiFollowsTasksIsrsAndRunnables()
    {
        Script script;
        cpt_task_create(0, "Basic", 1);
        cpt_task_create(1, "Extended", 2);
        cpt_task_create(2, "Endless", 3);
        cpt_runnable_name(4, "Step");
        at(5), TASK_EVENT(OsTask_Activate, 0);
        at(10), TASK_EVENT(OsTask_Start, 0);
        at(12), ARTI_TRACE(USER, AR_CP_RTE_RUNNABLE, Swc, 0, RteRunnable_Start, 4);
        at(15), ARTI_TRACE(SPRVSR, AR_CP_OS_SERVICECALLS, Os, 0, OsServiceCall_GetEvent_Start, 0);
        at(20), ARTI_TRACE(NOSUSP, AR_CP_OS_CAT2ISR, Os, 0, OsCat2Isr_Start, 3);
        at(21), ARTI_TRACE(NOSUSP, AR_CP_ARTI_CAT1ISR, Os, 0, OsCat1Isr_Start, 3);
        at(22), ARTI_TRACE(NOSUSP, AR_CP_ARTI_CAT1ISR, Os, 0, OsCat1Isr_Stop, 3);
        at(23), TASK_EVENT(OsTask_Activate, 1), TASK_EVENT(OsTask_Activate, 0);
        at(25), ARTI_TRACE(NOSUSP, AR_CP_OS_CAT2ISR, Os, 0, OsCat2Isr_Stop, 3);
        TASK_EVENT(OsTask_Preempt, 0), TASK_EVENT(OsTask_Start, 1);
        at(30), TASK_EVENT(OsTask_Wait, 1), TASK_EVENT(OsTask_Start, 0);
        at(35), ARTI_TRACE(USER, AR_CP_RTE_RUNNABLE, Swc, 0, RteRunnable_Return, 4);
        at(40), TASK_EVENT(OsTask_Release, 1), TASK_EVENT(OsTask_Preempt, 0);
        ARTI_TRACE(NOSUSP, AR_CP_OSARTI_TASK, Os, 0, OsTask_Continue, 1);
        at(45), TASK_EVENT(OsTask_Terminate, 1);
        ARTI_TRACE(NOSUSP, AR_CP_OSARTI_TASK, Os, 0, OsTask_Resume, 0);
        at(50), TASK_EVENT(OsTask_Terminate, 0);
        at(52), TASK_EVENT(OsTask_Start, 0);
        at(60), TASK_EVENT(OsTask_Terminate, 0);
        at(70), TASK_EVENT(OsTask_Activate, 2), TASK_EVENT(OsTask_Start, 2);
        at(72), TASK_EVENT(OsTask_Wait, 2);
        at(80), TASK_EVENT(OsTask_Release, 2);
        at(81), TASK_EVENT(OsTask_Start, 2);
        at(85), TASK_EVENT(OsTask_Wait, 2);
        Recording recording = script.stopAt(90);

        QCOMPARE(recording.slices(),
                 "Basic 10 20; ISR 3 20 21; ISR 1003 21 22; ISR 3 22 25; Extended 25 30; "
                 "Basic 30 40; Extended 40 45; Basic 45 50; Idle 50 52; Basic 52 60; Idle 60 70; "
                 "Endless 70 72; Idle 72 81; Endless 81 85; Idle 85 90");
        QCOMPARE(recording.jobs("Basic"), "5 10 50 25 0; 23 52 60 8 0");
        QCOMPARE(recording.jobs("Extended"), "23 25 45 10 10");
        QCOMPARE(recording.jobs("Endless"), "70 70 72 2 0; 80 81 85 4 0");
        QCOMPARE(recording.jobs("Step"), "- 12 35 13 0");
        QCOMPARE(recording.problems(), "");
    }

    void osekReadsWhyATaskLeft()
    {
        Script script;
        cpt_task_create(0, "Low", 1);
        cpt_task_create(1, "High", 2);
        cpt_osek_idle();
        at(10), osekDispatch(0);
        at(20), osekStates[0] = READY, osekDispatch(1);
        at(30), osekStates[1] = WAITING, osekDispatch(0);
        at(40), osekStates[0] = SUSPENDED, osekDispatch(1);
        at(50), osekDispatch(1); // The task has chained itself.
        at(55), osekStates[1] = SUSPENDED, cpt_osek_idle();
        at(58), cpt_osek_idle();
        Recording recording = script.stopAt(60);

        QCOMPARE(recording.slices(),
                 "Idle 0 10; Low 10 20; High 20 30; Low 30 40; High 40 50; High 50 55; Idle 55 60");
        QCOMPARE(recording.jobs("Low"), "- 10 40 20 0");
        QCOMPARE(recording.jobs("High"), "- 20 50 20 10; - 50 55 5 0");
        QCOMPARE(recording.problems(), "");
    }

    void mainLoopHasAJobForEachPass()
    {
        Script script;
        cpt_loop_create(0, "Main");
        at(10), cpt_isr_enter(7), cpt_loop_request(0);
        at(12), cpt_isr_exit();
        at(15), cpt_loop_begin(0);
        at(20), cpt_isr_enter(7);
        at(22), cpt_isr_exit();
        at(30), cpt_loop_end(), cpt_loop_begin(0);
        at(35), cpt_loop_end();
        Recording recording = script.stopAt(40);

        QCOMPARE(recording.slices(),
                 "Idle 0 10; ISR 7 10 12; Idle 12 15; Main 15 20; ISR 7 20 22; Main 22 30; "
                 "Main 30 35; Idle 35 40");
        QCOMPARE(recording.jobs("Main"), "10 15 30 13 0; - 30 35 5 0");
        QCOMPARE(recording.problems(), "");
    }

    void functionsBecomeRunnables_data()
    {
        QTest::addColumn<bool>("onlyNamed");
        QTest::addColumn<QString>("calls");
        QTest::newRow("all") << false << "control_step 15 51; read_sensor 35 50; Runnable 45 50";
        QTest::newRow("only named") << true << "control_step 15 51; read_sensor 35 50";
    }

    void functionsBecomeRunnables()
    {
        QFETCH(bool, onlyNamed);
        const cpt_function named[] = {{CPT_FUNCTION(control_step)}, {CPT_FUNCTION(read_sensor)}};
        const cpt_functions functions{named, std::size(named), onlyNamed, 0x100};
        Script script;
        cpt_loop_create(0, "Main");
        cpt_loop_begin(0);
        read_sensor();
        QCOMPARE(cpt_functions_start(&functions), 0);
        control_step();
        cpt_functions_stop();
        read_sensor();
        cpt_loop_end();
        Recording recording = script.stopAt(100);

        QTEST(recording.answer("SELECT rtrim(name, ' 0123456789'), start_ns / 1000, end_ns / 1000 "
                               "FROM job JOIN entity e ON e.id = entity_id "
                               "WHERE kind = 'runnable' ORDER BY start_ns"),
              "calls");
        QCOMPARE(recording.answer("SELECT os_id + 256 FROM entity WHERE name = 'read_sensor'"),
                 QString::number(reinterpret_cast<std::uintptr_t>(read_sensor)));
        QCOMPARE(recording.problems(), "");
    }

    void scopesEndWithTheirBlocks()
    {
        Script script;
        cpt_runnable_name(1, "Parse");
        cpt_loop_create(0, "Main");
        cpt_loop_begin(0);
        for (const std::uint32_t start : {10U, 30U}) {
            at(start);
            const counterpoint::JobScope job;
            at(start + 2);
            {
                const counterpoint::RunnableScope runnable(1);
                at(start + 5);
            }
            at(start + 9);
        }
        Recording recording = script.stopAt(50);

        QCOMPARE(recording.jobs("Parse"), "- 12 15 3 0; - 32 35 3 0");
        QCOMPARE(recording.answer("SELECT start_ns / 1000, end_ns / 1000 FROM job JOIN entity e "
                                  "ON e.id = entity_id WHERE name = 'Main' AND complete"),
                 "10 19; 30 39");
        QCOMPARE(recording.problems(), "");
    }
};

CPT_TEST(AdaptersTest)

} // namespace adapters_test

#include "adapters_test.moc"
