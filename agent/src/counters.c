/* SPDX-License-Identifier: MIT */
/* Chooses the counters that a core's records carry. */
#include "state.h"

#include <counterpoint/pmu.h>

#if CPT_ENABLED

/* The most instructions, loads and so on that the core can complete in a cycle. */
#ifndef CPT_ISSUE_WIDTH
#define CPT_ISSUE_WIDTH 4
#endif

static void add_slot(struct cpt_core *core, unsigned bits, unsigned most_per_cycle, unsigned flags,
                     const char *label)
{
    /* Readings are machine words, so a wider register's overflow flag misses their wraps. */
    const bool whole = bits <= CPT_WORD_BITS;
    const uint64_t fields[] = {cpt_core_index(core), core->slots, whole ? bits : CPT_WORD_BITS,
                               most_per_cycle,
                               whole ? flags : flags & ~(unsigned)CPT_COUNTER_REPORTS_OVERFLOW};

    cpt_catalog_add(core, CPT_FRAME_COUNTER, fields, 5, label);
    ++core->slots;
}

static void add_pmu_slot(struct cpt_core *core, uint32_t mask, unsigned bits,
                         unsigned most_per_cycle, const char *label)
{
    cpt_hw_enable(mask);
    core->recorded |= mask;
    add_slot(core, bits, most_per_cycle, CPT_HW_HAS_OVERFLOW ? CPT_COUNTER_REPORTS_OVERFLOW : 0,
             label);
    ++core->pmu_slots;
}

static int check_open(const struct cpt_core *core)
{
    if (!core || !core->catalog)
        return -CPT_EINVAL;
    return core->block ? -CPT_EBUSY : 0;
}

/* Slot 0 is the cycle counter's, and stays unused on a core that has none. */
static int add_cycles(struct cpt_core *core)
{
    int result = check_open(core);

    if (result == 0 && core->slots != core->pmu_slots)
        result = -CPT_EBUSY; /* Callbacks have taken the next slots. */
    if (result == 0)
        result = cpt_pmu_init();
    if (result == 0 && core->slots == 0)
        add_pmu_slot(core, CPT_HW_CYCLES_BIT, CPT_HW_HAS_CYCLES() ? CPT_HW_CYCLE_BITS : 0, 1,
                     "cycles");
    return result;
}

static int add_event(struct cpt_core *core, cpt_pmu_evt_t event, const char *label)
{
    const unsigned counter = core->slots - 1;
    const bool counts_cycles = event >= CPT_EVT_DWT_CPI && event <= CPT_EVT_DWT_FOLD;

    if (counter == CPT_MAX_EVENTS || counter >= cpt_pmu_num_counters())
        return cpt_pmu_num_counters() > 0 && cpt_hw_has_event(event) ? -CPT_ENOSPC : -CPT_ENOTSUP;
    if (!cpt_hw_select(counter, event))
        return -CPT_ENOTSUP;
    add_pmu_slot(core, 1u << counter, CPT_HW_EVENT_BITS, counts_cycles ? 1 : CPT_ISSUE_WIDTH,
                 label);
    return 0;
}

int cpt_count_cycles(void)
{
    const uintptr_t interrupts = cpt_port_lock();
    int result = add_cycles(cpt_this_core());

    if (result == 0 && !CPT_HW_HAS_CYCLES())
        result = -CPT_ENOTSUP;
    cpt_port_unlock(interrupts);
    return result;
}

int cpt_count_event(cpt_pmu_evt_t event, const char *label)
{
    uintptr_t interrupts;
    int result;

    if (event == CPT_EVT_CPU_CYCLES)
        return cpt_count_cycles();
    interrupts = cpt_port_lock();
    result = add_cycles(cpt_this_core());
    if (result == 0)
        result = add_event(cpt_this_core(), event, label ? label : cpt_pmu_event_label(event));
    cpt_port_unlock(interrupts);
    return result;
}

int cpt_count_named(const char *name)
{
    cpt_pmu_evt_t event = 0;
    const int result = cpt_pmu_event_find(name, &event);

    return result == 0 ? cpt_count_event(event, NULL) : result;
}

static int add_callback(struct cpt_core *core, const struct cpt_counter *counter)
{
    if (!counter->read || counter->bits == 0 || counter->bits > 64)
        return -CPT_EINVAL;
#if CPT_MAX_CALLBACKS > 0
    if (core->slots - core->pmu_slots < CPT_MAX_CALLBACKS) {
        struct cpt_callback *const callback = &core->callbacks[core->slots - core->pmu_slots];

        callback->read = counter->read;
        callback->bits = counter->bits;
        add_slot(core, counter->bits, counter->most_per_cycle,
                 counter->scope == CPT_SCOPE_SOC ? CPT_COUNTER_WHOLE_SOC : 0,
                 counter->label ? counter->label : "");
        return 0;
    }
#endif
    (void)core;
    return -CPT_ENOSPC;
}

int cpt_count_callback(const struct cpt_counter *counter)
{
    const uintptr_t interrupts = cpt_port_lock();
    int result = check_open(cpt_this_core());

    if (result == 0)
        result = add_callback(cpt_this_core(), counter);
    cpt_port_unlock(interrupts);
    return result;
}

void cpt_follow_clock(struct cpt_core *core)
{
    core->time += (cpt_port_clock() - core->time) & CPT_LOW_BITS(CPT_CLOCK_BITS);
}

void cpt_resample(struct cpt_core *core)
{
    cpt_follow_clock(core);
    if (core->pmu_slots > 0) {
        CPT_HW_BEFORE_READING();
        core->readings[0] = (uintptr_t)cpt_hw_cycles();
    }
    for (unsigned slot = 1; slot < core->pmu_slots && slot <= CPT_MAX_EVENTS; ++slot)
        core->readings[slot] = (uintptr_t)cpt_hw_read(slot - 1);
#if CPT_MAX_CALLBACKS > 0
    for (unsigned slot = core->pmu_slots; slot < core->slots; ++slot)
        core->readings[slot] = core->callbacks[slot - core->pmu_slots].read();
#endif
}

#endif
