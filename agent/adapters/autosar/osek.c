/* SPDX-License-Identifier: MIT */
/* In PostTaskHook() the leaving task is still RUNNING, whatever its next state is. The reason for
 * leaving is therefore read from the task's state once something else has the core. */
#include "counterpoint/osek.h"

#include "osek_state.h"

#if CPT_ENABLED

#ifdef INVALID_TASK
#define NO_TASK INVALID_TASK
#else
#define NO_TASK ((TaskType)-1) /* Trampoline has this value, but no public name for it. */
#endif

/* The extra element serves cores that the agent has no room for. */
static struct cpt_osek_core cores[CPT_CORES + 1];

struct cpt_osek_core *cpt_osek_this_core(void)
{
    const unsigned index = cpt_this_core_index();
    return &cores[index < CPT_CORES ? index : CPT_CORES];
}

/* Records what the task did as it left the core, and returns why it left. */
static enum cpt_reason leave(const struct cpt_osek_core *core)
{
    TaskStateType state;

    if (core->phase == CPT_OSEK_CHAINING)
        cpt_task_activate((cpt_id)core->successor);
    if (core->phase == CPT_OSEK_CHAINING || core->phase == CPT_OSEK_TERMINATING)
        return CPT_FINISHED;
    if (core->phase != CPT_OSEK_IN_TASK || GetTaskState(core->task, &state) != E_OK
        || state == READY)
        return CPT_PREEMPTED;
    /* RUNNING means that the task follows itself, by a queued activation or ChainTask(). */
    return state == WAITING ? CPT_BLOCKED : CPT_FINISHED;
}

void cpt_osek_pre_task(void)
{
    struct cpt_osek_core *const core = cpt_osek_this_core();
    enum cpt_reason reason;
    TaskType next;

    if (GetTaskID(&next) != E_OK)
        return;
    reason = leave(core);
    /* Some kernels also call the hook, with no task, before an ISR and before they idle. */
    if (next != NO_TASK) {
        cpt_task_switch((cpt_id)next, reason);
        core->phase = CPT_OSEK_IN_TASK;
        core->task = next;
    } else if (reason != CPT_PREEMPTED || core->phase == CPT_OSEK_UNSEEN) {
        cpt_idle(reason);
        core->phase = CPT_OSEK_IDLE;
    } else if (core->phase == CPT_OSEK_IN_TASK) {
        core->phase = CPT_OSEK_INTERRUPTED;
    }
}

void cpt_osek_idle(void)
{
    const uintptr_t interrupts = cpt_port_lock();
    struct cpt_osek_core *const core = cpt_osek_this_core();

    if (core->phase != CPT_OSEK_IDLE) {
        cpt_idle(leave(core));
        core->phase = CPT_OSEK_IDLE;
    }
    cpt_port_unlock(interrupts);
}

#endif
