/* SPDX-License-Identifier: MIT */
/* The PMU of Cortex-A and Cortex-R cores in AArch32: versions 1 to 3, through CP15. */
#ifndef CPT_PORTS_PMU_AARCH32_H
#define CPT_PORTS_PMU_AARCH32_H

#include "../cpu/cp15.h"

#include <counterpoint/events.h>

#include <stdbool.h>

#define CPT_HW_CYCLE_BITS 32
#define CPT_HW_EVENT_BITS 32
#define CPT_HW_HAS_OVERFLOW 1
#define CPT_HW_INTERRUPTS 1

#define CPT_PMCR_ENABLE 0x01u
#define CPT_PMSELR_CYCLE_FILTER 31u
/* From version 2, counters exclude Hyp mode unless this bit is set. */
#define CPT_PMU_COUNT_HYP 0x08000000u

#define CPT_EVENTS_FROM_TO(first, last) ((2u << (last)) - (1u << (first)))

/* Returns a mask of an Armv7 core's common events, or 0 for other cores. Neither version 1 nor
 * QEMU's Cortex-A15 has a register that lists them. */
static inline uint32_t cpt_armv7_events(void)
{
    const uint32_t version_1 = CPT_EVENTS_FROM_TO(0x00, 0x12);
    const uint32_t without_tlb =
        version_1 & ~(1u << CPT_EVT_L1I_TLB_REFILL | 1u << CPT_EVT_L1D_TLB_REFILL);
    uint32_t midr;

    CPT_MRC(CPT_MIDR, midr);
    switch (midr & 0xFF00FFF0u) {
    case 0x4100C050u: /* Cortex-A5 */
        return CPT_EVENTS_FROM_TO(0x00, 0x15);
    case 0x4100C080u: /* Cortex-A8 */
        return version_1;
    case 0x4100C090u: /* Cortex-A9 counts neither instructions nor returns. */
        return version_1 & ~(1u << CPT_EVT_INST_RETIRED | 1u << 0x0E);
    case 0x4100C0F0u: /* Cortex-A15 */
        return CPT_EVENTS_FROM_TO(0x00, 0x05) | CPT_EVENTS_FROM_TO(0x08, 0x0B)
            | CPT_EVENTS_FROM_TO(0x10, 0x1D);
    case 0x4100C140u: /* Cortex-R4 and R5 */
    case 0x4100C150u:
        return without_tlb;
    case 0x4100C170u: /* Cortex-R7 and R8 */
    case 0x4100C180u:
        return without_tlb | 1u << CPT_EVT_L1I_CACHE;
    default:
        return 0;
    }
}

/* Returns 0 if there is no usable PMU. Cores with version 1 need not declare their PMU. */
static inline unsigned cpt_pmu_version(void)
{
    uint32_t features;
    unsigned version;

    CPT_MRC(CPT_ID_DFR0, features);
    version = (features >> 24) & 0xFu;
    if (version == 0 || version == 0xF)
        return cpt_armv7_events() != 0 ? 1 : 0;
    return version;
}

/* Tests whether events count. Secure state may prohibit it, and not every mode can read that. */
static inline bool cpt_pmu_counts_events(void)
{
    uint32_t before;
    uint32_t after;

    CPT_MCR(CPT_PMSELR, 0);
    CPT_MCR(CPT_PMXEVTYPER, CPT_EVT_SW_INCR | (cpt_pmu_version() >= 2 ? CPT_PMU_COUNT_HYP : 0u));
    CPT_MCR(CPT_PMCNTENSET, 1);
    CPT_MCR(CPT_PMCR, CPT_PMCR_ENABLE);
    CPT_MRC(CPT_PMXEVCNTR, before);
    CPT_MCR(CPT_PMSWINC, 1);
    CPT_MRC(CPT_PMXEVCNTR, after);
    CPT_MCR(CPT_PMCNTENCLR, 1);
    CPT_MCR(CPT_PMXEVCNTR, before);
    return after != before;
}

static inline int cpt_hw_init(void)
{
    uint32_t pmcr;
    int counters;

    if (cpt_pmu_version() == 0)
        return -1;
    CPT_MRC(CPT_PMCR, pmcr);
    CPT_MCR(CPT_PMCNTENCLR, 0xFFFFFFFFu);
    CPT_MCR(CPT_PMINTENCLR, 0xFFFFFFFFu);
    CPT_MCR(CPT_PMOVSR, 0xFFFFFFFFu);
    if (cpt_pmu_version() >= 2) {
        CPT_MCR(CPT_PMSELR, CPT_PMSELR_CYCLE_FILTER);
        CPT_MCR(CPT_PMXEVTYPER, CPT_PMU_COUNT_HYP);
    }
    counters = (int)(pmcr >> 11) & 0x1F;
    if (counters > 0 && !cpt_pmu_counts_events())
        counters = 0;
    CPT_MCR(CPT_PMCR, 0);
    return counters;
}

static inline void cpt_hw_identify(uint32_t *implementer, uint32_t *idcode)
{
    uint32_t pmcr;
    CPT_MRC(CPT_PMCR, pmcr);
    *implementer = pmcr >> 24;
    *idcode = (pmcr >> 16) & 0xFFu;
}

/* No register lists the vendor's own events, from 0x40 up, so they are assumed to exist. */
static inline bool cpt_hw_has_event(cpt_pmu_evt_t event)
{
    const unsigned version = cpt_pmu_version();
    uint32_t implemented = event < 0x20u ? cpt_armv7_events() : 0;

    if (version == 0 || event > (version >= 3 ? 0x3FFu : 0xFFu))
        return false;
    if (event >= 0x40u)
        return true;
    if (event >= 0x20u && version >= 3)
        CPT_MRC(CPT_PMCEID1, implemented);
    else if (event < 0x20u && version >= 2 && implemented == 0)
        CPT_MRC(CPT_PMCEID0, implemented);
    return (implemented >> (event & 0x1Fu)) & 1u;
}

static inline bool cpt_hw_select(unsigned counter, cpt_pmu_evt_t event)
{
    if (!cpt_hw_has_event(event))
        return false;
    CPT_MCR(CPT_PMSELR, counter);
    CPT_MCR(CPT_PMXEVTYPER, event | (cpt_pmu_version() >= 2 ? CPT_PMU_COUNT_HYP : 0u));
    return true;
}

static inline void cpt_hw_enable(uint32_t mask)
{
    CPT_MCR(CPT_PMCNTENSET, mask);
}

static inline void cpt_hw_disable(uint32_t mask)
{
    CPT_MCR(CPT_PMCNTENCLR, mask);
}

static inline void cpt_hw_run(bool on)
{
    CPT_MCR(CPT_PMCR, on ? CPT_PMCR_ENABLE : 0u);
}

static inline uint64_t cpt_hw_cycles(void)
{
    uint32_t value;
    CPT_MRC(CPT_PMCCNTR, value);
    return value;
}

static inline uint64_t cpt_hw_read(unsigned counter)
{
    uint32_t value;
    CPT_MCR(CPT_PMSELR, counter);
    CPT_MRC(CPT_PMXEVCNTR, value);
    return value;
}

static inline void cpt_hw_write(unsigned counter, uint32_t value)
{
    CPT_MCR(CPT_PMSELR, counter);
    CPT_MCR(CPT_PMXEVCNTR, value);
}

static inline void cpt_hw_reset(unsigned counter)
{
    cpt_hw_write(counter, 0);
}

static inline void cpt_hw_reset_cycles(void)
{
    CPT_MCR(CPT_PMCCNTR, 0);
}

static inline void cpt_hw_interrupt(uint32_t mask, bool on)
{
    if (on)
        CPT_MCR(CPT_PMINTENSET, mask);
    else
        CPT_MCR(CPT_PMINTENCLR, mask);
}

static inline uint32_t cpt_hw_overflows(void)
{
    uint32_t mask;
    CPT_MRC(CPT_PMOVSR, mask);
    return mask;
}

static inline void cpt_hw_clear_overflows(uint32_t mask)
{
    CPT_MCR(CPT_PMOVSR, mask);
}

#endif
