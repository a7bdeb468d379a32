/* SPDX-License-Identifier: MIT */
/* To take a sample, an interrupt handler records the interrupted PC, the call chain and the
 * counters' readings. A sampler is a timer or event that causes samples. The firmware chooses its
 * id, which means the same on all cores. A different event or period needs a different id. */
#ifndef COUNTERPOINT_SAMPLING_H
#define COUNTERPOINT_SAMPLING_H

#include "agent.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Says when a handler takes its sample. Either way, the sample goes to the interrupted code. */
enum cpt_sample_order {
    CPT_BEFORE_ISR_ENTER, /* Also for a handler that calls no hooks. */
    CPT_AFTER_ISR_ENTER   /* The viewer cannot weight such samples by counters. */
};

/* --- Samplers --- */

/* Describes a timer that the firmware runs. `period` is in clock ticks, or 0 if it is unknown. */
void cpt_sampler_timer(cpt_id sampler, uint64_t period, enum cpt_sample_order order);

/* Describes another source that the firmware runs, which interrupts every `period` events. */
void cpt_sampler_name(cpt_id sampler, const char *event, uint64_t period,
                      enum cpt_sample_order order);

/* Makes this core's PMU interrupt after every `period` occurrences of `event`, replacing any
 * earlier sampler. The firmware must enable the interrupt in its controller. Sampling takes the
 * last event counter, so do not use that counter, and disarm the sampler before another cpt_init().
 *
 * Returns 0; -CPT_ENOTSUP if the back end cannot interrupt or the core lacks the event; -CPT_ENOSPC
 * if records use every counter; or -CPT_EINVAL before cpt_start(), or unless the period is from 1
 * to half of the counter's range. */
int cpt_sampler_arm(cpt_id sampler, cpt_pmu_evt_t event, uint32_t period,
                    enum cpt_sample_order order);

/* Call this in the PMU's handler. If the sampling counter has overflowed, it clears the interrupt,
 * starts the next period and returns true. Events since the overflow count towards that period. */
bool cpt_sampler_rearm(void);

void cpt_sampler_disarm(void);

/* --- Samples --- */

/* Describes the registers and stack of the interrupted code. Only `pc` is required. */
struct cpt_interrupted {
    uintptr_t pc;
    uintptr_t frame_pointer;
    uintptr_t link; /* lr or ra, which alone identifies a leaf function's caller. */
    /* The agent reads only from `stack_low` up to, but not including, `stack_high`. The interrupted
     * stack pointer is the best lower bound. */
    uintptr_t stack_low;
    uintptr_t stack_high;
};

/* Records the PC and its callers, stopping at the first invalid frame record. */
void cpt_sample(cpt_id sampler, const struct cpt_interrupted *interrupted);

/* Records a call chain that the firmware has built: the PC, then the return addresses, innermost
 * first. Records nothing if the chain is empty. */
void cpt_sample_chain(cpt_id sampler, const uintptr_t *chain, size_t count);

#ifdef __cplusplus
}
#endif

#if !CPT_ENABLED
#define cpt_sampler_timer(...) CPT_NOTHING(cpt_sampler_timer(__VA_ARGS__))
#define cpt_sampler_name(...) CPT_NOTHING(cpt_sampler_name(__VA_ARGS__))
#define cpt_sampler_arm(...) CPT_ANSWER(cpt_sampler_arm(__VA_ARGS__), 0)
#define cpt_sampler_rearm() CPT_ANSWER(cpt_sampler_rearm(), false)
#define cpt_sampler_disarm() CPT_NOTHING(cpt_sampler_disarm())
#define cpt_sample(...) CPT_NOTHING(cpt_sample(__VA_ARGS__))
#define cpt_sample_chain(...) CPT_NOTHING(cpt_sample_chain(__VA_ARGS__))
#endif

#endif
