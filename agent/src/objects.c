/* SPDX-License-Identifier: MIT */
/* Records kernel objects, heaps, and the callbacks of timers and work items. */
#include "record.h"

#if CPT_ENABLED && CPT_NAMES_OBJECTS

/* A block keeps room for two words. An operation also has a count, an action and a third word. */
#define FURTHER_BYTES (3u + CPT_VARINT_BYTES(CPT_WORD_BITS))

/* The level and the amount are stored plus 1, which makes CPT_UNKNOWN 0. */
APART_FOR_SPEED void record_in_general(cpt_id object, unsigned action, uintptr_t level,
                                       uintptr_t amount, uintptr_t interrupts)
{
    const uint64_t arguments[] = {object, action, (uintptr_t)(level + 1), (uintptr_t)(amount + 1)};

    cpt_record_list(CPT_TAG_OPERATION, arguments, amount != CPT_UNKNOWN ? 4 : 3);
    cpt_port_unlock(interrupts);
}

void cpt_record_operation(cpt_id object, unsigned action, uintptr_t level, uintptr_t amount)
{
    const uintptr_t interrupts = cpt_port_lock();
    struct cpt_core *const core = cpt_this_core();

    if (FOR_SPEED && core && has_room_for(core, FURTHER_BYTES) && !triggered()
        && action >> 14 == 0) {
        uint8_t *const start = core->cursor;
        uint8_t first_byte = CPT_TAG_OPERATION;
        uint8_t *end = put_callbacks(put_readings(start + 1, core, &first_byte), core);

        *end++ = amount != CPT_UNKNOWN ? 4 : 3;
        end = put_id(end, object);
        end[0] = (uint8_t)(action | 0x80u); /* Two bytes for any action spare a branch. */
        end[1] = (uint8_t)(action >> 7);
        end = put_number(end + 2, level + 1);
        if (amount != CPT_UNKNOWN)
            end = put_number(end, amount + 1);
        cpt_commit(start, first_byte, end);
        core->cursor = end;
        cpt_pass_on(core, start, CPT_SENDING_RECORD);
        cpt_port_unlock(interrupts);
    } else {
        record_in_general(object, action, level, amount, interrupts);
    }
}

void cpt_task_operation(cpt_id task, unsigned kind, cpt_id object, enum cpt_operation operation,
                        enum cpt_outcome outcome, uintptr_t level, uintptr_t amount)
{
    const unsigned action = CPT_WIRE_ACTION(kind, operation, outcome);
    const uintptr_t interrupts = cpt_port_lock();
    const struct cpt_core *const core = cpt_this_core();

    if (core && core->isr_depth == 0 && core->context == task + CPT_CONTEXT_FIRST_TASK) {
        cpt_record_operation(object, action, level, amount);
    } else {
        const uint64_t arguments[] = {object, action, (uintptr_t)(level + 1),
                                      (uintptr_t)(amount + 1), task};

        cpt_record_list(CPT_TAG_OPERATION, arguments, 5);
    }
    cpt_port_unlock(interrupts);
}

void cpt_object_name(unsigned kind, cpt_id object, const char *name, uintptr_t capacity)
{
    cpt_declare(CPT_FRAME_NAME, CPT_NAME_OBJECT + kind, object, (uint64_t)capacity << 1,
                name ? name : "");
}

void cpt_object_create(unsigned kind, cpt_id object, const char *name, uintptr_t capacity,
                       uintptr_t level)
{
    if (name || capacity != 0)
        cpt_object_name(kind, object, name, capacity);
    cpt_record_operation(object, CPT_WIRE_ACTION(kind, CPT_OP_CREATE, CPT_OUTCOME_DONE), level,
                         capacity != 0 ? capacity : CPT_UNKNOWN);
}

void cpt_object_delete(unsigned kind, cpt_id object)
{
    cpt_record_operation(object, CPT_WIRE_ACTION(kind, CPT_OP_DELETE, CPT_OUTCOME_DONE),
                         CPT_UNKNOWN, CPT_UNKNOWN);
    cpt_free_id(CPT_NAME_OBJECT + kind, object);
}

#if CPT_RECORD_HEAP
void cpt_heap_allocate(cpt_id heap, enum cpt_outcome outcome, uintptr_t in_use, uintptr_t bytes)
{
    cpt_record_operation(heap, CPT_WIRE_ACTION(CPT_KIND_HEAP, CPT_OP_ALLOCATE, outcome), in_use,
                         bytes);
}

void cpt_heap_free(cpt_id heap, uintptr_t in_use, uintptr_t bytes)
{
    cpt_record_operation(heap, CPT_WIRE_ACTION(CPT_KIND_HEAP, CPT_OP_FREE, CPT_OUTCOME_DONE),
                         in_use, bytes);
}
#endif

#if CPT_RECORD_WORK
void cpt_timer_expire(cpt_id timer, uint64_t due, uint64_t period)
{
    const uint64_t arguments[] = {timer, due, period};

    cpt_record_list(CPT_TAG_TIMER_EXPIRE, arguments, 3);
}

void cpt_timer_enter(cpt_id timer)
{
    cpt_record(timer, CPT_TAG_TIMER_ENTER);
}

void cpt_timer_exit(cpt_id timer)
{
    cpt_record(timer, CPT_TAG_TIMER_EXIT);
}

void cpt_work_enter(uintptr_t function)
{
    cpt_record(function, CPT_TAG_WORK_ENTER);
}

void cpt_work_exit(uintptr_t function)
{
    cpt_record(function, CPT_TAG_WORK_EXIT);
}
#endif

#endif
