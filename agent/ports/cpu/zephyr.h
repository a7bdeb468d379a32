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

static inline unsigned cpt_port_core(void)
{
#ifdef CONFIG_SMP
    return arch_curr_cpu()->id;
#else
    return 0;
#endif
}

static inline uint32_t cpt_port_start_clock(void)
{
    return (uint32_t)sys_clock_hw_cycles_per_sec();
}

static inline uint64_t cpt_port_clock(void)
{
#if CPT_CLOCK_BITS == 64
    return k_cycle_get_64();
#else
    return k_cycle_get_32();
#endif
}

#endif
