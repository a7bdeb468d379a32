/* SPDX-License-Identifier: MIT */
/* In PostTaskHook() the leaving task is still RUNNING, whatever its next state is. The reason for
 * leaving is therefore read from the task's state once something else has the core. */
#include "counterpoint/osek.h"

#include "../../src/state.h"

#if CPT_ENABLED

#ifndef CPT_OSEK_HEADER
#define CPT_OSEK_HEADER "Os.h"
#endif
#include CPT_OSEK_HEADER

struct core {
    enum { UNSEEN, IN_IDLE_LOOP, IN_TASK } phase;
    TaskType task;
};

static struct core cores[CPT_CORES];

static enum cpt_reason reason_for_leaving(const struct core *core)
{
    TaskStateType state;

    if (core->phase != IN_TASK || GetTaskState(core->task, &state) != E_OK || state == READY)
        return CPT_PREEMPTED;
    /* RUNNING means that the task follows itself, by a queued activation or ChainTask(). */
    return state == WAITING ? CPT_BLOCKED : CPT_FINISHED;
}

void cpt_osek_pre_task(void)
{
    const unsigned index = cpt_this_core_index();
    TaskType next;

    if (index < CPT_CORES && GetTaskID(&next) == E_OK) {
        cpt_task_switch((cpt_id)next, reason_for_leaving(&cores[index]));
        cores[index].phase = IN_TASK;
        cores[index].task = next;
    }
}

void cpt_osek_idle(void)
{
    const uintptr_t interrupts = cpt_port_lock();
    const unsigned index = cpt_this_core_index();

    if (index < CPT_CORES && cores[index].phase != IN_IDLE_LOOP) {
        cpt_idle(reason_for_leaving(&cores[index]));
        cores[index].phase = IN_IDLE_LOOP;
    }
    cpt_port_unlock(interrupts);
}

#endif
