/* SPDX-License-Identifier: MIT */
/* Declares what the ThreadX adapter's sources share. Call these with interrupts masked. */
#ifndef CPT_ADAPTERS_THREADX_ADAPTER_H
#define CPT_ADAPTERS_THREADX_ADAPTER_H

#include "../../src/state.h"

#if CPT_ENABLED

#define TX_SOURCE_CODE
#include "tx_api.h"

#include "tx_initialize.h"
#include "tx_thread.h"
#include "tx_timer.h"

#ifndef COUNTERPOINT_THREADX_H
#error                                                                                             \
    "End tx_user.h with #include <counterpoint/threadx.h>, and define TX_INCLUDE_USER_DEFINE_FILE"
#endif
#ifdef TX_MISRA_ENABLE
#error "TX_MISRA_ENABLE replaces the trace macro that the adapter needs"
#endif
#ifdef TX_THREAD_SMP_MAX_CORES
#error "The adapter does not support ThreadX SMP"
#endif

/* Control blocks lie near the kernel's variables, so this makes an id shorter than an address. */
static inline cpt_id cpt_threadx_short_id(const void *control_block)
{
    return ((uintptr_t)control_block ^ (uintptr_t)&_tx_thread_created_ptr) >> 2;
}
#define cpt_threadx_id(control_block) cpt_threadx_short_id(control_block)

/* Returns whether the class of records that has this kind of object is compiled in. */
static inline bool cpt_threadx_records(enum cpt_kind kind)
{
    return (kind == CPT_KIND_HEAP && CPT_RECORD_HEAP) || (kind == CPT_KIND_TIMER && CPT_RECORD_WORK)
        || (kind != CPT_KIND_HEAP && CPT_RECORD_OBJECTS);
}

/* threads.c. Notes why the running thread is about to leave the core. */
void cpt_threadx_begin_wait(enum cpt_reason reason);
void cpt_threadx_note_priority(TX_THREAD *thread, UINT priority);

/* waits.c. Records that the running thread blocks on `object`, and goes into `state`. */
void cpt_threadx_block(UINT state, const void *object, enum cpt_operation operation,
                       uint32_t amount);
/* Records the result of the thread's blocked operation. */
void cpt_threadx_finish(TX_THREAD *thread, UINT status);
/* As cpt_threadx_finish(), for all that blocked on `object`. Those that still wait get `status`. */
void cpt_threadx_finish_all(const void *object, UINT status);

static inline bool cpt_threadx_awaits_input(const TX_THREAD *thread)
{
    const struct cpt_threadx_thread *const own = &thread->tx_thread_counterpoint;

    return own->awaited_state == TX_SEMAPHORE_SUSP || own->awaited_state == TX_EVENT_FLAG
        || own->operation == CPT_OP_RECEIVE;
}

static inline uintptr_t cpt_threadx_blocks_in_use(const TX_BLOCK_POOL *pool)
{
    return (uintptr_t)(pool->tx_block_pool_total - pool->tx_block_pool_available)
        * pool->tx_block_pool_block_size;
}

static inline uintptr_t cpt_threadx_bytes_in_use(const TX_BYTE_POOL *pool)
{
    return pool->tx_byte_pool_size - pool->tx_byte_pool_available;
}

/* timers.c. An ISR calls these at its entry and exit, to find out whether it brought a tick. */
void cpt_threadx_watch_ticks(void);
void cpt_threadx_follow_ticks(void);

/* stacks.c. Records the mark that the kernel's own stack checking has found, if it has moved. */
void cpt_threadx_follow_stack(TX_THREAD *thread);

#endif

#endif
