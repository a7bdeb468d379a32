/* SPDX-License-Identifier: MIT */
/* Finds what a PMUv3 can and may count. The including file must define CPT_MRS() and CPT_MSR(). */
#ifndef CPT_PORTS_PMU_PMUV3_LIMITS_H
#define CPT_PORTS_PMU_PMUV3_LIMITS_H

#include <counterpoint/events.h>

#include <stdbool.h>
#include <stdint.h>

#define CPT_PMUV3_AT_EL3 0xCu /* in CurrentEL */
#define CPT_PMUV3_SPME UINT64_C(0x20000)
#define CPT_PMUV3_PROHIBITIONS UINT64_C(0xC00800000) /* MPMX, MCCD and SCCD */

/* The ID registers list only the common events, so the vendor's own are assumed to exist. */
static inline bool cpt_pmuv3_has_event(cpt_pmu_evt_t event)
{
    uint64_t implemented;

    if (event > 0xFFFFu)
        return false;
    if ((event & ~0x403Fu) != 0)
        return true;
    if (event & 0x20u)
        CPT_MRS(pmceid1_el0, implemented);
    else
        CPT_MRS(pmceid0_el0, implemented);
    return (implemented >> ((event & 0x1Fu) + (event & 0x4000u ? 32u : 0u))) & 1u;
}

/* Events in Secure state are not counted until EL3 allows it. */
static inline void cpt_pmuv3_allow_secure_counting(void)
{
    uint64_t value;

    CPT_MRS(currentel, value);
    if (value == CPT_PMUV3_AT_EL3) {
        CPT_MRS(mdcr_el3, value);
        CPT_MSR(mdcr_el3, (value | CPT_PMUV3_SPME) & ~CPT_PMUV3_PROHIBITIONS);
    }
}

/* Tests whether events count, since no register below EL3 shows whether that is prohibited. Counter
 * 0 must be running on SW_INCR. */
static inline bool cpt_pmuv3_counts_events(void)
{
    uint64_t before;
    uint64_t after;

    CPT_MRS(pmevcntr0_el0, before);
    CPT_MSR(pmswinc_el0, 1);
    CPT_MRS(pmevcntr0_el0, after);
    CPT_MSR(pmevcntr0_el0, before);
    return after != before;
}

#endif
