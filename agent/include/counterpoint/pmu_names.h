/* SPDX-License-Identifier: MIT */
/* Gives <counterpoint/pmu.h> the plain names that Zephyr uses, so that code written for Zephyr's
 * PMU interface builds elsewhere. Under Zephyr, include <zephyr/arch/pmu.h> instead. */
#ifndef COUNTERPOINT_PMU_NAMES_H
#define COUNTERPOINT_PMU_NAMES_H

#ifdef __ZEPHYR__
#error "Zephyr has these names itself, in <zephyr/arch/pmu.h>"
#endif

#include "pmu.h"

enum {
#define CPT_PLAIN_EVENT(name, number, label) PMU_EVT_##name = (number),
    CPT_EVENTS(CPT_PLAIN_EVENT)
#undef CPT_PLAIN_EVENT
};

typedef cpt_pmu_evt_t pmu_evt_t;
typedef cpt_pmu_info_t pmu_info_t;

/* Zephyr has a structure and a function of this name, and the macro below renames both. */
struct cpt_pmu_counter_config {
    pmu_evt_t event;
    bool enabled;
};

#define pmu_event_info cpt_pmu_event_info
#define pmu_init cpt_pmu_init
#define pmu_num_counters cpt_pmu_num_counters
#define pmu_num_events cpt_pmu_num_events
#define pmu_event_get cpt_pmu_event_get
#define pmu_get_info cpt_pmu_get_info
#define pmu_counter_config cpt_pmu_counter_config
#define pmu_counter_enable cpt_pmu_counter_enable
#define pmu_counter_disable cpt_pmu_counter_disable
#define pmu_counter_enable_all cpt_pmu_counter_enable_all
#define pmu_counter_disable_all cpt_pmu_counter_disable_all
#define pmu_counter_read cpt_pmu_counter_read
#define pmu_counter_reset cpt_pmu_counter_reset
#define pmu_counter_reset_all cpt_pmu_counter_reset_all
#define pmu_cycle_count cpt_pmu_cycle_count
#define pmu_cycle_reset cpt_pmu_cycle_reset
#define pmu_start cpt_pmu_start
#define pmu_stop cpt_pmu_stop
#define pmu_counter_overflow cpt_pmu_counter_overflow
#define pmu_counter_clear_overflow cpt_pmu_counter_clear_overflow

#endif
