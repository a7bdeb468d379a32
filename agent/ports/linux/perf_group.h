/* SPDX-License-Identifier: MIT */
/* Manages the calling thread's group of perf events. Slot 0 is cycles, and slot n + 1 event counter
 * n. Only cpt_perf_has_event() and cpt_perf_close() work without an attached thread. */
#ifndef CPT_PORTS_LINUX_PERF_GROUP_H
#define CPT_PORTS_LINUX_PERF_GROUP_H

#include <counterpoint/pmu.h>

#define CPT_PERF_SLOTS (1 + CPT_PMU_MAX_COUNTERS)

bool cpt_perf_has_event(cpt_pmu_evt_t event);

bool cpt_perf_open(void);
void cpt_perf_close(unsigned core);

/* Returns false, and changes nothing, unless the event can be counted along with all the others. */
bool cpt_perf_select(unsigned slot, cpt_pmu_evt_t event);
bool cpt_perf_selected(unsigned slot);

void cpt_perf_enable(uint32_t slots, bool on);
void cpt_perf_run(bool on);
void cpt_perf_reset(unsigned slot);

/* Updates every slot's value, with one system call for all the records of a hook. */
void cpt_perf_read(void);
uint64_t cpt_perf_value(unsigned slot);

/* Returns whether the values' increase since the last call may be wrong. */
bool cpt_perf_take_doubt(void);

/* Leaves a mark in the capture if the group has missed any time since the last call. */
void cpt_perf_report_loss(void);

#endif
