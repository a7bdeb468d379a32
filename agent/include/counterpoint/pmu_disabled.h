/* SPDX-License-Identifier: MIT */
/* With CPT_PMU_ENABLED 0, a call is only type-checked, and answers as if there were no PMU. */
#ifndef COUNTERPOINT_PMU_DISABLED_H
#define COUNTERPOINT_PMU_DISABLED_H

#define CPT_PMU_NOTHING(call) (0 ? (call) : (void)0)
#define CPT_PMU_ANSWER(call, answer) (0 ? (call) : (answer))

#define cpt_pmu_init() CPT_PMU_ANSWER(cpt_pmu_init(), -CPT_ENOTSUP)
#define cpt_pmu_num_counters() CPT_PMU_ANSWER(cpt_pmu_num_counters(), 0u)
#define cpt_pmu_get_info(...) CPT_PMU_NOTHING(cpt_pmu_get_info(__VA_ARGS__))
#define cpt_pmu_counter_config(...)                                                                \
    CPT_PMU_ANSWER(cpt_pmu_counter_config(__VA_ARGS__), -CPT_ENOTSUP)
#define cpt_pmu_counter_enable(...) CPT_PMU_NOTHING(cpt_pmu_counter_enable(__VA_ARGS__))
#define cpt_pmu_counter_disable(...) CPT_PMU_NOTHING(cpt_pmu_counter_disable(__VA_ARGS__))
#define cpt_pmu_counter_enable_all() CPT_PMU_NOTHING(cpt_pmu_counter_enable_all())
#define cpt_pmu_counter_disable_all() CPT_PMU_NOTHING(cpt_pmu_counter_disable_all())
#define cpt_pmu_counter_read(...) CPT_PMU_ANSWER(cpt_pmu_counter_read(__VA_ARGS__), 0u)
#define cpt_pmu_counter_reset(...) CPT_PMU_NOTHING(cpt_pmu_counter_reset(__VA_ARGS__))
#define cpt_pmu_counter_reset_all() CPT_PMU_NOTHING(cpt_pmu_counter_reset_all())
#define cpt_pmu_cycle_count() CPT_PMU_ANSWER(cpt_pmu_cycle_count(), 0u)
#define cpt_pmu_cycle_reset() CPT_PMU_NOTHING(cpt_pmu_cycle_reset())
#define cpt_pmu_start() CPT_PMU_NOTHING(cpt_pmu_start())
#define cpt_pmu_stop() CPT_PMU_NOTHING(cpt_pmu_stop())
#define cpt_pmu_counter_overflow(...) CPT_PMU_ANSWER(cpt_pmu_counter_overflow(__VA_ARGS__), false)
#define cpt_pmu_counter_clear_overflow(...)                                                        \
    CPT_PMU_NOTHING(cpt_pmu_counter_clear_overflow(__VA_ARGS__))
#define cpt_pmu_num_events() CPT_PMU_ANSWER(cpt_pmu_num_events(), 0u)
#define cpt_pmu_event_get(...) CPT_PMU_ANSWER(cpt_pmu_event_get(__VA_ARGS__), -CPT_EINVAL)
#define cpt_pmu_event_find(...) CPT_PMU_ANSWER(cpt_pmu_event_find(__VA_ARGS__), -CPT_ENOENT)
#define cpt_pmu_event_label(...) CPT_PMU_ANSWER(cpt_pmu_event_label(__VA_ARGS__), "")

#endif
