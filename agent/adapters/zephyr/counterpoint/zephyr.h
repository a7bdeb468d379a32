/* SPDX-License-Identifier: MIT */
/* The module records by itself. A Zephyr application may add these calls. An object's id is its
 * address, so cpt_object_name() can name it. */
#ifndef COUNTERPOINT_ZEPHYR_H
#define COUNTERPOINT_ZEPHYR_H

#include <counterpoint/agent.h>

#ifdef __cplusplus
extern "C" {
#endif

struct k_mutex;
struct k_thread;

/* Returns the thread's id, for cpt_task_timing() and similar functions. */
cpt_id cpt_zephyr_thread_id(const struct k_thread *thread);

static inline void cpt_zephyr_mutex_name(struct k_mutex *mutex, const char *name)
{
    cpt_mutex_name((cpt_id)mutex, name);
}

/* Records the high-water mark of each thread's stack. Needs CONFIG_COUNTERPOINT_STACKS. */
void cpt_zephyr_record_stacks(void);

#ifdef __cplusplus
}
#endif

#if !CPT_ENABLED
#define cpt_zephyr_thread_id(thread) CPT_ANSWER(cpt_zephyr_thread_id(thread), 0u)
#define cpt_zephyr_mutex_name(...) CPT_NOTHING(cpt_zephyr_mutex_name(__VA_ARGS__))
#endif
#if !CPT_ENABLED || !defined(CONFIG_COUNTERPOINT_STACKS)
#define cpt_zephyr_record_stacks() ((void)0)
#endif

#endif
