/* SPDX-License-Identifier: MIT */
/* Records the high-water marks of stacks. That takes a search of each, so no hook does it. */
#include "adapter.h"

#if CPT_ENABLED && defined(CONFIG_COUNTERPOINT_STACKS)

static void record_stack(const struct k_thread *thread, void *unused_context)
{
    size_t unused;

    (void)unused_context;
    if (thread->base.prio != K_IDLE_PRIO && k_thread_stack_space_get(thread, &unused) == 0)
        cpt_stack_unused(cpt_zephyr_thread_id(thread), unused);
}

void cpt_zephyr_record_stacks(void)
{
    k_thread_foreach_unlocked(record_stack, NULL);
}

#if CONFIG_COUNTERPOINT_STACKS_MS > 0
/* The idle thread's stack is about the least that the architecture needs. */
#define OWN_STACK_BYTES (CONFIG_IDLE_STACK_SIZE + 768)

static void watch_stacks(void *first, void *second, void *third)
{
    (void)first, (void)second, (void)third;
    for (;;) {
        k_msleep(CONFIG_COUNTERPOINT_STACKS_MS);
        cpt_zephyr_record_stacks();
    }
}

K_THREAD_DEFINE(cpt_stacks, OWN_STACK_BYTES, watch_stacks, NULL, NULL, NULL,
                K_LOWEST_APPLICATION_THREAD_PRIO, 0, 0);
#endif

#endif
