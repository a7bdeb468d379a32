/* SPDX-License-Identifier: MIT */
/* Every cpt_ call in this file is a hook that another kernel needs in the same place. */
#include "kernel/kernel.h"

#include "boards/board.h"

#include <counterpoint/agent.h>

#define MAX_TASKS 8u
#define STACK_BYTES 4096u
#define TICK_ISR 0u

struct task {
    void *stack_pointer;
    const struct task_config *config;
    struct task *less_urgent;
    struct mutex *awaited;
    cpt_id id;
    uint32_t unfinished_jobs;
    uint32_t ticks_to_activation;
};

struct scheduler {
    struct task *most_urgent;
    /* These differ only between the choice of a task and the swap of stacks. */
    struct task *chosen;
    struct task *loaded;
    volatile uint32_t ticks_left;
    unsigned task_count;
    struct task idle;
    struct task tasks[MAX_TASKS];
    uint64_t stacks[MAX_TASKS][STACK_BYTES / sizeof(uint64_t)];
};

static struct scheduler schedulers[BOARD_CORES];

static struct scheduler *this_core(void)
{
    return &schedulers[BOARD_CORES > 1 ? board_core() : 0];
}

static uint32_t clocks_a_tick(void)
{
    return board_clock_hz() / KERNEL_TICK_HZ;
}

/* --- Scheduling --- */

static struct task *most_urgent_ready(struct scheduler *core)
{
    for (struct task *task = core->most_urgent; task; task = task->less_urgent) {
        if (task->unfinished_jobs > 0 && !task->awaited)
            return task;
    }
    return &core->idle;
}

/* Gives the core to the most urgent ready task. Returns false if the running task continues. */
static bool choose(struct scheduler *core, enum cpt_reason reason)
{
    struct task *const next = most_urgent_ready(core);

    /* A switch is reported even if the task runs its next job at once, since that ends a job. */
    if (next == core->chosen && reason == CPT_PREEMPTED)
        return false;

    core->chosen = next;
    if (next == &core->idle)
        cpt_idle(reason);
    else
        cpt_task_switch(next->id, reason);
    return true;
}

static void reschedule(struct scheduler *core, enum cpt_reason reason)
{
    if (choose(core, reason))
        board_yield();
}

void *kernel_swap_stacks(void *saved)
{
    struct scheduler *const core = this_core();

    core->loaded->stack_pointer = saved;
    core->loaded = core->chosen;
    return core->loaded->stack_pointer;
}

static void activate_due_tasks(struct scheduler *core)
{
    for (struct task *task = core->most_urgent; task; task = task->less_urgent) {
        if (task->ticks_to_activation == 0) {
            task->ticks_to_activation = task->config->period;
            ++task->unfinished_jobs;
            cpt_task_activate(task->id);
        }
        --task->ticks_to_activation;
    }
}

void kernel_tick(void)
{
    struct scheduler *const core = this_core();

    /* The hooks come first and last, so that the task is charged as little as possible. */
    cpt_isr_enter(TICK_ISR);
    if (core->ticks_left > 0) {
        --core->ticks_left;
        activate_due_tasks(core);
        choose(core, CPT_PREEMPTED);
    }
    cpt_isr_exit();
}

/* --- Tasks --- */

static void run_jobs(void)
{
    struct scheduler *const core = this_core();
    struct task *const self = core->loaded;

    for (;;) {
        self->config->job();

        const uintptr_t interrupts = board_mask_interrupts();
        --self->unfinished_jobs;
        reschedule(core, CPT_FINISHED);
        board_restore_interrupts(interrupts);
    }
}

static void insert_by_priority(struct scheduler *core, struct task *task)
{
    struct task **link = &core->most_urgent;

    while (*link && (*link)->config->priority >= task->config->priority)
        link = &(*link)->less_urgent;
    task->less_urgent = *link;
    *link = task;
}

bool kernel_add_task(const struct task_config *config)
{
    struct scheduler *const core = this_core();

    if (core->task_count == MAX_TASKS)
        return false;

    const unsigned index = core->task_count++;
    struct task *const task = &core->tasks[index];
    task->config = config;
    task->id = board_core() * MAX_TASKS + index;
    task->ticks_to_activation = config->offset;
    task->stack_pointer = board_new_context(core->stacks[index], STACK_BYTES, run_jobs);
    insert_by_priority(core, task);

    const uint64_t tick = clocks_a_tick();
    cpt_task_create(task->id, config->name, config->priority);
    cpt_task_timing(task->id, config->period * tick, config->deadline * tick);
    return true;
}

void kernel_run(uint32_t ticks)
{
    struct scheduler *const core = this_core();

    core->ticks_left = ticks;
    core->chosen = core->loaded = &core->idle;
    cpt_isr_name(TICK_ISR, "Tick", 0);
    cpt_idle(CPT_PREEMPTED); /* Until the first switch, the viewer cannot know what runs. */

    board_start_tick(clocks_a_tick());
    board_unmask_interrupts();
    while (core->ticks_left > 0)
        board_wait_for_interrupt();
    board_mask_interrupts();
}

/* --- Mutexes --- */

void mutex_lock(struct mutex *mutex)
{
    const uintptr_t interrupts = board_mask_interrupts();
    struct scheduler *const core = this_core();

    if (mutex->owner) {
        core->chosen->awaited = mutex; /* mutex_unlock() will pass the mutex to this task. */
        reschedule(core, CPT_BLOCKED);
    } else {
        mutex->owner = core->chosen;
    }
    board_restore_interrupts(interrupts);
}

void mutex_unlock(struct mutex *mutex)
{
    const uintptr_t interrupts = board_mask_interrupts();
    struct scheduler *const core = this_core();
    struct task *heir = core->most_urgent;

    while (heir && heir->awaited != mutex)
        heir = heir->less_urgent;
    mutex->owner = heir;
    if (heir) {
        heir->awaited = NULL;
        cpt_task_ready(heir->id);
        reschedule(core, CPT_PREEMPTED);
    }
    board_restore_interrupts(interrupts);
}
