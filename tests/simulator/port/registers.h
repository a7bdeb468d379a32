/* Declares the state that the agent's C code shares with the simulator's C++ code. */
#ifndef SIMULATOR_PORT_REGISTERS_H
#define SIMULATOR_PORT_REGISTERS_H

#include "tests/simulator/port/config.h"

#include <counterpoint/agent.h>

#ifdef __cplusplus
extern "C" {
#endif

#define CPT_SIM_CYCLES_BIT 0x80000000U

/* Each counter is wired to one event. */
struct cpt_sim_counter {
    cpt_pmu_evt_t event;
    uint32_t value;
};

struct cpt_sim_registers {
    unsigned core;
    uint32_t clock;
    uint64_t cycles;
    struct cpt_sim_counter counters[CPT_MAX_EVENTS]; /* NOLINT(modernize-avoid-c-arrays) */
    /* Bit n is event counter n. */
    uint32_t enabled;
    uint32_t overflows;
};

/* Points to the registers of the core that calls the agent. */
extern struct cpt_sim_registers *cpt_sim_current;

void cpt_sim_stm_store(uintptr_t address, unsigned bits, uint64_t value);

#ifdef __cplusplus
}
#endif

#endif
