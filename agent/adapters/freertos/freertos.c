/* SPDX-License-Identifier: MIT */
/* Translates FreeRTOS's hooks into the agent's. The kernel holds its lock when it calls the task
 * hooks, and only that lock protects one core's access to another core's state. */
#include "../../src/state.h"

#if CPT_ENABLED

#include "counterpoint/freertos.h"

#define MAX_ISR_DEPTH 8u

struct core {
    cpt_id running;         /* 0 at first. The kernel numbers its tasks from 1. */
    enum cpt_reason reason; /* Why the running task will leave, as far as is known. */
    bool next_job_requested;
    void (*start)(void);
    unsigned isr_depth;
    cpt_id isrs[MAX_ISR_DEPTH];
};

/* The extra element serves cores that the agent has no room for. */
static struct core cores[CPT_CORES + (CPT_CORES > 1)];
static cpt_id latest_mutex;

static struct core *this_core(void)
{
    const unsigned index = cpt_this_core_index();
    return &cores[index < CPT_CORES ? index : CPT_CORES];
}

void cpt_freertos_start_other_cores(void (*start)(void))
{
    for (struct core *core = cores; core != cores + CPT_CORES; ++core)
        core->start = core == this_core() ? NULL : start;
}

/* Under SMP the kernel appends the core's digit to the idle task's name. */
static bool is_idle_name(const char *name, const char *idle_name)
{
    for (; *idle_name != '\0'; ++name, ++idle_name) {
        if (*name != *idle_name)
            return false;
    }
    return *name == '\0' || (*name >= '0' && *name <= '9' && name[1] == '\0');
}

void cpt_freertos_create(cpt_id task, const char *name, int32_t priority, const char *idle_name)
{
#ifdef CPT_CLOCK_IS_SYSTICK
    if (this_core()->running == 0)
        cpt_systick_await_os();
#endif
    if (idle_name && is_idle_name(name, idle_name))
        cpt_idle_task_name(task, name);
    else
        cpt_task_create(task, name, priority);
}

/* Handles a running task that is made ready: its priority has changed, or its wait ended before it
 * left the core. A switch follows every wait, however short, and that switch ends the job. */
static void ready_while_running(struct core *core)
{
    if (core->reason == CPT_BLOCKED) {
        core->reason = CPT_PREEMPTED;
    } else if (core->reason == CPT_FINISHED && !core->next_job_requested) {
        core->next_job_requested = true;
        cpt_task_activate(core->running);
    }
}

void cpt_freertos_ready(cpt_id task)
{
    for (struct core *core = cores; core != cores + CPT_CORES; ++core) {
        if (core->running == task) {
            ready_while_running(core);
            return;
        }
    }
    cpt_task_ready(task);
}

void cpt_freertos_begin_wait(enum cpt_reason reason)
{
    this_core()->reason = reason;
}

/* xTaskDelayUntil() found that the next period had begun, so a job follows with no switch. */
void cpt_freertos_overrun(void)
{
    const uintptr_t interrupts = cpt_port_lock();
    const cpt_id task = this_core()->running;

    cpt_task_activate(task);
    cpt_task_switch(task, CPT_FINISHED);
    cpt_port_unlock(interrupts);
}

void cpt_freertos_switch_out(bool still_ready)
{
    struct core *const core = this_core();

    if (!still_ready && core->reason == CPT_PREEMPTED)
        core->reason = CPT_FINISHED; /* The task was suspended or deleted. */
}

void cpt_freertos_switch_in(cpt_id task)
{
    struct core *const core = this_core();

    if (CPT_CORES > 1 && core->start) {
        core->start();
        core->start = NULL;
    }
    /* A task that yields in a loop would otherwise fill the ring. */
    if (task != core->running || core->reason != CPT_PREEMPTED)
        cpt_task_switch(task, core->reason);
    core->running = task;
    core->reason = CPT_PREEMPTED;
    core->next_job_requested = false;
}

cpt_id cpt_freertos_new_mutex(void)
{
    return ++latest_mutex;
}

bool cpt_freertos_tick(void)
{
    if (this_core()->isr_depth == 0) /* Otherwise the handler's entry has just read the clock. */
        cpt_tick();
#ifdef CPT_CLOCK_IS_SYSTICK
    cpt_systick_os_ticks();
#endif
    return cpt_agent.clock_hz == 0 && cpt_agent.image;
}

#ifdef CPT_CLOCK_IS_SYSTICK
/* Some ports take their tick from another timer, but report its rate as SysTick's. */
void cpt_freertos_clock_rates(uint32_t cpu_hz, uint32_t systick_hz)
{
    const uintptr_t interrupts = cpt_port_lock();

    cpt_agent.clock_hz = cpt_systick.tick_hook != 0 ? systick_hz : cpu_hz;
    if (cpt_agent.clock_hz != 0)
        cpt_catalog_clock(cpt_this_core());
    cpt_port_unlock(interrupts);
}

void cpt_freertos_begin_tickless(void)
{
    cpt_systick_begin_tickless();
}

void cpt_freertos_step_ticks(uint32_t ticks)
{
    cpt_systick_step(ticks);
}

void cpt_freertos_end_tickless(void)
{
    cpt_systick_end_tickless();
}
#endif

void cpt_freertos_isr_enter(cpt_id isr)
{
    const uintptr_t interrupts = cpt_port_lock();
    struct core *const core = this_core();

    /* An ISR cannot interrupt itself, so its last exit went unreported. The viewer shows this. */
    for (unsigned depth = 0; isr != 0 && depth < core->isr_depth; ++depth) {
        if (core->isrs[depth] == isr)
            core->isr_depth = depth;
    }
    if (core->isr_depth < MAX_ISR_DEPTH) {
        core->isrs[core->isr_depth++] = isr;
        cpt_isr_enter(isr != 0 ? isr : core->isr_depth); /* Nested ISRs need distinct ids. */
    }
    cpt_port_unlock(interrupts);
}

/* portYIELD_FROM_ISR() reports an exit even from a handler that never reported its entry. */
void cpt_freertos_isr_exit(cpt_id isr)
{
    const uintptr_t interrupts = cpt_port_lock();
    struct core *const core = this_core();

    if (core->isr_depth > 0 && core->isrs[core->isr_depth - 1] == isr) {
        --core->isr_depth;
        cpt_isr_exit();
    }
    cpt_port_unlock(interrupts);
}

#endif
