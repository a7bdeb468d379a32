/* SPDX-License-Identifier: MIT */
/* The module records threads and ISRs by itself. A Zephyr application may add these calls. */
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

/* Names a mutex. Does nothing without CONFIG_COUNTERPOINT_MUTEXES. */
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
