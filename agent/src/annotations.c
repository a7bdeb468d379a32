/* SPDX-License-Identifier: MIT */
/* Implements the hooks for priorities, mutexes, jobs, marks, values, stacks and readings. */
#include "state.h"

#if CPT_ENABLED

static void record_pair(uintptr_t first, uintptr_t second, unsigned tag)
{
    const uintptr_t interrupts = cpt_port_lock();
    struct cpt_core *const core = cpt_this_core();

    if (core) {
        core->second_argument = second;
        cpt_record(first, tag);
    }
    cpt_port_unlock(interrupts);
}

void cpt_task_priority(cpt_id task, int32_t priority)
{
    record_pair(task, cpt_zigzag(priority), CPT_TAG_TASK_PRIORITY);
}

void cpt_value(cpt_id channel, intptr_t value)
{
    record_pair(channel, cpt_zigzag(value), CPT_TAG_VALUE);
}

#if CPT_RECORD_STACKS
void cpt_stack_unused(cpt_id task, uintptr_t bytes)
{
    record_pair(task, bytes, CPT_TAG_STACK_UNUSED);
}
#endif

void cpt_mutex_wait(cpt_id mutex)
{
    cpt_record(mutex, CPT_TAG_MUTEX_WAIT);
}

void cpt_mutex_lock(cpt_id mutex)
{
    cpt_record(mutex, CPT_TAG_MUTEX_LOCK);
}

void cpt_mutex_unlock(cpt_id mutex)
{
    cpt_record(mutex, CPT_TAG_MUTEX_UNLOCK);
}

void cpt_task_refuse(cpt_id task)
{
    cpt_record(task, CPT_TAG_TASK_REFUSE);
}

cpt_id cpt_running_task(void)
{
    const uintptr_t interrupts = cpt_port_lock();
    const struct cpt_core *const core = cpt_this_core();
    const uintptr_t context = core ? core->context : CPT_CONTEXT_UNKNOWN;

    cpt_port_unlock(interrupts);
    return context >= CPT_CONTEXT_FIRST_TASK ? context - CPT_CONTEXT_FIRST_TASK : CPT_UNKNOWN;
}

void cpt_mark(cpt_id mark)
{
    cpt_record(mark, CPT_TAG_MARK);
}

void cpt_job_begin(void)
{
    cpt_record(0, CPT_TAG_JOB_BEGIN);
}

void cpt_job_end(void)
{
    cpt_record(0, CPT_TAG_JOB_END);
}

void cpt_take_reading(void)
{
    CPT_PORT_NOTE_HOOK(CPT_HOOK_READING);
    cpt_record(0, CPT_TAG_READING);
}

void cpt_tick(void)
{
#if CPT_CLOCK_BITS < 64
    const uint64_t range = CPT_LOW_BITS(CPT_CLOCK_BITS);
    const uintptr_t interrupts = cpt_port_lock();
    const struct cpt_core *const core = cpt_this_core();

    CPT_PORT_NOTE_HOOK(CPT_HOOK_TICK);
    if (core && core->ring && ((cpt_port_clock() - core->time) & range) > range / 4)
        cpt_record(0, CPT_TAG_READING);
    cpt_port_unlock(interrupts);
#endif
}

#endif
