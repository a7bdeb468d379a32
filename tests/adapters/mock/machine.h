/* The machine under all the mocks: a script says what time it is, and on which core. The agent
 * reaches it through its Zephyr ports, so every test of an adapter exercises those too. */
#ifndef TESTS_ADAPTERS_MOCK_MACHINE_H
#define TESTS_ADAPTERS_MOCK_MACHINE_H

#include <stdbool.h>
#include <stdint.h>

#define MACHINE_CYCLES_PER_US 100u
#define MACHINE_INSTRUCTIONS_PER_US 60u
/* When the instruction counter wraps. */
#define MACHINE_WRAP_US 120u

#define MACHINE_ZERO_LATENCY_IRQ 3

struct machine {
    uint32_t now_us;
    unsigned core;
    unsigned cores;
    uint32_t exception; /* as a Cortex-M numbers it */
    char console[128];
};

extern struct machine machine;

#endif
