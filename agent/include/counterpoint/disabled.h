/* SPDX-License-Identifier: MIT */
/* With CPT_ENABLED 0, the calls of agent.h do nothing and return 0. */
#ifndef COUNTERPOINT_DISABLED_H
#define COUNTERPOINT_DISABLED_H

#include "unevaluated.h"

#define cpt_init(...) CPT_ANSWER(cpt_init(__VA_ARGS__), 0)
#define cpt_count_cycles() CPT_ANSWER(cpt_count_cycles(), 0)
#define cpt_count_event(...) CPT_ANSWER(cpt_count_event(__VA_ARGS__), 0)
#define cpt_count_named(...) CPT_ANSWER(cpt_count_named(__VA_ARGS__), 0)
#define cpt_count_callback(...) CPT_ANSWER(cpt_count_callback(__VA_ARGS__), 0)
#define cpt_start() CPT_ANSWER(cpt_start(), 0)
#define cpt_stop() CPT_NOTHING(cpt_stop())
#define cpt_trigger(...) CPT_NOTHING(cpt_trigger(__VA_ARGS__))
#define cpt_drain(...) CPT_ANSWER(cpt_drain(__VA_ARGS__), 0u)
#define cpt_task_create(...) CPT_NOTHING(cpt_task_create(__VA_ARGS__))
#define cpt_task_name(...) CPT_NOTHING(cpt_task_name(__VA_ARGS__))
#define cpt_idle_task_name(...) CPT_NOTHING(cpt_idle_task_name(__VA_ARGS__))
#define cpt_isr_name(...) CPT_NOTHING(cpt_isr_name(__VA_ARGS__))
#define cpt_runnable_name(...) CPT_NOTHING(cpt_runnable_name(__VA_ARGS__))
#define cpt_mark_name(...) CPT_NOTHING(cpt_mark_name(__VA_ARGS__))
#define cpt_value_name(...) CPT_NOTHING(cpt_value_name(__VA_ARGS__))
#define cpt_mutex_name(...) CPT_NOTHING(cpt_mutex_name(__VA_ARGS__))
#define cpt_task_timing(...) CPT_NOTHING(cpt_task_timing(__VA_ARGS__))
#define cpt_task_activate(...) CPT_NOTHING(cpt_task_activate(__VA_ARGS__))
#define cpt_task_ready(...) CPT_NOTHING(cpt_task_ready(__VA_ARGS__))
#define cpt_task_switch(...) CPT_NOTHING(cpt_task_switch(__VA_ARGS__))
#define cpt_idle(...) CPT_NOTHING(cpt_idle(__VA_ARGS__))
#define cpt_task_suspend(...) CPT_NOTHING(cpt_task_suspend(__VA_ARGS__))
#define cpt_task_delete(...) CPT_NOTHING(cpt_task_delete(__VA_ARGS__))
#define cpt_tick() CPT_NOTHING(cpt_tick())
#define cpt_isr_enter(...) CPT_NOTHING(cpt_isr_enter(__VA_ARGS__))
#define cpt_isr_exit() CPT_NOTHING(cpt_isr_exit())
#define cpt_runnable_enter(...) CPT_NOTHING(cpt_runnable_enter(__VA_ARGS__))
#define cpt_runnable_exit(...) CPT_NOTHING(cpt_runnable_exit(__VA_ARGS__))
#define cpt_mutex_wait(...) CPT_NOTHING(cpt_mutex_wait(__VA_ARGS__))
#define cpt_mutex_lock(...) CPT_NOTHING(cpt_mutex_lock(__VA_ARGS__))
#define cpt_mutex_unlock(...) CPT_NOTHING(cpt_mutex_unlock(__VA_ARGS__))
#define cpt_task_priority(...) CPT_NOTHING(cpt_task_priority(__VA_ARGS__))
#define cpt_job_begin() CPT_NOTHING(cpt_job_begin())
#define cpt_job_end() CPT_NOTHING(cpt_job_end())
#define cpt_mark(...) CPT_NOTHING(cpt_mark(__VA_ARGS__))
#define cpt_value(...) CPT_NOTHING(cpt_value(__VA_ARGS__))
#define cpt_take_reading() CPT_NOTHING(cpt_take_reading())

#endif
