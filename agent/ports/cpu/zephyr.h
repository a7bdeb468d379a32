/* SPDX-License-Identifier: MIT */
/* Any processor under Zephyr, in supervisor mode. Time comes from the system timer. */
#ifndef CPT_PORTS_CPU_ZEPHYR_H
#define CPT_PORTS_CPU_ZEPHYR_H

#include <zephyr/kernel.h>

#ifdef CONFIG_TIMER_HAS_64BIT_CYCLE_COUNTER
#define CPT_CLOCK_BITS 64
#else
#define CPT_CLOCK_BITS 32
#endif

/* Under SMP, irq_lock() would also take a lock that all CPUs share. */
static inline uintptr_t cpt_port_lock(void)
{
    return arch_irq_lock();
}

static inline void cpt_port_unlock(uintptr_t key)
{
    arch_irq_unlock((unsigned)key);
}

#ifdef CONFIG_ZERO_LATENCY_IRQS
#include <cmsis_core.h>

#define CPT_PORT_REFUSES_CALLERS 1
#define CPT_ZEPHYR_FIRST_IRQ 16

/* Zero-latency interrupts ignore arch_irq_lock(), so they can arrive in the middle of a record.
 * Masking them would add latency, so they are not recorded. */
static inline bool cpt_zephyr_in_zero_latency_irq(void)
{
    const int irq = (int)__get_IPSR() - CPT_ZEPHYR_FIRST_IRQ;
    return irq >= 0 && NVIC_GetPriority((IRQn_Type)irq) < _IRQ_PRIO_OFFSET;
}
#else
#define cpt_zephyr_in_zero_latency_irq() false
#endif

static inline unsigned cpt_port_core(void)
{
    if (cpt_zephyr_in_zero_latency_irq())
        return CPT_CORES;
#ifdef CONFIG_SMP
    return arch_curr_cpu()->id;
#else
    return 0;
#endif
}

#ifdef CONFIG_CORTEX_M_SYSTICK
#include "zephyr_systick.h"
#else
#define cpt_systick_start_cycles() ((void)0)
#define cpt_systick_cycles() 0u
#define cpt_systick_check(time, before) ((void)(before))
#endif

static inline uint32_t cpt_port_start_clock(void)
{
    cpt_systick_start_cycles();
    return (uint32_t)sys_clock_hw_cycles_per_sec();
}

static inline uint64_t cpt_port_clock(void)
{
    const uint32_t before = cpt_systick_cycles();
#if CPT_CLOCK_BITS == 64
    const uint64_t time = k_cycle_get_64();
#else
    const uint64_t time = k_cycle_get_32();
#endif

    cpt_systick_check((uint32_t)time, before);
    return time;
}

#endif
