/* SPDX-License-Identifier: MIT */
/* Linux's perf events, counting the calling thread alone. The code is in ports/linux. */
#ifndef CPT_PORTS_PMU_LINUX_PERF_H
#define CPT_PORTS_PMU_LINUX_PERF_H

#include "../linux/perf_group.h"

#define CPT_HW_CYCLE_BITS 64
#define CPT_HW_EVENT_BITS 64
#define CPT_HW_HAS_OVERFLOW 0
#define CPT_HW_HAS_CYCLES() cpt_perf_selected(0)
#define CPT_HW_BEFORE_READING() cpt_perf_read()
#define CPT_HW_MISSED_COUNTS() cpt_perf_take_doubt()

static inline int cpt_hw_init(void)
{
    if (!cpt_perf_open())
        return -1;
    cpt_perf_select(0, CPT_EVT_CPU_CYCLES); /* Many virtual machines refuse this. */
    return CPT_PMU_MAX_COUNTERS;
}

static inline bool cpt_hw_has_event(cpt_pmu_evt_t event)
{
    return cpt_perf_has_event(event);
}

static inline void cpt_hw_identify(uint32_t *implementer, uint32_t *idcode)
{
    *implementer = *idcode = 0;
}

static inline bool cpt_hw_select(unsigned counter, cpt_pmu_evt_t event)
{
    return cpt_perf_select(counter + 1, event);
}

static inline uint32_t cpt_perf_slots(uint32_t mask)
{
    return mask << 1 | mask >> 31;
}

static inline void cpt_hw_enable(uint32_t mask)
{
    cpt_perf_enable(cpt_perf_slots(mask), true);
}

static inline void cpt_hw_disable(uint32_t mask)
{
    cpt_perf_enable(cpt_perf_slots(mask), false);
}

static inline void cpt_hw_run(bool on)
{
    cpt_perf_run(on);
}

static inline uint64_t cpt_hw_cycles(void)
{
    return cpt_perf_value(0);
}

static inline uint64_t cpt_hw_read(unsigned counter)
{
    return cpt_perf_value(counter + 1);
}

static inline void cpt_hw_reset(unsigned counter)
{
    cpt_perf_reset(counter + 1);
}

static inline void cpt_hw_reset_cycles(void)
{
    cpt_perf_reset(0);
}

static inline uint32_t cpt_hw_overflows(void)
{
    return 0;
}

static inline void cpt_hw_clear_overflows(uint32_t mask)
{
    (void)mask;
}

#endif
