/* SPDX-License-Identifier: MIT */
/* Defines Zephyr's hooks for locks, and for objects that signal without carrying data.
 *
 * A call that wakes a thread is recorded at its entry, since its exit may come after a switch. The
 * entry hooks run under the object's lock, so they can tell what the level will be. */
#ifndef CPT_ADAPTERS_ZEPHYR_HOOKS_SIGNALS_H
#define CPT_ADAPTERS_ZEPHYR_HOOKS_SIGNALS_H

/* These mutexes are recursive, and only the outermost lock and unlock are recorded. */
#ifdef CONFIG_COUNTERPOINT_MUTEXES
#undef sys_port_trace_k_mutex_lock_blocking
#undef sys_port_trace_k_mutex_lock_exit
#undef sys_port_trace_k_mutex_unlock_enter
#define sys_port_trace_k_mutex_lock_blocking(mutex, timeout)                                       \
    (cpt_mutex_wait((cpt_id)(mutex)), cpt_zephyr_block())
#define sys_port_trace_k_mutex_lock_exit(mutex, timeout, ret)                                      \
    do {                                                                                           \
        if ((ret) != 0)                                                                            \
            CPT_ZEPHYR_RECORD(MUTEX, mutex, CPT_OP_TAKE, CPT_ZEPHYR_ERRNO(ret), CPT_UNKNOWN);      \
        else if ((mutex)->lock_count == 1)                                                         \
            cpt_mutex_lock((cpt_id)(mutex));                                                       \
    } while (0)
#define sys_port_trace_k_mutex_unlock_enter(mutex)                                                 \
    ((mutex)->lock_count == 1 && (mutex)->owner == _current ? cpt_mutex_unlock((cpt_id)(mutex))    \
                                                            : (void)0)
#endif

#ifdef CONFIG_COUNTERPOINT_OBJECTS

/* Semaphores often live on a stack, so they take no room among the names. */
#undef sys_port_trace_k_sem_init
#undef sys_port_trace_k_sem_give_enter
#undef sys_port_trace_k_sem_take_blocking
#undef sys_port_trace_k_sem_take_exit
#undef sys_port_trace_k_sem_reset
#define sys_port_trace_k_sem_init(sem, ret)                                                        \
    ((ret) == 0 ? cpt_object_transfer(                                                             \
         CPT_KIND_SEMAPHORE, (cpt_id)(sem), CPT_OP_CREATE, CPT_OUTCOME_DONE, (sem)->count,         \
         (sem)->limit == K_SEM_MAX_LIMIT ? CPT_UNKNOWN : (sem)->limit)                             \
                : (void)0)
#define sys_port_trace_k_sem_give_enter(sem)                                                       \
    CPT_ZEPHYR_RECORD(SEMAPHORE, sem, CPT_OP_GIVE, CPT_OUTCOME_DONE,                               \
                      (sem)->count                                                                 \
                          + ((sem)->count != (sem)->limit && !z_waitq_head(&(sem)->wait_q)))
#define sys_port_trace_k_sem_take_blocking(sem, timeout)                                           \
    CPT_ZEPHYR_RECORD(SEMAPHORE, sem, CPT_OP_TAKE, CPT_OUTCOME_BLOCKED, 0)
#define sys_port_trace_k_sem_take_exit(sem, timeout, ret)                                          \
    CPT_ZEPHYR_RECORD(SEMAPHORE, sem, CPT_OP_TAKE, CPT_ZEPHYR_ERRNO(ret), (sem)->count)
#define sys_port_trace_k_sem_reset(sem)                                                            \
    CPT_ZEPHYR_RECORD(SEMAPHORE, sem, CPT_OP_RESET, CPT_OUTCOME_DONE, 0)

#undef sys_port_trace_k_condvar_signal_enter
#undef sys_port_trace_k_condvar_broadcast_enter
#undef sys_port_trace_k_condvar_wait_enter
#undef sys_port_trace_k_condvar_wait_exit
#define sys_port_trace_k_condvar_signal_enter(condvar)                                             \
    CPT_ZEPHYR_RECORD(CONDITION, condvar, CPT_OP_GIVE, CPT_OUTCOME_DONE, CPT_UNKNOWN)
#define sys_port_trace_k_condvar_broadcast_enter(condvar)                                          \
    sys_port_trace_k_condvar_signal_enter(condvar)
#define sys_port_trace_k_condvar_wait_enter(condvar, timeout)                                      \
    CPT_ZEPHYR_RECORD(CONDITION, condvar, CPT_OP_TAKE, CPT_OUTCOME_BLOCKED, CPT_UNKNOWN)
#define sys_port_trace_k_condvar_wait_exit(condvar, timeout, ret)                                  \
    CPT_ZEPHYR_RECORD(CONDITION, condvar, CPT_OP_TAKE, CPT_ZEPHYR_ERRNO(ret), CPT_UNKNOWN)

/* A post gives the bits of its mask new values. */
#undef sys_port_trace_k_event_post_enter
#undef sys_port_trace_k_event_wait_blocking
#undef sys_port_trace_k_event_wait_exit
#define sys_port_trace_k_event_post_enter(event, bits, mask)                                       \
    cpt_object_transfer(CPT_KIND_EVENT_GROUP, (cpt_id)(event),                                     \
                        (bits) & (mask) ? CPT_OP_SET : CPT_OP_CLEAR, CPT_OUTCOME_DONE,             \
                        ((event)->events & ~(mask)) | ((bits) & (mask)),                           \
                        (bits) & (mask) ? (bits) & (mask) : (mask))
#define sys_port_trace_k_event_wait_blocking(event, bits, options, timeout)                        \
    cpt_object_transfer(CPT_KIND_EVENT_GROUP, (cpt_id)(event), CPT_OP_WAIT, CPT_OUTCOME_BLOCKED,   \
                        (event)->events, bits)
#define sys_port_trace_k_event_wait_exit(event, bits, ret)                                         \
    cpt_object_transfer(CPT_KIND_EVENT_GROUP, (cpt_id)(event), CPT_OP_WAIT,                        \
                        CPT_ZEPHYR_WORKED(ret, timeout), (event)->events, bits)

/* A poll waits for several objects, so it is recorded as a wait for the thread's own events. Only
 * the scheduler's hook shows whether it blocks. */
#ifdef CONFIG_POLL
#undef sys_port_trace_k_poll_api_poll_enter
#undef sys_port_trace_k_poll_api_poll_exit
#undef sys_port_trace_k_poll_api_signal_raise
#undef sys_port_trace_k_poll_api_signal_reset
#undef sys_port_trace_k_thread_sched_pend
#define CPT_ZEPHYR_POLL(thread, outcome)                                                           \
    CPT_ZEPHYR_RECORD(TASK_EVENTS, cpt_zephyr_thread_id(thread), CPT_OP_WAIT, outcome, CPT_UNKNOWN)
#define sys_port_trace_k_poll_api_poll_enter(events)                                               \
    (void)(CPT_ZEPHYR_NOTE(_current) = &cpt_zephyr_notes.polls)
#define sys_port_trace_k_thread_sched_pend(thread)                                                 \
    (sys_trace_thread_pend(thread),                                                                \
     CPT_ZEPHYR_NOTE(thread) == &cpt_zephyr_notes.polls && (thread) == _current                    \
         ? CPT_ZEPHYR_POLL(thread, CPT_OUTCOME_BLOCKED)                                            \
         : (void)0)
#define sys_port_trace_k_poll_api_poll_exit(events, ret)                                           \
    (CPT_ZEPHYR_NOTE(_current) = NULL,                                                             \
     CPT_ZEPHYR_POLL(                                                                              \
         _current, (ret) == -EINTR ? CPT_OUTCOME_FAILED : CPT_ZEPHYR_WORKED((ret) == 0, timeout)))
#define sys_port_trace_k_poll_api_signal_raise(signal, ret)                                        \
    CPT_ZEPHYR_RECORD(EVENT_GROUP, signal, CPT_OP_SET, CPT_OUTCOME_DONE, 1)
#define sys_port_trace_k_poll_api_signal_reset(signal)                                             \
    CPT_ZEPHYR_RECORD(EVENT_GROUP, signal, CPT_OP_RESET, CPT_OUTCOME_DONE, 0)
#endif

#undef sys_port_trace_k_timer_start
#undef sys_port_trace_k_timer_stop
#define sys_port_trace_k_timer_start(timer, duration, period)                                      \
    CPT_ZEPHYR_RECORD(TIMER, timer, CPT_OP_START, CPT_OUTCOME_DONE, CPT_UNKNOWN)
#define sys_port_trace_k_timer_stop(timer)                                                         \
    CPT_ZEPHYR_RECORD(TIMER, timer, CPT_OP_STOP, CPT_OUTCOME_DONE, CPT_UNKNOWN)

#endif
#endif
