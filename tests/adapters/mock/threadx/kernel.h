/* A mock of ThreadX that calls its hooks in the real kernel's order. No call blocks: one that would
 * have to switches to the next thread, and the script goes on as that thread. An object can have
 * one waiting thread. */
#ifndef TESTS_ADAPTERS_MOCK_THREADX_KERNEL_H
#define TESTS_ADAPTERS_MOCK_THREADX_KERNEL_H

#include "tx_api.h"

/* Forgets all threads. Call it before the agent starts. */
void tx_mock_boot(void);
void tx_mock_start(void);
/* If set, this runs once as an ISR, between a thread's suspension and its switch. */
extern void (*tx_mock_meanwhile)(void);

void tx_mock_isr_enter(void);
void tx_mock_isr_exit(void);
void tx_mock_tick(void);
void tx_mock_time_set(ULONG new_time);

void tx_mock_create(TX_THREAD *thread, const char *name, UINT priority);
void tx_mock_sleep(ULONG timer_ticks);
void tx_mock_complete(void);
void tx_mock_suspend(TX_THREAD *thread);
/* Ends the thread's sleep, wait or suspension. */
void tx_mock_resume(TX_THREAD *thread, UINT status);
void tx_mock_set_priority(TX_THREAD *thread, UINT priority);
void tx_mock_terminate(TX_THREAD *thread);
void tx_mock_reset(TX_THREAD *thread);
void tx_mock_delete(TX_THREAD *thread);

void tx_mock_queue_create(TX_QUEUE *queue, const char *name, UINT capacity);
void tx_mock_send(TX_QUEUE *queue, bool to_front, ULONG wait_option);
void tx_mock_receive(TX_QUEUE *queue, ULONG wait_option);
void tx_mock_flush(TX_QUEUE *queue);

void tx_mock_semaphore_create(TX_SEMAPHORE *semaphore, const char *name);
void tx_mock_semaphore_get(TX_SEMAPHORE *semaphore, ULONG wait_option);
void tx_mock_semaphore_put(TX_SEMAPHORE *semaphore, ULONG ceiling);
void tx_mock_semaphore_delete(TX_SEMAPHORE *semaphore);

void tx_mock_mutex_create(TX_MUTEX *mutex, const char *name);
void tx_mock_mutex_get(TX_MUTEX *mutex, ULONG wait_option);
void tx_mock_mutex_put(TX_MUTEX *mutex);

void tx_mock_flags_create(TX_EVENT_FLAGS_GROUP *group, const char *name);
void tx_mock_flags_get(TX_EVENT_FLAGS_GROUP *group, ULONG flags, UINT option, ULONG wait_option);
void tx_mock_flags_set(TX_EVENT_FLAGS_GROUP *group, ULONG flags, UINT option);

void tx_mock_block_pool_create(TX_BLOCK_POOL *pool, const char *name, UINT blocks, UINT bytes);
void tx_mock_block_allocate(TX_BLOCK_POOL *pool, ULONG wait_option);
void tx_mock_block_release(TX_BLOCK_POOL *pool);
void tx_mock_byte_pool_create(TX_BYTE_POOL *pool, const char *name);
void *tx_mock_byte_allocate(TX_BYTE_POOL *pool_ptr, ULONG memory_size, ULONG wait_option);
void tx_mock_byte_release(TX_BYTE_POOL *pool, void *memory_ptr);

void tx_mock_timer_create(TX_TIMER *timer, const char *name, void (*function)(ULONG), ULONG period);
/* Wakes the timer thread, which calls the timer's function and suspends itself. */
void tx_mock_expire(TX_TIMER *timer);
void tx_mock_timer_delete(TX_TIMER *timer);

#endif
