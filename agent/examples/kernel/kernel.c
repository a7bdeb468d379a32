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
    const void *awaited; /* A mutex, a queue, or the scheduler's `now`. */
    cpt_id id;
    uint32_t unfinished_jobs;
    uint32_t next_tick; /* When the task is next activated, or when its sleep ends. */
};

struct scheduler {
    struct task *most_urgent;
    /* These differ only between the choice of a task and the swap of stacks. */
    struct task *chosen;
    struct task *loaded;
    volatile uint32_t ticks_left;
    uint32_t now; /* The first tick is number 1. */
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

static void wake(struct task *task)
{
    task->awaited = NULL;
    cpt_task_ready(task->id);
}

/* Wakes the most urgent task that waits for `object`. Returns that task, or null. */
static struct task *wake_waiter(struct scheduler *core, const void *object)
{
    struct task *task = core->most_urgent;

    while (task && task->awaited != object)
        task = task->less_urgent;
    if (task)
        wake(task);
    return task;
}

static void release_due_tasks(struct scheduler *core)
{
    for (struct task *task = core->most_urgent; task; task = task->less_urgent) {
        if (task->next_tick != core->now)
            continue;
        if (task->config->period != 0) {
            task->next_tick += task->config->period;
            ++task->unfinished_jobs;
            cpt_task_activate(task->id);
        } else if (task->awaited == &core->now) {
            wake(task);
        }
    }
}

void kernel_tick(void)
{
    struct scheduler *const core = this_core();

    /* The hooks come first and last, so that the task is charged as little as possible. */
    cpt_isr_enter(TICK_ISR);
    if (core->ticks_left > 0) {
        --core->ticks_left;
        ++core->now;
        if (core == schedulers)
            cpt_os_tick(core->now, KERNEL_TICK_HZ);
        release_due_tasks(core);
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
    task->next_tick = config->offset + 1;
    if (config->period == 0) {
        task->unfinished_jobs = 1;
        task->awaited = &core->now;
    }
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

    mutex->owner = wake_waiter(core, mutex);
    reschedule(core, CPT_PREEMPTED);
    board_restore_interrupts(interrupts);
}

/* --- Time. The kernel says what each wait is for, and the viewer finds the jobs. --- */

uint32_t kernel_now(void)
{
    return this_core()->now;
}

static void sleep_until(struct scheduler *core, uint32_t tick)
{
    core->chosen->awaited = &core->now;
    core->chosen->next_tick = tick;
    reschedule(core, CPT_FINISHED);
}

void kernel_delay(uint32_t ticks)
{
    const uintptr_t interrupts = board_mask_interrupts();
    struct scheduler *const core = this_core();

    if (ticks > 0) {
        cpt_task_delay(cpt_os_tick_time(core->now + ticks));
        sleep_until(core, core->now + ticks);
    }
    board_restore_interrupts(interrupts);
}

void kernel_await_period(uint32_t *due, uint32_t period)
{
    const uintptr_t interrupts = board_mask_interrupts();
    struct scheduler *const core = this_core();
    const bool blocks = core->now - *due < period;

    *due += period;
    cpt_task_await_period(cpt_os_tick_time(*due), cpt_os_tick_span(period), blocks);
    if (blocks)
        sleep_until(core, *due);
    board_restore_interrupts(interrupts);
}

/* --- Queues --- */

static uint32_t level_of(const struct queue *queue)
{
    return queue->sent - queue->received;
}

static void record(const struct queue *queue, enum cpt_operation operation,
                   enum cpt_outcome outcome)
{
    cpt_object_operation(CPT_KIND_QUEUE, (cpt_id)queue, operation, outcome, level_of(queue));
}

void queue_name(struct queue *queue, const char *name)
{
    cpt_object_create(CPT_KIND_QUEUE, (cpt_id)queue, name, QUEUE_CAPACITY, level_of(queue));
}

bool queue_send(struct queue *queue, uint32_t message)
{
    const uintptr_t interrupts = board_mask_interrupts();
    struct scheduler *const core = this_core();
    const bool has_room = level_of(queue) < QUEUE_CAPACITY;

    if (has_room)
        queue->messages[queue->sent++ % QUEUE_CAPACITY] = message;
    record(queue, CPT_OP_SEND, has_room ? CPT_OUTCOME_DONE : CPT_OUTCOME_FAILED);
    if (wake_waiter(core, queue))
        reschedule(core, CPT_PREEMPTED);
    board_restore_interrupts(interrupts);
    return has_room;
}

uint32_t queue_receive(struct queue *queue)
{
    uintptr_t interrupts = board_mask_interrupts();
    struct scheduler *const core = this_core();

    while (level_of(queue) == 0) {
        record(queue, CPT_OP_RECEIVE, CPT_OUTCOME_BLOCKED);
        core->chosen->awaited = queue;
        reschedule(core, CPT_FINISHED);
        board_restore_interrupts(interrupts); /* On some boards the switch happens only here. */
        interrupts = board_mask_interrupts();
    }

    const uint32_t message = queue->messages[queue->received++ % QUEUE_CAPACITY];
    record(queue, CPT_OP_RECEIVE, CPT_OUTCOME_DONE);
    board_restore_interrupts(interrupts);
    return message;
}
