/* SPDX-License-Identifier: MIT */
/* Describes samplers in the catalog, and arms the PMU to cause samples. */
#include "state.h"

#include <counterpoint/pmu.h>
#include <counterpoint/sampling.h>

#if CPT_ENABLED

static void describe(cpt_id sampler, const char *event, uint64_t period, unsigned flags,
                     enum cpt_sample_order order)
{
    const uint64_t fields[] = {
        sampler, period, order == CPT_AFTER_ISR_ENTER ? flags | CPT_SAMPLER_INSIDE_ISR : flags};
    const uintptr_t interrupts = cpt_port_lock();

    cpt_catalog_add(cpt_this_core(), CPT_FRAME_SAMPLER, fields, 3, event ? event : "");
    cpt_port_unlock(interrupts);
}

void cpt_sampler_timer(cpt_id sampler, uint64_t period, enum cpt_sample_order order)
{
    describe(sampler, "timer", period, CPT_SAMPLER_TIMED, order);
}

void cpt_sampler_name(cpt_id sampler, const char *event, uint64_t period,
                      enum cpt_sample_order order)
{
    describe(sampler, event, period, 0, order);
}

#if CPT_HW_INTERRUPTS

#define COUNTER_MASK ((uint32_t)CPT_LOW_BITS(CPT_HW_EVENT_BITS))

/* 0 while a core is not armed. It is outside cpt_agent, so only firmware that samples pays. */
static uint32_t periods[CPT_CORES];

/* Returns the sampling counter. Records never carry it, so writing to it disturbs no count. */
static unsigned last_counter(void)
{
    return cpt_pmu_num_counters() - 1;
}

static bool armed(void)
{
    return cpt_this_core_index() < CPT_CORES && periods[cpt_this_core_index()] != 0;
}

static int arm(const struct cpt_core *core, cpt_pmu_evt_t event, uint32_t period)
{
    uint32_t mask;

    if (!core || !core->block || period == 0 || period - 1 > COUNTER_MASK / 2)
        return -CPT_EINVAL;
    if (cpt_pmu_init() != 0 || cpt_pmu_num_counters() == 0)
        return -CPT_ENOTSUP;
    mask = 1u << last_counter();
    if ((core->recorded & mask) != 0)
        return -CPT_ENOSPC;
    if (!cpt_hw_select(last_counter(), event))
        return -CPT_ENOTSUP;

    periods[cpt_core_index(core)] = period;
    cpt_hw_disable(mask);
    cpt_hw_write(last_counter(), (0u - period) & COUNTER_MASK);
    cpt_hw_clear_overflows(mask);
    cpt_hw_interrupt(mask, true);
    cpt_hw_enable(mask);
    cpt_hw_run(true);
    return 0;
}

int cpt_sampler_arm(cpt_id sampler, cpt_pmu_evt_t event, uint32_t period,
                    enum cpt_sample_order order)
{
    const uintptr_t interrupts = cpt_port_lock();
    const int result = arm(cpt_this_core(), event, period);

    if (result == 0)
        describe(sampler, cpt_pmu_event_label(event), period, 0, order);
    cpt_port_unlock(interrupts);
    return result;
}

bool cpt_sampler_rearm(void)
{
    const uintptr_t interrupts = cpt_port_lock();
    const bool overflowed = armed() && (cpt_hw_overflows() >> last_counter() & 1u) != 0;

    if (overflowed) {
        const unsigned counter = last_counter();
        const uint32_t period = periods[cpt_this_core_index()];
        uint32_t late;

        cpt_hw_clear_overflows(1u << counter);
        late = (uint32_t)cpt_hw_read(counter);
        /* A handler that is a whole period late cannot make up for it. */
        cpt_hw_write(counter, ((late < period ? late : 0u) - period) & COUNTER_MASK);
    }
    cpt_port_unlock(interrupts);
    return overflowed;
}

void cpt_sampler_disarm(void)
{
    const uintptr_t interrupts = cpt_port_lock();

    if (armed()) {
        const uint32_t mask = 1u << last_counter();

        cpt_hw_interrupt(mask, false);
        cpt_hw_disable(mask);
        cpt_hw_clear_overflows(mask);
        periods[cpt_this_core_index()] = 0;
    }
    cpt_port_unlock(interrupts);
}

#else

int cpt_sampler_arm(cpt_id sampler, cpt_pmu_evt_t event, uint32_t period,
                    enum cpt_sample_order order)
{
    (void)sampler;
    (void)event;
    (void)period;
    (void)order;
    return -CPT_ENOTSUP;
}

bool cpt_sampler_rearm(void)
{
    return false;
}

void cpt_sampler_disarm(void) {}

#endif

#endif
