/* SPDX-License-Identifier: MIT */
/* Records blocked operations. ThreadX reports only their start, so each thread keeps its own until
 * the result is known. */
#include "adapter.h"

#if CPT_ENABLED

/* Records the thread's blocked operation with `outcome`, and its object's present level. */
static void record(const TX_THREAD *thread, enum cpt_outcome outcome)
{
    const struct cpt_threadx_thread *const own = &thread->tx_thread_counterpoint;
    const void *const object = own->awaited;
    enum cpt_kind kind = CPT_KIND_HEAP;
    uintptr_t level = CPT_UNKNOWN;
    uintptr_t amount = CPT_UNKNOWN;

    switch (own->awaited_state) {
    case TX_QUEUE_SUSP:
        kind = CPT_KIND_QUEUE;
        level = ((const TX_QUEUE *)object)->tx_queue_enqueued;
        break;
    case TX_SEMAPHORE_SUSP:
        kind = CPT_KIND_SEMAPHORE;
        level = ((const TX_SEMAPHORE *)object)->tx_semaphore_count;
        break;
    case TX_MUTEX_SUSP:
        kind = CPT_KIND_MUTEX;
        break;
    case TX_EVENT_FLAG:
        kind = CPT_KIND_EVENT_GROUP;
        level = ((const TX_EVENT_FLAGS_GROUP *)object)->tx_event_flags_group_current;
        amount = own->amount;
        break;
    default:
        level = own->awaited_state == TX_BLOCK_MEMORY ? cpt_threadx_blocks_in_use(object)
                                                      : cpt_threadx_bytes_in_use(object);
        amount = own->amount;
        break;
    }
    if (cpt_threadx_records(kind))
        cpt_task_operation(cpt_threadx_id(thread), kind, cpt_threadx_id(object),
                           (enum cpt_operation)own->operation, outcome, level, amount);
}

void cpt_threadx_block(UINT state, const void *object, enum cpt_operation operation,
                       uint32_t amount)
{
    TX_THREAD *const thread = _tx_thread_current_ptr;
    struct cpt_threadx_thread *const own = &thread->tx_thread_counterpoint;

    own->awaited = object;
    own->awaited_state = (uint8_t)state;
    own->operation = (uint8_t)operation;
    own->amount = amount;
    record(thread, CPT_OUTCOME_BLOCKED);
    cpt_threadx_begin_wait(cpt_threadx_awaits_input(thread) ? CPT_FINISHED : CPT_BLOCKED);
}

void cpt_threadx_finish(TX_THREAD *thread, UINT status)
{
    if (status == TX_SUCCESS)
        record(thread, CPT_OUTCOME_DONE);
    else if (status == TX_DELETED || status == TX_WAIT_ABORTED)
        record(thread, CPT_OUTCOME_FAILED);
    else
        record(thread, CPT_OUTCOME_TIMED_OUT);
    thread->tx_thread_counterpoint.awaited = NULL;
}

/* A thread that has its result and has not yet run is on no list of the object's. */
void cpt_threadx_finish_all(const void *object, UINT status)
{
    TX_THREAD *thread = _tx_thread_created_ptr;

    for (ULONG left = _tx_thread_created_count; left > 0; --left) {
        if (thread->tx_thread_counterpoint.awaited == object)
            cpt_threadx_finish(
                thread,
                thread->tx_thread_suspend_cleanup ? status : thread->tx_thread_suspend_status);
        thread = thread->tx_thread_created_next;
    }
}

/* The object's memory may be reused at once, so no thread can keep its operation for later. */
void cpt_threadx_object_delete(void *control_block, enum cpt_kind kind)
{
    cpt_threadx_finish_all(control_block, TX_DELETED);
    if (cpt_threadx_records(kind))
        cpt_object_delete(kind, cpt_threadx_id(control_block));
}

#endif
