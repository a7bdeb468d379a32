/* Models the machine under all the mocks. A script sets the time and the core. The agent reaches
 * the machine through its Zephyr ports, so every adapter test exercises those ports too. */
#ifndef TESTS_ADAPTERS_MOCK_MACHINE_H
#define TESTS_ADAPTERS_MOCK_MACHINE_H

#include <stdbool.h>
#include <stdint.h>

#define MACHINE_CYCLES_PER_US 100u
#define MACHINE_INSTRUCTIONS_PER_US 60u
/* The instruction counter wraps at this time. */
#define MACHINE_WRAP_US 120u

#define MACHINE_ZERO_LATENCY_IRQ 3

struct machine {
    uint32_t now_us;
    unsigned core;
    unsigned cores;
    uint32_t exception; /* The active exception, numbered as on Cortex-M. */
    char console[128];
};

extern struct machine machine;

#endif
