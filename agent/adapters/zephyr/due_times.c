/* SPDX-License-Identifier: MIT */
/* Records when sleeps and timers are due. The agent's clock is the system timer, and Zephyr's
 * drivers make a tick a whole number of its cycles. So one tick's time gives all the others. */
#include "adapter.h"

#if CPT_ENABLED

static uint32_t tick_cycles; /* 0 until `tick_zero` is known. */
static uint64_t tick_zero;

static uint64_t time_of(int64_t tick)
{
    return tick_cycles != 0 ? tick_zero + (uint64_t)tick * tick_cycles : 0;
}

/* Returns 0 for a timer that expires once. */
static int64_t period_of(const struct k_timer *timer)
{
    return timer->period.ticks > 0 && !K_TIMEOUT_EQ(timer->period, K_FOREVER) ? timer->period.ticks
                                                                              : 0;
}

/* In a timer's callback, Zephyr's uptime is the tick at which the timer was due. */
void cpt_zephyr_expire(struct k_timer *timer)
{
    cpt_timer_expire((cpt_id)timer, time_of(k_uptime_ticks()),
                     (uint64_t)period_of(timer) * tick_cycles);
    cpt_timer_enter((cpt_id)timer);
    timer->expiry_fn(timer);
    cpt_timer_exit((cpt_id)timer);
}

#ifdef CONFIG_COUNTERPOINT_DUE_TIMES

#define MOST_POLLS (1ul << 20)

/* Nothing says where in a tick the timer is, so this watches the next one begin. */
void cpt_zephyr_find_ticks(void)
{
    const uint32_t cycles =
        (uint32_t)sys_clock_hw_cycles_per_sec() / CONFIG_SYS_CLOCK_TICKS_PER_SEC;
    uint64_t before = cpt_now();
    const int64_t first = k_uptime_ticks();

    for (unsigned long polls = 0; cycles != 0 && polls < MOST_POLLS; ++polls) {
        const uint64_t now = cpt_now();
        const int64_t tick = k_uptime_ticks();

        if (tick != first) {
            const uint64_t after = cpt_now();
            const uint64_t past = after % cycles;

            /* Most drivers begin a tick at a multiple of its length, which is then exact. */
            tick_zero = after - (past <= 2 * (after - before) ? past : 0) - (uint64_t)tick * cycles;
            tick_cycles = cycles;
            return;
        }
        before = now;
#ifdef CONFIG_ARCH_POSIX
        k_busy_wait(1); /* Simulated time passes only in such calls. */
#endif
    }
}

/* A relative timeout counts from when the kernel sets it, so it is recorded at the switch. */
void cpt_zephyr_sleep(int64_t ticks)
{
    const bool is_absolute = ticks < -1;

    CPT_ZEPHYR_NOTE(_current) = is_absolute ? NULL : &cpt_zephyr_notes.delays;
    if (is_absolute)
        cpt_task_await_period(time_of(-2 - ticks), 0, true);
}

void cpt_zephyr_note_delay(const struct k_thread *thread)
{
    if (CPT_ZEPHYR_NOTE(thread) != &cpt_zephyr_notes.delays)
        return;
    if (sys_dnode_is_linked(&thread->base.timeout.node))
        cpt_task_delay(time_of(z_timeout_expires(&thread->base.timeout)));
    else /* To sleep for ever is as good as suspending itself. */
        cpt_task_suspend(cpt_zephyr_thread_id(thread));
}

void cpt_zephyr_await_timer(const struct k_timer *timer)
{
    const uint64_t due = time_of(z_timeout_expires(&timer->timeout));
    const int64_t period = period_of(timer);

    CPT_ZEPHYR_NOTE(_current) = &cpt_zephyr_notes.waited;
    if (period != 0)
        cpt_task_await_timer((cpt_id)timer, due, (uint64_t)period * tick_cycles, true);
    else
        cpt_task_delay(due);
}

/* A thread that did not have to wait goes on with the latest period that has begun. */
void cpt_zephyr_leave_timer(const struct k_timer *timer, uint32_t expiries)
{
    const int64_t period = period_of(timer);

    if (CPT_ZEPHYR_NOTE(_current) == &cpt_zephyr_notes.waited || expiries == 0 || period == 0)
        return;
    cpt_task_await_timer((cpt_id)timer,
                         sys_dnode_is_linked(&timer->timeout.node)
                             ? time_of(z_timeout_expires(&timer->timeout) - period)
                             : 0,
                         (uint64_t)period * tick_cycles, false);
}

#endif
#endif
