/* SPDX-License-Identifier: MIT */
/* Implements the hooks for priorities, mutexes, jobs, marks, values and readings. */
#include "state.h"

#if CPT_ENABLED

static void record_pair(uintptr_t first, intptr_t second, unsigned tag)
{
    const uintptr_t interrupts = cpt_port_lock();
    struct cpt_core *const core = cpt_this_core();

    if (core) {
        core->second_argument = cpt_zigzag(second);
        cpt_record(first, tag);
    }
    cpt_port_unlock(interrupts);
}

void cpt_task_priority(cpt_id task, int32_t priority)
{
    record_pair(task, priority, CPT_TAG_TASK_PRIORITY);
}

void cpt_value(cpt_id channel, intptr_t value)
{
    record_pair(channel, value, CPT_TAG_VALUE);
}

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
