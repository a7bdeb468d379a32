/* SPDX-License-Identifier: MIT */
/* Starts recording at boot, as Kconfig says. */
#include "adapter.h"

#include <zephyr/init.h>
#include <zephyr/sys/printk.h>

#if CPT_ENABLED

#if defined(CONFIG_COUNTERPOINT_STREAM)
#define MODE CPT_STREAM
#elif defined(CONFIG_COUNTERPOINT_STOP_WHEN_FULL)
#define MODE CPT_STOP_WHEN_FULL
#else
#define MODE CPT_OVERWRITE
#endif

/* This is not static, so that a debugger can dump it by name. */
__noinit uint8_t cpt_zephyr_memory[CONFIG_COUNTERPOINT_MEMORY_BYTES];

static bool yet_to_start[CPT_CORES];

static void count_events(bool may_print)
{
    char names[] = CONFIG_COUNTERPOINT_EVENTS " ";
    const char *name = names;

    for (char *at = names; *at != '\0'; ++at) {
        if (*at != ' ')
            continue;
        *at = '\0';
        const int result = name != at ? cpt_count_named(name) : 0;
        if (result != 0 && may_print)
            printk("counterpoint: cannot count %s (%d)\n", name, result);
        name = at + 1;
    }
}

void cpt_zephyr_join(void)
{
    if (yet_to_start[_current_cpu->id]) {
        yet_to_start[_current_cpu->id] = false;
        count_events(false); /* Do not print in the middle of a switch. */
        cpt_start();
    }
}

/* No hook runs for an object that is defined statically. */
static void declare_capacities(void)
{
#ifdef CONFIG_COUNTERPOINT_OBJECTS
    STRUCT_SECTION_FOREACH (k_msgq, msgq)
        cpt_object_name(CPT_KIND_QUEUE, (cpt_id)msgq, NULL, msgq->max_msgs);
    STRUCT_SECTION_FOREACH (k_pipe, pipe)
        cpt_object_name(CPT_KIND_STREAM_BUFFER, (cpt_id)pipe, NULL,
                        ring_buf_capacity_get(&pipe->buf));
#endif
#ifdef CONFIG_COUNTERPOINT_HEAPS
    STRUCT_SECTION_FOREACH (k_mem_slab, slab)
        cpt_object_name(CPT_KIND_HEAP, (cpt_id)slab, NULL, CPT_ZEPHYR_SLAB_BYTES(slab, num_blocks));
    STRUCT_SECTION_FOREACH (k_heap, heap) {
        if (heap->heap.heap) /* Under demand paging, some are set up later. */
            cpt_object_name(CPT_KIND_HEAP, (cpt_id)heap, NULL, cpt_zephyr_heap_size(heap));
    }
#endif
}

/* POST_KERNEL is the first level at which the system timer is sure to run. */
static int start_at_boot(void)
{
    const struct cpt_setup setup = {
        .memory = cpt_zephyr_memory,
        .bytes = sizeof cpt_zephyr_memory,
        .mode = MODE,
        .simulated = IS_ENABLED(CONFIG_QEMU_TARGET) || IS_ENABLED(CONFIG_ARCH_POSIX),
    };
    const int result = cpt_init(&setup);

    if (result != 0) {
        printk("counterpoint: CONFIG_COUNTERPOINT_MEMORY_BYTES is too small\n");
        return result;
    }
    count_events(true);
    cpt_start();
    cpt_zephyr_adopt_current();
    declare_capacities();
#ifdef CONFIG_COUNTERPOINT_DUE_TIMES
    cpt_zephyr_find_ticks();
#endif
    for (unsigned cpu = 1; cpu < CPT_CORES; ++cpu)
        yet_to_start[cpu] = true;
    return 0;
}

SYS_INIT(start_at_boot, POST_KERNEL, 0);

#endif
