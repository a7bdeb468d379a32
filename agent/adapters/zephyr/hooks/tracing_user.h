/* SPDX-License-Identifier: MIT */
/* Zephyr's user tracing has functions for threads and ISRs, and empty macros for all else. The
 * module puts this folder first on the include path, so that those macros record. They expand
 * inside the kernel, where they see every call, also from user mode and from the kernel itself. */
#ifndef CPT_ADAPTERS_ZEPHYR_HOOKS_H
#define CPT_ADAPTERS_ZEPHYR_HOOKS_H

#pragma GCC system_header
#include_next <tracing_user.h>

#include <counterpoint/zephyr.h>

#ifdef __cplusplus
extern "C" {
#endif

struct k_heap;
struct k_timer;

/* threads.c. Notes that the calling thread is about to wait for a lock or for room. */
void cpt_zephyr_block(void);

/* due_times.c. `ticks` is a timeout as Zephyr encodes it. */
void cpt_zephyr_sleep(int64_t ticks);
void cpt_zephyr_await_timer(const struct k_timer *timer);
void cpt_zephyr_leave_timer(const struct k_timer *timer, uint32_t expiries);
/* Calls the timer's expiry function, and records that. */
void cpt_zephyr_expire(struct k_timer *timer);

/* heaps.c */
uintptr_t cpt_zephyr_heap_used(struct k_heap *heap);
uintptr_t cpt_zephyr_heap_size(struct k_heap *heap);

/* Only waits that hand data over use a thread's swap_data. In other calls, it holds the address of
 * one of these, which tells a later hook what the thread is doing. */
extern struct cpt_zephyr_notes {
    char delays;
    char polls;
    char waited;
} cpt_zephyr_notes;

#ifdef __cplusplus
}
#endif

#define CPT_ZEPHYR_NOTE(thread) ((thread)->base.swap_data)

/* Gives the outcome of a call that returns an error number, or that returns whether it worked. */
#define CPT_ZEPHYR_ERRNO(ret)                                                                      \
    ((ret) >= 0 ? CPT_OUTCOME_DONE : (ret) == -EAGAIN ? CPT_OUTCOME_TIMED_OUT : CPT_OUTCOME_FAILED)
#define CPT_ZEPHYR_WORKED(ret, timeout)                                                            \
    ((ret)                                  ? CPT_OUTCOME_DONE                                     \
         : K_TIMEOUT_EQ(timeout, K_NO_WAIT) ? CPT_OUTCOME_FAILED                                   \
                                            : CPT_OUTCOME_TIMED_OUT)

#define CPT_ZEPHYR_RECORD(kind, object, operation, outcome, level)                                 \
    cpt_object_operation(CPT_KIND_##kind, (cpt_id)(object), operation, outcome, level)

/* Zephyr calls this hook, and not the one for aborts, however a thread ends. */
#undef sys_port_trace_k_thread_sched_abort
#define sys_port_trace_k_thread_sched_abort(thread) sys_trace_thread_abort_user(thread)

#ifdef CONFIG_COUNTERPOINT_DUE_TIMES
#undef sys_port_trace_k_thread_sleep_enter
#undef sys_port_trace_k_thread_usleep_enter
#undef sys_port_trace_k_timer_status_sync_enter
#undef sys_port_trace_k_timer_status_sync_blocking
#undef sys_port_trace_k_timer_status_sync_exit
#define sys_port_trace_k_thread_sleep_enter(timeout) cpt_zephyr_sleep((timeout).ticks)
#define sys_port_trace_k_thread_usleep_enter(us) cpt_zephyr_sleep(1)
#define sys_port_trace_k_timer_status_sync_enter(timer) (void)(CPT_ZEPHYR_NOTE(_current) = NULL)
#define sys_port_trace_k_timer_status_sync_blocking(timer, timeout) cpt_zephyr_await_timer(timer)
#define sys_port_trace_k_timer_status_sync_exit(timer, result) cpt_zephyr_leave_timer(timer, result)
#endif

/* Zephyr 4.3 has no hooks round callbacks. So in the two files that make those calls, and only
 * there, these macros catch `handler(work)` and `timer->expiry_fn(timer)`. */
#if defined(CONFIG_COUNTERPOINT_WORK) && defined(CPT_ZEPHYR_IN_WORK_C)
#define handler(work)                                                                              \
    (cpt_work_enter((uintptr_t)handler), (handler)(work), cpt_work_exit((uintptr_t)handler))
#endif
#ifdef CPT_ZEPHYR_IN_TIMER_C
#define expiry_fn(timer) expiry_fn ? cpt_zephyr_expire(timer) : (void)0
#endif

#include "counterpoint_heaps.h"
#include "counterpoint_messages.h"
#include "counterpoint_signals.h"

#endif
