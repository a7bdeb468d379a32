/* SPDX-License-Identifier: MIT */
/* Declares the Zephyr adapter's internal functions. */
#ifndef CPT_ADAPTERS_ZEPHYR_ADAPTER_H
#define CPT_ADAPTERS_ZEPHYR_ADAPTER_H

#include "counterpoint/zephyr.h"

#include <zephyr/kernel.h>

/* start.c. Starts recording on the calling CPU, if it is a secondary CPU that has just booted. */
void cpt_zephyr_join(void);

/* threads.c. Records the calling thread, which was created before recording began. */
void cpt_zephyr_adopt_current(void);

/* mutexes.c. Records the wait and returns true if `thread` is pending on a mutex. */
bool cpt_zephyr_note_mutex_wait(const struct k_thread *thread);

#endif
