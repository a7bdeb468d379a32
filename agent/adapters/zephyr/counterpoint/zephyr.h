/* SPDX-License-Identifier: MIT */
/* What a Zephyr application may add to the threads and ISRs that the module records by itself. */
#ifndef COUNTERPOINT_ZEPHYR_H
#define COUNTERPOINT_ZEPHYR_H

#include <counterpoint/agent.h>

#ifdef __cplusplus
extern "C" {
#endif

struct k_mutex;
struct k_thread;

/* The id that cpt_task_timing() and the like need. */
cpt_id cpt_zephyr_thread_id(const struct k_thread *thread);

/* Needs CONFIG_COUNTERPOINT_MUTEXES. */
void cpt_zephyr_mutex_name(struct k_mutex *mutex, const char *name);

#ifdef __cplusplus
}
#endif

#if !CPT_ENABLED
#define cpt_zephyr_thread_id(thread) CPT_ANSWER(cpt_zephyr_thread_id(thread), 0u)
#endif
#if !CPT_ENABLED || !defined(CONFIG_COUNTERPOINT_MUTEXES)
#define cpt_zephyr_mutex_name(...) (0 ? cpt_zephyr_mutex_name(__VA_ARGS__) : (void)0)
#endif

#endif
