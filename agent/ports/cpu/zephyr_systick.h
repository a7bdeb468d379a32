/* SPDX-License-Identifier: MIT */
/* Zephyr's SysTick driver counts one wrap however long its interrupt was masked. This detects that
 * its clock lags the cycle counter or, without that counter, that a tick was delayed. */
#ifndef CPT_PORTS_CPU_ZEPHYR_SYSTICK_H
#define CPT_PORTS_CPU_ZEPHYR_SYSTICK_H

#include <cmsis_core.h>

#define CPT_HAS_DWT_CYCLES (__ARM_ARCH_ISA_THUMB >= 2)

#include "systick_registers.h"

struct cpt_systick_watch {
    uint32_t time;
    uint32_t cycles;
    uint32_t promptest;  /* The least time from a wrap to the handler's hook, plus 1; or 0. */
    uint32_t tick_phase; /* The latest such time, if the hook has run since the last reading. */
    bool may_have_lost;
};

extern struct cpt_systick_watch cpt_systick_watch;
#ifdef CPT_DEFINE_PORT
struct cpt_systick_watch cpt_systick_watch;
#endif

static inline void cpt_systick_note_hook(void)
{
    struct cpt_systick_watch *const watch = &cpt_systick_watch;
    uint32_t left;

    if (__get_IPSR() != CPT_SYSTICK_EXCEPTION)
        return;
    left = cpt_ppb_load(CPT_SYSTICK_CURRENT);
    watch->tick_phase = left == 0 ? 1 : cpt_ppb_load(CPT_SYSTICK_RELOAD) + 2 - left;
    if (watch->promptest == 0)
        watch->promptest = CPT_SYSTICK_FEW_CYCLES;
    if (watch->tick_phase < watch->promptest)
        watch->promptest = watch->tick_phase;
}

/* Checks for lost time. `before` is the cycle count from just before `time` was read. */
static inline void cpt_systick_check(uint32_t time, uint32_t before)
{
    struct cpt_systick_watch *const watch = &cpt_systick_watch;
    const uintptr_t interrupts = cpt_port_lock();
    const uint32_t after = cpt_systick_cycles();
    const uint32_t elapsed = time - watch->time;

    if (after == before) {
        watch->may_have_lost |= cpt_systick_held_off(watch->tick_phase, watch->promptest, elapsed,
                                                     cpt_ppb_load(CPT_SYSTICK_RELOAD) + 1);
    } else if (watch->cycles != 0 && before > watch->cycles) { /* Neither wrapped nor zeroed. */
        /* The driver misses a few cycles whenever it sets a timeout. */
        watch->may_have_lost |=
            before - watch->cycles > elapsed + elapsed / 64 + 2 * CPT_SYSTICK_FEW_CYCLES;
    }
    watch->time = time;
    watch->cycles = after;
    watch->tick_phase = 0;
    cpt_port_unlock(interrupts);
}

static inline bool cpt_systick_take_doubt(void)
{
    const bool doubt = cpt_systick_watch.may_have_lost;

    cpt_systick_watch.may_have_lost = false;
    return doubt;
}

/* Only the handler's entry hook is noted, since later hooks may find the timer reprogrammed. */
#define CPT_PORT_NOTE_HOOK(hook) ((hook) >= CPT_HOOK_ISR ? cpt_systick_note_hook() : (void)0)
#define CPT_PORT_LOST_TIME() cpt_systick_take_doubt()

#endif
