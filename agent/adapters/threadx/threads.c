/* SPDX-License-Identifier: MIT */
/* Follows ThreadX's threads and ISRs. ThreadX has no idle thread: it idles inside its scheduler. */
#include "adapter.h"

/* The port's assembly code calls these. */
void _tx_execution_initialize(void);
void _tx_execution_thread_enter(void);
void _tx_execution_thread_exit(void);
void _tx_execution_isr_enter(void);
void _tx_execution_isr_exit(void);

#if CPT_ENABLED

/* Returns the active interrupt's number. On Cortex-M it is the exception number. */
#ifndef CPT_THREADX_ACTIVE_ISR
#if defined(__GNUC__) && defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M'
static inline cpt_id exception_number(void)
{
    cpt_id number;
    __asm__ volatile("mrs %0, ipsr" : "=r"(number));
    return number;
}
#define CPT_THREADX_ACTIVE_ISR() exception_number()
#else
#define CPT_THREADX_ACTIVE_ISR() scheduler.isr_depth /* Nested ISRs need distinct ids. */
#endif
#endif

static struct {
    TX_THREAD *running;     /* As recorded; null while idle. */
    enum cpt_reason reason; /* Why the running thread will leave, as far as is known. */
    unsigned isr_depth;
    bool switching; /* The scheduler has been entered, and has not yet chosen a thread. */
} scheduler;

cpt_id(cpt_threadx_id)(const void *control_block)
{
    return cpt_threadx_id(control_block);
}

static bool is_initialising(void)
{
    return _tx_thread_system_state >= TX_INITIALIZE_IN_PROGRESS;
}

static bool is_timer_thread(const TX_THREAD *thread)
{
#if defined(TX_TIMER_PROCESS_IN_ISR) || defined(TX_NO_TIMER)
    (void)thread;
    return false;
#else
    return thread == &_tx_timer_thread;
#endif
}

/* --- Switches --- */

static void go_idle(void)
{
    cpt_idle(scheduler.reason);
    scheduler.running = NULL;
    scheduler.reason = CPT_PREEMPTED;
}

static void run(TX_THREAD *thread)
{
    if (thread != scheduler.running || scheduler.reason != CPT_PREEMPTED)
        cpt_task_switch(cpt_threadx_id(thread), scheduler.reason);
    scheduler.running = thread;
    scheduler.reason = CPT_PREEMPTED;
    if (thread->tx_thread_counterpoint.awaited)
        cpt_threadx_finish(thread, thread->tx_thread_suspend_status);
}

void cpt_threadx_begin_wait(enum cpt_reason reason)
{
    scheduler.reason = reason;
}

void _tx_execution_thread_enter(void)
{
    const uintptr_t interrupts = cpt_port_lock();

    scheduler.switching = false;
    if (_tx_thread_current_ptr)
        run(_tx_thread_current_ptr);
    cpt_port_unlock(interrupts);
}

/* Outside Cortex-M, a thread that an ISR preempts leaves without this. */
void _tx_execution_thread_exit(void)
{
    const uintptr_t interrupts = cpt_port_lock();

#ifdef CPT_CLOCK_IS_SYSTICK
    cpt_systick_os_ticks();
#endif
#ifdef TX_ENABLE_STACK_CHECKING
    if (scheduler.running)
        cpt_threadx_follow_stack(scheduler.running);
#endif
    scheduler.switching = true;
    if (scheduler.running && !_tx_thread_execute_ptr)
        go_idle();
    cpt_port_unlock(interrupts);
}

void _tx_execution_isr_enter(void)
{
    const uintptr_t interrupts = cpt_port_lock();

    if (scheduler.isr_depth++ > 0)
        cpt_threadx_follow_ticks();
    cpt_isr_enter(CPT_THREADX_ACTIVE_ISR());
    cpt_threadx_watch_ticks();
    cpt_port_unlock(interrupts);
}

void _tx_execution_isr_exit(void)
{
    const uintptr_t interrupts = cpt_port_lock();

    if (scheduler.isr_depth > 0) {
        cpt_threadx_follow_ticks();
        /* An ISR may have suspended the last ready thread, and no other hook need follow. */
        if (--scheduler.isr_depth == 0 && scheduler.running && !_tx_thread_execute_ptr
            && _tx_thread_preempt_disable == 0)
            go_idle();
        cpt_isr_exit();
    }
    cpt_port_unlock(interrupts);
}

/* --- Lifetimes --- */

static void declare(TX_THREAD *thread)
{
    struct cpt_threadx_thread *const own = &thread->tx_thread_counterpoint;

    own->exists = true;
    own->priority = (uint16_t)thread->tx_thread_priority;
    cpt_task_create(cpt_threadx_id(thread), thread->tx_thread_name, -(int32_t)own->priority);
}

/* A reset calls this too, since a terminated thread has been recorded as deleted. */
void cpt_threadx_thread_create(void *control_block)
{
    TX_THREAD *const thread = control_block;

#ifdef CPT_CLOCK_IS_SYSTICK
    if (is_initialising())
        cpt_systick_await_os();
#endif
    /* The kernel makes its own threads before the application can start the agent. */
    if (!thread->tx_thread_counterpoint.exists && cpt_agent.image)
        declare(thread);
}

/* The scheduler is about to start. Had threads been recorded as ready before, their response times
 * would include the rest of tx_application_define(). */
void _tx_execution_initialize(void)
{
    const uintptr_t interrupts = cpt_port_lock();
    TX_THREAD *thread = _tx_thread_created_ptr;

#ifdef CPT_CLOCK_IS_SYSTICK
    /* ThreadX does not restart the timer, so its first tick would end the agent's long period. */
    if (cpt_ppb_load(CPT_SYSTICK_CURRENT) > cpt_ppb_load(CPT_SYSTICK_RELOAD))
        cpt_ppb_store(CPT_SYSTICK_CURRENT, 0);
#endif
    scheduler.running = NULL;
    scheduler.reason = CPT_PREEMPTED;
    for (ULONG left = _tx_thread_created_count; left > 0; --left) {
        if (!thread->tx_thread_counterpoint.exists)
            declare(thread);
        if (thread->tx_thread_state == TX_READY)
            cpt_task_ready(cpt_threadx_id(thread));
        thread = thread->tx_thread_created_next;
    }
    if (!_tx_thread_execute_ptr)
        go_idle();
    cpt_port_unlock(interrupts);
}

void cpt_threadx_thread_delete(void *control_block)
{
    TX_THREAD *const thread = control_block;

    if (thread->tx_thread_counterpoint.exists)
        cpt_task_delete(cpt_threadx_id(thread));
    thread->tx_thread_counterpoint.exists = false;
    thread->tx_thread_counterpoint.awaited = NULL;
}

static bool is_caller(const TX_THREAD *thread)
{
    return thread == _tx_thread_current_ptr && TX_THREAD_GET_SYSTEM_STATE() == 0;
}

/* A thread that ends itself is only suspended, so that it keeps its timing if it is reset. */
void cpt_threadx_thread_terminate(void *control_block)
{
    TX_THREAD *const thread = control_block;

    if (thread->tx_thread_state != TX_COMPLETED && thread->tx_thread_state != TX_TERMINATED
        && !is_caller(thread))
        cpt_threadx_thread_delete(thread);
}

/* --- States --- */

void cpt_threadx_note_priority(TX_THREAD *thread, UINT priority)
{
    struct cpt_threadx_thread *const own = &thread->tx_thread_counterpoint;

    if (own->exists && own->priority != priority) {
        own->priority = (uint16_t)priority;
        cpt_task_priority(cpt_threadx_id(thread), -(int32_t)priority);
    }
}

/* An inherited priority outlasts a lower one that is set meanwhile. */
void cpt_threadx_thread_priority(void *control_block, unsigned priority)
{
    TX_THREAD *const thread = control_block;
    const UINT inherited = thread->tx_thread_inherit_priority;

    cpt_threadx_note_priority(thread, priority < inherited ? priority : inherited);
}

static void record_suspension(const TX_THREAD *thread)
{
    /* The timer thread suspends itself to wait for work. */
    if (thread->tx_thread_counterpoint.exists && !is_timer_thread(thread))
        cpt_task_suspend(cpt_threadx_id(thread));
}

void cpt_threadx_thread_suspend(void *control_block)
{
    TX_THREAD *const thread = control_block;
    const UINT state = thread->tx_thread_state;

    if (state == TX_PRIORITY_CHANGE) /* The kernel moves the thread to another ready list. */
        return;
    if (state == TX_BYTE_MEMORY) /* Only now is it certain that the search has failed. */
        cpt_threadx_block(state, thread->tx_thread_suspend_control_block, CPT_OP_ALLOCATE,
                          (uint32_t)thread->tx_thread_suspend_info);
    else if (state == TX_SUSPENDED || state == TX_COMPLETED || state == TX_TERMINATED)
        record_suspension(thread);
    if (thread == scheduler.running && scheduler.reason == CPT_PREEMPTED)
        scheduler.reason = is_caller(thread) ? CPT_FINISHED : CPT_BLOCKED;
}

/* ThreadX completes a blocked operation before it resumes the thread. Input is recorded as taken
 * when the thread runs. Anything else is recorded now, since other threads can see its effect. */
void cpt_threadx_thread_resume(void *control_block)
{
    TX_THREAD *const thread = control_block;
    const UINT state = thread->tx_thread_state;
    /* If a wait ends before the thread has reached the scheduler, there may be no switch. */
    const bool stays = thread == _tx_thread_current_ptr && !scheduler.switching;

    if (state == TX_PRIORITY_CHANGE) {
        cpt_threadx_note_priority(thread, thread->tx_thread_priority);
        return;
    }
    if (state == TX_READY || state == TX_COMPLETED || state == TX_TERMINATED || is_initialising()
        || (thread == scheduler.running && scheduler.reason == CPT_PREEMPTED))
        return;

    if (thread == scheduler.running)
        go_idle();
    if (thread->tx_thread_delayed_suspend) /* It was suspended during its wait. */
        record_suspension(thread);
    else
        cpt_task_ready(cpt_threadx_id(thread));
    if (stays && !thread->tx_thread_delayed_suspend)
        run(thread);
    else if (thread->tx_thread_counterpoint.awaited && !cpt_threadx_awaits_input(thread))
        cpt_threadx_finish(thread, thread->tx_thread_suspend_status);
}

#elif defined(TX_ENABLE_EXECUTION_CHANGE_NOTIFY)

void _tx_execution_initialize(void) {}
void _tx_execution_thread_enter(void) {}
void _tx_execution_thread_exit(void) {}
void _tx_execution_isr_enter(void) {}
void _tx_execution_isr_exit(void) {}

#endif
