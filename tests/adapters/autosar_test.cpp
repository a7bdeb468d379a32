#include "tests/adapters/script.h"
#include "tests/support/runner.h"

extern "C" {
#include <Os.h>
}

#define CPT_ARTI_LOOPS_FOR_EVER(task) ((task) == 2)
#include <counterpoint/arti.h>
#include <counterpoint/osek_services.h>

namespace autosar_test {

using namespace cpt::test;

#define TASK_EVENT(event, task) ARTI_TRACE(NOSUSP, AR_CP_OS_TASK, Os, 0, event, task)
#define SERVICE(event, parameter)                                                                  \
    ARTI_TRACE(NOSUSP, AR_CP_OS_SERVICECALLS, Os, 0, OsServiceCall_##event, parameter)

namespace {

// These go round the adapter, as an alarm's actions do.
#undef ActivateTask
#undef SetEvent
constexpr auto alarmActivates = ActivateTask;
constexpr auto alarmSets = SetEvent;

void startOsek()
{
    osek = {};
    cpt_osek_task(0, "Low", 1);
    cpt_osek_task(1, "High", 2);
    cpt_osek_idle();
}

void osekDispatch(TaskType task)
{
    osek.tasks[task].state = RUNNING;
    cpt_osek_pre_task();
}

template <typename Alarms>
void tickAt(std::uint32_t time, Alarms alarms)
{
    at(time), cpt_isr_enter(1), ++osek.in_isr;
    cpt_osek_before_tick();
    alarms();
    cpt_osek_after_tick();
    at(time + 1), cpt_isr_exit(), --osek.in_isr;
    osek_schedule();
}

} // namespace

class AutosarTest : public QObject {
    Q_OBJECT

private slots:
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
        QCOMPARE(recording.jobs("Endless"), "80 81 85 4 0"); // Its start-up is no job.
        QCOMPARE(recording.jobs("Step"), "- 12 35 13 0");
        QCOMPARE(recording.problems(), "");
    }

    void osekReadsWhyATaskLeft()
    {
        Script script;
        startOsek();
        at(1), osekDispatch(1); // With no activation, a task's first run counts as its start-up.
        at(2), osek.tasks[1].state = SUSPENDED, osekDispatch(0);
        at(3), osek.tasks[0].state = SUSPENDED, cpt_osek_idle();
        at(10), osekDispatch(0);
        at(20), osek.tasks[0].state = READY, osekDispatch(1);
        at(30), osek.tasks[1].state = WAITING, osekDispatch(0);
        at(40), osek.tasks[0].state = SUSPENDED, osekDispatch(1);
        at(50), osekDispatch(1); // The task has chained itself.
        at(55), osek.tasks[1].state = SUSPENDED, cpt_osek_idle();
        at(58), cpt_osek_idle();
        Recording recording = script.stopAt(60);

        QCOMPARE(recording.slices(),
                 "Idle 0 1; High 1 2; Low 2 3; Idle 3 10; Low 10 20; High 20 30; Low 30 40; "
                 "High 40 50; High 50 55; Idle 55 60");
        QCOMPARE(recording.jobs("Low"), "- 10 40 20 0");
        QCOMPARE(recording.jobs("High"), "- 20 50 20 10; - 50 55 5 0");
        QCOMPARE(recording.problems(), "");
    }

    void artiFollowsEventsAndResources()
    {
        Script script;
        cpt_task_create(0, "Loop", 1);
        cpt_mutex_name(CPT_ARTI_FIRST_RESOURCE + 3, "Bus");
        TASK_EVENT(OsTask_Activate, 0), TASK_EVENT(OsTask_Start, 0);
        at(2), SERVICE(WaitEvent_Start, 1), TASK_EVENT(OsTask_Wait, 0);
        for (const std::uint32_t time : {10U, 30U, 50U}) {
            at(time), ARTI_TRACE(NOSUSP, AR_CP_OS_CAT2ISR, Os, 0, OsCat2Isr_Start, 3);
            if (time == 10) // The others are alarms, which call no service.
                SERVICE(SetEvent_Start, 0);
            TASK_EVENT(OsTask_Release, 0);
            at(time + 1), ARTI_TRACE(NOSUSP, AR_CP_OS_CAT2ISR, Os, 0, OsCat2Isr_Stop, 3);
            TASK_EVENT(OsTask_Start, 0), SERVICE(WaitEvent_Return, 0);
            at(time + 2), SERVICE(ClearEvent_Return, 0), SERVICE(GetResource_Start, 3);
            at(time + 4), SERVICE(ReleaseResource_Start, 3);
            at(time + 8), SERVICE(WaitEvent_Start, 1), TASK_EVENT(OsTask_Wait, 0);
        }
        Recording recording = script.stopAt(60);

        QVERIFY2(recording.jobs("Loop").endsWith("10 11 18 7 0; 30 31 38 7 0; 50 51 58 7 0"),
                 qPrintable(recording.jobs("Loop")));
        QCOMPARE(recording.answer("SELECT from_ns / 1000, to_ns / 1000 FROM flow"), "10 11");
        QCOMPARE(recording.answer("SELECT name, start_ns / 1000, end_ns / 1000 FROM mutex_hold "
                                  "JOIN object ON id = mutex_id"),
                 "Bus 12 14; Bus 32 34; Bus 52 54");
    }

    void osekKeepsATaskThatAnIsrInterrupts()
    {
        Script script;
        startOsek();
        at(5), cpt_task_activate(0);
        at(10), osekDispatch(0);
        at(20), osek.tasks[0].state = READY, cpt_osek_pre_task(), cpt_isr_enter(1);
        at(25), cpt_isr_exit(), osekDispatch(0);
        at(30), osek.tasks[0].state = SUSPENDED, cpt_osek_pre_task();
        Recording recording = script.stopAt(40);

        QVERIFY(recording.slices().endsWith("Low 10 20; ISR 1 20 25; Low 25 30; Idle 30 40"));
        QCOMPARE(recording.jobs("Low"), "5 10 30 15 0");
    }

    void osekRecordsActivationsAndRefusals()
    {
        Script script;
        startOsek();
        tickAt(10, [] { alarmActivates(0); });
        at(15), cpt_osek_activate_task(0), cpt_osek_activate_task(0);
        at(20), cpt_osek_activate_task(1);
        at(25), GetResource(0), GetResource(1);
        at(27), ReleaseResource(0);
        at(30), TerminateTask();
        at(40), ChainTask(1); // Low is still READY, by its queued activation.
        at(45), TerminateTask();
        at(50), TerminateTask();
        cpt_osek_idle();
        Recording recording = script.stopAt(60);

        QCOMPARE(recording.jobs("Low"), "10 11 40 19 0; 15 45 50 5 0");
        QCOMPARE(recording.jobs("High"), "20 20 30 10 0; 40 40 45 5 0");
        QCOMPARE(recording.answer("SELECT kind, first_ns / 1000 FROM problem"),
                 "ActivationRefused 15");
        QCOMPARE(recording.answer("SELECT start_ns / 1000, end_ns / 1000 FROM mutex_hold"),
                 "25 27");
    }

    void osekGivesJobsToATaskThatLoopsOnEvents()
    {
        Script script;
        startOsek();
        at(1), alarmActivates(0), cpt_osek_activate_task(1);
        osek.meanwhile = [] { at(10), cpt_osek_set_event(1, 1); };
        at(2), WaitEvent(1), ClearEvent(1);
        osek.meanwhile = [] { tickAt(30, [] { alarmSets(1, 1); }); };
        at(18), WaitEvent(1), ClearEvent(1);
        tickAt(35, [] { alarmSets(1, 1); });
        at(40), WaitEvent(1), ClearEvent(1); // The event has come during the job.
        osek.meanwhile = [] { Script::stopAllCores(60); };
        at(48), WaitEvent(1);
        Recording recording = script.stopAt(60);

        QVERIFY2(recording.jobs("High").endsWith("10 10 18 8 0; 30 31 40 8 0; 35 40 48 8 0"),
                 qPrintable(recording.jobs("High")));
        QCOMPARE(recording.answer("SELECT from_ns / 1000, to_ns / 1000 FROM flow"),
                 "10 10; 30 31; 35 40");
    }
};

CPT_TEST(AutosarTest)

} // namespace autosar_test

#include "autosar_test.moc"
