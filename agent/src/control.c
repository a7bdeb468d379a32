/* SPDX-License-Identifier: MIT */
/* Starts and stops a core's recording. */
#include "state.h"

#if CPT_ENABLED

/* This many reads let a 32 kHz clock tick even on a fast core. */
#define CLOCK_TEST_READS 100000u

#define TIMED_HOOKS 16u

static bool clock_runs(void)
{
    const uint64_t first = cpt_read_clock();

    for (unsigned read = 0; read < CLOCK_TEST_READS; ++read) {
        if (cpt_read_clock() != first)
            return true;
    }
    return false;
}

/* Measures the cost of a hook with a warm cache, in ticks and in counts. It runs switch hooks back
 * to back in the unused first block, behind the block's end tag. */
static void measure_cost(struct cpt_core *core)
{
    uint64_t fields[3 + CPT_MAX_SLOTS];

    core->phase = CPT_CALIBRATING;
    core->limit = core->ring + CPT_BLOCK_BYTES;
    for (unsigned pass = 0; pass < 2; ++pass) { /* The first pass warms the cache. */
        fields[2] = core->time;
        for (unsigned slot = 0; slot < core->slots; ++slot)
            fields[3 + slot] = core->readings[slot];
        for (unsigned hook = 0; hook < TIMED_HOOKS; ++hook) {
            core->cursor = core->ring + 1;
            cpt_record(core->context, CPT_TAG_SWITCH_PREEMPTED);
        }
    }
    core->limit = NULL;

    fields[0] = cpt_core_index(core);
    fields[1] = TIMED_HOOKS;
    fields[2] = core->time - fields[2];
    for (unsigned slot = 0; slot < core->slots; ++slot)
        fields[3 + slot] = core->readings[slot] - (uintptr_t)fields[3 + slot];
    core->phase = CPT_IDLE;
    cpt_catalog_add(core, CPT_FRAME_HOOK_COST, fields, 3 + core->slots, NULL);
}

static void start(struct cpt_core *core)
{
    if (core->pmu_slots > 0)
        cpt_hw_run(true);
    if (!core->block) {
        cpt_catalog_clock(core);
        if (CPT_MEASURE_COST)
            measure_cost(core);
    }
#ifdef CPT_PORT_HAS_THREADS
    cpt_port_start_thread();
#endif
    cpt_resample(core);
    core->phase = CPT_RECORDING;
    if (!core->block) /* After a stop, the next event opens a block. */
        cpt_make_room(core);
}

/* Returns whether the trigger has stopped this core permanently. */
static bool frozen(const struct cpt_core *core)
{
    return core->since_trigger != 0
        && core->since_trigger >= CPT_PEEK(cpt_agent.events_after_trigger);
}

int cpt_start(void)
{
    const bool ticking = clock_runs();
    const uintptr_t interrupts = cpt_port_lock();
    struct cpt_core *const core = cpt_this_core();
    int result = ticking ? 0 : -CPT_EIO;

    if (!core || !core->ring)
        result = -CPT_EINVAL;
    else if (frozen(core))
        result = -CPT_EBUSY;
    else if (core->phase == CPT_IDLE)
        start(core);
    cpt_port_unlock(interrupts);
    return result;
}

void cpt_stop(void)
{
    const uintptr_t interrupts = cpt_port_lock();
    struct cpt_core *const core = cpt_this_core();

    if (core && core->phase == CPT_RECORDING) {
        core->phase = CPT_STOPPING;
#if CPT_HAS_LINK
        if (core->link_muted) /* Force a last header, which reports what the link dropped. */
            core->limit = NULL;
#endif
        cpt_record(0, CPT_TAG_STOP);
        core->phase = CPT_IDLE;
        core->limit = NULL;
    }
    cpt_port_unlock(interrupts);
}

void cpt_trigger(uint32_t events)
{
    const uintptr_t interrupts = cpt_port_lock();

    if (CPT_PEEK(cpt_agent.events_after_trigger) == 0) {
        cpt_record(0, CPT_TAG_TRIGGER);
        CPT_PUBLISH(cpt_agent.events_after_trigger, events > 0 ? events : 1);
        if (events == 0)
            cpt_stop();
    }
    cpt_port_unlock(interrupts);
}

void cpt_count_down(struct cpt_core *core)
{
    if (core->phase != CPT_IDLE && core->phase != CPT_CALIBRATING
        && ++core->since_trigger >= CPT_PEEK(cpt_agent.events_after_trigger))
        cpt_stop();
}

#endif
