/* SPDX-License-Identifier: MIT */
/* Direct use of the performance counters, with the functions and contracts of Zephyr's
 * <zephyr/arch/pmu.h>. State is per CPU, and nothing starts by itself: call cpt_pmu_init() on each
 * CPU first. With no usable PMU, or a counter out of range, reads give 0 and the rest do nothing.
 *
 * The counters that records carry (cycles, and event counters from 0 up) belong to the recorder.
 * They can be read, but these functions do not configure, disable, reset or stop them, and their
 * overflow flags are used up by the hooks. */
#ifndef COUNTERPOINT_PMU_H
#define COUNTERPOINT_PMU_H

#include "config.h"
#include "errors.h"
#include "events.h"

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define CPT_PMU_MAX_COUNTERS 8

typedef struct {
    uint32_t implementer;
    uint32_t idcode;
} cpt_pmu_info_t;

struct cpt_pmu_event_info {
    cpt_pmu_evt_t event;
    const char *name;
};

/* Returns 0, or -CPT_ENOTSUP with no usable PMU. A later call repeats the first answer. */
int cpt_pmu_init(void);

uint32_t cpt_pmu_num_counters(void);
void cpt_pmu_get_info(cpt_pmu_info_t *info);

/* Returns 0; -CPT_ENOTSUP if the core lacks the event; -CPT_EINVAL for a counter out of range; or
 * -CPT_EBUSY for one of the recorder's. */
int cpt_pmu_counter_config(uint32_t counter, cpt_pmu_evt_t event);

void cpt_pmu_counter_enable(uint32_t counter);
void cpt_pmu_counter_disable(uint32_t counter);

/* These two include the cycle counter. */
void cpt_pmu_counter_enable_all(void);
void cpt_pmu_counter_disable_all(void);

uint64_t cpt_pmu_counter_read(uint32_t counter);
void cpt_pmu_counter_reset(uint32_t counter);
void cpt_pmu_counter_reset_all(void);

uint64_t cpt_pmu_cycle_count(void);
void cpt_pmu_cycle_reset(void);

/* The switch for all counters at once. */
void cpt_pmu_start(void);
void cpt_pmu_stop(void);

bool cpt_pmu_counter_overflow(uint32_t counter);
void cpt_pmu_counter_clear_overflow(uint32_t counter);

/* The named events that this CPU has. These work before cpt_pmu_init(), and change nothing.
 * cpt_pmu_event_get() returns -CPT_EINVAL past the last. */
uint32_t cpt_pmu_num_events(void);
int cpt_pmu_event_get(uint32_t index, struct cpt_pmu_event_info *info);

/* Looks up Arm's name for an event, PAPI's, or the viewer's label, in any letter case. Returns 0 or
 * -CPT_ENOENT, and says nothing of whether this CPU has the event. */
int cpt_pmu_event_find(const char *name, cpt_pmu_evt_t *event);

/* What the viewer calls a counter of `event`; empty for an event with no name. */
const char *cpt_pmu_event_label(cpt_pmu_evt_t event);

#ifdef __cplusplus
}
#endif

#if !CPT_PMU_ENABLED
#include "pmu_disabled.h"
#endif

#endif
