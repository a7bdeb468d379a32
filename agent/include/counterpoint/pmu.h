/* SPDX-License-Identifier: MIT */
/* Gives direct access to the counters, with the functions and contracts of Zephyr's
 * <zephyr/arch/pmu.h>. Nothing starts by itself: call cpt_pmu_init() on each CPU first, as state is
 * per CPU. With no usable PMU, or a counter out of range, reads return 0 and others do nothing.
 *
 * The recorder owns the counters that appear in records (cycles, and event counters from 0 up).
 * These functions can read them, but do not configure, disable, reset or stop them. The hooks clear
 * their overflow flags. */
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

/* Returns 0, or -CPT_ENOTSUP if there is no usable PMU. Later calls return the same result. */
int cpt_pmu_init(void);

uint32_t cpt_pmu_num_counters(void);
void cpt_pmu_get_info(cpt_pmu_info_t *info);

/* Makes `counter` count `event`. Returns 0; -CPT_ENOTSUP if the core lacks the event; -CPT_EINVAL
 * if the counter is out of range; or -CPT_EBUSY if the recorder owns it. */
int cpt_pmu_counter_config(uint32_t counter, cpt_pmu_evt_t event);

void cpt_pmu_counter_enable(uint32_t counter);
void cpt_pmu_counter_disable(uint32_t counter);

/* These two functions also act on the cycle counter. */
void cpt_pmu_counter_enable_all(void);
void cpt_pmu_counter_disable_all(void);

uint64_t cpt_pmu_counter_read(uint32_t counter);
void cpt_pmu_counter_reset(uint32_t counter);
void cpt_pmu_counter_reset_all(void);

uint64_t cpt_pmu_cycle_count(void);
void cpt_pmu_cycle_reset(void);

/* These start and stop all counters at once. */
void cpt_pmu_start(void);
void cpt_pmu_stop(void);

bool cpt_pmu_counter_overflow(uint32_t counter);
void cpt_pmu_counter_clear_overflow(uint32_t counter);

/* These enumerate the named events that this CPU supports. They work before cpt_pmu_init(), and
 * change nothing. cpt_pmu_event_get() returns -CPT_EINVAL if `index` is out of range. */
uint32_t cpt_pmu_num_events(void);
int cpt_pmu_event_get(uint32_t index, struct cpt_pmu_event_info *info);

/* Looks up an event by Arm's name, PAPI's name or the viewer's label, ignoring case. Returns 0 or
 * -CPT_ENOENT. It does not check whether this CPU supports the event. */
int cpt_pmu_event_find(const char *name, cpt_pmu_evt_t *event);

/* Returns the viewer's label for `event`, or an empty string if the event has no name. */
const char *cpt_pmu_event_label(cpt_pmu_evt_t event);

#ifdef __cplusplus
}
#endif

#if !CPT_PMU_ENABLED
#include "pmu_disabled.h"
#endif

#endif
