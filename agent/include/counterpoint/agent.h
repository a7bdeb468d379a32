/* SPDX-License-Identifier: MIT */
/* Counterpoint's agent records scheduling events, each with a reading of the counters.
 *
 * Every function may be called from tasks and ISRs, and acts on the calling core. A hook masks
 * interrupts on that core while it writes, and shares no lock with other cores. */
#ifndef COUNTERPOINT_AGENT_H
#define COUNTERPOINT_AGENT_H

#include "config.h"
#include "errors.h"
#include "events.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Identifies a task, ISR, mutex and so on. The firmware chooses the numbers, and each kind has its
 * own range. An id below 126 takes one byte in a record. */
typedef uintptr_t cpt_id;

/* Selects what a core does when its ring buffer is full. */
enum cpt_mode {
    CPT_OVERWRITE,      /* Overwrites the oldest block. */
    CPT_STOP_WHEN_FULL, /* Drops all later events, and counts them. */
    CPT_STREAM          /* Drops events until cpt_drain() makes room. Needs CPT_OUTPUT_STREAM. */
};

/* Configures cpt_init(). Only `memory` and `bytes` are required; other fields default to zero. */
struct cpt_setup {
    /* Holds the names and a ring buffer for each core. A dump of these bytes is a capture. */
    void *memory;
    size_t bytes;
    /* The timestamp rate. If 0, the processor's port (or FreeRTOS on Cortex-M) supplies it. */
    uint32_t clock_hz;
    /* The highest CPU clock rate, if known. The viewer uses it to tell if a counter may wrap. */
    uint32_t cpu_hz;
    /* With CPT_OUTPUT_STM, the first stimulus port's address. Core n uses port n from here. */
    uintptr_t stm_port;
    /* Makes the STM drop data when its FIFO is full, instead of stalling the core. */
    bool stm_invariant;
    /* With CPT_OUTPUT_ITM: the stimulus port, from 0 to 31. */
    uint8_t itm_port;
    /* With CPT_OUTPUT_CALLBACK, receives each core's bytes. It runs inside the hooks, so it must be
     * quick and must not call the agent. It returns false if it could not take every byte. */
    bool (*send)(unsigned core, const uint8_t *bytes, size_t count);
    enum cpt_mode mode;
    /* Preserves a capture that has survived a warm reset in `memory`. See cpt_init(). */
    bool keep_earlier_run;
    /* Labels the capture as simulated or emulated wherever it is shown. */
    bool simulated;
};

/* --- Starting and stopping --- */

/* Initialises the agent. Call it once, before any other call on any core. Returns 0; -CPT_ENOSPC if
 * the memory cannot hold each core's catalog of names and one block (two for CPT_STOP_WHEN_FULL,
 * three for CPT_STREAM); -CPT_EINVAL if the mode is not compiled in; or -CPT_EEXIST if an earlier
 * run was kept. Nothing is recorded after an error. To record once the earlier run has been saved,
 * call it again without `keep_earlier_run`. */
int cpt_init(const struct cpt_setup *setup);

/* Adds the cycle counter to every record of this core. Call it before cpt_start(). Returns 0,
 * -CPT_ENOTSUP if there is no usable PMU, or -CPT_EBUSY if the core has already started. */
int cpt_count_cycles(void);

/* As cpt_count_cycles(), but also counts `event`. A null `label` selects the default label. Also
 * returns -CPT_ENOTSUP if the core lacks the event, or -CPT_ENOSPC if no counter is free. */
int cpt_count_event(cpt_pmu_evt_t event, const char *label);

/* As cpt_count_event(), but takes Arm's name for the event, such as "L1D_CACHE_REFILL", or PAPI's,
 * such as "PAPI_L1_DCM". Also returns -CPT_ENOENT if the name is unknown. */
int cpt_count_named(const char *name);

enum cpt_scope {
    CPT_SCOPE_CORE, /* Counts are credited to whatever runs on this core. */
    CPT_SCOPE_SOC   /* Counts get their own lane, and are never credited to a task. */
};

/* Describes a free-running counter that the firmware reads for the agent. */
struct cpt_counter {
    const char *label;
    uintptr_t (*read)(void); /* Called in every hook of this core. */
    uint8_t bits;
    uint16_t most_per_cycle; /* The largest increase in one CPU cycle; 0 means 1. */
    enum cpt_scope scope;
};

/* Adds `counter`. Add all PMU counters first. Returns -CPT_ENOSPC beyond CPT_MAX_CALLBACKS. */
int cpt_count_callback(const struct cpt_counter *counter);

/* Starts recording on this core. Returns 0; -CPT_EINVAL before cpt_init() or if the core has no
 * ring; -CPT_EBUSY if cpt_trigger() has frozen the ring; or -CPT_EIO if the clock is not running,
 * in which case only the order of events is recorded. */
int cpt_start(void);

/* Takes a last reading and stops recording on this core. */
void cpt_stop(void);

/* Marks this instant, and stops each core after it has had `events` more events, so that the rings
 * keep what led up to the trigger. With 0, this core stops now and the others after their next
 * event. Later calls are ignored until the next cpt_init(). */
void cpt_trigger(uint32_t events);

/* In CPT_STREAM mode, passes the recorded bytes of all cores to `write`, which returns how many it
 * took. Stops when `write` takes fewer than offered or none are left, and returns the total taken.
 * Call it from one task at a time, on any core. It never masks interrupts. */
size_t cpt_drain(size_t (*write)(void *context, const uint8_t *bytes, size_t count), void *context);

/* --- Names. They are copied and kept outside the ring, so wrapping never loses them. --- */

/* Names a new task and records its creation. A higher `priority` is more urgent. */
void cpt_task_create(cpt_id task, const char *name, int32_t priority);
/* Renames a task, or names one that was made before recording began. */
void cpt_task_name(cpt_id task, const char *name, int32_t priority);
/* Names a task whose running time counts as idle time. */
void cpt_idle_task_name(cpt_id task, const char *name);
void cpt_isr_name(cpt_id isr, const char *name, int32_t priority);
void cpt_runnable_name(cpt_id runnable, const char *name);
void cpt_mark_name(cpt_id mark, const char *name);
void cpt_value_name(cpt_id channel, const char *name);
void cpt_mutex_name(cpt_id mutex, const char *name);

/* Declares a period and a relative deadline in clock ticks; 0 means that there is none. */
void cpt_task_timing(cpt_id task, uint64_t period, uint64_t deadline);

/* --- Scheduler hooks --- */

/* Says why the running task leaves the core. */
enum cpt_reason {
    CPT_PREEMPTED, /* The task is still ready. */
    CPT_BLOCKED,   /* The task waits in the middle of its job, for example for a mutex. */
    CPT_FINISHED   /* The task has finished its job. */
};

/* Requests a job of `task`. Requests queue while an earlier job is unfinished. */
void cpt_task_activate(cpt_id task);

/* Records, in place of cpt_task_activate(), a request that the OS refused. It counts as a miss. */
void cpt_task_refuse(cpt_id task);

/* Records that `task` can run again. This unblocks its job, or activates a job if it has none. */
void cpt_task_ready(cpt_id task);

/* Records a switch to `next`. Inside an ISR, it takes effect when the outermost ISR ends. */
void cpt_task_switch(cpt_id next, enum cpt_reason reason);

/* As cpt_task_switch(), when nothing is left to run. */
void cpt_idle(enum cpt_reason reason);

/* Records that no job of `task` is due until it is made ready again. This is not a switch. */
void cpt_task_suspend(cpt_id task);

/* As cpt_task_suspend(), but permanent. Frees the space of the task's name and timing. A later
 * task with the same id is a new task, which declares its own name. Under the same name, it keeps
 * the timing. */
void cpt_task_delete(cpt_id task);

/* Call this in the OS's tick handler, unless the handler calls cpt_isr_enter(). It keeps a narrow
 * clock from wrapping unnoticed, and seldom writes a record. */
void cpt_tick(void);

/* ISRs may nest. cpt_isr_exit() ends the innermost ISR. */
void cpt_isr_enter(cpt_id isr);
void cpt_isr_exit(void);

/* Runnables nest inside the task or ISR that calls them. */
void cpt_runnable_enter(cpt_id runnable);
void cpt_runnable_exit(cpt_id runnable);

/* These record that the running task waits for, has locked, or unlocks `mutex`. */
void cpt_mutex_wait(cpt_id mutex);
void cpt_mutex_lock(cpt_id mutex);
void cpt_mutex_unlock(cpt_id mutex);

/* Records a change in the priority of `task`, by inheritance or otherwise. */
void cpt_task_priority(cpt_id task, int32_t priority);

/* --- Kernel objects. `kind` is a cpt_kind, and an id may be an address. --- */

/* Stands for a level or an amount that is not known, or that the object does not have. */
#define CPT_UNKNOWN UINTPTR_MAX

/* Names a new object and records its creation. `name` may be null, and `capacity` is 0 if the level
 * has no limit. Operations need no such call, and what a task owns takes the task's name. */
void cpt_object_create(unsigned kind, cpt_id object, const char *name, uintptr_t capacity,
                       uintptr_t level);
/* Renames an object, or names one whose creation was not recorded. */
void cpt_object_name(unsigned kind, cpt_id object, const char *name, uintptr_t capacity);
/* Frees the space of the object's name. A later object with the same id is a new object. */
void cpt_object_delete(unsigned kind, cpt_id object);

/* The inline functions below call this, so that constant arguments fold into one. */
void cpt_record_operation(cpt_id object, unsigned action, uintptr_t level, uintptr_t amount);

/* Records what the running task or ISR does to an object, and the level after it. Call it before
 * cpt_task_ready() for a task that the operation wakes, and before the switch if it blocks. */
static inline void cpt_object_operation(unsigned kind, cpt_id object, enum cpt_operation operation,
                                        enum cpt_outcome outcome, uintptr_t level)
{
    cpt_record_operation(object, CPT_WIRE_ACTION(kind, operation, outcome), level, CPT_UNKNOWN);
}

/* As cpt_object_operation(), with the number of bytes or the bits that the operation concerns. */
static inline void cpt_object_transfer(unsigned kind, cpt_id object, enum cpt_operation operation,
                                       enum cpt_outcome outcome, uintptr_t level, uintptr_t amount)
{
    cpt_record_operation(object, CPT_WIRE_ACTION(kind, operation, outcome), level, amount);
}

/* As cpt_object_transfer(), for a blocked operation that the kernel completes on behalf of `task`.
 * Without this, a send could come after the receive that takes its message. */
void cpt_task_operation(cpt_id task, unsigned kind, cpt_id object, enum cpt_operation operation,
                        enum cpt_outcome outcome, uintptr_t level, uintptr_t amount);

/* Returns the task that this core last switched to, or CPT_UNKNOWN if there is none. */
cpt_id cpt_running_task(void);

/* These record that `bytes` are asked of a heap or returned to it, and how many are then in use. */
void cpt_heap_allocate(cpt_id heap, enum cpt_outcome outcome, uintptr_t in_use, uintptr_t bytes);
void cpt_heap_free(cpt_id heap, uintptr_t in_use, uintptr_t bytes);

/* These delimit a timer's callback, which shows as a runnable with the timer's name. */
void cpt_timer_enter(cpt_id timer);
void cpt_timer_exit(cpt_id timer);
/* Call it just before cpt_timer_enter(). A job that the callback releases is then activated when
 * the timer was `due`. See below for the times; `period` is 0 if the timer does not repeat. */
void cpt_timer_expire(cpt_id timer, uint64_t due, uint64_t period);

/* These delimit a work item or other callback, which shows as a runnable. `function` is its
 * address, so the firmware's symbols can name it. */
void cpt_work_enter(uintptr_t function);
void cpt_work_exit(uintptr_t function);

/* Records a stack's high-water mark, as the bytes that `task` has never used. */
void cpt_stack_unused(cpt_id task, uintptr_t bytes);

/* --- Due times. Times and periods are in the agent's clock, and 0 if they are not known. --- */

/* Records that the running task is about to sleep until `due`. Call it before the switch. */
void cpt_task_delay(uint64_t due);

/* Records that the running task comes to the wait for its next period, which begins at `due`. If it
 * `blocks`, call this before the switch. Otherwise that period has begun, and no switch follows. */
void cpt_task_await_period(uint64_t due, uint64_t period, bool blocks);
/* As cpt_task_await_period(), where the task waits on a periodic timer. */
void cpt_task_await_timer(cpt_id timer, uint64_t due, uint64_t period, bool blocks);

/* Returns the agent's clock, widened to 64 bits as in its records. */
uint64_t cpt_now(void);

/* Notes that the OS's tick number `tick` begins now, at `hz` ticks a second. Call it on one core in
 * every tick interrupt, after cpt_tick() or cpt_isr_enter(), even while the scheduler is locked. A
 * single late interrupt does not move the ticks' times. It writes no record. */
void cpt_os_tick(uint32_t tick, uint32_t hz);
/* As cpt_os_tick(), for an OS that knows the exact `time` of a tick. One call is then enough. */
void cpt_os_tick_at(uint32_t tick, uint32_t hz, uint64_t time);

/* Returns the time of a tick within 2^31 of the latest that was noted, or 0 if none was. */
uint64_t cpt_os_tick_time(uint32_t tick);
/* Returns how long that many ticks last, or 0 if no tick has been noted. */
uint64_t cpt_os_tick_span(uint32_t ticks);

/* --- For the application --- */

/* These delimit a job of the running task. Once a task uses them, they alone define its jobs. */
void cpt_job_begin(void);
void cpt_job_end(void);

void cpt_mark(cpt_id mark);
void cpt_value(cpt_id channel, intptr_t value);

/* Records a message as printf()'s format and arguments, which the viewer puts together. Strings are
 * copied. A message is cut short where the two take more than CPT_LOG_BYTES. */
#define CPT_LOG_BYTES 160
#if defined(__GNUC__)
__attribute__((format(printf, 1, 2)))
#endif
void cpt_log(const char *format, ...);

/* Records only the time and the counters. Call it wherever the clock or a counter could otherwise
 * wrap between two hooks. */
void cpt_take_reading(void);

#ifdef __cplusplus
}
#endif

#include "disabled.h"

#endif
