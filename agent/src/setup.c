/* SPDX-License-Identifier: MIT */
/* Lays out the memory, and starts a core. */
#include "state.h"

/* Enough reads for a 32 kHz clock to tick under a fast core. */
#define CLOCK_TEST_READS 100000u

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
    core->catalog_repeat = core->catalog_end = core->catalog = memory;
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

int cpt_init(const struct cpt_setup *setup)
{
    const size_t fixed = CPT_WIRE_RING_HEADER_BYTES + (size_t)CPT_CORES * CPT_CATALOG_BYTES;
    const size_t block_on_each_core = (size_t)CPT_CORES * CPT_BLOCK_BYTES;
    uint8_t *memory = setup->memory;
    uint32_t port_hz;

    forget_everything();
    if (!memory || setup->bytes < fixed + block_on_each_core)
        return -CPT_ENOSPC;

    port_hz = cpt_port_start_clock();
    cpt_agent.clock_hz = setup->clock_hz != 0 ? setup->clock_hz : port_hz;
    cpt_agent.cpu_hz = setup->cpu_hz;
    cpt_agent.simulated = setup->simulated;
    cpt_agent.stm_port = setup->stm_port;
    cpt_agent.first_time = cpt_port_clock();
    cpt_agent.ring_bytes = (setup->bytes - fixed) / block_on_each_core * CPT_BLOCK_BYTES;
    cpt_agent.image = memory;
    cpt_agent.image_bytes = fixed + CPT_CORES * cpt_agent.ring_bytes;

    *memory = CPT_TAG_END; /* an earlier run's header must not describe this run's blocks */
    memory += CPT_WIRE_RING_HEADER_BYTES;
    for (unsigned core = 0; core < CPT_CORES; ++core) {
        lay_out_core(&cpt_agent.cores[core], memory);
        memory += CPT_CATALOG_BYTES + cpt_agent.ring_bytes;
    }
    put_ring_header(cpt_agent.image);
    return 0;
}

static bool clock_runs(void)
{
    const uint64_t first = cpt_port_clock();

    for (unsigned read = 0; read < CLOCK_TEST_READS; ++read) {
        if (cpt_port_clock() != first)
            return true;
    }
    return false;
}

static void start(struct cpt_core *core)
{
    if (core->block) {
        ++core->dropped; /* whatever happened since cpt_stop() is a gap */
    } else {
        const uint64_t fields[] = {cpt_agent.clock_hz, cpt_agent.cpu_hz,
                                   cpt_agent.simulated ? CPT_CLOCK_SIMULATED : 0};
        cpt_catalog_add(core, CPT_FRAME_CLOCK, fields, 3, NULL);
        core->time = cpt_agent.first_time; /* so all cores widen a short clock alike */
    }
    core->time += (cpt_port_clock() - core->time) & CPT_LOW_BITS(CPT_CLOCK_BITS);
    cpt_start_counters(core);
    core->recording = true;
    cpt_open_block(core);
}

int cpt_start(void)
{
    const bool ticking = clock_runs();
    const uintptr_t interrupts = cpt_port_lock();
    struct cpt_core *const core = cpt_this_core();
    const bool ready = core && core->ring;

    if (ready && !core->recording)
        start(core);
    cpt_port_unlock(interrupts);
    if (!ready)
        return -CPT_EINVAL;
    return ticking ? 0 : -CPT_EIO;
}
