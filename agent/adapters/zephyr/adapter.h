/* SPDX-License-Identifier: MIT */
/* Declares the Zephyr adapter's internal functions. */
#ifndef CPT_ADAPTERS_ZEPHYR_ADAPTER_H
#define CPT_ADAPTERS_ZEPHYR_ADAPTER_H

#include "counterpoint/zephyr.h"

#include <zephyr/kernel.h>

#if CPT_ENABLED && !defined(CPT_ADAPTERS_ZEPHYR_HOOKS_H)
#error "The folder hooks must come before Zephyr's own tracing_user.h on the include path"
#endif

/* start.c. Starts recording on the calling CPU, if it is a secondary CPU that has just booted. */
void cpt_zephyr_join(void);

/* threads.c. Records the calling thread, which was created before recording began. */
void cpt_zephyr_adopt_current(void);

/* due_times.c. Finds the time of the kernel's ticks, which takes up to one tick. */
void cpt_zephyr_find_ticks(void);
/* Records the delay of the running thread, which is about to leave its CPU asleep. */
void cpt_zephyr_note_delay(const struct k_thread *thread);

#endif
