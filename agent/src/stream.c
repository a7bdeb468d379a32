/* SPDX-License-Identifier: MIT */
/* Drains the rings into one stream of checksummed frames. It shares no lock with the hooks: a core
 * publishes how far it has written, and the drain how many blocks it has finished with. */
#include "state.h"

#if CPT_ENABLED && CPT_OUTPUT_STREAM

#define PIECE_BYTES 240u

static uint8_t *copy(uint8_t *to, const uint8_t *from, size_t count)
{
    /* Volatile keeps the compiler from calling memcpy, which the firmware may not have. */
    for (const volatile uint8_t *byte = from; count > 0; --count)
        *to++ = *byte++;
    return to;
}

/* Copies the catalog frame at `*offset` for sending, advances the offset and returns the size. */
static size_t take_name(const struct cpt_core *core, size_t *offset)
{
    const size_t bytes = cpt_frame_bytes(core->catalog + *offset);

    copy(cpt_agent.frame, core->catalog + *offset, bytes);
    *offset += bytes;
    return bytes;
}

/* Takes a new catalog frame if there is one, or else an old frame that is due to be repeated. */
static size_t take_due_name(struct cpt_core *core)
{
    struct cpt_outflow *const flow = &core->outflow;
    const size_t known = (size_t)(CPT_ACQUIRE(core->catalog_end) - core->catalog);
    size_t bytes;

    if (flow->catalog_sent < known)
        return take_name(core, &flow->catalog_sent);
    if (flow->repeat_due == 0 || known == 0)
        return 0;

    if (flow->catalog_repeat >= known)
        flow->catalog_repeat = 0;
    bytes = take_name(core, &flow->catalog_repeat);
    flow->repeat_due -= bytes < flow->repeat_due ? bytes : flow->repeat_due;
    return bytes;
}

/* The core may move frames at any time. A frame copied during a move is taken again later. */
static size_t take_from_catalog(struct cpt_core *core)
{
    struct cpt_outflow *const flow = &core->outflow;
    const uint32_t revision = CPT_ACQUIRE(flow->revision);
    size_t bytes;

    if (revision & 1u)
        return 0;
    if (revision != flow->revision_seen) {
        const size_t moved_from = CPT_ACQUIRE(flow->moved_from);

        if (flow->catalog_sent > moved_from)
            flow->catalog_sent = moved_from;
        if (flow->catalog_repeat > moved_from)
            flow->catalog_repeat = 0;
        CPT_PUBLISH(flow->revision_seen, revision);
    }
    bytes = take_due_name(core);
    return CPT_ACQUIRE(flow->revision) == revision ? bytes : 0;
}

/* Returns the bytes written to the oldest undrained block. Sets `finished` if no more can come. */
static size_t written_bytes(struct cpt_core *core, bool *finished)
{
    const uint8_t *const block = core->ring + core->outflow.block;
    const uint32_t waiting = CPT_ACQUIRE(core->sequence) - core->outflow.blocks_drained;
    size_t written;

    *finished = waiting > 1;
    if (*finished)
        return block[CPT_BLOCK_BYTES - 2] | (size_t)block[CPT_BLOCK_BYTES - 1] << 8;
    if (waiting == 0)
        return 0;
    /* If the core has just moved on to another block, this block waits for the next call. */
    written = (size_t)(CPT_ACQUIRE(core->outflow.published) - block);
    return written < CPT_BLOCK_BYTES ? written : 0;
}

static size_t take_from_ring(struct cpt_core *core)
{
    struct cpt_outflow *const flow = &core->outflow;
    uint8_t *at = cpt_agent.frame + CPT_WIRE_FRAME_HEAD_BYTES;
    bool finished;
    size_t written = written_bytes(core, &finished);

    while (finished && flow->block_sent == written) {
        flow->block = (flow->block + CPT_BLOCK_BYTES) % cpt_agent.ring_bytes;
        flow->block_sent = 0;
        flow->repeat_due = CPT_REPEAT_BYTES;
        CPT_PUBLISH(flow->blocks_drained, flow->blocks_drained + 1);
        written = written_bytes(core, &finished);
    }
    if (written <= flow->block_sent)
        return 0;

    if (written - flow->block_sent > PIECE_BYTES)
        written = flow->block_sent + PIECE_BYTES;
    at = cpt_put(at, cpt_core_index(core));
    at = cpt_put(at, flow->pieces++ % CPT_WIRE_PIECE_COUNTS);
    at = copy(at, core->ring + flow->block + flow->block_sent, written - flow->block_sent);
    flow->block_sent = written;
    return (size_t)(cpt_close_frame(cpt_agent.frame, CPT_FRAME_PIECE, at) - cpt_agent.frame);
}

/* The cores take turns, so that a busy one cannot starve the rest. */
static size_t take_frame(void)
{
    size_t bytes = 0;

    for (unsigned tried = 0; tried < CPT_CORES && bytes == 0; ++tried) {
        struct cpt_core *const core = &cpt_agent.cores[cpt_agent.next_drained];

        cpt_agent.next_drained = (cpt_agent.next_drained + 1) % CPT_CORES;
        bytes = take_from_catalog(core);
        if (bytes == 0)
            bytes = take_from_ring(core);
    }
    return bytes;
}

size_t cpt_drain(size_t (*write)(void *context, const uint8_t *bytes, size_t count), void *context)
{
    /* Writing may itself be traced, so one call stops after about all that the rings can hold. */
    size_t total = 0;

    while (cpt_agent.mode == CPT_STREAM && total < 2 * cpt_agent.image_bytes) {
        size_t offered;
        size_t taken;

        if (cpt_agent.frame_sent == cpt_agent.frame_bytes) {
            cpt_agent.frame_sent = 0;
            cpt_agent.frame_bytes = take_frame();
        }
        offered = cpt_agent.frame_bytes - cpt_agent.frame_sent;
        if (offered == 0)
            break;
        taken = write(context, cpt_agent.frame + cpt_agent.frame_sent, offered);
        if (taken > offered) /* This may be an error from write(2). */
            taken = 0;
        cpt_agent.frame_sent += taken;
        total += taken;
        if (taken < offered)
            break;
    }
    return total;
}

#endif
