/* SPDX-License-Identifier: MIT */
/* Adapts ThreadX 6 on one core. Include this at the end of tx_user.h, and compile this folder's
 * sources. The macros expand in the kernel's sources, and use its private names. */
#if !defined(COUNTERPOINT_THREADX_H) && !defined(__ASSEMBLER__) && !defined(__IAR_SYSTEMS_ASM__)
#define COUNTERPOINT_THREADX_H

#include <counterpoint/agent.h>

#ifdef __cplusplus
extern "C" {
#endif

/* --- For the application --- */

/* Returns the agent's id for a thread or an object, as cpt_task_timing() takes it. */
cpt_id cpt_threadx_id(const void *control_block);

/* Records the high-water mark of every thread's stack. It reads all the unused stack, with
 * interrupts enabled, so call it from a thread of low priority or just before cpt_stop(). */
void cpt_threadx_record_stacks(void);

#if !CPT_ENABLED

#define cpt_threadx_id(...) CPT_ANSWER(cpt_threadx_id(__VA_ARGS__), 0u)
#define cpt_threadx_record_stacks() CPT_NOTHING(cpt_threadx_record_stacks())
#define CPT_THREADX_THREAD_EXTENSION

#else

#ifndef TX_ENABLE_EXECUTION_CHANGE_NOTIFY
#error "Define TX_ENABLE_EXECUTION_CHANGE_NOTIFY for both the compiler and the assembler"
#endif

#if defined(TX_TRACE_IN_LINE_INSERT) || defined(TX_BYTE_ALLOCATE_EXTENSION)
#error "Counterpoint needs TX_TRACE_IN_LINE_INSERT and TX_BYTE_ALLOCATE_EXTENSION. Remove your own."
#endif

#ifndef TX_ENABLE_EVENT_TRACE
#define TX_ENABLE_EVENT_TRACE
#endif

/* The number of timers that can exist at once and have their callbacks recorded. */
#ifndef CPT_THREADX_TIMERS
#define CPT_THREADX_TIMERS 16
#endif

/* Holds what the adapter keeps in each TX_THREAD. The kernel zeroes it. */
struct cpt_threadx_thread {
    const void *awaited; /* The object of a blocked operation whose result is not yet recorded. */
    uint32_t amount;     /* The bytes or flags that the operation asks for. */
    uint32_t stack_unused;
    uint16_t priority; /* The latest that was recorded. */
    uint8_t awaited_state;
    uint8_t operation;
    bool exists; /* Whether the agent knows the thread. */
};

/* If you define TX_THREAD_USER_EXTENSION, end it with this. */
#define CPT_THREADX_THREAD_EXTENSION struct cpt_threadx_thread tx_thread_counterpoint;

/* --- For the macros below. Each is called before the kernel acts, with interrupts masked. --- */

void cpt_threadx_thread_create(void *control_block);
void cpt_threadx_thread_delete(void *control_block);
void cpt_threadx_thread_terminate(void *control_block);
void cpt_threadx_thread_resume(void *control_block);
void cpt_threadx_thread_suspend(void *control_block);
void cpt_threadx_thread_priority(void *control_block, unsigned priority);
void cpt_threadx_sleep(uint32_t count);

void cpt_threadx_queue_create(void *control_block);
void cpt_threadx_queue_send(void *control_block, enum cpt_operation operation, bool waits);
void cpt_threadx_queue_receive(void *control_block, bool waits);
void cpt_threadx_queue_flush(void *control_block);
void cpt_threadx_semaphore_create(void *control_block);
void cpt_threadx_semaphore_get(void *control_block, bool waits);
void cpt_threadx_semaphore_put(void *control_block, uintptr_t ceiling);
void cpt_threadx_mutex_create(void *control_block);
void cpt_threadx_mutex_get(void *control_block, bool waits);
void cpt_threadx_mutex_put(void *control_block);
void cpt_threadx_flags_create(void *control_block);
void cpt_threadx_flags_get(void *control_block, uint32_t flags, unsigned option, bool waits);
void cpt_threadx_flags_set(void *control_block, uint32_t flags, unsigned option);
void cpt_threadx_object_delete(void *control_block, enum cpt_kind kind);

void cpt_threadx_block_pool_create(void *control_block);
void cpt_threadx_block_allocate(void *control_block, bool waits);
void cpt_threadx_block_release(void *control_block);
void cpt_threadx_byte_pool_create(void *control_block);
/* This alone follows the kernel's search, which found `memory` or null, and masks interrupts. */
void cpt_threadx_byte_allocate(void *control_block, void *memory, uint32_t bytes, bool waits);
void cpt_threadx_byte_release(void *control_block, void *memory);

void cpt_threadx_timer_create(void *control_block, bool starts);
void cpt_threadx_timer_activate(void *control_block);
void cpt_threadx_timer_deactivate(void *control_block);
void cpt_threadx_timer_delete(void *control_block);
void cpt_threadx_time_set(uint32_t new_ticks);

/* The event's name selects a macro below, whose comma makes its action the second argument. For any
 * other event, (void)0 stays second. The kernel declares variables only to pass them. */
#define TX_TRACE_IN_LINE_INSERT(event, a, b, c, d, filter)                                         \
    {                                                                                              \
        (void)(a), (void)(b), (void)(c), (void)(d);                                                \
        CPT_THREADX_ACTION(CPT_ON_##event(a, b, c, d));                                            \
    }
#define CPT_THREADX_ACTION(row) CPT_THREADX_SECOND(row, (void)0, ~)
#define CPT_THREADX_SECOND(first, second, ...) second

#define CPT_THREADX_WAITS (wait_option != TX_NO_WAIT && _tx_thread_preempt_disable == 0u)

#define TX_BYTE_ALLOCATE_EXTENSION                                                                 \
    cpt_threadx_byte_allocate(pool_ptr, work_ptr, (uint32_t)memory_size, CPT_THREADX_WAITS);

#define CPT_ON_TX_TRACE_THREAD_CREATE(a, b, c, d) ~, cpt_threadx_thread_create(a)
#define CPT_ON_TX_TRACE_THREAD_RESET(a, b, c, d) ~, cpt_threadx_thread_create(a)
#define CPT_ON_TX_TRACE_THREAD_DELETE(a, b, c, d) ~, cpt_threadx_thread_delete(a)
#define CPT_ON_TX_TRACE_THREAD_TERMINATE(a, b, c, d) ~, cpt_threadx_thread_terminate(a)
#define CPT_ON_TX_TRACE_THREAD_RESUME(a, b, c, d) ~, cpt_threadx_thread_resume(a)
#define CPT_ON_TX_TRACE_THREAD_SUSPEND(a, b, c, d) ~, cpt_threadx_thread_suspend(a)
#define CPT_ON_TX_TRACE_THREAD_PRIORITY_CHANGE(a, b, c, d) ~, cpt_threadx_thread_priority(a, b)
#define CPT_ON_TX_TRACE_THREAD_SLEEP(a, b, c, d) ~, cpt_threadx_sleep((uint32_t)timer_ticks)

#define CPT_ON_TX_TRACE_QUEUE_CREATE(a, b, c, d) ~, cpt_threadx_queue_create(a)
#define CPT_ON_TX_TRACE_QUEUE_DELETE(a, b, c, d) ~, cpt_threadx_object_delete(a, CPT_KIND_QUEUE)
#define CPT_ON_TX_TRACE_QUEUE_SEND(a, b, c, d)                                                     \
    ~, cpt_threadx_queue_send(a, CPT_OP_SEND, CPT_THREADX_WAITS)
#define CPT_ON_TX_TRACE_QUEUE_FRONT_SEND(a, b, c, d)                                               \
    ~, cpt_threadx_queue_send(a, CPT_OP_SEND_TO_FRONT, CPT_THREADX_WAITS)
#define CPT_ON_TX_TRACE_QUEUE_RECEIVE(a, b, c, d) ~, cpt_threadx_queue_receive(a, CPT_THREADX_WAITS)
#define CPT_ON_TX_TRACE_QUEUE_FLUSH(a, b, c, d) ~, cpt_threadx_queue_flush(a)

#define CPT_ON_TX_TRACE_SEMAPHORE_CREATE(a, b, c, d) ~, cpt_threadx_semaphore_create(a)
#define CPT_ON_TX_TRACE_SEMAPHORE_DELETE(a, b, c, d)                                               \
    ~, cpt_threadx_object_delete(a, CPT_KIND_SEMAPHORE)
#define CPT_ON_TX_TRACE_SEMAPHORE_GET(a, b, c, d) ~, cpt_threadx_semaphore_get(a, CPT_THREADX_WAITS)
#define CPT_ON_TX_TRACE_SEMAPHORE_PUT(a, b, c, d) ~, cpt_threadx_semaphore_put(a, UINTPTR_MAX)
#define CPT_ON_TX_TRACE_SEMAPHORE_CEILING_PUT(a, b, c, d) ~, cpt_threadx_semaphore_put(a, d)

#define CPT_ON_TX_TRACE_MUTEX_CREATE(a, b, c, d) ~, cpt_threadx_mutex_create(a)
#define CPT_ON_TX_TRACE_MUTEX_DELETE(a, b, c, d) ~, cpt_threadx_object_delete(a, CPT_KIND_MUTEX)
#define CPT_ON_TX_TRACE_MUTEX_GET(a, b, c, d) ~, cpt_threadx_mutex_get(a, CPT_THREADX_WAITS)
#define CPT_ON_TX_TRACE_MUTEX_PUT(a, b, c, d) ~, cpt_threadx_mutex_put(a)

#define CPT_ON_TX_TRACE_EVENT_FLAGS_CREATE(a, b, c, d) ~, cpt_threadx_flags_create(a)
#define CPT_ON_TX_TRACE_EVENT_FLAGS_DELETE(a, b, c, d)                                             \
    ~, cpt_threadx_object_delete(a, CPT_KIND_EVENT_GROUP)
#define CPT_ON_TX_TRACE_EVENT_FLAGS_GET(a, b, c, d)                                                \
    ~, cpt_threadx_flags_get(a, (uint32_t)(b), d, CPT_THREADX_WAITS)
#define CPT_ON_TX_TRACE_EVENT_FLAGS_SET(a, b, c, d) ~, cpt_threadx_flags_set(a, (uint32_t)(b), c)

#define CPT_ON_TX_TRACE_BLOCK_POOL_CREATE(a, b, c, d) ~, cpt_threadx_block_pool_create(a)
#define CPT_ON_TX_TRACE_BLOCK_POOL_DELETE(a, b, c, d) ~, cpt_threadx_object_delete(a, CPT_KIND_HEAP)
#define CPT_ON_TX_TRACE_BLOCK_ALLOCATE(a, b, c, d)                                                 \
    ~, cpt_threadx_block_allocate(a, CPT_THREADX_WAITS)
#define CPT_ON_TX_TRACE_BLOCK_RELEASE(a, b, c, d) ~, cpt_threadx_block_release(a)
#define CPT_ON_TX_TRACE_BYTE_POOL_CREATE(a, b, c, d) ~, cpt_threadx_byte_pool_create(a)
#define CPT_ON_TX_TRACE_BYTE_POOL_DELETE(a, b, c, d) ~, cpt_threadx_object_delete(a, CPT_KIND_HEAP)
#define CPT_ON_TX_TRACE_BYTE_RELEASE(a, b, c, d) ~, cpt_threadx_byte_release(a, memory_ptr)

#define CPT_ON_TX_TRACE_TIMER_CREATE(a, b, c, d)                                                   \
    ~, cpt_threadx_timer_create(a, (d) == TX_AUTO_ACTIVATE)
#define CPT_ON_TX_TRACE_TIMER_DELETE(a, b, c, d) ~, cpt_threadx_timer_delete(a)
#define CPT_ON_TX_TRACE_TIMER_ACTIVATE(a, b, c, d) ~, cpt_threadx_timer_activate(a)
#define CPT_ON_TX_TRACE_TIMER_DEACTIVATE(a, b, c, d) ~, cpt_threadx_timer_deactivate(a)
#define CPT_ON_TX_TRACE_TIME_SET(a, b, c, d) ~, cpt_threadx_time_set((uint32_t)new_time)

#endif

#ifndef TX_THREAD_USER_EXTENSION
#define TX_THREAD_USER_EXTENSION CPT_THREADX_THREAD_EXTENSION
#endif

#ifdef __cplusplus
}
#endif

#endif
