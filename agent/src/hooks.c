/* SPDX-License-Identifier: MIT */
/* Implements the scheduler's hooks, which are the only code on the scheduler's path. */
#define CPT_DEFINE_PORT /* The port's non-inline functions are compiled here. */
#include "record.h"

#if CPT_ENABLED

/* Each block restates the context, so the context is tracked even while nothing is recorded. */
CPT_ALWAYS_INLINE void follow_context(struct cpt_core *core, unsigned tag, uintptr_t argument)
{
    if (tag - CPT_TAG_SWITCH_PREEMPTED <= CPT_TAG_SWITCH_FINISHED - CPT_TAG_SWITCH_PREEMPTED)
        core->context = argument;
    else if (tag == CPT_TAG_ISR_ENTER)
        ++core->isr_depth;
    else if (tag == CPT_TAG_ISR_EXIT && core->isr_depth > 0)
        --core->isr_depth;
}

/* A second argument is passed in the core's state, so that most hooks need not pass one. */
CPT_ALWAYS_INLINE uint8_t *put_arguments(uint8_t *at, const struct cpt_core *core, unsigned tag,
                                         uintptr_t argument)
{
    if (tag >> CPT_WIRE_SHAPE_SHIFT == 1)
        return put_number(at, argument);
    if (tag >> CPT_WIRE_SHAPE_SHIFT == 0)
        return at;
    return put_number(put_number(at, argument), core->second_argument);
}

/* With the ring as the only output this calls nothing, so it has no registers to save. */
APART_FOR_SPEED void write_and_unlock(uintptr_t argument, unsigned tag, uintptr_t interrupts,
                                      struct cpt_core *core)
{
    uint8_t *const start = core->cursor;
    uint8_t first_byte = (uint8_t)tag;
    uint8_t *end = put_readings(start + 1, core, &first_byte);

    end = put_arguments(put_callbacks(end, core), core, tag, argument);
    cpt_commit(start, first_byte, end);
    core->cursor = end;
    cpt_pass_on(core, start, CPT_SENDING_RECORD);
    follow_context(core, tag, argument);
    cpt_port_unlock(interrupts);
}

/* Handles the general case, which may open a block, drop the event or count down a trigger. */
APART_FOR_SPEED void record_and_unlock(uintptr_t argument, unsigned tag, uintptr_t interrupts,
                                       struct cpt_core *core)
{
    if (core) {
        if (has_room(core) || cpt_make_room(core))
            write_and_unlock(argument, tag, cpt_port_lock(), core);
        else
            follow_context(core, tag, argument);
        if (triggered())
            cpt_count_down(core);
    }
    cpt_port_unlock(interrupts);
}

void cpt_record(uintptr_t argument, unsigned tag)
{
    const uintptr_t interrupts = cpt_port_lock();
    struct cpt_core *const core = cpt_this_core();

    if (FOR_SPEED && core && has_room(core) && !triggered())
        write_and_unlock(argument, tag, interrupts, core);
    else
        record_and_unlock(argument, tag, interrupts, core);
}

void cpt_task_create(cpt_id task, const char *name, int32_t priority)
{
    cpt_task_name(task, name, priority);
    cpt_record(task, CPT_TAG_TASK_CREATE);
}

void cpt_task_activate(cpt_id task)
{
    cpt_record(task, CPT_TAG_TASK_ACTIVATE);
}

void cpt_task_ready(cpt_id task)
{
    cpt_record(task, CPT_TAG_TASK_READY);
}

void cpt_task_switch(cpt_id next, enum cpt_reason reason)
{
    cpt_record(next + CPT_CONTEXT_FIRST_TASK, CPT_TAG_SWITCH_PREEMPTED + (unsigned)reason);
}

void cpt_idle(enum cpt_reason reason)
{
    cpt_record(CPT_CONTEXT_IDLE, CPT_TAG_SWITCH_PREEMPTED + (unsigned)reason);
}

void cpt_isr_enter(cpt_id isr)
{
    CPT_PORT_NOTE_HOOK(CPT_HOOK_ISR + isr);
    cpt_record(isr, CPT_TAG_ISR_ENTER);
}

void cpt_isr_exit(void)
{
    cpt_record(0, CPT_TAG_ISR_EXIT);
}

void cpt_runnable_enter(cpt_id runnable)
{
    cpt_record(runnable, CPT_TAG_RUNNABLE_ENTER);
}

void cpt_runnable_exit(cpt_id runnable)
{
    cpt_record(runnable, CPT_TAG_RUNNABLE_EXIT);
}

#endif
