/* SPDX-License-Identifier: MIT */
/* Chooses the counters that a core's records carry. */
#include "state.h"

/* The most instructions, loads and so on that the core can complete in a cycle. */
#ifndef CPT_ISSUE_WIDTH
#define CPT_ISSUE_WIDTH 4
#endif

static const char *usual_label(cpt_pmu_evt_t event)
{
    switch (event) {
#define CPT_EVENT_LABEL(name, number, label)                                                       \
    case (number):                                                                                 \
        return (label);
        CPT_EVENTS(CPT_EVENT_LABEL)
#undef CPT_EVENT_LABEL
    default:
        return "";
    }
}

static void add_slot(struct cpt_core *core, unsigned bits, unsigned most_a_cycle, const char *label)
{
    /* Readings are machine words, and a flag tells of the register's wrap, not the word's. */
    const bool whole = bits <= CPT_WORD_BITS;
    const uint64_t fields[] = {cpt_core_index(core), core->slots, whole ? bits : CPT_WORD_BITS,
                               most_a_cycle,
                               CPT_HW_HAS_OVERFLOW && whole ? CPT_COUNTER_REPORTS_OVERFLOW : 0};

    cpt_catalog_add(core, CPT_FRAME_COUNTER, fields, 5, label);
    ++core->slots;
}

static int add_cycles(struct cpt_core *core)
{
    if (!core || !core->catalog)
        return -CPT_EINVAL;
    if (core->block)
        return -CPT_EBUSY;
    if (core->slots > 0)
        return 0;

    core->hardware_counters = (int8_t)cpt_hw_init();
    if (core->hardware_counters < 0)
        return -CPT_ENOTSUP;
    cpt_hw_enable(CPT_HW_CYCLES_BIT);
    add_slot(core, CPT_HW_CYCLE_BITS, 1, "cycles");
    return 0;
}

static int add_event(struct cpt_core *core, cpt_pmu_evt_t event, const char *label)
{
    const unsigned counter = core->slots - 1;

    if (core->slots == CPT_MAX_SLOTS || (int)counter >= core->hardware_counters)
        return -CPT_ENOSPC;
    if (!cpt_hw_select(counter, event))
        return -CPT_ENOTSUP;
    cpt_hw_enable(1u << counter);
    add_slot(core, CPT_HW_EVENT_BITS, CPT_ISSUE_WIDTH, label);
    return 0;
}

int cpt_count_cycles(void)
{
    const uintptr_t interrupts = cpt_port_lock();
    const int result = add_cycles(cpt_this_core());

    cpt_port_unlock(interrupts);
    return result;
}

int cpt_count_event(cpt_pmu_evt_t event, const char *label)
{
    const uintptr_t interrupts = cpt_port_lock();
    struct cpt_core *const core = cpt_this_core();
    int result = add_cycles(core);

    if (result == 0)
        result = add_event(core, event, label ? label : usual_label(event));
    cpt_port_unlock(interrupts);
    return result;
}

void cpt_start_counters(struct cpt_core *core)
{
    if (core->slots == 0)
        return;
    cpt_hw_run(true);
    core->readings[0] = (uintptr_t)cpt_hw_cycles();
    for (unsigned slot = 1; slot < core->slots && slot < CPT_MAX_SLOTS; ++slot)
        core->readings[slot] = (uintptr_t)cpt_hw_read(slot - 1);
}
