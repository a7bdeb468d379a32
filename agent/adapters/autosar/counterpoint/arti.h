/* SPDX-License-Identifier: MIT */
/* AUTOSAR Classic: ARTI_TRACE for the standard and the enhanced state models. Include this from the
 * Arti.h that the OS and the RTE expect of a tracing tool. */
#ifndef COUNTERPOINT_ARTI_H
#define COUNTERPOINT_ARTI_H

#include <counterpoint/agent.h>

/* True for an extended task that never terminates, whose jobs lie between calls of WaitEvent(). */
#ifndef CPT_ARTI_LOOPS_FOR_EVER
#define CPT_ARTI_LOOPS_FOR_EVER(task) false
#endif

/* The two categories of ISR are numbered apart, so this is added to the ids of the first. */
#ifndef CPT_ARTI_FIRST_CAT1_ISR
#define CPT_ARTI_FIRST_CAT1_ISR 1000u
#endif

/* The event's bare name picks a row of the table below. A row holds a comma, which moves its action
 * into second place; for any other event CPT_ARTI_IGNORE stays there. The core is the caller's. */
#define ARTI_TRACE(context, class_name, instance, core, event, parameter)                          \
    CPT_ARTI_ACTION(CPT_ARTI_##event)((cpt_id)(parameter))
#define CPT_ARTI_ACTION(row) CPT_ARTI_SECOND(row, CPT_ARTI_IGNORE, ~)
#define CPT_ARTI_SECOND(first, second, ...) second

/* Preemption needs no row: the start of the next task or ISR says it. */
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
#define CPT_ARTI_RteRunnable_Start ~, cpt_runnable_enter
#define CPT_ARTI_RteRunnable_Return ~, cpt_runnable_exit

/* ARTI never says that a core is idle, so it is from one task's end until the next one's start. */
#define CPT_ARTI_RUN(task) cpt_task_switch(task, CPT_PREEMPTED)
#define CPT_ARTI_WAIT(task) cpt_idle(CPT_ARTI_LOOPS_FOR_EVER(task) ? CPT_FINISHED : CPT_BLOCKED)
#define CPT_ARTI_TERMINATE(task) cpt_idle(CPT_FINISHED)
#define CPT_ARTI_ENTER_CAT1_ISR(isr) cpt_isr_enter((isr) + CPT_ARTI_FIRST_CAT1_ISR)
#define CPT_ARTI_LEAVE_ISR(isr) cpt_isr_exit()
#define CPT_ARTI_IGNORE(parameter) ((void)0)

#endif
