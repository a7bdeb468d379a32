/* SPDX-License-Identifier: MIT */
/* Cortex-M's default clock: SysTick, which unlike the cycle counter runs on in WFI. It is shared
 * with the OS, whose period it keeps, and widened in software. So a hook must run in every period,
 * as those of the tick's handler do. Tickless idle and deep sleep need CPT_CLOCK() instead. */
#ifndef CPT_PORTS_CPU_SYSTICK_H
#define CPT_PORTS_CPU_SYSTICK_H

#include <stdint.h>

#define CPT_CLOCK_BITS 32

struct cpt_systick {
    uint32_t control;
    uint32_t reload;
    uint32_t current;
};

#define CPT_SYSTICK ((volatile struct cpt_systick *)0xE000E010u)
#define CPT_SYSTICK_ENABLE 0x1u
#define CPT_SYSTICK_CPU_CLOCK 0x4u
#define CPT_SYSTICK_COUNTFLAG 0x10000u
#define CPT_SYSTICK_LONGEST 0xFFFFFFu

/* No register tells the rate, so cpt_setup.clock_hz must. */
static inline uint32_t cpt_port_start_clock(void)
{
    if (!(CPT_SYSTICK->control & CPT_SYSTICK_ENABLE)) {
        CPT_SYSTICK->reload = CPT_SYSTICK_LONGEST;
        CPT_SYSTICK->current = 0;
        CPT_SYSTICK->control = CPT_SYSTICK_ENABLE | CPT_SYSTICK_CPU_CLOCK;
    }
    return 0;
}

uint32_t cpt_systick_clock(void);

static inline uint64_t cpt_port_clock(void)
{
    return cpt_systick_clock();
}

#if defined(CPT_DEFINE_PORT) && CPT_ENABLED
uint32_t cpt_systick_clock(void)
{
    static struct {
        uint32_t time;
        uint32_t period;
        uint32_t phase; /* ticks since the counter reached 0 */
    } last;

    const uintptr_t interrupts = cpt_port_lock();
    const uint32_t period = CPT_SYSTICK->reload + 1;
    uint32_t left = CPT_SYSTICK->current;
    uint32_t time = last.time;

    if (CPT_SYSTICK->control & CPT_SYSTICK_COUNTFLAG) {
        left = CPT_SYSTICK->current; /* the first read may have come before the wrap */
        time += period - last.phase;
        last.phase = 0;
    }
    if (period != last.period) { /* the OS has restarted the timer */
        time = last.time;
        last.period = period;
        last.phase = 0;
    }
    if (left != 0) {
        const uint32_t phase = period - left;
        /* It can only have gone back in a wrap whose flag other code has read, and so cleared. */
        time += phase - last.phase + (phase < last.phase ? period : 0);
        last.phase = phase;
    }
    last.time = time;
    cpt_port_unlock(interrupts);
    return time;
}
#endif

#endif
