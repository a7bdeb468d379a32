/* SPDX-License-Identifier: MIT */
/* Writes records whose arguments may outgrow the room that a block keeps free. */
#include "record.h"

#if CPT_ENABLED

uint8_t *cpt_begin_list(struct cpt_core *core, unsigned tag, size_t count, size_t most_bytes)
{
    uint8_t *at;

    /* End the block even if this record is dropped, so that no shorter record follows it. */
    if (!has_room_for(core, most_bytes))
        core->limit = NULL;
    if (!has_room(core) && !cpt_make_room(core))
        return NULL;
    if (!has_room_for(core, most_bytes)) { /* Many counters can leave a small block too short. */
        ++core->dropped;
        core->limit = NULL;
        return NULL;
    }
    core->first_byte = (uint8_t)tag;
    at = put_callbacks(put_readings(core->cursor + 1, core, &core->first_byte), core);
    return cpt_put(at, count);
}

void cpt_end_list(struct cpt_core *core, uint8_t *end)
{
    uint8_t *const start = core->cursor;

    cpt_commit(start, core->first_byte, end);
    core->cursor = end;
    cpt_pass_on(core, start, CPT_SENDING_RECORD);
}

void cpt_write_list(struct cpt_core *core, unsigned tag, const uint64_t *arguments, unsigned count)
{
    uint8_t *at = cpt_begin_list(core, tag, count, (size_t)count * CPT_VARINT_BYTES(64));

    if (at)
        cpt_end_list(core, cpt_put_numbers(at, arguments, count));
}

void cpt_record_list(unsigned tag, const uint64_t *arguments, unsigned count)
{
    const uintptr_t interrupts = cpt_port_lock();
    struct cpt_core *const core = cpt_this_core();

    if (core) {
        cpt_write_list(core, tag, arguments, count);
        if (triggered())
            cpt_count_down(core);
    }
    cpt_port_unlock(interrupts);
}

#endif
