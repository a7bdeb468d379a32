/* SPDX-License-Identifier: MIT */
/* Connects the parts of the Linux port. The functions act on the calling thread. */
#ifndef CPT_PORTS_LINUX_SCHEDULER_H
#define CPT_PORTS_LINUX_SCHEDULER_H

#include <stdbool.h>
#include <stdint.h>

/* thread.c. cpt_linux_hook_time() returns the time of the current hook, or 0 outside one. */
uint64_t cpt_linux_hook_time(void);
uint64_t cpt_linux_monotonic(void);

/* scheduler.c. These need an attached thread that holds its lock. The first two return a time up to
 * which all that the scheduler did to the thread is recorded, or 0 if nothing is being recorded. */
uint64_t cpt_scheduler_start(void);
uint64_t cpt_scheduler_catch_up(void);
/* Adds some of cpt_wire_thread_flags to what the catalog says of the thread. */
void cpt_scheduler_describe(unsigned flags);

/* The child of a fork() has the files, but not the mapping. */
void cpt_scheduler_close(unsigned core, bool forked);

/* loop.c. Ends the thread's job and its own task, if it has them. */
void cpt_linux_end_task(void);

#endif
