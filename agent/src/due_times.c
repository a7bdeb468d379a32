/* SPDX-License-Identifier: MIT */
/* Records when waits are due to end, and relates the OS's ticks to the agent's clock. */
#include "state.h"

#if CPT_ENABLED && CPT_RECORD_DUE_TIMES

void cpt_task_delay(uint64_t due)
{
    cpt_record_list(CPT_TAG_DELAY, &due, 1);
}

void cpt_task_await_period(uint64_t due, uint64_t period, bool blocks)
{
    const uint64_t arguments[] = {due, period, blocks};

    cpt_record_list(CPT_TAG_AWAIT_PERIOD, arguments, 3);
}

void cpt_task_await_timer(cpt_id timer, uint64_t due, uint64_t period, bool blocks)
{
    const uint64_t arguments[] = {due, period, blocks, timer};

    cpt_record_list(CPT_TAG_AWAIT_PERIOD, arguments, 4);
}

uint64_t cpt_now(void)
{
    const uintptr_t interrupts = cpt_port_lock();
    const struct cpt_core *const core = cpt_this_core();
    uint64_t now = 0;

    if (core && core->ring)
        now = core->time + ((cpt_port_clock() - core->time) & CPT_LOW_BITS(CPT_CLOCK_BITS));
    cpt_port_unlock(interrupts);
    return now;
}

/* Divides only words, so that a 32-bit processor needs no library for it. */
uint64_t cpt_os_tick_span(uint32_t ticks)
{
    const uint32_t hz = CPT_PEEK(cpt_agent.os_ticks.hz);
    uint32_t rest;
    uint64_t span;

    if (hz == 0)
        return 0;
    span = (uint64_t)ticks * (cpt_agent.clock_hz / hz);
    rest = cpt_agent.clock_hz % hz;
#ifdef CPT_CLOCK_IS_SYSTICK
    /* The OS has rounded its period down, and may not have stated the clock's rate yet. */
    if (cpt_systick.period != CPT_SYSTICK_OWN_PERIOD)
        return cpt_agent.clock_hz != 0 ? span : (uint64_t)ticks * cpt_systick.period;
#endif
    if (rest != 0) {
        const unsigned shift = hz >> 16 != 0 ? 8 : 0; /* This keeps the product within a word. */
        span += (uint64_t)(ticks / hz) * rest + (ticks % hz >> shift) * rest / (hz >> shift);
    }
    return span;
}

/* Another core may be noting a tick, so the pair is read until it is whole. */
uint64_t cpt_os_tick_time(uint32_t tick)
{
    const struct cpt_os_ticks *const latest = &cpt_agent.os_ticks;
    uint32_t revision;
    uint32_t ahead;
    uint64_t time;
    uint64_t span;

    do {
        revision = CPT_ACQUIRE(latest->revision);
        ahead = tick - CPT_ACQUIRE(latest->tick);
        time = (uint64_t)CPT_ACQUIRE(latest->time_high) << 32 | CPT_ACQUIRE(latest->time_low);
    } while ((revision & 1u) != 0 || CPT_ACQUIRE(latest->revision) != revision);

    span = cpt_os_tick_span(ahead >> 31 == 0 ? ahead : 0 - ahead);
    if (span == 0 && ahead != 0) /* No tick has been noted, or the clock's rate is unknown. */
        return 0;
    if (ahead >> 31 == 0)
        return time + span;
    return span < time ? time - span : 0;
}

static void note_tick(uint32_t tick, uint32_t hz, uint64_t time, uint32_t lateness)
{
    struct cpt_os_ticks *const latest = &cpt_agent.os_ticks;
    const uintptr_t interrupts = cpt_port_lock();

    CPT_PUBLISH(latest->revision, latest->revision + 1);
    CPT_PUBLISH(latest->hz, hz);
    CPT_PUBLISH(latest->tick, tick);
    CPT_PUBLISH(latest->time_high, (uint32_t)(time >> 32));
    CPT_PUBLISH(latest->time_low, (uint32_t)time);
    latest->lateness = lateness;
    CPT_PUBLISH(latest->revision, latest->revision + 1);
    cpt_port_unlock(interrupts);
}

void cpt_os_tick_at(uint32_t tick, uint32_t hz, uint64_t time)
{
    note_tick(tick, hz, time, UINT32_MAX);
}

/* An interrupt can come late, but never early. So the ticks move back at once, and forward only as
 * far as two in a row were late, which follows a drift. A delay of a whole tick has lost one. */
static void note_interrupt(uint32_t tick, uint32_t hz, uint64_t now)
{
    const uint64_t expected = cpt_os_tick_time(tick);
    const uint32_t before = cpt_agent.os_ticks.lateness;
    uint32_t lateness;
    uint32_t drift;

    if (expected == 0 || hz == 0 || now < expected || now - expected >= cpt_agent.clock_hz / hz) {
        note_tick(tick, hz, now, 0);
        return;
    }
    lateness = (uint32_t)(now - expected);
    drift = lateness < before ? lateness : before;
    note_tick(tick, hz, expected + drift, lateness - drift);
}

void cpt_os_tick(uint32_t tick, uint32_t hz)
{
    const uintptr_t interrupts = cpt_port_lock();
    const uint64_t now = cpt_now();

#ifdef CPT_CLOCK_IS_SYSTICK
    if (cpt_port_exception() == CPT_SYSTICK_EXCEPTION) /* The timer shows when it wrapped. */
        note_tick(tick, hz, now - cpt_systick_since_tick(), 0);
    else
#endif
        note_interrupt(tick, hz, now);
    cpt_port_unlock(interrupts);
}

#endif
