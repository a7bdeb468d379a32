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
    cpt_id objects[CPT_KIND_TIMER + 1]; /* How many of each kind this core has made. */
};

struct ticks {
    uint32_t hz;
    uint32_t highest_count; /* The kernel's count may have only 16 bits. */
    uint32_t count;         /* Its count at the latest tick hook, widened to 32 bits. */
    uint32_t pended;        /* Ticks that came while the scheduler was suspended. */
    uint64_t start;         /* When the scheduler started, until the first tick. */
    bool started;
};

/* The extra element serves cores that the agent has no room for. */
static struct core cores[CPT_CORES + (CPT_CORES > 1)];
static struct ticks ticks;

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

/* --- Tasks --- */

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
    if (CPT_UNLIKELY(!ticks.started)) {
        ticks.started = true;
        ticks.start = cpt_now();
        cpt_os_tick_at(ticks.count, ticks.hz, ticks.start);
    }
    /* A task that yields in a loop would otherwise fill the ring. */
    if (task != core->running || core->reason != CPT_PREEMPTED)
        cpt_task_switch(task, core->reason);
    core->running = task;
    core->reason = CPT_PREEMPTED;
    core->next_job_requested = false;
}

/* --- Objects --- */

#if CPT_NAMES_OBJECTS
/* The cores take numbers in turn, so they need no lock. */
cpt_id cpt_freertos_new_object(enum cpt_kind kind, const char *name, uintptr_t capacity,
                               uintptr_t level)
{
    const uintptr_t interrupts = cpt_port_lock();
    struct core *const core = this_core();
    const cpt_id object = core->objects[kind]++ * CPT_CORES + (cpt_id)(core - cores) + 1;
    const bool has_level = kind != CPT_KIND_MUTEX;

    cpt_port_unlock(interrupts);
    cpt_object_create(kind, object, name, has_level ? capacity : 0,
                      has_level ? level : CPT_UNKNOWN);
    return object;
}
#endif

#if CPT_RECORD_OBJECTS
void cpt_freertos_use_queue(enum cpt_kind kind, cpt_id queue, unsigned action, uintptr_t level)
{
    const unsigned operation = action >> CPT_WIRE_OPERATION_SHIFT;

    if (kind != CPT_KIND_QUEUE && operation >= CPT_OP_SEND && operation <= CPT_OP_RECEIVE)
        action += ((operation == CPT_OP_RECEIVE ? CPT_OP_TAKE : CPT_OP_GIVE) - operation)
            << CPT_WIRE_OPERATION_SHIFT;
    cpt_record_operation(queue, CPT_WIRE_ACTION(kind, 0, 0) | action,
                         kind == CPT_KIND_MUTEX ? CPT_UNKNOWN : level, CPT_UNKNOWN);
}
#endif

#if CPT_RECORD_HEAP
/* heap_3.c lacks this function, so its level is not known. */
#if defined(__GNUC__)
size_t xPortGetFreeHeapSize(void) __attribute__((weak));
#else
static size_t (*const xPortGetFreeHeapSize)(void) = NULL;
#endif

static size_t heap_bytes; /* What was free before the first allocation. */

static uintptr_t heap_in_use(void)
{
    return xPortGetFreeHeapSize ? heap_bytes - xPortGetFreeHeapSize() : CPT_UNKNOWN;
}

void cpt_freertos_allocate(bool succeeded, size_t bytes)
{
    if (heap_bytes == 0) {
        heap_bytes = xPortGetFreeHeapSize ? xPortGetFreeHeapSize() + (succeeded ? bytes : 0) : 1;
        cpt_object_name(CPT_KIND_HEAP, 0, "Heap", xPortGetFreeHeapSize ? heap_bytes : 0);
    }
    cpt_heap_allocate(0, succeeded ? CPT_OUTCOME_DONE : CPT_OUTCOME_FAILED, heap_in_use(),
                      bytes != 0 ? bytes : CPT_UNKNOWN);
}

void cpt_freertos_free(size_t bytes)
{
    cpt_heap_free(0, heap_in_use(), bytes != 0 ? bytes : CPT_UNKNOWN);
}
#endif

/* --- Time --- */

void cpt_freertos_describe_ticks(uint32_t count, uint32_t highest_count, uint32_t hz)
{
    ticks.hz = hz;
    ticks.highest_count = highest_count;
    ticks.count = count;
    ticks.pended = 0;
    ticks.started = false;
}

static uint32_t widened(uint32_t count)
{
    /* A task may have read its count a few ticks ago. */
    const uint32_t earliest = CPT_PEEK(ticks.count) - ticks.highest_count / 4;
    return earliest + ((count - earliest) & ticks.highest_count);
}

/* A tick that comes while the scheduler is suspended is reported again when it resumes. */
void cpt_freertos_count_tick(uint32_t count, bool suspended)
{
    CPT_PUBLISH(ticks.count, widened(count));
    if (!suspended && ticks.pended > 0) {
        --ticks.pended;
        return;
    }
    ticks.pended += suspended;
    ticks.start = 0;
#ifdef CPT_CLOCK_IS_SYSTICK
    if (cpt_systick.mode != CPT_SYSTICK_STEADY) /* The clock keeps step with slept ticks. */
        return;
#endif
    cpt_os_tick(ticks.count + (suspended ? ticks.pended : 1), ticks.hz);
}

void cpt_freertos_step_ticks(uint32_t slept)
{
#ifdef CPT_CLOCK_IS_SYSTICK
    cpt_systick_step(slept);
#else
    const uint32_t latest = ticks.count + ticks.pended;

    if (ticks.pended > 0) /* The tick that ended the sleep came before the kernel counted these. */
        cpt_os_tick_at(latest + slept, ticks.hz, cpt_os_tick_time(latest));
#endif
}

void cpt_freertos_delay(uint32_t count, uint32_t length, uint32_t period)
{
#if CPT_RECORD_DUE_TIMES && defined(CPT_CLOCK_IS_SYSTICK)
    const uintptr_t interrupts = cpt_port_lock();

    if (ticks.start != 0) { /* The port starts the timer a little after the first switch. */
        const uint64_t since_start = cpt_now() - ticks.start;

        if (cpt_systick_since_tick() < since_start)
            cpt_os_tick_at(count, ticks.hz, ticks.start + since_start - cpt_systick_since_tick());
    }
    cpt_port_unlock(interrupts);
#endif
    if (period != 0)
        cpt_task_await_period(cpt_os_tick_time(widened(count) + length), cpt_os_tick_span(period),
                              true);
    else
        cpt_task_delay(length <= INT32_MAX / 2 ? cpt_os_tick_time(widened(count) + length) : 0);
    cpt_freertos_begin_wait(CPT_FINISHED);
}

bool cpt_freertos_overrun(uint32_t count, uint32_t previous, uint32_t period)
{
    const uint32_t elapsed = (count - previous) & ticks.highest_count;

    if (elapsed >= period)
        cpt_task_await_period(cpt_os_tick_time(widened(count) - elapsed + period),
                              cpt_os_tick_span(period), false);
    return elapsed >= period;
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

void cpt_freertos_end_tickless(void)
{
    cpt_systick_end_tickless();
}
#endif

void cpt_freertos_expire(cpt_id timer, uint32_t next, uint32_t period)
{
    cpt_timer_expire(timer, cpt_os_tick_time(widened(next - period)), cpt_os_tick_span(period));
}

/* --- ISRs --- */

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
