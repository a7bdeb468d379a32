/* SPDX-License-Identifier: MIT */
/* A small preemptive kernel with fixed priorities and two kinds of task: those that it activates
 * periodically, as OSEK does, and those that loop, as under FreeRTOS. Each core schedules its own
 * tasks, and every function acts on the calling core. */
#ifndef EXAMPLE_KERNEL_H
#define EXAMPLE_KERNEL_H

#include <stdbool.h>
#include <stdint.h>

#define KERNEL_TICK_HZ 2000u

/* Times are in ticks. */
struct task_config {
    const char *name;
    /* Called once for each activation. If `period` is 0, it is called once and must loop. */
    void (*job)(void);
    /* Higher is more urgent. */
    int32_t priority;
    uint32_t period;
    uint32_t deadline;
    /* Delays the first activation, or the start of the loop. */
    uint32_t offset;
};

/* A mutex serves the tasks of one core, without priority inheritance. Zeroed, it is unlocked. */
struct mutex {
    struct task *owner;
};

#define QUEUE_CAPACITY 4u

/* A queue serves the tasks of one core. Zeroed, it is empty. */
struct queue {
    uint32_t messages[QUEUE_CAPACITY];
    uint32_t sent;
    uint32_t received;
};

/* Call before kernel_run(). `config` must outlive the run. Returns false if no room is left. */
bool kernel_add_task(const struct task_config *config);

/* Activates tasks for `ticks` ticks, with the caller as the idle loop. Returns, with interrupts
 * masked, when no task is ready any more. */
void kernel_run(uint32_t ticks);

void mutex_lock(struct mutex *mutex);
void mutex_unlock(struct mutex *mutex);

/* --- For tasks that loop --- */

uint32_t kernel_now(void);
/* Only the first core's tasks may call these two, since the agent follows only that core's tick. */
void kernel_delay(uint32_t ticks);
/* Adds `period` to `*due`, and sleeps until then. Returns at once if that tick has passed. */
void kernel_await_period(uint32_t *due, uint32_t period);

void queue_name(struct queue *queue, const char *name);
/* Returns false if the queue is full. */
bool queue_send(struct queue *queue, uint32_t message);
/* Waits until there is a message. */
uint32_t queue_receive(struct queue *queue);

/* --- For the board, which calls both with interrupts masked --- */

void kernel_tick(void);

/* Takes the stack pointer of the context just saved, and returns the stack pointer to restore. */
void *kernel_swap_stacks(void *saved);

#endif
