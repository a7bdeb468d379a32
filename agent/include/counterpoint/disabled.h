/* SPDX-License-Identifier: MIT */
/* The calls of agent.h that are compiled out do nothing and return 0. */
#ifndef COUNTERPOINT_DISABLED_H
#define COUNTERPOINT_DISABLED_H

#include "unevaluated.h"

#if !CPT_ENABLED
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
#define cpt_task_refuse(...) CPT_NOTHING(cpt_task_refuse(__VA_ARGS__))
#define cpt_running_task() CPT_ANSWER(cpt_running_task(), CPT_UNKNOWN)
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

#if !CPT_ENABLED || !CPT_NAMES_OBJECTS
#define cpt_object_create(...) CPT_NOTHING(cpt_object_create(__VA_ARGS__))
#define cpt_object_name(...) CPT_NOTHING(cpt_object_name(__VA_ARGS__))
#define cpt_task_operation(...) CPT_NOTHING(cpt_task_operation(__VA_ARGS__))
#define cpt_object_delete(...) CPT_NOTHING(cpt_object_delete(__VA_ARGS__))
#endif

#if !CPT_ENABLED || !CPT_RECORD_OBJECTS
#define cpt_object_operation(...) CPT_NOTHING(cpt_object_operation(__VA_ARGS__))
#define cpt_object_transfer(...) CPT_NOTHING(cpt_object_transfer(__VA_ARGS__))
#endif

#if !CPT_ENABLED || !CPT_RECORD_HEAP
#define cpt_heap_allocate(...) CPT_NOTHING(cpt_heap_allocate(__VA_ARGS__))
#define cpt_heap_free(...) CPT_NOTHING(cpt_heap_free(__VA_ARGS__))
#endif

#if !CPT_ENABLED || !CPT_RECORD_WORK
#define cpt_timer_expire(...) CPT_NOTHING(cpt_timer_expire(__VA_ARGS__))
#define cpt_timer_enter(...) CPT_NOTHING(cpt_timer_enter(__VA_ARGS__))
#define cpt_timer_exit(...) CPT_NOTHING(cpt_timer_exit(__VA_ARGS__))
#define cpt_work_enter(...) CPT_NOTHING(cpt_work_enter(__VA_ARGS__))
#define cpt_work_exit(...) CPT_NOTHING(cpt_work_exit(__VA_ARGS__))
#endif

#if !CPT_ENABLED || !CPT_RECORD_STACKS
#define cpt_stack_unused(...) CPT_NOTHING(cpt_stack_unused(__VA_ARGS__))
#endif

#if !CPT_ENABLED || !CPT_RECORD_DUE_TIMES
#define cpt_task_delay(...) CPT_NOTHING(cpt_task_delay(__VA_ARGS__))
#define cpt_task_await_period(...) CPT_NOTHING(cpt_task_await_period(__VA_ARGS__))
#define cpt_task_await_timer(...) CPT_NOTHING(cpt_task_await_timer(__VA_ARGS__))
#define cpt_now() CPT_ANSWER(cpt_now(), 0u)
#define cpt_os_tick(...) CPT_NOTHING(cpt_os_tick(__VA_ARGS__))
#define cpt_os_tick_at(...) CPT_NOTHING(cpt_os_tick_at(__VA_ARGS__))
#define cpt_os_tick_time(...) CPT_ANSWER(cpt_os_tick_time(__VA_ARGS__), 0u)
#define cpt_os_tick_span(...) CPT_ANSWER(cpt_os_tick_span(__VA_ARGS__), 0u)
#endif

#if !CPT_ENABLED || !CPT_RECORD_LOGS
#define cpt_log(...) CPT_NOTHING(cpt_log(__VA_ARGS__))
#endif

#endif
