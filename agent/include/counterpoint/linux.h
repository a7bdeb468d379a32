/* SPDX-License-Identifier: MIT */
/* The agent in a Linux process, built with CPT_LINUX=1. Errors are negated errno values. */
#ifndef COUNTERPOINT_LINUX_H
#define COUNTERPOINT_LINUX_H

#include "agent.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The agent leaves this mark after any hook whose counts are short, because the kernel had taken
 * the thread's counters off the hardware. Those counts are shown as ambiguous. */
#define CPT_LINUX_COUNTS_LOST_MARK 0x7FFFFFFFu

/* Makes the calling thread one of the agent's cores; on any other thread the agent does nothing.
 * Returns the core's index, or -ENOSPC once CPT_CORES threads have attached. */
int cpt_linux_attach(void);

/* Stops this thread's recording and closes its counters. Its core is not given out again. */
void cpt_linux_detach(void);

/* Opens an STM such as "/dev/20100000.stm", takes a channel for each core from the rule `policy`
 * (null for "default"), and fills in `setup` for cpt_init(). Set `setup->stm_invariant` first.
 * Returns 0, -EBUSY if one is open already, or the kernel's error.
 *
 * The first sends each record by write(), and needs CPT_OUTPUT_CALLBACK. The second maps the ports
 * of a CoreSight STM, needs CPT_OUTPUT_STM, and gives -ENOSPC if a page has too few of them. */
int cpt_linux_stm_open(struct cpt_setup *setup, const char *device, const char *policy);
int cpt_linux_stm_map(struct cpt_setup *setup, const char *device, const char *policy);

/* Call once every thread has stopped recording. */
void cpt_linux_stm_close(void);

#ifdef __cplusplus
}
#endif

#if !CPT_PMU_ENABLED
#define cpt_linux_attach() CPT_ANSWER(cpt_linux_attach(), 0)
#define cpt_linux_detach() CPT_NOTHING(cpt_linux_detach())
#endif

#if !CPT_ENABLED
#define cpt_linux_stm_open(...) CPT_ANSWER(cpt_linux_stm_open(__VA_ARGS__), 0)
#define cpt_linux_stm_map(...) CPT_ANSWER(cpt_linux_stm_map(__VA_ARGS__), 0)
#define cpt_linux_stm_close() CPT_NOTHING(cpt_linux_stm_close())
#endif

#endif
