/* SPDX-License-Identifier: MIT */
/* A small preemptive kernel with fixed priorities and periodic tasks. Each core schedules its own
 * tasks, and every function acts on the calling core. */
#ifndef EXAMPLE_KERNEL_H
#define EXAMPLE_KERNEL_H

#include <stdbool.h>
#include <stdint.h>

#define KERNEL_TICK_HZ 2000u

/* Times are in ticks. */
struct task_config {
    const char *name;
    /* Called once for each activation. */
    void (*job)(void);
    /* Higher is more urgent. */
    int32_t priority;
    uint32_t period;
    uint32_t deadline;
    /* Delays the first activation. */
    uint32_t offset;
};

/* A mutex serves the tasks of one core, without priority inheritance. Zeroed, it is unlocked. */
struct mutex {
    struct task *owner;
};

/* Call before kernel_run(). `config` must outlive the run. Returns false if no room is left. */
bool kernel_add_task(const struct task_config *config);

/* Activates tasks for `ticks` ticks, with the caller as the idle loop. Returns, with interrupts
 * masked, when the last job has finished. */
void kernel_run(uint32_t ticks);

void mutex_lock(struct mutex *mutex);
void mutex_unlock(struct mutex *mutex);

/* --- For the board, which calls both with interrupts masked --- */

void kernel_tick(void);

/* Takes the stack pointer of the context just saved, and returns the stack pointer to restore. */
void *kernel_swap_stacks(void *saved);

#endif
