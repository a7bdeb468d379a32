/* SPDX-License-Identifier: MIT */
/* Drives the Armv8.1-M PMU, as in the Cortex-M55 and M85. Its cycle counter is an alias of the
 * DWT's CYCCNT, so cpt_pmu_cycle_reset() also sets back any clock that reads CYCCNT. */
#ifndef CPT_PORTS_PMU_ARMV8_1M_H
#define CPT_PORTS_PMU_ARMV8_1M_H

#include "../common/cortex_m_trace.h"

#include <counterpoint/events.h>

#include <stdbool.h>

/* With 1, each counter is 32 bits, made of an even register and the odd one after it. With 0 there
 * are twice as many, of 16 bits. */
#ifndef CPT_PMU_CHAINED
#define CPT_PMU_CHAINED 1
#endif
#define CPT_MPMU_HALVES (CPT_PMU_CHAINED ? 2u : 1u)

#define CPT_HW_CYCLE_BITS 32
#define CPT_HW_EVENT_BITS (CPT_PMU_CHAINED ? 32 : 16)
#define CPT_HW_HAS_OVERFLOW 1
#define CPT_HW_HAS_CYCLES() ((cpt_ppb_load(CPT_MPMU_TYPE) & CPT_MPMU_TYPE_CYCLES) != 0)

#define CPT_MPMU_EVCNTR(n) (0xE0003000u + 4u * (n))
#define CPT_MPMU_CCNTR 0xE000307Cu
#define CPT_MPMU_EVTYPER(n) (0xE0003400u + 4u * (n))
#define CPT_MPMU_CNTENSET 0xE0003C00u
#define CPT_MPMU_CNTENCLR 0xE0003C20u
#define CPT_MPMU_INTENCLR 0xE0003C60u
#define CPT_MPMU_OVSCLR 0xE0003C80u
#define CPT_MPMU_TYPE 0xE0003E00u
#define CPT_MPMU_CTRL 0xE0003E04u
#define CPT_MPMU_CLIDR 0xE000ED78u

#define CPT_MPMU_TYPE_COUNTERS 0x00FFu
#define CPT_MPMU_TYPE_CYCLES 0x4000u
#define CPT_MPMU_CTRL_ENABLE 0x1u
#define CPT_MPMU_CHAIN 0x1Eu /* An odd register counts the wraps of the one before it. */

/* These masks have a bit for each common event, 0x00 to 0x3F. None includes CHAIN. */
#define CPT_MPMU_PROFILE_EVENTS UINT64_C(0xFEC01F9FAFFFF7DB) /* All that the M profile defines. */
#define CPT_MPMU_M55_EVENTS UINT64_C(0x12C0001E263AF7DB)
#define CPT_MPMU_L1I_EVENTS UINT64_C(0x0000000000100002)
#define CPT_MPMU_L1D_EVENTS UINT64_C(0x02C0000080200018)
#define CPT_MPMU_OUTER_CACHE_EVENTS UINT64_C(0x00001F8101C00000)

static inline void cpt_hw_identify(uint32_t *implementer, uint32_t *idcode)
{
    cpt_read_cpuid(implementer, idcode);
}

/* No register lists the events, so they are inferred from the part number and the caches. */
static inline uint64_t cpt_mpmu_common_events(void)
{
    const uint32_t caches = cpt_ppb_load(CPT_MPMU_CLIDR);
    const uint32_t level_1 = caches & 7u; /* 1 instructions, 2 data, 3 both, 4 unified */
    uint32_t implementer;
    uint32_t part;
    uint64_t events;

    cpt_read_cpuid(&implementer, &part);
    events = implementer == 'A' && part == 0xD22u ? CPT_MPMU_M55_EVENTS : CPT_MPMU_PROFILE_EVENTS;
    if (level_1 == 0 || level_1 == 2)
        events &= ~CPT_MPMU_L1I_EVENTS;
    if (level_1 < 2)
        events &= ~CPT_MPMU_L1D_EVENTS;
    if ((caches >> 3 & 7u) == 0)
        events &= ~CPT_MPMU_OUTER_CACHE_EVENTS;
    return events;
}

/* A PMU that is absent, or not modelled, has a TYPE of zero. */
static inline uint32_t cpt_mpmu_type(void)
{
    const uintptr_t interrupts = cpt_port_lock();
    const uint32_t demcr = cpt_enable_trace();
    const uint32_t type = cpt_ppb_load(CPT_MPMU_TYPE);

    cpt_ppb_store(CPT_TRACE_DEMCR, demcr);
    cpt_port_unlock(interrupts);
    return type;
}

static inline int cpt_hw_init(void)
{
    const uint32_t type = cpt_mpmu_type();

    if ((type & (CPT_MPMU_TYPE_COUNTERS | CPT_MPMU_TYPE_CYCLES)) == 0)
        return -1;
    cpt_enable_trace();
    cpt_ppb_store(CPT_MPMU_CTRL, 0);
    cpt_ppb_store(CPT_MPMU_CNTENCLR, 0xFFFFFFFFu);
    cpt_ppb_store(CPT_MPMU_INTENCLR, 0xFFFFFFFFu);
    cpt_ppb_store(CPT_MPMU_OVSCLR, 0xFFFFFFFFu);
    return (int)((type & CPT_MPMU_TYPE_COUNTERS) / CPT_MPMU_HALVES);
}

/* Events beyond the common ones are assumed to exist. */
static inline bool cpt_hw_has_event(cpt_pmu_evt_t event)
{
    if (event > 0xFFFFu || (cpt_mpmu_type() & CPT_MPMU_TYPE_COUNTERS) < CPT_MPMU_HALVES)
        return false;
    return event >= 64 || (cpt_mpmu_common_events() >> event & 1u) != 0;
}

static inline bool cpt_hw_select(unsigned counter, cpt_pmu_evt_t event)
{
    if (!cpt_hw_has_event(event))
        return false;
    cpt_ppb_store(CPT_MPMU_EVTYPER(counter * CPT_MPMU_HALVES), event);
    if (CPT_PMU_CHAINED)
        cpt_ppb_store(CPT_MPMU_EVTYPER(2 * counter + 1), CPT_MPMU_CHAIN);
    return true;
}

/* Converts a mask of counters to a mask of their registers. */
static inline uint32_t cpt_mpmu_registers(uint32_t mask)
{
    uint32_t spread = mask & 0xFFu;

    if (!CPT_PMU_CHAINED)
        return mask;
    spread = (spread | spread << 4) & 0x0F0Fu;
    spread = (spread | spread << 2) & 0x3333u;
    spread = (spread | spread << 1) & 0x5555u;
    return (mask & CPT_HW_CYCLES_BIT) | spread << 1 | spread;
}

static inline void cpt_hw_enable(uint32_t mask)
{
    cpt_ppb_store(CPT_MPMU_CNTENSET, cpt_mpmu_registers(mask));
}

static inline void cpt_hw_disable(uint32_t mask)
{
    cpt_ppb_store(CPT_MPMU_CNTENCLR, cpt_mpmu_registers(mask));
}

static inline void cpt_hw_run(bool on)
{
    cpt_ppb_store(CPT_MPMU_CTRL, on ? CPT_MPMU_CTRL_ENABLE : 0u);
}

static inline uint64_t cpt_hw_cycles(void)
{
    return cpt_ppb_load(CPT_MPMU_CCNTR);
}

static inline uint32_t cpt_mpmu_half(unsigned index)
{
    return cpt_ppb_load(CPT_MPMU_EVCNTR(index)) & 0xFFFFu;
}

/* Carries are 65,536 events apart, so one more read of the low half is enough. */
static inline uint32_t cpt_mpmu_pair(unsigned counter)
{
    const uint32_t high_before = cpt_mpmu_half(2 * counter + 1);
    const uint32_t low = cpt_mpmu_half(2 * counter);
    const uint32_t high = cpt_mpmu_half(2 * counter + 1);

    return high << 16 | (high == high_before ? low : cpt_mpmu_half(2 * counter));
}

static inline uint64_t cpt_hw_read(unsigned counter)
{
    return CPT_PMU_CHAINED ? cpt_mpmu_pair(counter) : cpt_mpmu_half(counter);
}

/* The low half is cleared first, so that no carry reaches the cleared high half. */
static inline void cpt_hw_reset(unsigned counter)
{
    for (unsigned half = 0; half < CPT_MPMU_HALVES; ++half)
        cpt_ppb_store(CPT_MPMU_EVCNTR(counter * CPT_MPMU_HALVES + half), 0);
}

static inline void cpt_hw_reset_cycles(void)
{
    cpt_ppb_store(CPT_MPMU_CCNTR, 0);
}

/* A pair has wrapped when its high half has. */
static inline uint32_t cpt_hw_overflows(void)
{
    const uint32_t flags = cpt_ppb_load(CPT_MPMU_OVSCLR);
    uint32_t packed = flags >> 1 & 0x5555u;

    if (!CPT_PMU_CHAINED)
        return flags;
    packed = (packed | packed >> 1) & 0x3333u;
    packed = (packed | packed >> 2) & 0x0F0Fu;
    packed = (packed | packed >> 4) & 0x00FFu;
    return (flags & CPT_HW_CYCLES_BIT) | packed;
}

static inline void cpt_hw_clear_overflows(uint32_t mask)
{
    cpt_ppb_store(CPT_MPMU_OVSCLR, cpt_mpmu_registers(mask));
}

#endif
