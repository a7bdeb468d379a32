/* SPDX-License-Identifier: MIT */
/* Counterpoint's agent: records scheduling events with the counters' readings at each.
 *
 * Every function may be called from tasks and ISRs, and acts on the calling core. A hook masks
 * interrupts on that core while it writes, and shares no lock with other cores. */
#ifndef COUNTERPOINT_AGENT_H
#define COUNTERPOINT_AGENT_H

#include "errors.h"
#include "events.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The firmware's own number for a task, an ISR or a runnable; each kind has its own range. An id
 * below 126 takes one byte in a record. */
typedef uintptr_t cpt_id;

/* Zero is the default for every field but the first two. */
struct cpt_setup {
    /* Holds the names and one ring a core. A dump of these bytes is a capture. */
    void *memory;
    size_t bytes;
    /* The rate of the timestamps; 0 asks the processor's port. */
    uint32_t clock_hz;
    /* The highest rate of the CPU's clock, if known. It tells when a counter may have wrapped. */
    uint32_t cpu_hz;
    /* With CPT_OUTPUT_STM: the first stimulus port. Core n writes to the n-th port from here. */
    uintptr_t stm_port;
    /* Labels the capture as simulated or emulated wherever it is shown. */
    bool simulated;
};

/* --- Starting and stopping --- */

/* Call once, before anything else on any core. Returns 0, or -CPT_ENOSPC if the memory is too
 * small for each core's catalog and blocks. */
int cpt_init(const struct cpt_setup *setup);

/* Has every record of this core carry the cycle counter. Call before cpt_start(). Returns 0,
 * -CPT_ENOTSUP with no usable PMU, or -CPT_EBUSY once the core has started. */
int cpt_count_cycles(void);

/* Adds a counter for `event`, and the cycle counter. A null `label` takes the event's usual one.
 * Also returns -CPT_ENOTSUP if the core lacks the event and -CPT_ENOSPC if no counter is free. */
int cpt_count_event(cpt_pmu_evt_t event, const char *label);

/* Starts recording on this core. Returns 0, -CPT_EINVAL before cpt_init(), or -CPT_EIO if the
 * clock stands still, in which case only the order of events is recorded. */
int cpt_start(void);

/* Takes a last reading and stops recording on this core. */
void cpt_stop(void);

/* --- Names. They are copied and kept outside the ring, so wrapping never loses them. --- */

/* A higher `priority` is more urgent. */
void cpt_task_create(cpt_id task, const char *name, int32_t priority);
void cpt_isr_name(cpt_id isr, const char *name, int32_t priority);
void cpt_runnable_name(cpt_id runnable, const char *name);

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

/* ISRs nest: an exit ends the innermost. */
void cpt_isr_enter(cpt_id isr);
void cpt_isr_exit(void);

/* Runnables nest inside the task or ISR that calls them. */
void cpt_runnable_enter(cpt_id runnable);
void cpt_runnable_exit(cpt_id runnable);

/* Records only the time and the counters. Call it where hooks can lie further apart than the
 * clock or a counter takes to wrap. */
void cpt_take_reading(void);

#ifdef __cplusplus
}
#endif

#endif
