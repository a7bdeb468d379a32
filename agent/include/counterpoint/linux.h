/* SPDX-License-Identifier: MIT */
/* Runs the agent in a Linux process. Build with CPT_LINUX=1. Errors are negated errno values. */
#ifndef COUNTERPOINT_LINUX_H
#define COUNTERPOINT_LINUX_H

#include "agent.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The agent records this mark after any hook whose counts are too low because the kernel had taken
 * the thread's counters off the hardware. The viewer shows those counts as ambiguous. */
#define CPT_LINUX_COUNTS_LOST_MARK 0x7FFFFFFFu

/* Makes the calling thread one of the agent's cores. The agent ignores unattached threads. Returns
 * the core's index, or -ENOSPC once CPT_CORES threads have attached. */
int cpt_linux_attach(void);

/* Stops this thread's recording and closes its counters. Its core index is not reused. This also
 * ends what the three functions below have begun. */
void cpt_linux_detach(void);

/* Attaches the calling thread if need be, starts its recording, and makes the thread itself a task,
 * with its thread id and its present priority. Add any counters first. `period` and `deadline` are
 * in nanoseconds, and 0 if there is none. The thread detaches when it exits. Returns 0, or the
 * error of cpt_linux_attach() or cpt_start(). */
int cpt_linux_start_task(const char *name, uint64_t period, uint64_t deadline);

/* Ends the running task's job, sleeps until `release`, and begins a job that was due at that time,
 * even if it has passed. `release` is in nanoseconds of CLOCK_MONOTONIC. A signal does not cut the
 * sleep short. It also sleeps if nothing is recorded, and if the agent is compiled out. */
void cpt_linux_sleep_until(uint64_t release);

/* Begins a job that was due at `release`, in a loop that waits in some other way. End the job with
 * cpt_job_end() before the next wait. */
void cpt_linux_job_begin(uint64_t release);

/* Both functions open an STM such as "/dev/20100000.stm", take a channel for each core from the
 * rule `policy` (null for "default"), and fill in `setup` for cpt_init(). Set
 * `setup->stm_invariant` first. They return 0, -EBUSY if an STM is already open, or the kernel's
 * error. cpt_linux_stm_open() sends each record with write(), and needs CPT_OUTPUT_CALLBACK.
 * cpt_linux_stm_map() maps the ports of a CoreSight STM, needs CPT_OUTPUT_STM, and returns -ENOSPC
 * if a page holds too few ports. */
int cpt_linux_stm_open(struct cpt_setup *setup, const char *device, const char *policy);
int cpt_linux_stm_map(struct cpt_setup *setup, const char *device, const char *policy);

/* Closes the STM. Call it only after every thread has stopped recording. */
void cpt_linux_stm_close(void);

#ifdef __cplusplus
}
#endif

#if !CPT_PMU_ENABLED
#define cpt_linux_attach() CPT_ANSWER(cpt_linux_attach(), 0)
#define cpt_linux_detach() CPT_NOTHING(cpt_linux_detach())
#endif

#if !CPT_ENABLED
#define cpt_linux_start_task(...) CPT_ANSWER(cpt_linux_start_task(__VA_ARGS__), 0)
#define cpt_linux_job_begin(release) CPT_NOTHING(cpt_linux_job_begin(release))
#define cpt_linux_stm_open(...) CPT_ANSWER(cpt_linux_stm_open(__VA_ARGS__), 0)
#define cpt_linux_stm_map(...) CPT_ANSWER(cpt_linux_stm_map(__VA_ARGS__), 0)
#define cpt_linux_stm_close() CPT_NOTHING(cpt_linux_stm_close())
#endif

#endif
