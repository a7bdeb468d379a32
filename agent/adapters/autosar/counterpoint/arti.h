/* SPDX-License-Identifier: MIT */
/* Defines AUTOSAR Classic's ARTI_TRACE for the standard and enhanced state models. Include this
 * from the Arti.h that the OS and the RTE expect a tracing tool to supply. */
#ifndef COUNTERPOINT_ARTI_H
#define COUNTERPOINT_ARTI_H

#include <counterpoint/agent.h>

/* Define this as true for a task that never terminates, if the OS does not report WaitEvent(). */
#ifndef CPT_ARTI_LOOPS_FOR_EVER
#define CPT_ARTI_LOOPS_FOR_EVER(task) false
#endif

/* The two ISR categories are numbered separately, so this is added to category 1 ids. */
#ifndef CPT_ARTI_FIRST_CAT1_ISR
#define CPT_ARTI_FIRST_CAT1_ISR 1000u
#endif

/* Spinlocks and resources are numbered separately, so this is added to the ids of resources. */
#ifndef CPT_ARTI_FIRST_RESOURCE
#define CPT_ARTI_FIRST_RESOURCE 1000u
#endif

/* The event's name selects a macro below, whose comma makes its action the second argument. For any
 * other event, CPT_ARTI_IGNORE stays second. The event is recorded on the calling core. */
#define ARTI_TRACE(context, class_name, instance, core, event, parameter)                          \
    CPT_ARTI_ACTION(CPT_ARTI_##event)((cpt_id)(parameter))
#define CPT_ARTI_ACTION(row) CPT_ARTI_SECOND(row, CPT_ARTI_IGNORE, ~)
#define CPT_ARTI_SECOND(first, second, ...) second

/* Preemption needs no macro, because the start of the next task or ISR implies it. */
#define CPT_ARTI_OsTask_Activate ~, cpt_task_activate
#define CPT_ARTI_OsTask_Start ~, CPT_ARTI_RUN
#define CPT_ARTI_OsTask_Resume ~, CPT_ARTI_RUN
#define CPT_ARTI_OsTask_Continue ~, CPT_ARTI_RUN
#define CPT_ARTI_OsTask_Wait ~, CPT_ARTI_WAIT
#define CPT_ARTI_OsTask_Release ~, cpt_task_ready
#define CPT_ARTI_OsTask_Terminate ~, CPT_ARTI_TERMINATE
#define CPT_ARTI_OsCat2Isr_Start ~, cpt_isr_enter
#define CPT_ARTI_OsCat2Isr_Stop ~, CPT_ARTI_LEAVE_ISR
#define CPT_ARTI_OsCat1Isr_Start ~, CPT_ARTI_ENTER_CAT1_ISR
#define CPT_ARTI_OsCat1Isr_Stop ~, CPT_ARTI_LEAVE_ISR
#define CPT_ARTI_OsSpinlock_Locked ~, cpt_mutex_lock
#define CPT_ARTI_OsSpinlock_Released ~, cpt_mutex_unlock
#define CPT_ARTI_OsServiceCall_SetEvent_Start ~, CPT_ARTI_SET_EVENT
#define CPT_ARTI_OsServiceCall_SetEventAsyn_Start ~, CPT_ARTI_SET_EVENT
#define CPT_ARTI_OsServiceCall_ClearEvent_Return ~, CPT_ARTI_CLEARED_EVENT
#define CPT_ARTI_OsServiceCall_WaitEvent_Return ~, CPT_ARTI_GOT_EVENT
#define CPT_ARTI_OsServiceCall_GetResource_Start ~, CPT_ARTI_GET_RESOURCE
#define CPT_ARTI_OsServiceCall_ReleaseResource_Start ~, CPT_ARTI_RELEASE_RESOURCE
#define CPT_ARTI_RteRunnable_Start ~, cpt_runnable_enter
#define CPT_ARTI_RteRunnable_Return ~, cpt_runnable_exit

/* ARTI never reports idling, so a core counts as idle from a task's end to the next start. */
#define CPT_ARTI_RUN(task) cpt_task_switch(task, CPT_PREEMPTED)
#define CPT_ARTI_WAIT(task)                                                                        \
    (CPT_ARTI_ON_EVENTS(task, CPT_OP_WAIT, CPT_OUTCOME_BLOCKED),                                   \
     cpt_idle(CPT_ARTI_LOOPS_FOR_EVER(task) ? CPT_FINISHED : CPT_BLOCKED))
#define CPT_ARTI_TERMINATE(task) cpt_idle(CPT_FINISHED)
#define CPT_ARTI_ENTER_CAT1_ISR(isr) cpt_isr_enter((isr) + CPT_ARTI_FIRST_CAT1_ISR)
#define CPT_ARTI_LEAVE_ISR(isr) cpt_isr_exit()
#define CPT_ARTI_IGNORE(parameter) ((void)0)

/* A service reports its first argument as it starts and its status as it returns; E_OK is 0. */
#define CPT_ARTI_GET_RESOURCE(resource) cpt_mutex_lock((resource) + CPT_ARTI_FIRST_RESOURCE)
#define CPT_ARTI_RELEASE_RESOURCE(resource) cpt_mutex_unlock((resource) + CPT_ARTI_FIRST_RESOURCE)
#define CPT_ARTI_SET_EVENT(task) CPT_ARTI_ON_EVENTS(task, CPT_OP_SET, CPT_OUTCOME_DONE)
#define CPT_ARTI_CLEARED_EVENT(status) CPT_ARTI_ON_OWN_EVENTS(CPT_OP_CLEAR, status)
#define CPT_ARTI_GOT_EVENT(status) CPT_ARTI_ON_OWN_EVENTS(CPT_OP_WAIT, status)
#define CPT_ARTI_ON_OWN_EVENTS(operation, status)                                                  \
    ((status) == 0 && cpt_running_task() != CPT_UNKNOWN                                            \
         ? CPT_ARTI_ON_EVENTS(cpt_running_task(), operation, CPT_OUTCOME_DONE)                     \
         : (void)0)
#define CPT_ARTI_ON_EVENTS(task, operation, outcome)                                               \
    cpt_object_operation(CPT_KIND_TASK_EVENTS, task, operation, outcome, CPT_UNKNOWN)

#endif
