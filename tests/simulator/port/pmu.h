/* The agent's counter back end for the simulated processor. */
#ifndef SIMULATOR_PORT_PMU_H
#define SIMULATOR_PORT_PMU_H

#include "tests/simulator/port/registers.h"

#define CPT_HW_CYCLE_BITS 64
#define CPT_HW_EVENT_BITS 32
#define CPT_HW_HAS_OVERFLOW 1

static inline int cpt_hw_init(void)
{
    cpt_sim_current->enabled = 0;
    cpt_sim_current->overflows = 0;
    return CPT_MAX_EVENTS;
}

static inline void cpt_hw_identify(uint32_t *implementer, uint32_t *idcode)
{
    *implementer = *idcode = 0;
}

/* Each counter is wired to one event. */
static inline bool cpt_hw_has_event(cpt_pmu_evt_t event)
{
    for (unsigned counter = 0; counter < CPT_MAX_EVENTS; ++counter) {
        if (cpt_sim_current->counters[counter].event == event)
            return true;
    }
    return false;
}

static inline bool cpt_hw_select(unsigned counter, cpt_pmu_evt_t event)
{
    return cpt_sim_current->counters[counter].event == event;
}

static inline void cpt_hw_enable(uint32_t mask)
{
    cpt_sim_current->enabled |= mask;
}

static inline void cpt_hw_disable(uint32_t mask)
{
    cpt_sim_current->enabled &= ~mask;
}

static inline void cpt_hw_reset(unsigned counter)
{
    cpt_sim_current->counters[counter].value = 0;
}

static inline void cpt_hw_reset_cycles(void)
{
    cpt_sim_current->cycles = 0;
}

/* The counters run from reset, and have no common switch. */
static inline void cpt_hw_run(bool on)
{
    (void)on;
}

static inline uint64_t cpt_hw_cycles(void)
{
    return cpt_sim_current->cycles;
}

static inline uint64_t cpt_hw_read(unsigned counter)
{
    return cpt_sim_current->counters[counter].value;
}

static inline uint32_t cpt_hw_overflows(void)
{
    return cpt_sim_current->overflows & cpt_sim_current->enabled;
}

static inline void cpt_hw_clear_overflows(uint32_t mask)
{
    cpt_sim_current->overflows &= ~mask;
}

#endif
