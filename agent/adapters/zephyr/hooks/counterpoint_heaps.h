/* SPDX-License-Identifier: MIT */
/* Defines Zephyr's hooks for slabs and heaps. `bytes` and `size` are the arguments of the kernel's
 * functions, which the hooks are not given. */
#ifndef CPT_ADAPTERS_ZEPHYR_HOOKS_HEAPS_H
#define CPT_ADAPTERS_ZEPHYR_HOOKS_HEAPS_H

#ifdef CONFIG_COUNTERPOINT_HEAPS

#undef sys_port_trace_k_mem_slab_init
#undef sys_port_trace_k_mem_slab_alloc_blocking
#undef sys_port_trace_k_mem_slab_alloc_exit
#undef sys_port_trace_k_mem_slab_free_exit
#define CPT_ZEPHYR_SLAB_BYTES(slab, blocks) ((slab)->info.blocks * (slab)->info.block_size)
#define CPT_ZEPHYR_SLAB(slab, outcome)                                                             \
    cpt_heap_allocate((cpt_id)(slab), outcome, CPT_ZEPHYR_SLAB_BYTES(slab, num_used),              \
                      (slab)->info.block_size)
#define sys_port_trace_k_mem_slab_init(slab, ret)                                                  \
    ((ret) == 0 ? cpt_object_create(CPT_KIND_HEAP, (cpt_id)(slab), NULL,                           \
                                    CPT_ZEPHYR_SLAB_BYTES(slab, num_blocks), 0)                    \
                : (void)0)
#define sys_port_trace_k_mem_slab_alloc_blocking(slab, timeout)                                    \
    (CPT_ZEPHYR_SLAB(slab, CPT_OUTCOME_BLOCKED), cpt_zephyr_block())
#define sys_port_trace_k_mem_slab_alloc_exit(slab, timeout, ret)                                   \
    CPT_ZEPHYR_SLAB(slab, CPT_ZEPHYR_ERRNO(ret))
#define sys_port_trace_k_mem_slab_free_exit(slab)                                                  \
    cpt_heap_free((cpt_id)(slab), CPT_ZEPHYR_SLAB_BYTES(slab, num_used), (slab)->info.block_size)

#undef sys_port_trace_k_heap_init
#undef sys_port_trace_k_heap_alloc_helper_blocking
#undef sys_port_trace_k_heap_alloc_exit
#undef sys_port_trace_k_heap_aligned_alloc_exit
#undef sys_port_trace_k_heap_realloc_exit
#undef sys_port_trace_k_heap_free
#undef sys_port_trace_k_heap_sys_k_malloc_exit
#undef sys_port_trace_k_heap_sys_k_aligned_alloc_exit
#undef sys_port_trace_k_heap_sys_k_realloc_exit
#define CPT_ZEPHYR_HEAP(heap, outcome, amount)                                                     \
    cpt_heap_allocate((cpt_id)(heap), outcome, cpt_zephyr_heap_used(heap), amount)
#define sys_port_trace_k_heap_init(heap)                                                           \
    cpt_object_create(CPT_KIND_HEAP, (cpt_id)(heap), NULL, cpt_zephyr_heap_size(heap), 0)
#define sys_port_trace_k_heap_alloc_helper_blocking(heap, timeout)                                 \
    (CPT_ZEPHYR_HEAP(heap, CPT_OUTCOME_BLOCKED, bytes), cpt_zephyr_block())
#define sys_port_trace_k_heap_alloc_exit(heap, timeout, ret)                                       \
    CPT_ZEPHYR_HEAP(heap, CPT_ZEPHYR_WORKED(ret, timeout), bytes)
#define sys_port_trace_k_heap_aligned_alloc_exit(heap, timeout, ret)                               \
    sys_port_trace_k_heap_alloc_exit(heap, timeout, ret)
#define sys_port_trace_k_heap_realloc_exit(heap, ptr, bytes, timeout, ret)                         \
    CPT_ZEPHYR_HEAP(heap, CPT_ZEPHYR_WORKED((ret) || (bytes) == 0, timeout), bytes)
#define sys_port_trace_k_heap_free(heap)                                                           \
    cpt_heap_free((cpt_id)(heap), cpt_zephyr_heap_used(heap), CPT_UNKNOWN)
#define sys_port_trace_k_heap_sys_k_malloc_exit(heap, ret)                                         \
    CPT_ZEPHYR_HEAP(heap, (ret) ? CPT_OUTCOME_DONE : CPT_OUTCOME_FAILED, size)
#define sys_port_trace_k_heap_sys_k_aligned_alloc_exit(heap, ret)                                  \
    sys_port_trace_k_heap_sys_k_malloc_exit(heap, ret)
#define sys_port_trace_k_heap_sys_k_realloc_exit(heap, ptr, ret)                                   \
    sys_port_trace_k_heap_sys_k_malloc_exit(heap, ret)

#endif
#endif
