/* SPDX-License-Identifier: MIT */
/* Moves a core on to the next block of its ring, and decides what happens when that is full. */
#include "state.h"

#if CPT_ENABLED

/* The header restates the previous record's time, readings and context. A reader can start here,
 * and one that has the previous block can check it against them. */
static uint8_t *put_header(uint8_t *block, const struct cpt_core *core, uintptr_t context)
{
    uint8_t *at = block + CPT_WIRE_FRAME_HEAD_BYTES;

    *block = CPT_TAG_END; /* gives up what was here before any of it changes */
    CPT_ORDER_STORES();
    *at++ = CPT_WIRE_VERSION;
    at = cpt_put(at, cpt_core_index(core));
    at = cpt_put(at, core->sequence);
    at = cpt_put(at, core->dropped);
    at = cpt_put(at, core->time);
    at = cpt_put(at, context);
    at = cpt_put(at, core->isr_depth);
    *at++ = (uint8_t)core->slots;
    for (uint32_t slot = 0; slot < core->slots; ++slot)
        at = cpt_put(at, core->readings[slot]);
#if CPT_HAS_LINK
    if (core->link_dropped != 0)
        at = cpt_put(at, core->link_dropped);
#endif
    return cpt_close_frame(block, CPT_FRAME_BLOCK, at);
}

static void drop(struct cpt_core *core)
{
    ++core->dropped;
    cpt_resample(core); /* the next header says where the gap ends, so it restates this event */
}

/* Returns false, and counts the event as dropped, if the mode forbids using `block`. */
static bool claim(struct cpt_core *core, uint8_t *block)
{
    const size_t blocks = cpt_agent.ring_bytes / CPT_BLOCK_BYTES;

    if (cpt_agent.mode == CPT_STOP_WHEN_FULL && core->sequence + 1u >= blocks) {
        /* The last block is kept for a header that says how many events did not fit. */
        drop(core);
        put_header(block, core, CPT_CONTEXT_UNKNOWN);
        return false;
    }
#if CPT_OUTPUT_STREAM
    /* The last free block is kept for cpt_stop(), so that the final drops are reported too. */
    if (cpt_agent.mode == CPT_STREAM
        && core->sequence - CPT_ACQUIRE(core->outflow.blocks_drained)
            >= (core->phase == CPT_STOPPING ? blocks : blocks - 1)) {
        drop(core);
        return false;
    }
    if (core->block) {
        const size_t used = (size_t)(core->cursor - core->block);
        core->block[CPT_BLOCK_BYTES - 2] = (uint8_t)used;
        core->block[CPT_BLOCK_BYTES - 1] = (uint8_t)(used >> 8);
    }
#endif
    return true;
}

bool cpt_make_room(struct cpt_core *core)
{
    uint8_t *block = core->ring;

    if (core->phase == CPT_IDLE) {
        if (CPT_CLOCK_BITS < 64 && core->ring) /* its wraps still count */
            cpt_follow_clock(core);
        return false;
    }
    if (core->block && core->block + CPT_BLOCK_BYTES != core->ring + cpt_agent.ring_bytes)
        block = core->block + CPT_BLOCK_BYTES;
    if (!claim(core, block))
        return false;

    core->block = block;
    core->cursor = put_header(block, core, core->context);
    core->limit =
        block + CPT_BLOCK_BYTES - CPT_BLOCK_TRAILER_BYTES - CPT_MAX_RECORD_BYTES(core->slots);
    cpt_pass_on(core, block, CPT_SENDING_HEADER);
    CPT_PUBLISH(core->sequence, core->sequence + 1);
    return true;
}

#endif
