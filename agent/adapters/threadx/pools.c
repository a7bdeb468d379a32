/* SPDX-License-Identifier: MIT */
/* Records block pools and byte pools as heaps. */
#include "adapter.h"

#if CPT_ENABLED

void cpt_threadx_block_pool_create(void *control_block)
{
    const TX_BLOCK_POOL *const pool = control_block;

    if (CPT_RECORD_HEAP)
        cpt_object_create(CPT_KIND_HEAP, cpt_threadx_id(pool), pool->tx_block_pool_name,
                          (uintptr_t)pool->tx_block_pool_total * pool->tx_block_pool_block_size, 0);
}

void cpt_threadx_block_allocate(void *control_block, bool waits)
{
    const TX_BLOCK_POOL *const pool = control_block;
    const UINT bytes = pool->tx_block_pool_block_size;
    const bool succeeds = pool->tx_block_pool_available != 0;

    if (!succeeds && waits)
        cpt_threadx_block(TX_BLOCK_MEMORY, pool, CPT_OP_ALLOCATE, bytes);
    else
        cpt_heap_allocate(cpt_threadx_id(pool), succeeds ? CPT_OUTCOME_DONE : CPT_OUTCOME_FAILED,
                          cpt_threadx_blocks_in_use(pool) + (succeeds ? bytes : 0), bytes);
}

void cpt_threadx_block_release(void *control_block)
{
    const TX_BLOCK_POOL *const pool = control_block;
    const UINT bytes = pool->tx_block_pool_block_size;

    cpt_heap_free(cpt_threadx_id(pool), cpt_threadx_blocks_in_use(pool) - bytes, bytes);
}

void cpt_threadx_byte_pool_create(void *control_block)
{
    const TX_BYTE_POOL *const pool = control_block;

    if (CPT_RECORD_HEAP)
        cpt_object_create(CPT_KIND_HEAP, cpt_threadx_id(pool), pool->tx_byte_pool_name,
                          pool->tx_byte_pool_size, cpt_threadx_bytes_in_use(pool));
}

/* After a search that another thread has disturbed, the kernel searches again. */
void cpt_threadx_byte_allocate(void *control_block, void *memory, uint32_t bytes, bool waits)
{
    const TX_BYTE_POOL *const pool = control_block;
    const uintptr_t interrupts = cpt_port_lock();

    if (memory || (!waits && pool->tx_byte_pool_owner == _tx_thread_current_ptr))
        cpt_heap_allocate(cpt_threadx_id(pool), memory ? CPT_OUTCOME_DONE : CPT_OUTCOME_FAILED,
                          cpt_threadx_bytes_in_use(pool), bytes);
    cpt_port_unlock(interrupts);
}

/* A block's header begins with the address of the next block. The level counts headers too. */
void cpt_threadx_byte_release(void *control_block, void *memory)
{
    const size_t header_bytes = sizeof(UCHAR *) + sizeof(ALIGN_TYPE);
    UCHAR *const *const header = (void *)((UCHAR *)memory - header_bytes);
    const uintptr_t bytes = (uintptr_t)(*header - (UCHAR *)memory);

    cpt_heap_free(cpt_threadx_id(control_block),
                  cpt_threadx_bytes_in_use(control_block) - bytes - header_bytes, bytes);
}

#endif
