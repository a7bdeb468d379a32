/* SPDX-License-Identifier: MIT */
/* Records queues, semaphores, mutexes and event flags. The kernel reports a call before it acts,
 * with interrupts masked, so the object's state tells the outcome. What goes straight to a waiting
 * thread does not change the level. */
#include "adapter.h"

#if CPT_ENABLED

static void create(enum cpt_kind kind, const void *object, const char *name, uintptr_t capacity,
                   uintptr_t level)
{
    if (CPT_RECORD_OBJECTS)
        cpt_object_create(kind, cpt_threadx_id(object), name, capacity, level);
}

CPT_ALWAYS_INLINE void record(enum cpt_kind kind, const void *object, enum cpt_operation operation,
                              bool succeeds, uintptr_t level)
{
    cpt_object_operation(kind, cpt_threadx_id(object), operation,
                         succeeds ? CPT_OUTCOME_DONE : CPT_OUTCOME_FAILED, level);
}

/* --- Queues --- */

void cpt_threadx_queue_create(void *control_block)
{
    const TX_QUEUE *const queue = control_block;

    create(CPT_KIND_QUEUE, queue, queue->tx_queue_name, queue->tx_queue_capacity, 0);
}

void cpt_threadx_queue_send(void *control_block, enum cpt_operation operation, bool waits)
{
    const TX_QUEUE *const queue = control_block;
    const bool has_room = queue->tx_queue_available_storage != 0;
    const bool is_stored = has_room && queue->tx_queue_suspended_count == 0;

    if (!has_room && waits)
        cpt_threadx_block(TX_QUEUE_SUSP, queue, operation, 0);
    else
        record(CPT_KIND_QUEUE, queue, operation, has_room, queue->tx_queue_enqueued + is_stored);
}

void cpt_threadx_queue_receive(void *control_block, bool waits)
{
    const TX_QUEUE *const queue = control_block;
    const UINT level = queue->tx_queue_enqueued;
    TX_THREAD *const sender = queue->tx_queue_suspension_list;

    if (level == 0 && waits) {
        cpt_threadx_block(TX_QUEUE_SUSP, queue, CPT_OP_RECEIVE, 0);
    } else if (level != 0 && sender && sender->tx_thread_suspend_option == TX_TRUE) {
        /* The caller gets the message that is waiting to go to the front. */
        cpt_threadx_finish(sender, TX_SUCCESS);
        record(CPT_KIND_QUEUE, queue, CPT_OP_RECEIVE, true, level);
    } else {
        record(CPT_KIND_QUEUE, queue, CPT_OP_RECEIVE, level != 0, level - (level != 0));
    }
}

/* Waiting senders succeed, and their messages are discarded too. An empty queue stays as it is. */
void cpt_threadx_queue_flush(void *control_block)
{
    const TX_QUEUE *const queue = control_block;

    if (queue->tx_queue_enqueued != 0)
        cpt_threadx_finish_all(queue, TX_SUCCESS);
    record(CPT_KIND_QUEUE, queue, CPT_OP_RESET, true, 0);
}

/* --- Semaphores --- */

void cpt_threadx_semaphore_create(void *control_block)
{
    const TX_SEMAPHORE *const semaphore = control_block;

    create(CPT_KIND_SEMAPHORE, semaphore, semaphore->tx_semaphore_name, 0,
           semaphore->tx_semaphore_count);
}

void cpt_threadx_semaphore_get(void *control_block, bool waits)
{
    const TX_SEMAPHORE *const semaphore = control_block;
    const ULONG count = semaphore->tx_semaphore_count;

    if (count == 0 && waits)
        cpt_threadx_block(TX_SEMAPHORE_SUSP, semaphore, CPT_OP_TAKE, 0);
    else
        record(CPT_KIND_SEMAPHORE, semaphore, CPT_OP_TAKE, count != 0, count - (count != 0));
}

void cpt_threadx_semaphore_put(void *control_block, uintptr_t ceiling)
{
    const TX_SEMAPHORE *const semaphore = control_block;
    const ULONG count = semaphore->tx_semaphore_count;
    const bool is_awaited = semaphore->tx_semaphore_suspended_count != 0;
    const bool is_counted = !is_awaited && count < ceiling;

    record(CPT_KIND_SEMAPHORE, semaphore, CPT_OP_GIVE, is_awaited || is_counted,
           count + is_counted);
}

/* --- Mutexes. Only the outermost of an owner's nested calls is recorded. --- */

void cpt_threadx_mutex_create(void *control_block)
{
    const TX_MUTEX *const mutex = control_block;

    create(CPT_KIND_MUTEX, mutex, mutex->tx_mutex_name, 0, CPT_UNKNOWN);
}

void cpt_threadx_mutex_get(void *control_block, bool waits)
{
    const TX_MUTEX *const mutex = control_block;
    const bool is_free = mutex->tx_mutex_ownership_count == 0;
    const TX_THREAD *const caller = _tx_thread_current_ptr;
    TX_THREAD *const owner = mutex->tx_mutex_owner;

    if (!is_free && owner == caller)
        return;
    if (is_free || !waits) {
        record(CPT_KIND_MUTEX, mutex, CPT_OP_TAKE, is_free, CPT_UNKNOWN);
        return;
    }
    cpt_threadx_block(TX_MUTEX_SUSP, mutex, CPT_OP_TAKE, 0);
    /* The kernel would not report this for an owner that is not ready. */
    if (mutex->tx_mutex_inherit && owner && caller->tx_thread_priority < owner->tx_thread_priority)
        cpt_threadx_note_priority(owner, caller->tx_thread_priority);
}

/* The kernel disables preemption to put the mutexes of a thread that it terminates. */
void cpt_threadx_mutex_put(void *control_block)
{
    const TX_MUTEX *const mutex = control_block;
    const bool succeeds = mutex->tx_mutex_ownership_count != 0
        && (mutex->tx_mutex_owner == _tx_thread_current_ptr || _tx_thread_preempt_disable != 0);

    if (!succeeds || mutex->tx_mutex_ownership_count == 1)
        record(CPT_KIND_MUTEX, mutex, CPT_OP_GIVE, succeeds, CPT_UNKNOWN);
}

/* --- Event flags --- */

void cpt_threadx_flags_create(void *control_block)
{
    const TX_EVENT_FLAGS_GROUP *const group = control_block;

    create(CPT_KIND_EVENT_GROUP, group, group->tx_event_flags_group_name, 0, 0);
}

/* A clear is put off while an interrupted set is still searching the waiting threads. */
static uint32_t flags_of(const TX_EVENT_FLAGS_GROUP *group)
{
    return (uint32_t)(group->tx_event_flags_group_current
                      & ~group->tx_event_flags_group_delayed_clear);
}

void cpt_threadx_flags_get(void *control_block, uint32_t flags, unsigned option, bool waits)
{
    const uint32_t current = flags_of(control_block);
    const uint32_t found = current & flags;
    const bool succeeds = found != 0 && ((option & TX_AND) == 0 || found == flags);
    const bool clears = succeeds && (option & TX_OR_CLEAR) != 0;

    if (!succeeds && waits && flags != 0)
        cpt_threadx_block(TX_EVENT_FLAG, control_block, CPT_OP_WAIT, flags);
    else
        cpt_object_transfer(CPT_KIND_EVENT_GROUP, cpt_threadx_id(control_block), CPT_OP_WAIT,
                            succeeds ? CPT_OUTCOME_DONE : CPT_OUTCOME_FAILED,
                            clears ? current & ~flags : current, flags);
}

void cpt_threadx_flags_set(void *control_block, uint32_t flags, unsigned option)
{
    const uint32_t current = flags_of(control_block);
    const bool clears = (option & TX_AND) != 0;

    cpt_object_transfer(CPT_KIND_EVENT_GROUP, cpt_threadx_id(control_block),
                        clears ? CPT_OP_CLEAR : CPT_OP_SET, CPT_OUTCOME_DONE,
                        clears ? current & flags : current | flags, clears ? ~flags : flags);
}

#endif
