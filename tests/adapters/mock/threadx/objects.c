#include "scheduler.h"

#define HEADER_BYTES (sizeof(UCHAR *) + sizeof(ALIGN_TYPE))

/* --- Queues --- */

static void set_queue(TX_QUEUE *queue, UINT level, TX_THREAD *waiter)
{
    queue->tx_queue_enqueued = level;
    queue->tx_queue_available_storage = queue->tx_queue_capacity - level;
    queue->tx_queue_suspension_list = waiter;
    queue->tx_queue_suspended_count = waiter != NULL;
}

/* Completes the waiting thread's call, or else leaves the queue at `level`. */
static void serve_queue(TX_QUEUE *queue, UINT level)
{
    TX_THREAD *const waiter = queue->tx_queue_suspension_list;

    set_queue(queue, waiter ? queue->tx_queue_enqueued : level, NULL);
    if (waiter)
        tx_mock_wake(waiter, TX_SUCCESS);
}

static void wait_for_queue(TX_QUEUE *queue, UINT option)
{
    set_queue(queue, queue->tx_queue_enqueued, _tx_thread_current_ptr);
    tx_mock_wait_for(queue, TX_QUEUE_SUSP, 0, option);
}

void tx_mock_queue_create(TX_QUEUE *queue, const char *name, UINT capacity)
{
    *queue = (TX_QUEUE){name, capacity, 0, capacity, 0, NULL};
    TRACE(QUEUE_CREATE, queue, 0, 0, 0)
}

void tx_mock_send(TX_QUEUE *queue, bool to_front, ULONG wait_option)
{
    if (to_front)
        TRACE(QUEUE_FRONT_SEND, queue, 0, 0, 0)
    else
        TRACE(QUEUE_SEND, queue, 0, 0, 0)
    if (queue->tx_queue_available_storage != 0)
        serve_queue(queue, queue->tx_queue_enqueued + 1);
    else if (wait_option != TX_NO_WAIT)
        wait_for_queue(queue, to_front);
    tx_mock_schedule();
}

void tx_mock_receive(TX_QUEUE *queue, ULONG wait_option)
{
    TRACE(QUEUE_RECEIVE, queue, 0, 0, 0)
    if (queue->tx_queue_enqueued != 0)
        serve_queue(queue, queue->tx_queue_enqueued - 1);
    else if (wait_option != TX_NO_WAIT)
        wait_for_queue(queue, 0);
    tx_mock_schedule();
}

void tx_mock_flush(TX_QUEUE *queue)
{
    TRACE(QUEUE_FLUSH, queue, 0, 0, 0)
    if (queue->tx_queue_enqueued != 0) {
        queue->tx_queue_enqueued = 0;
        serve_queue(queue, 0);
    }
    tx_mock_schedule();
}

/* --- Semaphores and mutexes --- */

void tx_mock_semaphore_create(TX_SEMAPHORE *semaphore, const char *name)
{
    *semaphore = (TX_SEMAPHORE){name, 0, 0};
    TRACE(SEMAPHORE_CREATE, semaphore, 0, 0, 0)
}

void tx_mock_semaphore_get(TX_SEMAPHORE *semaphore, ULONG wait_option)
{
    TRACE(SEMAPHORE_GET, semaphore, 0, 0, 0)
    if (semaphore->tx_semaphore_count != 0) {
        --semaphore->tx_semaphore_count;
    } else if (wait_option != TX_NO_WAIT) {
        semaphore->tx_semaphore_suspended_count = 1;
        tx_mock_wait_for(semaphore, TX_SEMAPHORE_SUSP, 0, 0);
    }
    tx_mock_schedule();
}

void tx_mock_semaphore_put(TX_SEMAPHORE *semaphore, ULONG ceiling)
{
    TRACE(SEMAPHORE_CEILING_PUT, semaphore, 0, 0, ceiling)
    if (tx_mock_waiter_of(semaphore))
        tx_mock_resume(tx_mock_waiter_of(semaphore), TX_SUCCESS);
    else if (semaphore->tx_semaphore_count < ceiling)
        ++semaphore->tx_semaphore_count;
}

void tx_mock_semaphore_delete(TX_SEMAPHORE *semaphore)
{
    TRACE(SEMAPHORE_DELETE, semaphore, 0, 0, 0)
    if (tx_mock_waiter_of(semaphore))
        tx_mock_resume(tx_mock_waiter_of(semaphore), TX_DELETED);
}

void tx_mock_mutex_create(TX_MUTEX *mutex, const char *name)
{
    *mutex = (TX_MUTEX){name, TX_TRUE, 0, NULL};
    TRACE(MUTEX_CREATE, mutex, 0, 0, 0)
}

void tx_mock_mutex_get(TX_MUTEX *mutex, ULONG wait_option)
{
    TRACE(MUTEX_GET, mutex, 0, 0, 0)
    if (mutex->tx_mutex_ownership_count == 0 || mutex->tx_mutex_owner == _tx_thread_current_ptr) {
        mutex->tx_mutex_owner = _tx_thread_current_ptr;
        ++mutex->tx_mutex_ownership_count;
    } else if (wait_option != TX_NO_WAIT) {
        mutex->tx_mutex_owner->tx_thread_inherit_priority =
            _tx_thread_current_ptr->tx_thread_priority;
        tx_mock_update_priority(mutex->tx_mutex_owner);
        tx_mock_wait_for(mutex, TX_MUTEX_SUSP, 0, 0);
    }
    tx_mock_schedule();
}

void tx_mock_mutex_put(TX_MUTEX *mutex)
{
    TRACE(MUTEX_PUT, mutex, 0, 0, 0)
    if (mutex->tx_mutex_owner != _tx_thread_current_ptr || --mutex->tx_mutex_ownership_count != 0)
        return;
    _tx_thread_current_ptr->tx_thread_inherit_priority = LOWEST_PRIORITY;
    tx_mock_update_priority(_tx_thread_current_ptr);
    mutex->tx_mutex_owner = tx_mock_waiter_of(mutex);
    if (mutex->tx_mutex_owner) {
        mutex->tx_mutex_ownership_count = 1;
        tx_mock_wake(mutex->tx_mutex_owner, TX_SUCCESS);
    }
    tx_mock_schedule();
}

/* --- Event flags --- */

static bool take_flags(TX_EVENT_FLAGS_GROUP *group, ULONG flags, UINT option)
{
    const ULONG found = group->tx_event_flags_group_current & flags;

    if (option >= TX_AND ? found != flags : found == 0)
        return false;
    if (option == TX_OR_CLEAR || option == TX_AND_CLEAR)
        group->tx_event_flags_group_current &= ~flags;
    return true;
}

void tx_mock_flags_create(TX_EVENT_FLAGS_GROUP *group, const char *name)
{
    *group = (TX_EVENT_FLAGS_GROUP){name, 0, 0};
    TRACE(EVENT_FLAGS_CREATE, group, 0, 0, 0)
}

void tx_mock_flags_get(TX_EVENT_FLAGS_GROUP *group, ULONG flags, UINT option, ULONG wait_option)
{
    TRACE(EVENT_FLAGS_GET, group, flags, 0, option)
    if (!take_flags(group, flags, option) && wait_option != TX_NO_WAIT)
        tx_mock_wait_for(group, TX_EVENT_FLAG, flags, option);
    tx_mock_schedule();
}

void tx_mock_flags_set(TX_EVENT_FLAGS_GROUP *group, ULONG flags, UINT option)
{
    TX_THREAD *const waiter = tx_mock_waiter_of(group);

    TRACE(EVENT_FLAGS_SET, group, flags, option, 0)
    if (option == TX_AND)
        group->tx_event_flags_group_current &= flags;
    else
        group->tx_event_flags_group_current |= flags;
    if (waiter
        && take_flags(group, waiter->tx_thread_suspend_info, waiter->tx_thread_suspend_option))
        tx_mock_resume(waiter, TX_SUCCESS);
}

/* --- Pools --- */

void tx_mock_block_pool_create(TX_BLOCK_POOL *pool, const char *name, UINT blocks, UINT bytes)
{
    *pool = (TX_BLOCK_POOL){name, blocks, blocks, bytes};
    TRACE(BLOCK_POOL_CREATE, pool, 0, 0, 0)
}

void tx_mock_block_allocate(TX_BLOCK_POOL *pool, ULONG wait_option)
{
    TRACE(BLOCK_ALLOCATE, pool, 0, 0, 0)
    if (pool->tx_block_pool_available != 0)
        --pool->tx_block_pool_available;
    else if (wait_option != TX_NO_WAIT)
        tx_mock_wait_for(pool, TX_BLOCK_MEMORY, 0, 0);
    tx_mock_schedule();
}

void tx_mock_block_release(TX_BLOCK_POOL *pool)
{
    TRACE(BLOCK_RELEASE, pool, 0, 0, 0)
    if (tx_mock_waiter_of(pool))
        tx_mock_resume(tx_mock_waiter_of(pool), TX_SUCCESS);
    else
        ++pool->tx_block_pool_available;
}

void tx_mock_byte_pool_create(TX_BYTE_POOL *pool, const char *name)
{
    *pool = (TX_BYTE_POOL){name, sizeof pool->memory, sizeof pool->memory, NULL, {0}};
    TRACE(BYTE_POOL_CREATE, pool, 0, 0, 0)
}

static UCHAR *search(TX_BYTE_POOL *pool, ULONG bytes)
{
    const size_t used =
        (pool->tx_byte_pool_size - pool->tx_byte_pool_available) / sizeof(ALIGN_TYPE);
    ALIGN_TYPE *const block = pool->memory + used;
    UCHAR **const next = (void *)block;

    if (HEADER_BYTES + bytes > pool->tx_byte_pool_available)
        return NULL;
    pool->tx_byte_pool_available -= (ULONG)HEADER_BYTES + bytes;
    *next = (UCHAR *)block + HEADER_BYTES + bytes;
    return (UCHAR *)block + HEADER_BYTES;
}

void *tx_mock_byte_allocate(TX_BYTE_POOL *pool_ptr, ULONG memory_size, ULONG wait_option)
{
    UCHAR *const work_ptr = search(pool_ptr, memory_size);

    pool_ptr->tx_byte_pool_owner = _tx_thread_current_ptr;
    TX_BYTE_ALLOCATE_EXTENSION
    if (!work_ptr && wait_option != TX_NO_WAIT)
        tx_mock_wait_for(pool_ptr, TX_BYTE_MEMORY, memory_size, 0);
    tx_mock_schedule();
    return work_ptr;
}

void tx_mock_byte_release(TX_BYTE_POOL *pool, void *memory_ptr)
{
    TX_THREAD *const waiter = tx_mock_waiter_of(pool);

    TRACE(BYTE_RELEASE, pool, 0, 0, 0)
    pool->tx_byte_pool_available = pool->tx_byte_pool_size
        - (ULONG)((UCHAR *)memory_ptr - HEADER_BYTES - (UCHAR *)pool->memory);
    if (waiter && search(pool, waiter->tx_thread_suspend_info))
        tx_mock_resume(waiter, TX_SUCCESS);
}
