/* The agent's settings for the simulated processor. */
#ifndef SIMULATOR_PORT_CONFIG_H
#define SIMULATOR_PORT_CONFIG_H

#define CPT_PORT "tests/simulator/port/cpu.h"
#define CPT_PMU "tests/simulator/port/pmu.h"

#define CPT_CORES 4
#define CPT_MAX_EVENTS 4
#define CPT_BLOCK_BYTES 1024
#define CPT_CATALOG_BYTES 8192

/* Hooks take no simulated time. */
#define CPT_MEASURE_COST 0

#define CPT_OUTPUT_STM 1
#define CPT_STM_STORE(type, address, value) cpt_sim_stm_store(address, 8 * sizeof(type), value)

#endif
