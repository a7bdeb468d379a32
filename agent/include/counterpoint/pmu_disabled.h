/* SPDX-License-Identifier: MIT */
/* With CPT_PMU_ENABLED 0, the calls of pmu.h do nothing, and behave as if there were no PMU. */
#ifndef COUNTERPOINT_PMU_DISABLED_H
#define COUNTERPOINT_PMU_DISABLED_H

#include "unevaluated.h"

#define cpt_pmu_init() CPT_ANSWER(cpt_pmu_init(), -CPT_ENOTSUP)
#define cpt_pmu_num_counters() CPT_ANSWER(cpt_pmu_num_counters(), 0u)
#define cpt_pmu_get_info(...) CPT_NOTHING(cpt_pmu_get_info(__VA_ARGS__))
#define cpt_pmu_counter_config(...) CPT_ANSWER(cpt_pmu_counter_config(__VA_ARGS__), -CPT_ENOTSUP)
#define cpt_pmu_counter_enable(...) CPT_NOTHING(cpt_pmu_counter_enable(__VA_ARGS__))
#define cpt_pmu_counter_disable(...) CPT_NOTHING(cpt_pmu_counter_disable(__VA_ARGS__))
#define cpt_pmu_counter_enable_all() CPT_NOTHING(cpt_pmu_counter_enable_all())
#define cpt_pmu_counter_disable_all() CPT_NOTHING(cpt_pmu_counter_disable_all())
#define cpt_pmu_counter_read(...) CPT_ANSWER(cpt_pmu_counter_read(__VA_ARGS__), 0u)
#define cpt_pmu_counter_reset(...) CPT_NOTHING(cpt_pmu_counter_reset(__VA_ARGS__))
#define cpt_pmu_counter_reset_all() CPT_NOTHING(cpt_pmu_counter_reset_all())
#define cpt_pmu_cycle_count() CPT_ANSWER(cpt_pmu_cycle_count(), 0u)
#define cpt_pmu_cycle_reset() CPT_NOTHING(cpt_pmu_cycle_reset())
#define cpt_pmu_start() CPT_NOTHING(cpt_pmu_start())
#define cpt_pmu_stop() CPT_NOTHING(cpt_pmu_stop())
#define cpt_pmu_counter_overflow(...) CPT_ANSWER(cpt_pmu_counter_overflow(__VA_ARGS__), false)
#define cpt_pmu_counter_clear_overflow(...) CPT_NOTHING(cpt_pmu_counter_clear_overflow(__VA_ARGS__))
#define cpt_pmu_num_events() CPT_ANSWER(cpt_pmu_num_events(), 0u)
#define cpt_pmu_event_get(...) CPT_ANSWER(cpt_pmu_event_get(__VA_ARGS__), -CPT_EINVAL)
#define cpt_pmu_event_find(...) CPT_ANSWER(cpt_pmu_event_find(__VA_ARGS__), -CPT_ENOENT)
#define cpt_pmu_event_label(...) CPT_ANSWER(cpt_pmu_event_label(__VA_ARGS__), "")

#endif
