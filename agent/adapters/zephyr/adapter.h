/* SPDX-License-Identifier: MIT */
/* What the Zephyr adapter's source files offer each other. */
#ifndef CPT_ADAPTERS_ZEPHYR_ADAPTER_H
#define CPT_ADAPTERS_ZEPHYR_ADAPTER_H

#include "counterpoint/zephyr.h"

#include <zephyr/kernel.h>

/* start.c. Starts the calling CPU's recording, if it is a secondary one that has just come up. */
void cpt_zephyr_join(void);

/* threads.c. Tells of the calling thread, which was made before recording began. */
void cpt_zephyr_adopt_current(void);

/* mutexes.c. Records the wait and returns true if `thread` is pending on a mutex. */
bool cpt_zephyr_note_mutex_wait(const struct k_thread *thread);

#endif
