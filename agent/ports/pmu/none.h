/* SPDX-License-Identifier: MIT */
/* This back end has no counters, so only time is recorded. It shows what a back end must define. */
#ifndef CPT_PORTS_PMU_NONE_H
#define CPT_PORTS_PMU_NONE_H

#include <counterpoint/events.h>

#include <stdbool.h>
#include <stdint.h>

#define CPT_HW_COUNTS 0 /* Other back ends need not define this. */

#define CPT_HW_CYCLE_BITS 32
#define CPT_HW_EVENT_BITS 32
/* 1 if cpt_hw_overflows() reports every wrap of every counter. */
#define CPT_HW_HAS_OVERFLOW 0

/* Returns the number of event counters, or -1 if there is no usable PMU. It is called once on each
 * core. Only cpt_hw_has_event() is called before it, or after it has failed. */
static inline int cpt_hw_init(void)
{
    return -1;
}

static inline bool cpt_hw_has_event(cpt_pmu_evt_t event)
{
    (void)event;
    return false;
}

static inline void cpt_hw_identify(uint32_t *implementer, uint32_t *idcode)
{
    *implementer = *idcode = 0;
}

/* Returns false, and changes nothing, if the counter cannot count the event. */
static inline bool cpt_hw_select(unsigned counter, cpt_pmu_evt_t event)
{
    (void)counter;
    (void)event;
    return false;
}

/* In a mask, bit n is event counter n, and CPT_HW_CYCLES_BIT the cycle counter. */
static inline void cpt_hw_enable(uint32_t mask)
{
    (void)mask;
}

static inline void cpt_hw_disable(uint32_t mask)
{
    (void)mask;
}

/* Starts or stops all counters at once. */
static inline void cpt_hw_run(bool on)
{
    (void)on;
}

static inline uint64_t cpt_hw_cycles(void)
{
    return 0;
}

/* The hooks pass a constant for `counter`. */
static inline uint64_t cpt_hw_read(unsigned counter)
{
    (void)counter;
    return 0;
}

static inline void cpt_hw_reset(unsigned counter)
{
    (void)counter;
}

static inline void cpt_hw_reset_cycles(void) {}

static inline uint32_t cpt_hw_overflows(void)
{
    return 0;
}

static inline void cpt_hw_clear_overflows(uint32_t mask)
{
    (void)mask;
}

#endif
