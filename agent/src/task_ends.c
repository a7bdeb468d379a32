/* SPDX-License-Identifier: MIT */
/* Records that tasks are suspended or deleted. A deleted task's frames move from the catalog into
 * the ring, where they last as long as its records, so that any number of tasks can come and go. */
#include "record.h"

#if CPT_ENABLED

/* Writes `frame` as a RETIRED record: its type, then its fields. Returns false if it cannot. */
static bool copy_to_ring(struct cpt_core *core, const uint8_t *frame)
{
    const unsigned count = frame[CPT_WIRE_FRAME_HEAD_BYTES - 1];
    const size_t most_bytes = 2 + 2 * (size_t)count;
    uint8_t first_byte = CPT_TAG_RETIRED;
    uint8_t *start;
    uint8_t *end;

    if ((uintptr_t)core->cursor + most_bytes >= (uintptr_t)core->limit)
        core->limit = NULL;
    if (!has_room(core) && !cpt_make_room(core))
        return false;
    start = core->cursor;
    if (start + most_bytes >= core->limit)
        return false;

    end = put_callbacks(put_readings(start + 1, core, &first_byte), core);
    end = cpt_put(cpt_put(end, 1 + count), cpt_frame_type(frame));
    for (unsigned byte = 0; byte < count; ++byte)
        end = cpt_put(end, frame[CPT_WIRE_FRAME_HEAD_BYTES + byte]);
    cpt_commit(start, first_byte, end);
    core->cursor = end;
    cpt_pass_on(core, start, CPT_SENDING_RECORD);
    return true;
}

void cpt_retire_task(cpt_id task, bool timing_too)
{
    const uintptr_t interrupts = cpt_port_lock();
    struct cpt_core *const core = cpt_this_core();
    uint8_t key[1 + CPT_VARINT_BYTES(CPT_WORD_BITS)]; /* A name's kind, then the id. */
    const size_t id_bytes = (size_t)(cpt_put(key + 1, task) - key) - 1;

    key[0] = CPT_NAME_TASK;
    cpt_record(task, CPT_TAG_TASK_DELETE);
    for (uint8_t *frame = core ? core->catalog : NULL; frame && frame != core->catalog_end;) {
        const bool belongs = cpt_frame_begins(frame, CPT_FRAME_NAME, key, 1 + id_bytes)
            || (timing_too && cpt_frame_begins(frame, CPT_FRAME_TIMING, key + 1, id_bytes));

        /* Before the first block opens, no record can need the frame. */
        if (belongs && (!core->block || copy_to_ring(core, frame)))
            cpt_catalog_remove(core, frame);
        else
            frame += cpt_frame_bytes(frame);
    }
    cpt_port_unlock(interrupts);
}

void cpt_task_suspend(cpt_id task)
{
    cpt_record(task, CPT_TAG_TASK_SUSPEND);
}

void cpt_task_delete(cpt_id task)
{
    cpt_retire_task(task, true);
}

#endif
