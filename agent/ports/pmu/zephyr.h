/* SPDX-License-Identifier: MIT */
/* Reads counters through Zephyr's PMU interface. Not every version of it reports widths or lists
 * events, so this assumes PMUv3, for which its only driver is written. */
#ifndef CPT_PORTS_PMU_ZEPHYR_H
#define CPT_PORTS_PMU_ZEPHYR_H

#include <counterpoint/pmu.h>

#include <zephyr/arch/pmu.h>
#include <zephyr/sys/barrier.h>

#define CPT_HW_CYCLE_BITS 64
#define CPT_HW_EVENT_BITS 32
/* There is no flag for the cycle counter, which takes centuries to wrap. */
#define CPT_HW_HAS_OVERFLOW 1

#define CPT_MRS(name, value) ((value) = read_sysreg(name))
#define CPT_MSR(name, value) (write_sysreg(value, name), barrier_isync_fence_full())

#include "pmuv3_limits.h"

static inline int cpt_hw_init(void)
{
    bool counts;

    if (pmu_init() != 0)
        return -1;
    if (pmu_num_counters() == 0 || pmu_counter_config(0, (pmu_evt_t)CPT_EVT_SW_INCR) != 0)
        return (int)pmu_num_counters();
    pmu_counter_enable(0);
    pmu_start();
    counts = cpt_pmuv3_counts_events();
    pmu_stop();
    pmu_counter_disable(0);
    return counts ? (int)pmu_num_counters() : 0;
}

/* Zephyr's driver accepts any event number, so the hardware is asked instead. */
static inline bool cpt_hw_has_event(cpt_pmu_evt_t event)
{
    return (event & CPT_EVT_RAW_BIT) != 0 || cpt_pmuv3_has_event(event);
}

static inline void cpt_hw_identify(uint32_t *implementer, uint32_t *idcode)
{
    pmu_info_t info;

    pmu_get_info(&info);
    *implementer = info.implementer;
    *idcode = info.idcode;
}

static inline bool cpt_hw_select(unsigned counter, cpt_pmu_evt_t event)
{
    return cpt_hw_has_event(event)
        && pmu_counter_config(counter, (pmu_evt_t)(event & ~CPT_EVT_RAW_BIT)) == 0;
}

static inline void cpt_hw_for_each(uint32_t mask, void (*act)(uint32_t counter))
{
    for (uint32_t counter = 0; counter < CPT_PMU_MAX_COUNTERS; ++counter) {
        if (mask & (1u << counter))
            act(counter);
    }
}

/* The cycle counter cannot be enabled alone. It is enabled with all others, or by pmu_start(). */
static inline void cpt_hw_enable(uint32_t mask)
{
    if ((mask & CPT_HW_CYCLES_BIT) && mask != CPT_HW_CYCLES_BIT)
        pmu_counter_enable_all();
    else
        cpt_hw_for_each(mask, pmu_counter_enable);
}

/* The agent disables the cycle counter only together with all the others. */
static inline void cpt_hw_disable(uint32_t mask)
{
    if (mask & CPT_HW_CYCLES_BIT)
        pmu_counter_disable_all();
    else
        cpt_hw_for_each(mask, pmu_counter_disable);
}

static inline void cpt_hw_run(bool on)
{
    if (on)
        pmu_start();
    else
        pmu_stop();
}

static inline uint64_t cpt_hw_cycles(void)
{
    return pmu_cycle_count();
}

static inline uint64_t cpt_hw_read(unsigned counter)
{
    return pmu_counter_read(counter);
}

static inline void cpt_hw_reset(unsigned counter)
{
    pmu_counter_reset(counter);
}

static inline void cpt_hw_reset_cycles(void)
{
    pmu_cycle_reset();
}

static inline uint32_t cpt_hw_overflows(void)
{
    uint32_t flags = 0;

    for (uint32_t counter = cpt_pmu_num_counters(); counter-- > 0;)
        flags |= (uint32_t)pmu_counter_overflow(counter) << counter;
    return flags;
}

static inline void cpt_hw_clear_overflows(uint32_t mask)
{
    cpt_hw_for_each(mask, pmu_counter_clear_overflow);
}

#endif
