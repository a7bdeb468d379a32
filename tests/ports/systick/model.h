/* Models a Cortex-M's SysTick and cycle counter, cycle by cycle. Each access to a register takes
 * time. The model shares no constant with the agent. */
#ifndef TESTS_PORTS_SYSTICK_MODEL_H
#define TESTS_PORTS_SYSTICK_MODEL_H

#include <stdbool.h>
#include <stdint.h>

#define SYST_CSR 0xE000E010u
#define SYST_RVR 0xE000E014u
#define SYST_CVR 0xE000E018u

enum { CSR_ENABLE = 1, CSR_TICKINT = 2, CSR_CLKSOURCE = 4, CSR_COUNTFLAG = 1 << 16 };

/* The timer's other source is the CPU's clock divided by this. */
#define MODEL_DIVIDER 8u

struct model {
    uint64_t time; /* In cycles. */
    uint32_t control, reload, current;
    bool pending;
    uint32_t exception;
    bool has_cycles, cycles_enabled;
    uint32_t cycles;
    bool sleepdeep;
    void (*handler)(void);
};

extern struct model model;

uint32_t model_load(uint32_t address);
void model_store(uint32_t address, uint32_t value);

/* These simulate the program's work. Only model_run() and model_take_tick() run the handler. */
void model_run(uint32_t cycles);
void model_run_masked(uint32_t cycles);
void model_take_tick(void);
/* Ends early when the tick is pending. The cycle counter stands still meanwhile. */
void model_sleep(uint32_t cycles);

#endif
