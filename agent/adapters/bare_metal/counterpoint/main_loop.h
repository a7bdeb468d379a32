/* SPDX-License-Identifier: MIT */
/* Adapts firmware that has no OS. The main loop is a task, and each pass is a job. ISRs need only
 * cpt_isr_enter() and cpt_isr_exit(). With several cores, give each loop its own id. */
#ifndef COUNTERPOINT_MAIN_LOOP_H
#define COUNTERPOINT_MAIN_LOOP_H

#include <counterpoint/agent.h>

/* Call it once, after cpt_start(). */
#define cpt_loop_create(loop, name) (cpt_task_create(loop, name, 0), cpt_idle(CPT_PREEMPTED))

/* An ISR that leaves work for the loop may call this, to start the pass's response time. */
#define cpt_loop_request(loop) cpt_task_ready(loop)

/* These delimit one pass. The time between passes counts as idle. */
#define cpt_loop_begin(loop) cpt_task_switch(loop, CPT_PREEMPTED)
#define cpt_loop_end() cpt_idle(CPT_FINISHED)

#endif
