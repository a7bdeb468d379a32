/* SPDX-License-Identifier: MIT */
/* Moves a core on to the next block of its ring. */
#include "state.h"

/* The header restates the previous record's time, readings and context. A reader can start here,
 * and one that has the previous block can check it against them. */
static uint8_t *put_header(uint8_t *block, const struct cpt_core *core)
{
    uint8_t *at = block + CPT_WIRE_FRAME_HEAD_BYTES;

    *at++ = CPT_WIRE_VERSION;
    at = cpt_put(at, cpt_core_index(core));
    at = cpt_put(at, core->sequence);
    at = cpt_put(at, core->dropped);
    at = cpt_put(at, core->time);
    at = cpt_put(at, core->context);
    at = cpt_put(at, core->isr_depth);
    *at++ = (uint8_t)core->slots;
    for (uint32_t slot = 0; slot < core->slots; ++slot)
        at = cpt_put(at, core->readings[slot]);
    return cpt_close_frame(block, CPT_FRAME_BLOCK, at);
}

bool cpt_open_block(struct cpt_core *core)
{
    uint8_t *block;

    if (!core->recording)
        return false;

    block = core->block ? core->block + CPT_BLOCK_BYTES : core->ring;
    if (block == core->ring + cpt_agent.ring_bytes)
        block = core->ring;
    *block = CPT_TAG_END; /* gives up the oldest block before any of it changes */
    CPT_COMPILER_BARRIER();

    core->block = block;
    core->cursor = put_header(block, core);
    core->limit = block + CPT_BLOCK_BYTES - CPT_MAX_RECORD_BYTES(core->slots);
    ++core->sequence;
    cpt_send(core, block, core->cursor);
    if (CPT_OUTPUT_STM)
        cpt_catalog_repeat(core);
    return true;
}
