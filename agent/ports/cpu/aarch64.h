/* SPDX-License-Identifier: MIT */
/* AArch64 at EL1 or above. Time comes from the generic timer, which runs on while a core sleeps. */
#ifndef CPT_PORTS_CPU_AARCH64_H
#define CPT_PORTS_CPU_AARCH64_H

#include "mpidr.h"

static inline uintptr_t cpt_port_lock(void)
{
    uintptr_t daif;
    __asm__ volatile("mrs %0, daif\n\tmsr daifset, #3" : "=r"(daif) : : "memory");
    return daif;
}

static inline void cpt_port_unlock(uintptr_t daif)
{
    __asm__ volatile("msr daif, %0" : : "r"(daif) : "memory");
}

static inline uint64_t cpt_port_mpidr(void)
{
    uint64_t mpidr;
    __asm__ volatile("mrs %0, mpidr_el1" : "=r"(mpidr));
    return mpidr;
}

static inline unsigned cpt_port_core(void)
{
    const uint64_t mpidr = cpt_port_mpidr();
    return (unsigned)CPT_CORE_FROM_MPIDR(mpidr);
}

#ifdef CPT_CLOCK
#include "own_clock.h"
#else

#define CPT_CLOCK_BITS 64

/* The counter runs from reset, so this only reports its rate. */
static inline uint32_t cpt_port_start_clock(void)
{
    uint64_t hz;
    __asm__ volatile("mrs %0, cntfrq_el0" : "=r"(hz));
    return (uint32_t)hz;
}

static inline uint64_t cpt_port_clock(void)
{
    uint64_t ticks;
    /* Without the ISB, this read and the counters' reads after it could be taken early. */
    __asm__ volatile("isb\n\tmrs %0, cntvct_el0" : "=r"(ticks));
    return ticks;
}

#endif
#endif
