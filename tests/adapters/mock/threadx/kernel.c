#include "scheduler.h"

#include "tx_initialize.h"
#include "tx_timer.h"

void _tx_execution_initialize(void);
void _tx_execution_thread_enter(void);
void _tx_execution_thread_exit(void);
void _tx_execution_isr_enter(void);
void _tx_execution_isr_exit(void);

TX_THREAD *_tx_thread_current_ptr, *_tx_thread_execute_ptr, *_tx_thread_created_ptr;
ULONG _tx_thread_created_count, _tx_thread_system_state, _tx_timer_system_clock;
UINT _tx_thread_preempt_disable;
TX_TIMER_INTERNAL *_tx_timer_expired_timer_ptr;
TX_THREAD _tx_timer_thread;
void (*tx_mock_meanwhile)(void);

/* --- Scheduling --- */

static void choose(void)
{
    _tx_thread_execute_ptr = NULL;
    for (TX_THREAD *each = _tx_thread_created_ptr; each; each = each->tx_thread_created_next) {
        if (each->tx_thread_state == TX_READY
            && (!_tx_thread_execute_ptr
                || each->tx_thread_priority < _tx_thread_execute_ptr->tx_thread_priority))
            _tx_thread_execute_ptr = each;
    }
}

void tx_mock_schedule(void)
{
    choose();
    if (_tx_thread_system_state != 0 || _tx_thread_current_ptr == _tx_thread_execute_ptr)
        return;
    if (_tx_thread_current_ptr)
        _tx_execution_thread_exit();
    _tx_thread_current_ptr = _tx_thread_execute_ptr;
    if (_tx_thread_current_ptr)
        _tx_execution_thread_enter();
}

static void stop(TX_THREAD *thread, UINT state)
{
    void (*const isr)(void) = tx_mock_meanwhile;

    thread->tx_thread_state = state;
    TRACE(THREAD_SUSPEND, thread, state, 0, 0)
    choose();
    tx_mock_meanwhile = NULL;
    if (isr) {
        tx_mock_isr_enter();
        isr();
        tx_mock_isr_exit();
    }
}

void tx_mock_wake(TX_THREAD *thread, UINT status)
{
    thread->tx_thread_suspend_cleanup = NULL;
    thread->tx_thread_suspend_status = status;
    TRACE(THREAD_RESUME, thread, thread->tx_thread_state, 0, 0)
    thread->tx_thread_state = thread->tx_thread_delayed_suspend ? TX_SUSPENDED : TX_READY;
    thread->tx_thread_delayed_suspend = 0;
}

void tx_mock_wait_for(void *object, UINT state, ULONG info, UINT option)
{
    TX_THREAD *const thread = _tx_thread_current_ptr;

    thread->tx_thread_suspend_cleanup = choose; /* Any function marks the thread as waiting. */
    thread->tx_thread_suspend_control_block = object;
    thread->tx_thread_suspend_info = info;
    thread->tx_thread_suspend_option = option;
    stop(thread, state);
}

TX_THREAD *tx_mock_waiter_of(const void *object)
{
    TX_THREAD *each = _tx_thread_created_ptr;

    while (each
           && !(each->tx_thread_suspend_cleanup && each->tx_thread_suspend_control_block == object))
        each = each->tx_thread_created_next;
    return each;
}

static void add_thread(TX_THREAD *thread, const char *name, UINT priority)
{
    *thread = (TX_THREAD){.tx_thread_name = name,
                          .tx_thread_state = TX_SUSPENDED,
                          .tx_thread_priority = priority,
                          .tx_thread_user_priority = priority,
                          .tx_thread_inherit_priority = LOWEST_PRIORITY,
                          .tx_thread_created_next = _tx_thread_created_ptr};
    _tx_thread_created_ptr = thread;
    ++_tx_thread_created_count;
}

void tx_mock_boot(void)
{
    _tx_thread_current_ptr = _tx_thread_execute_ptr = _tx_thread_created_ptr = NULL;
    _tx_thread_created_count = 0;
    _tx_thread_system_state = TX_INITIALIZE_IN_PROGRESS;
    add_thread(&_tx_timer_thread, "Timers", 0);
}

void tx_mock_start(void)
{
    _tx_thread_system_state = 0;
    _tx_execution_initialize();
    tx_mock_schedule();
}

void tx_mock_isr_enter(void)
{
    ++_tx_thread_system_state;
    _tx_execution_isr_enter();
}

void tx_mock_isr_exit(void)
{
    _tx_execution_isr_exit();
    --_tx_thread_system_state;
    tx_mock_schedule();
}

void tx_mock_tick(void)
{
    tx_mock_isr_enter();
    ++_tx_timer_system_clock;
    tx_mock_isr_exit();
}

void tx_mock_time_set(ULONG new_time)
{
    TRACE(TIME_SET, 0, 0, 0, 0)
    _tx_timer_system_clock = new_time;
}

/* --- Threads --- */

void tx_mock_create(TX_THREAD *thread, const char *name, UINT priority)
{
    add_thread(thread, name, priority);
    TRACE(THREAD_CREATE, thread, priority, 0, 0)
    tx_mock_resume(thread, TX_SUCCESS);
}

void tx_mock_sleep(ULONG timer_ticks)
{
    TRACE(THREAD_SLEEP, 0, 0, 0, 0)
    stop(_tx_thread_current_ptr, TX_SLEEP);
    tx_mock_schedule();
}

void tx_mock_complete(void)
{
    stop(_tx_thread_current_ptr, TX_COMPLETED);
    tx_mock_schedule();
}

void tx_mock_suspend(TX_THREAD *thread)
{
    TRACE(THREAD_SUSPEND_API, thread, thread->tx_thread_state, 0, 0)
    if (thread->tx_thread_state == TX_READY)
        stop(thread, TX_SUSPENDED);
    else
        thread->tx_thread_delayed_suspend = TX_TRUE;
    tx_mock_schedule();
}

void tx_mock_resume(TX_THREAD *thread, UINT status)
{
    if (thread->tx_thread_state == TX_SEMAPHORE_SUSP)
        ((TX_SEMAPHORE *)thread->tx_thread_suspend_control_block)->tx_semaphore_suspended_count = 0;
    tx_mock_wake(thread, status);
    tx_mock_schedule();
}

void tx_mock_update_priority(TX_THREAD *thread)
{
    const UINT own = thread->tx_thread_user_priority;
    const UINT inherited = thread->tx_thread_inherit_priority;
    const bool is_ready = thread->tx_thread_state == TX_READY;

    if (is_ready)
        stop(thread, TX_PRIORITY_CHANGE);
    thread->tx_thread_priority = own < inherited ? own : inherited;
    if (is_ready)
        tx_mock_wake(thread, thread->tx_thread_suspend_status);
}

void tx_mock_set_priority(TX_THREAD *thread, UINT priority)
{
    TRACE(THREAD_PRIORITY_CHANGE, thread, priority, 0, 0)
    thread->tx_thread_user_priority = priority;
    tx_mock_update_priority(thread);
    tx_mock_schedule();
}

void tx_mock_terminate(TX_THREAD *thread)
{
    TRACE(THREAD_TERMINATE, thread, 0, 0, 0)
    if (thread->tx_thread_state == TX_READY)
        stop(thread, TX_TERMINATED);
    thread->tx_thread_state = TX_TERMINATED;
    tx_mock_schedule();
}

void tx_mock_reset(TX_THREAD *thread)
{
    thread->tx_thread_state = TX_SUSPENDED;
    TRACE(THREAD_RESET, thread, 0, 0, 0)
}

void tx_mock_delete(TX_THREAD *thread)
{
    TX_THREAD **link = &_tx_thread_created_ptr;

    TRACE(THREAD_DELETE, thread, 0, 0, 0)
    while (*link != thread)
        link = &(*link)->tx_thread_created_next;
    *link = thread->tx_thread_created_next;
    --_tx_thread_created_count;
}

/* --- Timers --- */

void tx_mock_timer_create(TX_TIMER *timer, const char *name, void (*function)(ULONG), ULONG period)
{
    *timer = (TX_TIMER){name, {period, period, function, NULL}};
    TRACE(TIMER_CREATE, timer, period, period, TX_AUTO_ACTIVATE)
}

void tx_mock_expire(TX_TIMER *timer)
{
    tx_mock_resume(&_tx_timer_thread, TX_SUCCESS);
    _tx_timer_expired_timer_ptr = &timer->tx_timer_internal;
    timer->tx_timer_internal.tx_timer_internal_timeout_function(0);
    stop(&_tx_timer_thread, TX_SUSPENDED);
    tx_mock_schedule();
}

void tx_mock_timer_delete(TX_TIMER *timer)
{
    TRACE(TIMER_DELETE, timer, 0, 0, 0)
}
