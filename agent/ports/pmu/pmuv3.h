/* SPDX-License-Identifier: MIT */
/* The AArch64 Performance Monitors Extension, PMUv3. */
#ifndef CPT_PORTS_PMU_PMUV3_H
#define CPT_PORTS_PMU_PMUV3_H

#define CPT_HW_CYCLE_BITS 64
#define CPT_HW_EVENT_BITS 32
#define CPT_HW_HAS_OVERFLOW 1
#define CPT_HW_INTERRUPTS 1

#define CPT_MRS(name, value) __asm__ volatile("mrs %0, " #name : "=r"(value))
#define CPT_MSR(name, value) __asm__ volatile("msr " #name ", %0\n\tisb" : : "r"((uint64_t)(value)))

#include "pmuv3_limits.h"

#define CPT_PMCR_ENABLE 0x01u
#define CPT_PMCR_LONG_CYCLES 0x40u
/* PMEVTYPER and PMCCFILTR count EL0 and EL1 by default; this adds EL2. */
#define CPT_PMU_COUNT_EL2 0x08000000u

/* Returns how many event counters work here, or -1 with no usable PMU. Leaves all disabled. */
static inline int cpt_hw_init(void)
{
    uint64_t features;
    uint64_t pmcr;
    unsigned version;
    int counters;

    CPT_MRS(id_aa64dfr0_el1, features);
    version = (unsigned)(features >> 8) & 0xFu;
    if (version == 0 || version == 0xF) /* No PMU, or one of the vendor's own design. */
        return -1;
    CPT_MRS(pmcr_el0, pmcr);
    CPT_MSR(pmcntenclr_el0, 0xFFFFFFFFu);
    CPT_MSR(pmintenclr_el1, 0xFFFFFFFFu);
    CPT_MSR(pmovsclr_el0, 0xFFFFFFFFu);
    CPT_MSR(pmccfiltr_el0, CPT_PMU_COUNT_EL2);
    cpt_pmuv3_allow_secure_counting();

    counters = (int)(pmcr >> 11) & 0x1F;
    if (counters > 0) {
        CPT_MSR(pmevtyper0_el0, CPT_EVT_SW_INCR | CPT_PMU_COUNT_EL2);
        CPT_MSR(pmcntenset_el0, 1);
        CPT_MSR(pmcr_el0, CPT_PMCR_LONG_CYCLES | CPT_PMCR_ENABLE);
        counters = cpt_pmuv3_counts_events() ? counters : 0;
        CPT_MSR(pmcntenclr_el0, 1);
    }
    CPT_MSR(pmcr_el0, CPT_PMCR_LONG_CYCLES);
    return counters;
}

static inline void cpt_hw_identify(uint32_t *implementer, uint32_t *idcode)
{
    uint64_t pmcr;
    CPT_MRS(pmcr_el0, pmcr);
    *implementer = (uint32_t)(pmcr >> 24) & 0xFFu;
    *idcode = (uint32_t)(pmcr >> 16) & 0xFFu;
}

static inline bool cpt_hw_has_event(cpt_pmu_evt_t event)
{
    return cpt_pmuv3_has_event(event);
}

static inline bool cpt_hw_select(unsigned counter, cpt_pmu_evt_t event)
{
    if (!cpt_hw_has_event(event))
        return false;
    CPT_MSR(pmselr_el0, counter);
    CPT_MSR(pmxevtyper_el0, event | CPT_PMU_COUNT_EL2);
    return true;
}

static inline void cpt_hw_enable(uint32_t mask)
{
    CPT_MSR(pmcntenset_el0, mask);
}

static inline void cpt_hw_disable(uint32_t mask)
{
    CPT_MSR(pmcntenclr_el0, mask);
}

static inline void cpt_hw_write(unsigned counter, uint32_t value)
{
    CPT_MSR(pmselr_el0, counter);
    CPT_MSR(pmxevcntr_el0, value);
}

static inline void cpt_hw_reset(unsigned counter)
{
    cpt_hw_write(counter, 0);
}

static inline void cpt_hw_reset_cycles(void)
{
    CPT_MSR(pmccntr_el0, 0);
}

static inline void cpt_hw_run(bool on)
{
    CPT_MSR(pmcr_el0, CPT_PMCR_LONG_CYCLES | (on ? CPT_PMCR_ENABLE : 0u));
}

static inline uint64_t cpt_hw_cycles(void)
{
    uint64_t value;
    CPT_MRS(pmccntr_el0, value);
    return value;
}

/* The hooks pass a constant, so this compiles to one instruction. */
static inline __attribute__((always_inline)) uint64_t cpt_hw_read(unsigned counter)
{
    uint64_t value = 0;
#define CPT_PMUV3_READ(n)                                                                          \
    case n:                                                                                        \
        CPT_MRS(pmevcntr##n##_el0, value);                                                         \
        break;
    switch (counter) {
        CPT_PMUV3_READ(0)
        CPT_PMUV3_READ(1)
        CPT_PMUV3_READ(2)
        CPT_PMUV3_READ(3)
        CPT_PMUV3_READ(4)
        CPT_PMUV3_READ(5)
        CPT_PMUV3_READ(6)
        CPT_PMUV3_READ(7)
    default:
        break;
    }
#undef CPT_PMUV3_READ
    return value;
}

static inline void cpt_hw_interrupt(uint32_t mask, bool on)
{
    if (on)
        CPT_MSR(pmintenset_el1, mask);
    else
        CPT_MSR(pmintenclr_el1, mask);
}

static inline uint32_t cpt_hw_overflows(void)
{
    uint64_t mask;
    CPT_MRS(pmovsclr_el0, mask);
    return (uint32_t)mask;
}

static inline void cpt_hw_clear_overflows(uint32_t mask)
{
    CPT_MSR(pmovsclr_el0, mask);
}

#endif
