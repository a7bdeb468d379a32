/* SPDX-License-Identifier: MIT */
/* SysTick is Cortex-M's default clock. It runs during WFI, but gives only the time since its last
 * wrap. Wraps are counted by its interrupt, or by the cycle counter while the interrupt is masked.
 *
 * The OS owns the timer, so the agent does not write it. Nor does it poll the control register,
 * since a read clears COUNTFLAG, which tickless idle and delay loops test. */
#ifndef CPT_PORTS_CPU_SYSTICK_H
#define CPT_PORTS_CPU_SYSTICK_H

#include "systick_registers.h"

#define CPT_CLOCK_BITS 32
#define CPT_CLOCK_IS_SYSTICK 1

/* If the timer is off, the agent starts it with this period, which marks it as the agent's own. */
#define CPT_SYSTICK_OWN_PERIOD 0xFFFFFBu

enum cpt_systick_mode {
    CPT_SYSTICK_STEADY,
    CPT_SYSTICK_STARTING, /* The OS is about to restart the timer. */
    CPT_SYSTICK_ASLEEP,   /* Tickless idle may stop the timer and change its period. */
    CPT_SYSTICK_WOKEN     /* The timer is back in step with the ticks. */
};

struct cpt_systick {
    /* These hold the state at the latest reading. */
    uint32_t time;
    uint32_t period;
    uint32_t phase; /* Counts since the timer reached 0. */
    uint32_t cycles;
    uint32_t usual_period; /* `period`, or 0 to force the next reading onto the slow path. */

    uintptr_t tick_hook;  /* The hook that marks entry to the tick handler; 0 until one has run. */
    uint32_t promptest;   /* The smallest phase at which that hook has run. */
    uint32_t asleep_from; /* The time of the last tick before tickless idle. */
    uint32_t ticks;       /* Ticks handled or stepped over since `asleep_from`. */
    uint8_t mode;
    bool entered;       /* The tick hook has run since the latest reading. */
    bool counted;       /* `time` includes a wrap whose handler has yet to run. */
    bool on_cpu_clock;  /* The timer counts CPU cycles, and there is a cycle counter. */
    bool unhooked;      /* The timer wraps with no hook in its handler. */
    bool read_asleep;   /* The clock has been read during tickless idle. */
    bool may_have_lost; /* Time may have been lost since the latest record. */
};

extern struct cpt_systick cpt_systick;

uint32_t cpt_port_start_clock(void);
/* Call with interrupts masked. */
uint32_t cpt_systick_clock(void);

static inline uint64_t cpt_port_clock(void)
{
    return cpt_systick_clock();
}

/* One run of the tick handler may call several hooks, so only the first hook seen there counts. */
static inline void cpt_systick_note_hook(uintptr_t hook)
{
    uintptr_t interrupts;

    if (cpt_port_exception() != CPT_SYSTICK_EXCEPTION)
        return;
    interrupts = cpt_port_lock();
    if (cpt_systick.tick_hook == 0)
        cpt_systick.tick_hook = hook;
    if (cpt_systick.tick_hook == hook) {
        cpt_systick.entered = true;
        cpt_systick.usual_period = 0;
    }
    cpt_port_unlock(interrupts);
}
#define CPT_PORT_NOTE_HOOK(hook) cpt_systick_note_hook(hook)

static inline bool cpt_systick_take_doubt(void)
{
    const bool doubt = cpt_systick.may_have_lost;

    if (doubt)
        cpt_systick.may_have_lost = false;
    return doubt;
}
#define CPT_PORT_LOST_TIME() cpt_systick_take_doubt()

/* --- For an OS's adapter --- */

static inline void cpt_systick_await_os(void)
{
    if (cpt_systick.tick_hook == 0) {
        cpt_systick.mode = CPT_SYSTICK_STARTING;
        cpt_systick.unhooked = false;
        cpt_systick.usual_period = 0;
    }
}

static inline void cpt_systick_os_ticks(void)
{
    if (cpt_systick.mode == CPT_SYSTICK_STARTING)
        cpt_systick.mode = CPT_SYSTICK_STEADY;
}

/* Returns the time from the latest tick whose handler has begun to the latest reading. */
static inline uint32_t cpt_systick_since_tick(void)
{
    return cpt_systick.phase + (cpt_systick.counted ? cpt_systick.period : 0);
}

static inline void cpt_systick_begin_tickless(void)
{
    const uintptr_t interrupts = cpt_port_lock();
    const uint32_t now = cpt_systick_clock();

    cpt_systick.asleep_from = now - cpt_systick_since_tick();
    cpt_systick.ticks = 0;
    cpt_systick.read_asleep = false;
    cpt_systick.mode = CPT_SYSTICK_ASLEEP;
    cpt_systick.usual_period = 0;
    cpt_port_unlock(interrupts);
}

/* Adds slept ticks. It takes no reading, as some kernels restore the period only afterwards. */
static inline void cpt_systick_step(uint32_t ticks)
{
    const uintptr_t interrupts = cpt_port_lock();

    /* Another timer measured this sleep, during which SysTick may have been stopped. */
    if (cpt_systick.period == CPT_SYSTICK_OWN_PERIOD || cpt_systick.mode != CPT_SYSTICK_ASLEEP) {
        cpt_systick.may_have_lost = true;
    } else {
        cpt_systick.ticks += ticks;
        cpt_systick.mode = CPT_SYSTICK_WOKEN;
    }
    cpt_port_unlock(interrupts);
}

static inline void cpt_systick_end_tickless(void)
{
    const uintptr_t interrupts = cpt_port_lock();

    cpt_systick_clock();
    cpt_systick.mode = CPT_SYSTICK_STEADY;
    cpt_port_unlock(interrupts);
}

#if defined(CPT_DEFINE_PORT) && CPT_ENABLED
#include "systick_clock.h"
#endif

#endif
