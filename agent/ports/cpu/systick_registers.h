/* SPDX-License-Identifier: MIT */
/* Accesses SysTick and the cycle counter. The including file must define CPT_HAS_DWT_CYCLES. */
#ifndef CPT_PORTS_CPU_SYSTICK_REGISTERS_H
#define CPT_PORTS_CPU_SYSTICK_REGISTERS_H

#include "../common/cortex_m_trace.h"

#include <stdbool.h>

#define CPT_SYSTICK_CONTROL 0xE000E010u
#define CPT_SYSTICK_RELOAD 0xE000E014u
#define CPT_SYSTICK_CURRENT 0xE000E018u
#define CPT_SYSTICK_ENABLE 0x1u
#define CPT_SYSTICK_CPU_CLOCK 0x4u
#define CPT_SYSTICK_COUNTFLAG 0x10000u
#define CPT_SYSTICK_EXCEPTION 15u
#define CPT_SYSTICK_ICSR 0xE000ED04u
#define CPT_SYSTICK_PENDING 0x04000000u
#define CPT_SYSTICK_SCR 0xE000ED10u
#define CPT_SYSTICK_SLEEPDEEP 0x4u

/* This exceeds the cycles needed to read the timer twice, or to enter a handler and read it. */
#define CPT_SYSTICK_FEW_CYCLES 256u

static inline void cpt_systick_start_cycles(void)
{
    if (CPT_HAS_DWT_CYCLES) {
        cpt_enable_trace();
        cpt_ppb_store(CPT_TRACE_DWT_CTRL,
                      cpt_ppb_load(CPT_TRACE_DWT_CTRL) | CPT_TRACE_DWT_CYCCNTENA);
    }
}

static inline uint32_t cpt_systick_cycles(void)
{
    return CPT_HAS_DWT_CYCLES ? cpt_ppb_load(CPT_TRACE_DWT_CYCCNT) : 0;
}

/* Returns whether a tick seen at `phase`, `silence` after the previous reading, may be whole
 * periods late. The kernel's own critical sections are shorter than this, or contain hooks. */
static inline bool cpt_systick_held_off(uint32_t phase, uint32_t promptest, uint32_t silence,
                                        uint32_t period)
{
    return phase > 4 * promptest + 2 && silence > period / 16;
}

#endif
