/* SPDX-License-Identifier: MIT */
/* Widens SysTick to 32 bits, and detects when time may have been lost. This is compiled once. */
#ifndef CPT_PORTS_CPU_SYSTICK_CLOCK_H
#define CPT_PORTS_CPU_SYSTICK_CLOCK_H

struct cpt_systick cpt_systick;

/* No register gives the rate, so cpt_setup.clock_hz or the OS's adapter must supply it. */
uint32_t cpt_port_start_clock(void)
{
    cpt_systick_start_cycles();
    if (cpt_systick.period != 0)
        return 0;
    cpt_systick.promptest = CPT_SYSTICK_FEW_CYCLES;
    /* This is the only read of the control register while other code may own the timer. */
    if (!(cpt_ppb_load(CPT_SYSTICK_CONTROL) & CPT_SYSTICK_ENABLE)) {
        cpt_ppb_store(CPT_SYSTICK_RELOAD, CPT_SYSTICK_OWN_PERIOD - 1);
        cpt_ppb_store(CPT_SYSTICK_CURRENT, 0);
        cpt_ppb_store(CPT_SYSTICK_CONTROL, CPT_SYSTICK_ENABLE | CPT_SYSTICK_CPU_CLOCK);
    }
    return 0;
}

/* Returns whether SysTick runs on the CPU's clock. Its other source is at most half as fast. */
static bool cpt_systick_keeps_up_with_cycles(void)
{
    const uint32_t left = cpt_ppb_load(CPT_SYSTICK_CURRENT);
    uint32_t cycles = cpt_systick_cycles();

    for (unsigned pause = 0; pause < 8; ++pause)
        (void)cpt_systick_cycles();
    cycles = cpt_systick_cycles() - cycles;
    return cycles != 0 && left - cpt_ppb_load(CPT_SYSTICK_CURRENT) >= cycles;
}

/* Returns whether the cycle counter really wrapped, rather than being zeroed by the firmware. A
 * real wrap gives a short interval that agrees with how far the timer has moved. */
static bool cpt_systick_bears_out(uint32_t cycles, uint32_t moved, uint32_t period)
{
    return cycles >> 28 == 0
        && (2 * period + moved - cycles % period) % period <= CPT_SYSTICK_FEW_CYCLES;
}

struct cpt_systick_reading {
    uint32_t period;
    uint32_t phase;
    bool due;       /* The timer has wrapped, and its handler has not begun. */
    uint32_t awake; /* A lower bound on the time since the previous reading; 0 if unknown. */
};

/* Returns the time since the previous reading, according to the timer and its interrupt. */
static uint32_t cpt_systick_count_wraps(struct cpt_systick *last,
                                        const struct cpt_systick_reading *now)
{
    uint32_t wraps = (uint32_t)last->entered + now->due;

    if (wraps > 0 && last->counted)
        --wraps;
    if (last->entered)
        last->unhooked = false;
    if (wraps == 0 && now->phase < last->phase && last->mode == CPT_SYSTICK_STARTING) {
        last->phase = 0;
    } else if (wraps == 0 && now->phase < last->phase) {
        wraps = 1;
        /* Inside a handler, the tick's hook may be just about to come. */
        if (!now->due && !last->entered && (last->counted || cpt_port_exception() == 0)) {
            last->unhooked = true;
            last->tick_hook = 0;
        }
    }
    if (last->entered || wraps > 0)
        last->counted = now->period != CPT_SYSTICK_OWN_PERIOD && (now->due || !last->entered);
    return wraps * now->period + now->phase - last->phase;
}

/* A sleep ends by the next wrap, so the cycle counter misses less than a period and shows how many
 * wraps have passed. Without it, a delayed tick may be any number of periods late. */
static uint32_t cpt_systick_add_unseen_wraps(struct cpt_systick *last,
                                             const struct cpt_systick_reading *now,
                                             uint32_t elapsed)
{
    const uint32_t awake = CPT_HAS_DWT_CYCLES ? now->awake : 0;

    if (awake > elapsed && elapsed == 0) /* The firmware has stopped the timer. */
        elapsed = awake;
    else if (awake > elapsed)
        elapsed += ((awake - elapsed - 1) / now->period + 1) * now->period;

    if (last->entered && now->phase < last->promptest)
        last->promptest = now->phase;
    if (now->period == CPT_SYSTICK_OWN_PERIOD) /* No interrupt ends a sleep. */
        last->may_have_lost |= now->due && elapsed - awake > now->period / 2;
    else if (last->unhooked)
        last->may_have_lost |= awake == 0 || elapsed - awake > CPT_SYSTICK_FEW_CYCLES;
    else if (awake == 0 && (now->due || last->entered))
        last->may_have_lost |=
            cpt_systick_held_off(now->phase, last->promptest, elapsed, now->period);
    return elapsed;
}

/* Returns the elapsed time once the OS has reported its slept ticks and realigned the timer. */
static uint32_t cpt_systick_rejoin_ticks(struct cpt_systick *last,
                                         const struct cpt_systick_reading *now)
{
    const uint32_t time = last->asleep_from + (last->ticks + now->due) * now->period + now->phase;
    const int32_t elapsed = (int32_t)(time - last->time);
    const int32_t period = (int32_t)now->period;

    /* If no reading saw the long period, the sleep was timed by something else, or not at all. */
    if (last->period == now->period)
        last->may_have_lost |= (last->read_asleep && elapsed > 2 * period) || elapsed < -period / 8;
    last->counted = now->due;
    last->mode = CPT_SYSTICK_STEADY;
    return elapsed > 0 ? (uint32_t)elapsed : 0;
}

static uint32_t cpt_systick_elapsed(struct cpt_systick *last, struct cpt_systick_reading *now)
{
    uint32_t elapsed;

    last->ticks += last->entered;
    if (last->mode == CPT_SYSTICK_WOKEN) {
        elapsed = cpt_systick_rejoin_ticks(last, now);
    } else if (now->period != last->period) { /* The timer has been restarted. */
        last->phase = 0;
        last->counted = false;
        if (CPT_HAS_DWT_CYCLES && last->mode != CPT_SYSTICK_ASLEEP)
            last->on_cpu_clock = cpt_systick_keeps_up_with_cycles();
        elapsed = cpt_systick_count_wraps(last, now);
    } else {
        elapsed = cpt_systick_count_wraps(last, now);
        if (last->mode == CPT_SYSTICK_STEADY)
            elapsed = cpt_systick_add_unseen_wraps(last, now, elapsed);
    }
    last->read_asleep = true;
    last->entered = false;
    last->period = now->period;
    return last->on_cpu_clock && now->awake > elapsed ? now->awake : elapsed;
}

/* This slow path is not inlined, so that the fast path has no registers to save. */
static __attribute__((noinline)) uint32_t
cpt_systick_unusual_reading(uint32_t period, uint32_t left, uint32_t before, bool due)
{
    struct cpt_systick *const last = &cpt_systick;
    struct cpt_systick_reading now;
    const uint32_t cycles = last->cycles;

    if (due) /* The first read may have come before the wrap. */
        left = cpt_ppb_load(CPT_SYSTICK_CURRENT);
    last->cycles = cpt_systick_cycles();
    if (left == 0 && !due && !last->entered && last->phase != 0 && period == last->period)
        left = 1; /* The interrupt is only just being raised. */

    now.period = period;
    now.phase = left == 0 || left > period ? 0 : period - left;
    now.due = due;
    now.awake = before - cycles;
    if (!CPT_HAS_DWT_CYCLES || !last->on_cpu_clock || last->cycles == before
        || (before < cycles && !cpt_systick_bears_out(now.awake, now.phase - last->phase, period)))
        now.awake = 0;

    last->time += cpt_systick_elapsed(last, &now);
    last->phase = now.phase;
    last->usual_period = last->mode == CPT_SYSTICK_STEADY && !last->unhooked ? period : 0;
    if (cpt_ppb_load(CPT_SYSTICK_SCR) & CPT_SYSTICK_SLEEPDEEP) /* Both counters may stop. */
        last->may_have_lost = true;
    return last->time;
}

uint32_t cpt_systick_clock(void)
{
    struct cpt_systick *const last = &cpt_systick;
    const uint32_t period = cpt_ppb_load(CPT_SYSTICK_RELOAD) + 1;
    const uint32_t before = cpt_systick_cycles();
    const uint32_t left = cpt_ppb_load(CPT_SYSTICK_CURRENT);
    const uint32_t due = period == CPT_SYSTICK_OWN_PERIOD
        ? cpt_ppb_load(CPT_SYSTICK_CONTROL) & CPT_SYSTICK_COUNTFLAG
        : cpt_ppb_load(CPT_SYSTICK_ICSR) & CPT_SYSTICK_PENDING;
    const int32_t elapsed = (int32_t)(period - left - last->phase);

    if (due != 0 || period != last->usual_period || left == 0 || elapsed < 0
        || before - last->cycles > (uint32_t)elapsed
        || (cpt_ppb_load(CPT_SYSTICK_SCR) & CPT_SYSTICK_SLEEPDEEP))
        return cpt_systick_unusual_reading(period, left, before, due != 0);
    last->cycles = cpt_systick_cycles();
    last->phase += (uint32_t)elapsed;
    return last->time += (uint32_t)elapsed;
}

#endif
