/* SPDX-License-Identifier: MIT */
/* Sampling: an interrupt handler records where the core was, with the call chain and the counters'
 * readings. A sampler is a timer or an event that causes samples. Its id is the firmware's own, and
 * means the same on all cores; another event or period needs another id. */
#ifndef COUNTERPOINT_SAMPLING_H
#define COUNTERPOINT_SAMPLING_H

#include "agent.h"

#ifdef __cplusplus
extern "C" {
#endif

/* When a sampler's handler takes its sample. Either way it goes to what was interrupted. */
enum cpt_sample_order {
    CPT_BEFORE_ISR_ENTER, /* or the handler has no hooks */
    CPT_AFTER_ISR_ENTER   /* the viewer then cannot weight the samples by counters */
};

/* --- Samplers --- */

/* Describes a timer that the firmware runs. `period` is in clock ticks, or 0 if it is unknown. */
void cpt_sampler_timer(cpt_id sampler, uint64_t period, enum cpt_sample_order order);

/* Describes another source that the firmware runs, which interrupts once in `period` of `event`. */
void cpt_sampler_name(cpt_id sampler, const char *event, uint64_t period,
                      enum cpt_sample_order order);

/* Has this core's PMU raise its interrupt once in `period` of `event`, in place of what it was
 * armed for. The firmware enables that interrupt in its controller. This takes the last event
 * counter, so leave that one alone, and disarm it before another cpt_init().
 *
 * Returns 0; -CPT_ENOTSUP if the back end cannot or the core lacks the event; -CPT_ENOSPC if
 * records carry every counter; or -CPT_EINVAL before cpt_start(), or unless the period is from 1 to
 * half of the counter's range. */
int cpt_sampler_arm(cpt_id sampler, cpt_pmu_evt_t event, uint32_t period,
                    enum cpt_sample_order order);

/* For the PMU's handler. If that counter has overflowed, clears the interrupt, sets up the next and
 * returns true. The events since the overflow count towards the next. */
bool cpt_sampler_rearm(void);

void cpt_sampler_disarm(void);

/* --- Samples --- */

/* The registers of the interrupted code, and its stack. Only `pc` is needed. */
struct cpt_interrupted {
    uintptr_t pc;
    uintptr_t frame_pointer;
    uintptr_t link; /* lr or ra: the only trace of a leaf function's caller */
    /* Nothing is read below the first, or from the second up. The interrupted stack pointer is the
     * best lower bound. */
    uintptr_t stack_low;
    uintptr_t stack_high;
};

/* Records the PC, and the callers as far as the frame records are sound. */
void cpt_sample(cpt_id sampler, const struct cpt_interrupted *interrupted);

/* Records a chain that the firmware has made: the PC and then return addresses, innermost first.
 * An empty one records nothing. */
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
