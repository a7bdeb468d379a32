/* SPDX-License-Identifier: MIT */
/* Adds activations, events and resources to osek.h. Add osek_services.c to the build, and include
 * this after the OS's header: the file's calls of OSEK's services then go through the adapter. */
#ifndef COUNTERPOINT_OSEK_SERVICES_H
#define COUNTERPOINT_OSEK_SERVICES_H

#include "osek.h"

#ifdef __cplusplus
extern "C" {
#endif

/* As cpt_task_create(), and lets the adapter follow the task's state. Call it before StartOS().
 * Returns 0, or -CPT_ENOSPC beyond CPT_OSEK_TASKS. */
int cpt_osek_task(cpt_id task, const char *name, int32_t priority);

/* In an ISR, call these before and after a counter advances. They record the activations and events
 * that its alarms and schedule tables cause. The ISRs that call them must not nest. */
void cpt_osek_before_tick(void);
void cpt_osek_after_tick(void);

StatusType cpt_osek_activate_task(TaskType task);
StatusType cpt_osek_terminate_task(void);
StatusType cpt_osek_chain_task(TaskType task);
StatusType cpt_osek_set_event(TaskType task, EventMaskType mask);
StatusType cpt_osek_clear_event(EventMaskType mask);
StatusType cpt_osek_wait_event(EventMaskType mask);
StatusType cpt_osek_get_resource(ResourceType resource);
StatusType cpt_osek_release_resource(ResourceType resource);

#ifdef __cplusplus
}
#endif

#if !CPT_ENABLED
#define cpt_osek_task(...) CPT_ANSWER(cpt_osek_task(__VA_ARGS__), 0)
#define cpt_osek_before_tick() CPT_NOTHING(cpt_osek_before_tick())
#define cpt_osek_after_tick() CPT_NOTHING(cpt_osek_after_tick())
#elif !defined(CPT_OSEK_KEEP_SERVICES)
/* The OS may define its services as macros too. */
#undef ActivateTask
#undef TerminateTask
#undef ChainTask
#undef SetEvent
#undef ClearEvent
#undef WaitEvent
#undef GetResource
#undef ReleaseResource
#define ActivateTask cpt_osek_activate_task
#define TerminateTask cpt_osek_terminate_task
#define ChainTask cpt_osek_chain_task
#define SetEvent cpt_osek_set_event
#define ClearEvent cpt_osek_clear_event
#define WaitEvent cpt_osek_wait_event
#define GetResource cpt_osek_get_resource
#define ReleaseResource cpt_osek_release_resource
#endif

#endif
