/* SPDX-License-Identifier: MIT */
/* Firmware with no OS. The main loop is a task, and each of its passes a job. ISRs need only
 * cpt_isr_enter() and cpt_isr_exit(). With several cores, give each loop its own id. */
#ifndef COUNTERPOINT_MAIN_LOOP_H
#define COUNTERPOINT_MAIN_LOOP_H

#include <counterpoint/agent.h>

/* Call it once, after cpt_start(). */
#define cpt_loop_create(loop, name) (cpt_task_create(loop, name, 0), cpt_idle(CPT_PREEMPTED))

/* Optional, in an ISR that leaves work for the loop. The pass's response time then starts here. */
#define cpt_loop_request(loop) cpt_task_ready(loop)

/* Bound one pass. The time between passes is idle. */
#define cpt_loop_begin(loop) cpt_task_switch(loop, CPT_PREEMPTED)
#define cpt_loop_end() cpt_idle(CPT_FINISHED)

#endif
