/* A PMU driver with two counters, which can count instructions. Like Zephyr's, it takes any event,
 * and its cycle counter is enabled by pmu_start(). */
#include "machine.h"

#include <string.h>
#include <zephyr/arch/pmu.h>
#include <zephyr/kernel.h>

#define COUNTERS 2u
#define SW_INCR 0x00u
#define INST_RETIRED 0x08u

static struct pmu {
    bool running;
    uint32_t cycles_since_us;
    uint64_t increments; /* Software increments of counter 0. */
    struct counter {
        pmu_evt_t event;
        bool enabled;
        uint32_t zero_us;
        uint32_t cleared_us;
    } counters[COUNTERS];
} pmus[CONFIG_MP_MAX_NUM_CPUS];

#define PMU (pmus[machine.core])

int pmu_init(void)
{
    return 0;
}

uint32_t pmu_num_counters(void)
{
    return COUNTERS;
}

uint64_t zephyr_read_sysreg(const char *name)
{
    if (strcmp(name, "pmevcntr0_el0") == 0)
        return PMU.increments;
    return strcmp(name, "pmceid0_el0") == 0 ? 1u << INST_RETIRED | 1u << SW_INCR : 0;
}

void zephyr_write_sysreg(const char *name, uint64_t value)
{
    if (strcmp(name, "pmswinc_el0") != 0)
        PMU.increments = value;
    else if (PMU.running && PMU.counters[0].enabled && PMU.counters[0].event == SW_INCR)
        PMU.increments += value & 1u;
}

void pmu_get_info(pmu_info_t *info)
{
    *info = (pmu_info_t){0x41, 0x03};
}

int pmu_counter_config(uint32_t counter, pmu_evt_t event)
{
    PMU.counters[counter] = (struct counter){.event = event, .zero_us = MACHINE_WRAP_US};
    return 0;
}

void pmu_counter_enable(uint32_t counter)
{
    PMU.counters[counter].enabled = true;
}

void pmu_counter_disable(uint32_t counter)
{
    PMU.counters[counter].enabled = false;
}

void pmu_counter_enable_all(void)
{
    PMU.counters[0].enabled = PMU.counters[1].enabled = true;
}

void pmu_counter_disable_all(void)
{
    PMU.counters[0].enabled = PMU.counters[1].enabled = false;
}

uint64_t pmu_counter_read(uint32_t counter)
{
    const struct counter *const state = &PMU.counters[counter];
    const uint32_t count = (machine.now_us - state->zero_us) * MACHINE_INSTRUCTIONS_PER_US;

    return PMU.running && state->enabled && state->event == INST_RETIRED ? count : 0;
}

void pmu_counter_reset(uint32_t counter)
{
    PMU.counters[counter].zero_us = PMU.counters[counter].cleared_us = machine.now_us;
}

uint64_t pmu_cycle_count(void)
{
    const uint64_t elapsed_us = machine.now_us - PMU.cycles_since_us;
    return PMU.running ? elapsed_us * MACHINE_CYCLES_PER_US : 0;
}

void pmu_cycle_reset(void)
{
    PMU.cycles_since_us = machine.now_us;
}

void pmu_start(void)
{
    PMU.running = true;
}

void pmu_stop(void)
{
    PMU.running = false;
}

bool pmu_counter_overflow(uint32_t counter)
{
    const struct counter *const state = &PMU.counters[counter];
    return state->enabled && state->cleared_us < state->zero_us && state->zero_us <= machine.now_us;
}

void pmu_counter_clear_overflow(uint32_t counter)
{
    PMU.counters[counter].cleared_us = machine.now_us;
}
