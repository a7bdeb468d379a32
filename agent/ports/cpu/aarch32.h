/* SPDX-License-Identifier: MIT */
/* Cortex-A and Cortex-R in AArch32, from Armv7, in a privileged mode. Time comes from the generic
 * timer. Cortex-R4 to R8, A5, A8 and A9 have none, and need CPT_CLOCK(). */
#ifndef CPT_PORTS_CPU_AARCH32_H
#define CPT_PORTS_CPU_AARCH32_H

#include "cp15.h"
#include "mpidr.h"

#include <stdbool.h>

/* Where FIQ is non-maskable, as Cortex-R allows, its handler must not call hooks. */
static inline uintptr_t cpt_port_lock(void)
{
    uintptr_t cpsr;
    __asm__ volatile("mrs %0, cpsr\n\tcpsid if" : "=r"(cpsr) : : "memory");
    return cpsr;
}

static inline void cpt_port_unlock(uintptr_t cpsr)
{
    __asm__ volatile("msr cpsr_c, %0" : : "r"(cpsr) : "memory");
}

static inline uint32_t cpt_port_mpidr(void)
{
    uint32_t mpidr;
    CPT_MRC(CPT_MPIDR, mpidr);
    return mpidr;
}

static inline unsigned cpt_port_core(void)
{
    const uint32_t mpidr = cpt_port_mpidr();
    return CPT_CORE_FROM_MPIDR(mpidr);
}

#if defined(CPT_CLOCK)
#include "own_clock.h"
#elif __ARM_ARCH < 8 && __ARM_ARCH_PROFILE == 'R'
#error "Armv7-R has no generic timer: name one of the SoC's in CPT_CLOCK() and CPT_CLOCK_BITS"
#else

#define CPT_CLOCK_BITS 64

/* Reading an absent timer would fault. The clock stands still instead, as cpt_start() reports. */
static inline bool cpt_has_generic_timer(void)
{
#if __ARM_ARCH >= 8
    return true;
#else
    uint32_t features;
    CPT_MRC(CPT_ID_PFR1, features);
    return (features & 0xF0000u) != 0;
#endif
}

static inline uint32_t cpt_port_start_clock(void)
{
    uint32_t hz = 0;
    if (cpt_has_generic_timer())
        CPT_MRC(CPT_CNTFRQ, hz);
    return hz;
}

static inline uint64_t cpt_port_clock(void)
{
    uint64_t ticks = 0;
    /* CNTVCT. Without the ISB, this read and the counters' reads after it could be taken early. */
    if (cpt_has_generic_timer())
        __asm__ volatile("isb\n\tmrrc p15, 1, %Q0, %R0, c14" : "=r"(ticks));
    return ticks;
}

#endif
#endif
