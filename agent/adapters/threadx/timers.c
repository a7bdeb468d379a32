/* SPDX-License-Identifier: MIT */
/* Follows ThreadX's ticks, sleeps and timers. The kernel has no hook where a timer expires, so the
 * adapter puts a function of its own in place of each timer's. */
#include "adapter.h"

#if CPT_ENABLED && !defined(TX_NO_TIMER)

static struct {
    uint32_t seen;   /* The kernel's count when the innermost ISR last looked. */
    uint32_t offset; /* This makes up for tx_time_set(), which moves no timer. */
} ticks;

static struct callback {
    const TX_TIMER_INTERNAL *timer; /* Null if the entry is free. */
    VOID (*function)(ULONG);
    uint32_t due; /* A tick. */
} callbacks[CPT_THREADX_TIMERS];

static uint32_t this_tick(void)
{
    return (uint32_t)_tx_timer_system_clock + ticks.offset;
}

void cpt_threadx_time_set(uint32_t new_ticks)
{
    ticks.offset = this_tick() - new_ticks;
}

void cpt_threadx_watch_ticks(void)
{
    ticks.seen = this_tick();
}

void cpt_threadx_follow_ticks(void)
{
    if (ticks.seen != this_tick()) {
        ticks.seen = this_tick();
        cpt_os_tick(ticks.seen, (uint32_t)TX_TIMER_TICKS_PER_SECOND);
    }
}

void cpt_threadx_sleep(uint32_t count)
{
    cpt_task_delay(count <= INT32_MAX ? cpt_os_tick_time(this_tick() + count) : 0);
    cpt_threadx_begin_wait(CPT_FINISHED);
}

static struct callback *callback_of(const TX_TIMER_INTERNAL *timer)
{
    for (struct callback *each = callbacks; each != callbacks + CPT_THREADX_TIMERS; ++each) {
        if (each->timer == timer)
            return each;
    }
    return NULL;
}

static cpt_id id_of(const TX_TIMER_INTERNAL *timer)
{
    return cpt_threadx_id((const char *)timer - offsetof(TX_TIMER, tx_timer_internal));
}

/* The kernel's timers stand still while an expiry is held up, so a period counts from the tick at
 * which the expiry before it was handled. A late one therefore moves all that follow. */
static VOID expire(ULONG input)
{
    const uintptr_t interrupts = cpt_port_lock();
    const TX_TIMER_INTERNAL *const timer = _tx_timer_expired_timer_ptr;
    struct callback *const callback = callback_of(timer);
    VOID (*const function)(ULONG) = callback ? callback->function : NULL;

    if (callback) { /* An ISR may just have deleted the timer. */
        const uint32_t period = (uint32_t)timer->tx_timer_internal_re_initialize_ticks;

#ifdef TX_TIMER_PROCESS_IN_ISR
        cpt_threadx_follow_ticks();
#endif
        cpt_timer_expire(id_of(timer), cpt_os_tick_time(callback->due), cpt_os_tick_span(period));
        callback->due = this_tick() + period;
        cpt_timer_enter(id_of(timer));
    }
    cpt_port_unlock(interrupts);
    if (function)
        function(input);
    if (callback)
        cpt_timer_exit(id_of(timer));
}

void cpt_threadx_timer_create(void *control_block, bool starts)
{
    TX_TIMER *const timer = control_block;
    TX_TIMER_INTERNAL *const internal = &timer->tx_timer_internal;
    struct callback *const callback = callback_of(NULL);

    if (!cpt_threadx_records(CPT_KIND_TIMER))
        return;
    cpt_object_create(CPT_KIND_TIMER, cpt_threadx_id(timer), timer->tx_timer_name, 0, CPT_UNKNOWN);
    if (callback) {
        callback->timer = internal;
        callback->function = internal->tx_timer_internal_timeout_function;
        internal->tx_timer_internal_timeout_function = expire;
    } else {
        cpt_log("A timer's callbacks are not recorded: raise CPT_THREADX_TIMERS");
    }
    if (starts)
        cpt_threadx_timer_activate(timer);
}

void cpt_threadx_timer_activate(void *control_block)
{
    const TX_TIMER_INTERNAL *const timer = &((TX_TIMER *)control_block)->tx_timer_internal;
    const ULONG left = timer->tx_timer_internal_remaining_ticks;
    const bool succeeds = !timer->tx_timer_internal_list_head && left != 0;
    struct callback *const callback = callback_of(timer);

    if (callback && succeeds)
        callback->due = this_tick() + (uint32_t)left;
    cpt_object_operation(CPT_KIND_TIMER, id_of(timer), CPT_OP_START,
                         succeeds ? CPT_OUTCOME_DONE : CPT_OUTCOME_FAILED, CPT_UNKNOWN);
}

void cpt_threadx_timer_deactivate(void *control_block)
{
    cpt_object_operation(CPT_KIND_TIMER, cpt_threadx_id(control_block), CPT_OP_STOP,
                         CPT_OUTCOME_DONE, CPT_UNKNOWN);
}

void cpt_threadx_timer_delete(void *control_block)
{
    struct callback *const callback = callback_of(&((TX_TIMER *)control_block)->tx_timer_internal);

    if (callback)
        callback->timer = NULL;
    if (cpt_threadx_records(CPT_KIND_TIMER))
        cpt_object_delete(CPT_KIND_TIMER, cpt_threadx_id(control_block));
}

#elif CPT_ENABLED

void cpt_threadx_watch_ticks(void) {}
void cpt_threadx_follow_ticks(void) {}

#endif
