/* SPDX-License-Identifier: MIT */
/* Records the high-water marks of stacks, which ThreadX fills with a pattern. */
#include "adapter.h"

#if CPT_ENABLED

void cpt_threadx_follow_stack(TX_THREAD *thread)
{
    struct cpt_threadx_thread *const own = &thread->tx_thread_counterpoint;
    const uintptr_t start = (uintptr_t)thread->tx_thread_stack_start;
    const uintptr_t mark = (uintptr_t)thread->tx_thread_stack_highest_ptr;
    const uint32_t unused = mark > start ? (uint32_t)(mark - start) : 0;

    if (own->exists && unused != own->stack_unused) {
        own->stack_unused = unused;
        cpt_stack_unused(cpt_threadx_id(thread), unused);
    }
}

#if CPT_RECORD_STACKS && !defined(TX_DISABLE_STACK_FILLING)

/* Returns the thread at that place in the order of creation, or null. */
static const TX_THREAD *thread_at(ULONG index)
{
    const TX_THREAD *thread = index < _tx_thread_created_count ? _tx_thread_created_ptr : NULL;

    for (; thread && index > 0; --index)
        thread = thread->tx_thread_created_next;
    return thread;
}

/* Returns false if there is no such thread. TX_STACK_FILL may use the name `thread_ptr`. */
static bool record_stack(ULONG index)
{
    uintptr_t interrupts = cpt_port_lock();
    const TX_THREAD *const thread_ptr = thread_at(index);
    const volatile UCHAR *const start = thread_ptr ? thread_ptr->tx_thread_stack_start : NULL;
    const ULONG size = thread_ptr ? thread_ptr->tx_thread_stack_size : 0;
    const UCHAR fill = thread_ptr ? (UCHAR)TX_STACK_FILL : 0;
    ULONG unused = 0;

    cpt_port_unlock(interrupts);
    while (unused < size && start[unused] == fill)
        ++unused;

    interrupts = cpt_port_lock();
    /* The thread may have been deleted meanwhile. */
    if (thread_ptr && thread_ptr == thread_at(index) && thread_ptr->tx_thread_stack_start == start
        && thread_ptr->tx_thread_counterpoint.exists)
        cpt_stack_unused(cpt_threadx_id(thread_ptr), unused);
    cpt_port_unlock(interrupts);
    return thread_ptr != NULL;
}

void cpt_threadx_record_stacks(void)
{
    for (ULONG index = 0; record_stack(index);)
        ++index;
}

#else

void cpt_threadx_record_stacks(void) {}

#endif

#endif
