/* SPDX-License-Identifier: MIT */
/* Implements cpt_init(), which lays out the memory. */
#include "state.h"

#if CPT_ENABLED

struct cpt_agent cpt_agent;

static void forget_everything(void)
{
    /* Volatile keeps the compiler from calling memset, which the firmware may not have. */
    volatile uint8_t *const bytes = (volatile uint8_t *)&cpt_agent;

    for (size_t index = 0; index < sizeof cpt_agent; ++index)
        bytes[index] = 0;
}

static void lay_out_core(struct cpt_core *core, uint8_t *memory)
{
    core->catalog_end = core->catalog = memory;
    core->ring = memory + CPT_CATALOG_BYTES;
    *core->catalog = CPT_TAG_END;
    for (size_t offset = 0; offset < cpt_agent.ring_bytes; offset += CPT_BLOCK_BYTES)
        core->ring[offset] = CPT_TAG_END;
}

static void put_ring_header(uint8_t *frame)
{
    uint8_t *at = frame + CPT_WIRE_FRAME_HEAD_BYTES;

    *at++ = CPT_WIRE_VERSION;
    at = cpt_put(at, CPT_CORES);
    at = cpt_put(at, CPT_CATALOG_BYTES);
    at = cpt_put(at, CPT_BLOCK_BYTES);
    at = cpt_put(at, cpt_agent.ring_bytes / CPT_BLOCK_BYTES);
    cpt_close_frame(frame, CPT_FRAME_RING, at);
}

/* After a cold start the memory holds noise, which will not pass for this header. */
static bool holds_earlier_run(const uint8_t *memory)
{
    uint8_t header[CPT_WIRE_RING_HEADER_BYTES];
    bool same = true;

    put_ring_header(header);
    for (size_t at = 0; at < cpt_frame_bytes(header); ++at)
        same &= memory[at] == header[at];
    /* Left on the stack, this copy would pass for the ring in a dump of all RAM. */
    *(volatile uint8_t *)header = CPT_TAG_END;
    return same;
}

int cpt_init(const struct cpt_setup *setup)
{
    const size_t fixed = CPT_WIRE_RING_HEADER_BYTES + (size_t)CPT_CORES * CPT_CATALOG_BYTES;
    const size_t block_on_each_core = (size_t)CPT_CORES * CPT_BLOCK_BYTES;
    const size_t least_blocks = 1u + (setup->mode != CPT_OVERWRITE) + (setup->mode == CPT_STREAM);
    uint8_t *memory = setup->memory;
    uint32_t port_hz;
    uint64_t now;

    forget_everything();
    if ((unsigned)setup->mode > (CPT_OUTPUT_STREAM ? CPT_STREAM : CPT_STOP_WHEN_FULL))
        return -CPT_EINVAL;
    if (!memory || setup->bytes < fixed + least_blocks * block_on_each_core)
        return -CPT_ENOSPC;

    cpt_agent.ring_bytes = (setup->bytes - fixed) / block_on_each_core * CPT_BLOCK_BYTES;
#if CPT_CORES > 1 && defined(CPT_PORT_CLUSTER)
    cpt_agent.cluster = CPT_PORT_CLUSTER();
#endif
    cpt_agent.image = memory;
    cpt_agent.image_bytes = fixed + CPT_CORES * cpt_agent.ring_bytes;
    if (setup->keep_earlier_run && holds_earlier_run(memory))
        return -CPT_EEXIST;

    port_hz = cpt_port_start_clock();
    cpt_agent.clock_hz = setup->clock_hz != 0 ? setup->clock_hz : port_hz;
    cpt_agent.cpu_hz = setup->cpu_hz;
    cpt_agent.simulated = setup->simulated;
    cpt_agent.mode = (uint8_t)setup->mode;
    now = cpt_read_clock();
#if CPT_HAS_LINK
    cpt_open_link(setup);
#endif

    *memory = CPT_TAG_END; /* An earlier run's header must not describe this run's blocks. */
    CPT_ORDER_STORES();
    memory += CPT_WIRE_RING_HEADER_BYTES;
    for (unsigned core = 0; core < CPT_CORES; ++core) {
        lay_out_core(&cpt_agent.cores[core], memory);
        cpt_agent.cores[core].time = now; /* All cores must widen a narrow clock alike. */
        memory += CPT_CATALOG_BYTES + cpt_agent.ring_bytes;
    }
    put_ring_header(cpt_agent.image);
    return 0;
}

#endif
