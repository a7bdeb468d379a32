/* SPDX-License-Identifier: MIT */
/* Moves a core on to the next block of its ring, and handles a full ring. */
#include "state.h"

#if CPT_ENABLED

/* The header restates the previous record's time, readings and context. A reader can start here,
 * and a reader that has the previous block can check that block against the header. */
static uint8_t *put_header(uint8_t *block, const struct cpt_core *core, uintptr_t context)
{
#if CPT_HAS_LINK
    const uint32_t link_dropped = core->link_dropped;
#else
    const uint32_t link_dropped = 0;
#endif
    const uint32_t epoch = cpt_epoch();
    uint8_t *at = block + CPT_WIRE_FRAME_HEAD_BYTES;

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
#ifdef CPT_PORT_HAS_THREADS
    at = cpt_port_put_thread(cpt_put(cpt_put(at, link_dropped), epoch));
#else
    if (link_dropped != 0 || epoch != 0)
        at = cpt_put(at, link_dropped);
    if (epoch != 0)
        at = cpt_put(at, epoch);
#endif
    at[CPT_WIRE_FRAME_SUM_BYTES] = CPT_TAG_END; /* End the block before its header is valid. */
    CPT_ORDER_STORES();
    return cpt_close_frame(block, CPT_FRAME_BLOCK, at);
}

static size_t free_blocks(const struct cpt_core *core)
{
    uint32_t held = core->sequence;

#if CPT_OUTPUT_STREAM
    held -= CPT_ACQUIRE(core->outflow.blocks_drained);
#endif
    return cpt_agent.ring_bytes / CPT_BLOCK_BYTES - held;
}

/* Returns false, and counts the event as dropped, if the mode forbids using `block`.
 *
 * The last free block is reserved for a header that counts the drops. It is rewritten in place, so
 * a dump may find it torn but never missing. A stream sends it only when the core stops. */
static bool claim(struct cpt_core *core, uint8_t *block)
{
    const bool streaming = CPT_OUTPUT_STREAM && cpt_agent.mode == CPT_STREAM;
    const size_t room = free_blocks(core);

    if (room > (streaming && core->phase == CPT_STOPPING ? 0u : 1u))
        return true;
    ++core->dropped;
    if (streaming) /* The next header must restate this event, not the last one kept. */
        cpt_resample(core);
    if (room > 0)
        put_header(block, core, CPT_CONTEXT_UNKNOWN);
    return false;
}

bool cpt_make_room(struct cpt_core *core)
{
    uint8_t *block = core->ring;

    if (core->phase == CPT_IDLE) {
        if (CPT_CLOCK_BITS < 64 && core->ring) /* Keep counting the clock's wraps. */
            cpt_follow_clock(core);
        return false;
    }
#ifdef CPT_CLOCK_IS_SYSTICK
    cpt_port_clock(); /* Otherwise the time spent here would look like a delayed tick. */
#endif
    if (core->block && core->block + CPT_BLOCK_BYTES != core->ring + cpt_agent.ring_bytes)
        block = core->block + CPT_BLOCK_BYTES;
    if (cpt_agent.mode != CPT_OVERWRITE && !claim(core, block))
        return false;
#if CPT_OUTPUT_STREAM
    if (core->block) {
        const size_t used = (size_t)(core->cursor - core->block);
        core->block[CPT_BLOCK_BYTES - 2] = (uint8_t)used;
        core->block[CPT_BLOCK_BYTES - 1] = (uint8_t)(used >> 8);
    }
#endif

    *block = CPT_TAG_END; /* Invalidate the old block before any of it changes. */
    CPT_ORDER_STORES();
    core->block = block;
    core->cursor = put_header(block, core, core->context);
    core->limit =
        block + CPT_BLOCK_BYTES - CPT_BLOCK_TRAILER_BYTES - CPT_MAX_RECORD_BYTES(core->slots);
    cpt_pass_on(core, block, CPT_SENDING_HEADER);
    CPT_PUBLISH(core->sequence, core->sequence + 1);
    return true;
}

#endif
