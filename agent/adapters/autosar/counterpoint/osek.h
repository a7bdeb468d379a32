/* SPDX-License-Identifier: MIT */
/* Adapts OSEK, and AUTOSAR without ARTI. Add osek.c to the build. */
#ifndef COUNTERPOINT_OSEK_H
#define COUNTERPOINT_OSEK_H

#include <counterpoint/agent.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Call it from PreTaskHook(). */
void cpt_osek_pre_task(void);

/* Call it from the idle loop, as often as you like. */
void cpt_osek_idle(void);

#ifdef __cplusplus
}
#endif

#if CPT_ENABLED
/* Call it from ErrorHook(), with or without ARTI. It records refused activations, whether a task or
 * an alarm asked for them. The OS must give the hook the service's id and parameters. */
#define cpt_osek_error(error)                                                                      \
    do {                                                                                           \
        if ((error) == E_OS_LIMIT && OSErrorGetServiceId() == OSServiceId_ActivateTask)            \
            cpt_task_refuse((cpt_id)OSError_ActivateTask_TaskID());                                \
        else if ((error) == E_OS_LIMIT && OSErrorGetServiceId() == OSServiceId_ChainTask)          \
            cpt_task_refuse((cpt_id)OSError_ChainTask_TaskID());                                   \
    } while (0)
#else
#define cpt_osek_pre_task() CPT_NOTHING(cpt_osek_pre_task())
#define cpt_osek_idle() CPT_NOTHING(cpt_osek_idle())
#define cpt_osek_error(error) ((void)sizeof(error))
#endif

#endif
