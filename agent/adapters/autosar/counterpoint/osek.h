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

#if !CPT_ENABLED
#define cpt_osek_pre_task() CPT_NOTHING(cpt_osek_pre_task())
#define cpt_osek_idle() CPT_NOTHING(cpt_osek_idle())
#endif

#endif
