/* SPDX-License-Identifier: MIT */
/* Reads how full a heap is, from counts that Zephyr keeps as it allocates. */
#include "adapter.h"

#if CPT_ENABLED && defined(CONFIG_COUNTERPOINT_HEAPS)

static struct sys_memory_stats stats_of(struct k_heap *heap)
{
    struct sys_memory_stats stats = {0};

    sys_heap_runtime_stats_get(&heap->heap, &stats);
    return stats;
}

uintptr_t cpt_zephyr_heap_used(struct k_heap *heap)
{
    return stats_of(heap).allocated_bytes;
}

uintptr_t cpt_zephyr_heap_size(struct k_heap *heap)
{
    const struct sys_memory_stats stats = stats_of(heap);

    return stats.allocated_bytes + stats.free_bytes;
}

#endif
