/* Declares as much of ThreadX as the adapter reads. kernel.c acts on it. */
#ifndef TESTS_ADAPTERS_MOCK_TX_API_H
#define TESTS_ADAPTERS_MOCK_TX_API_H

#define TX_TIMER_TICKS_PER_SECOND 10000u
#define TX_ENABLE_STACK_CHECKING
#define CPT_THREADX_TIMERS 2
#include <counterpoint/threadx.h>

#define VOID void
#define ALIGN_TYPE uintptr_t
typedef unsigned char UCHAR;
typedef unsigned UINT;
typedef uint32_t ULONG;

enum {
    TX_READY,
    TX_COMPLETED,
    TX_TERMINATED,
    TX_SUSPENDED,
    TX_SLEEP,
    TX_QUEUE_SUSP,
    TX_SEMAPHORE_SUSP,
    TX_EVENT_FLAG,
    TX_BLOCK_MEMORY,
    TX_BYTE_MEMORY,
    TX_MUTEX_SUSP,
    TX_PRIORITY_CHANGE
};
enum { TX_SUCCESS, TX_DELETED, TX_NO_INSTANCE, TX_WAIT_ABORTED };
enum { TX_OR, TX_OR_CLEAR, TX_AND, TX_AND_CLEAR };

#define TX_TRUE 1u
#define TX_AUTO_ACTIVATE 1u
#define TX_NO_WAIT 0u
#define TX_WAIT_FOREVER 0xFFFFFFFFu
#define TX_STACK_FILL 0xEFEFEFEFu

typedef struct TX_THREAD_STRUCT {
    const char *tx_thread_name;
    UINT tx_thread_state, tx_thread_delayed_suspend;
    UINT tx_thread_priority, tx_thread_user_priority, tx_thread_inherit_priority;
    void *tx_thread_stack_start, *tx_thread_stack_highest_ptr;
    ULONG tx_thread_stack_size;
    void (*tx_thread_suspend_cleanup)(void);
    void *tx_thread_suspend_control_block;
    ULONG tx_thread_suspend_info;
    UINT tx_thread_suspend_option, tx_thread_suspend_status;
    struct TX_THREAD_STRUCT *tx_thread_created_next;
    TX_THREAD_USER_EXTENSION
} TX_THREAD;

typedef struct {
    const char *tx_queue_name;
    UINT tx_queue_capacity, tx_queue_enqueued, tx_queue_available_storage, tx_queue_suspended_count;
    TX_THREAD *tx_queue_suspension_list;
} TX_QUEUE;

typedef struct {
    const char *tx_semaphore_name;
    ULONG tx_semaphore_count;
    UINT tx_semaphore_suspended_count;
} TX_SEMAPHORE;

typedef struct {
    const char *tx_mutex_name;
    UINT tx_mutex_inherit, tx_mutex_ownership_count;
    TX_THREAD *tx_mutex_owner;
} TX_MUTEX;

typedef struct {
    const char *tx_event_flags_group_name;
    ULONG tx_event_flags_group_current, tx_event_flags_group_delayed_clear;
} TX_EVENT_FLAGS_GROUP;

typedef struct {
    const char *tx_block_pool_name;
    UINT tx_block_pool_total, tx_block_pool_available, tx_block_pool_block_size;
} TX_BLOCK_POOL;

typedef struct {
    const char *tx_byte_pool_name;
    ULONG tx_byte_pool_size, tx_byte_pool_available;
    TX_THREAD *tx_byte_pool_owner;
    ALIGN_TYPE memory[32]; /* Blocks are freed in the opposite order to their allocation. */
} TX_BYTE_POOL;

typedef struct {
    ULONG tx_timer_internal_remaining_ticks, tx_timer_internal_re_initialize_ticks;
    void (*tx_timer_internal_timeout_function)(ULONG);
    void *tx_timer_internal_list_head;
} TX_TIMER_INTERNAL;

typedef struct {
    const char *tx_timer_name;
    TX_TIMER_INTERNAL tx_timer_internal;
} TX_TIMER;

#endif
