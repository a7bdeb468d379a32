/* The agent's port to the simulated processor. */
#ifndef SIMULATOR_PORT_CPU_H
#define SIMULATOR_PORT_CPU_H

#include "tests/simulator/port/registers.h"

#define CPT_CLOCK_BITS 32

/* A hook takes no simulated time, so there is nothing to mask. */
static inline uintptr_t cpt_port_lock(void)
{
    return 0;
}

static inline void cpt_port_unlock(uintptr_t state)
{
    (void)state;
}

static inline unsigned cpt_port_core(void)
{
    return cpt_sim_current->core;
}

/* The rate comes in cpt_setup. */
static inline uint32_t cpt_port_start_clock(void)
{
    return 0;
}

static inline uint64_t cpt_port_clock(void)
{
    return cpt_sim_current->clock;
}

#endif
