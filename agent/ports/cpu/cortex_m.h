/* SPDX-License-Identifier: MIT */
/* Cortex-M, from Armv6-M to Armv8.1-M, in privileged code. Hooks mask interrupts with PRIMASK, so
 * NMI and HardFault handlers must not call them. */
#ifndef CPT_PORTS_CPU_CORTEX_M_H
#define CPT_PORTS_CPU_CORTEX_M_H

#include <stdint.h>

#if CPT_CORES > 1 && !(defined(CPT_CORE_ID) && defined(CPT_CLOCK))
#error "Several Cortex-M cores need CPT_CORE_ID(), and a CPT_CLOCK() that they share"
#endif

static inline __attribute__((always_inline)) uintptr_t cpt_port_lock(void)
{
    uintptr_t primask;
    __asm__ volatile("mrs %0, primask\n\tcpsid i" : "=r"(primask) : : "memory");
    return primask;
}

static inline __attribute__((always_inline)) void cpt_port_unlock(uintptr_t primask)
{
    __asm__ volatile("msr primask, %0" : : "r"(primask) : "memory");
}

static inline unsigned cpt_port_core(void)
{
#ifdef CPT_CORE_ID
    return CPT_CORE_ID();
#else
    return 0;
#endif
}

#ifdef CPT_CLOCK
#include "own_clock.h"
#else

#define CPT_HAS_DWT_CYCLES (__ARM_ARCH_ISA_THUMB >= 2)

/* With no cycle counter, nothing can count SysTick's wraps while its interrupt is masked. */
#if CPT_ENABLED && !CPT_HAS_DWT_CYCLES && !CPT_SYSTICK_ALONE
#error "Cortex-M0, M0+, M1 and M23 lose time while interrupts are masked. Name a free-running \
timer in CPT_CLOCK() and CPT_CLOCK_BITS; or, if they are never masked for a whole tick, set \
CPT_SYSTICK_ALONE to 1."
#endif

static inline __attribute__((always_inline)) uint32_t cpt_port_exception(void)
{
    uint32_t number;
    __asm__ volatile("mrs %0, ipsr" : "=r"(number));
    return number;
}

#include "systick.h"
#endif

#endif
