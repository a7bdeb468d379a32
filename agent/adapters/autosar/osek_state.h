/* SPDX-License-Identifier: MIT */
/* Declares what osek.c and osek_services.c share. */
#ifndef CPT_ADAPTERS_AUTOSAR_OSEK_STATE_H
#define CPT_ADAPTERS_AUTOSAR_OSEK_STATE_H

#include "../../src/state.h"

#if CPT_ENABLED

#ifndef CPT_OSEK_HEADER
#define CPT_OSEK_HEADER "Os.h"
#endif
#include CPT_OSEK_HEADER

enum cpt_osek_phase {
    CPT_OSEK_UNSEEN,
    CPT_OSEK_IDLE,
    CPT_OSEK_IN_TASK,
    CPT_OSEK_INTERRUPTED,
    CPT_OSEK_TERMINATING,
    CPT_OSEK_CHAINING
};

struct cpt_osek_core {
    enum cpt_osek_phase phase;
    TaskType task;
    TaskType successor; /* The task that is being chained. */
};

struct cpt_osek_core *cpt_osek_this_core(void);

#endif

#endif
