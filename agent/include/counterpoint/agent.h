/* SPDX-License-Identifier: MIT */
/* Counterpoint's agent: records scheduling events with the counters' readings at each.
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

/* The firmware's own number for a task, an ISR, a mutex and so on; each kind has its own range. An
 * id below 126 takes one byte in a record. */
typedef uintptr_t cpt_id;

/* What a core does when its ring is full. */
enum cpt_mode {
    CPT_OVERWRITE,      /* gives up the oldest block */
    CPT_STOP_WHEN_FULL, /* counts the events from then on as dropped */
    CPT_STREAM          /* drops events until cpt_drain() has made room; needs CPT_OUTPUT_STREAM */
};

/* Zero is the default for every field but the first two. */
struct cpt_setup {
    /* Holds the names and one ring a core. A dump of these bytes is a capture. */
    void *memory;
    size_t bytes;
    /* The rate of the timestamps; 0 asks the processor's port, or FreeRTOS on Cortex-M. */
    uint32_t clock_hz;
    /* The highest rate of the CPU's clock, if known. It tells when a counter may have wrapped. */
    uint32_t cpu_hz;
    /* With CPT_OUTPUT_STM: the first stimulus port. Core n writes to the n-th port from here. */
    uintptr_t stm_port;
    /* Has the STM drop data when its FIFO is full, where it would otherwise stall the core. */
    bool stm_invariant;
    /* With CPT_OUTPUT_ITM: the stimulus port, from 0 to 31. */
    uint8_t itm_port;
    /* With CPT_OUTPUT_CALLBACK: gets each core's bytes from within the hooks, so it must be quick
     * and must not call the agent. It returns false if it could not take them all. */
    bool (*send)(unsigned core, const uint8_t *bytes, size_t count);
    enum cpt_mode mode;
    /* Leaves alone a ring that has survived a warm reset in `memory`. */
    bool keep_earlier_run;
    /* Labels the capture as simulated or emulated wherever it is shown. */
    bool simulated;
};

/* --- Starting and stopping --- */

/* Call once, before anything else on any core. Returns 0; -CPT_ENOSPC if the memory is too
 * small for each core's catalog and a block (two to stop when full, three to stream); -CPT_EINVAL
 * for a mode that is not compiled in; or -CPT_EEXIST if it kept an earlier run. After an error
 * nothing is recorded. To record once the earlier run has been saved, call it again without
 * `keep_earlier_run`. */
int cpt_init(const struct cpt_setup *setup);

/* Has every record of this core carry the cycle counter. Call before cpt_start(). Returns 0,
 * -CPT_ENOTSUP with no usable PMU, or -CPT_EBUSY once the core has started. */
int cpt_count_cycles(void);

/* Adds a counter for `event`, and the cycle counter. A null `label` takes the event's usual one.
 * Also returns -CPT_ENOTSUP if the core lacks the event and -CPT_ENOSPC if no counter is free. */
int cpt_count_event(cpt_pmu_evt_t event, const char *label);

/* The same by name: Arm's, such as "L1D_CACHE_REFILL", or PAPI's, such as "PAPI_L1_DCM". Also
 * returns -CPT_ENOENT if there is no such name. */
int cpt_count_named(const char *name);

enum cpt_scope {
    CPT_SCOPE_CORE, /* credited to whatever runs on this core */
    CPT_SCOPE_SOC   /* shown in a lane of its own, and never credited to a task */
};

/* A free-running counter that the firmware reads for the agent. */
struct cpt_counter {
    const char *label;
    uintptr_t (*read)(void); /* called in every hook of this core */
    uint8_t bits;
    uint16_t most_per_cycle; /* the most that it gains in a CPU cycle; 0 means 1 */
    enum cpt_scope scope;
};

/* Adds such a counter, after all of the PMU's. Returns -CPT_ENOSPC past CPT_MAX_CALLBACKS. */
int cpt_count_callback(const struct cpt_counter *counter);

/* Starts recording on this core. Returns 0, -CPT_EINVAL before cpt_init() or on a core that has no
 * ring, -CPT_EBUSY once the trigger has frozen its ring, or -CPT_EIO if the clock stands still, in
 * which case only the order of events is recorded. */
int cpt_start(void);

/* Takes a last reading and stops recording on this core. */
void cpt_stop(void);

/* Marks this instant, and stops every core once it has had `events` more events, so that the ring
 * keeps what led up to it. With 0, the other cores stop after their next event. Only the first call
 * counts, until the next cpt_init(). */
void cpt_trigger(uint32_t events);

/* In the mode CPT_STREAM, offers what all cores have recorded to `write` until that takes less
 * than it is offered, or there is no more. Returns the bytes taken. Call it from one task at a
 * time, on any core; it never masks interrupts. */
size_t cpt_drain(size_t (*write)(void *context, const uint8_t *bytes, size_t count), void *context);

/* --- Names. They are copied and kept outside the ring, so wrapping never loses them. --- */

/* A higher `priority` is more urgent. */
void cpt_task_create(cpt_id task, const char *name, int32_t priority);
/* Renames a task, or names one that was made before recording began. */
void cpt_task_name(cpt_id task, const char *name, int32_t priority);
/* Names a task whose time is idleness. */
void cpt_idle_task_name(cpt_id task, const char *name);
void cpt_isr_name(cpt_id isr, const char *name, int32_t priority);
void cpt_runnable_name(cpt_id runnable, const char *name);
void cpt_mark_name(cpt_id mark, const char *name);
void cpt_value_name(cpt_id channel, const char *name);
void cpt_mutex_name(cpt_id mutex, const char *name);

/* Declares a period and a relative deadline in clock ticks; 0 means that there is none. */
void cpt_task_timing(cpt_id task, uint64_t period, uint64_t deadline);

/* --- Scheduler hooks --- */

/* Why the running task leaves the core. */
enum cpt_reason {
    CPT_PREEMPTED, /* it is still ready */
    CPT_BLOCKED,   /* it waits in the middle of its job, for a mutex say */
    CPT_FINISHED   /* its job is done */
};

/* Requests a job of `task`. Requests queue while an earlier job is unfinished. */
void cpt_task_activate(cpt_id task);

/* `task` can run again. This ends a block, or starts a job if the last one finished. */
void cpt_task_ready(cpt_id task);

/* `next` takes the core. Inside an ISR the switch takes effect when the outermost ISR ends. */
void cpt_task_switch(cpt_id next, enum cpt_reason reason);

/* As cpt_task_switch(), when nothing is left to run. */
void cpt_idle(enum cpt_reason reason);

/* No job of `task` is due until it is next made ready. This does not take it off the core. */
void cpt_task_suspend(cpt_id task);

/* The same, for good. Its name and timing give up their room, if this core holds them; a later task
 * with this id needs its own. */
void cpt_task_delete(cpt_id task);

/* Call this in the handler of the OS's tick, unless that calls cpt_isr_enter(). It keeps a narrow
 * clock from wrapping unseen, and seldom writes a record. */
void cpt_tick(void);

/* ISRs nest: an exit ends the innermost. */
void cpt_isr_enter(cpt_id isr);
void cpt_isr_exit(void);

/* Runnables nest inside the task or ISR that calls them. */
void cpt_runnable_enter(cpt_id runnable);
void cpt_runnable_exit(cpt_id runnable);

/* The running task must wait for, has got, or gives up `mutex`. */
void cpt_mutex_wait(cpt_id mutex);
void cpt_mutex_lock(cpt_id mutex);
void cpt_mutex_unlock(cpt_id mutex);

/* The priority of `task` changes, by inheritance or otherwise. */
void cpt_task_priority(cpt_id task, int32_t priority);

/* --- For the application --- */

/* Bound one job of the running task. Once a task has used them, they alone say what its jobs are.
 */
void cpt_job_begin(void);
void cpt_job_end(void);

void cpt_mark(cpt_id mark);
void cpt_value(cpt_id channel, intptr_t value);

/* Records only the time and the counters. Call it where hooks can lie further apart than the
 * clock or a counter takes to wrap. */
void cpt_take_reading(void);

#ifdef __cplusplus
}
#endif

#if !CPT_ENABLED
#include "disabled.h"
#endif

#endif
