/* Counts the instructions of switch hooks on AArch64, including the call and its arguments. Writes
 * 32-bit counts: first for hooks with no counters, then as many with cycles and four counters. */
#include "boards/board.h"

#include <counterpoint/agent.h>
#include <counterpoint/pmu.h>

#define HOOKS 600u
#define METER 5u /* A counter that the recorder leaves free. */

static uint8_t memory[8 * 1024];
static const struct cpt_setup setup = {.memory = memory, .bytes = sizeof memory};
static uint32_t costs[2][HOOKS];

static inline uint32_t read_meter(void)
{
    uint64_t count;
    __asm__ volatile("mrs %0, pmevcntr5_el0" : "=r"(count) : : "memory");
    return (uint32_t)count;
}

/* Runs 100,000 instructions, so that the time takes two bytes and every counter three. */
static void run_a_slice(void)
{
    uint64_t rounds = 50000;
    __asm__ volatile("1: subs %0, %0, #1\n\tb.ne 1b" : "+r"(rounds) : : "cc");
}

static bool measure(unsigned counters, uint32_t *cost)
{
    bool ready = cpt_init(&setup) == 0;

    for (unsigned counter = 0; counter < counters; ++counter)
        ready = ready && cpt_count_event(CPT_EVT_INST_RETIRED, NULL) == 0;
    if (!ready || cpt_start() != 0)
        return false;

    for (unsigned hook = 0; hook < HOOKS; ++hook) {
        run_a_slice();
        const uint32_t before = read_meter();
        cpt_task_switch(hook % 8, CPT_PREEMPTED);
        cost[hook] = read_meter() - before - 1; /* Subtract one read of the meter. */
    }
    cpt_stop();
    return true;
}

int main(void)
{
    if (cpt_pmu_init() != 0 || cpt_pmu_counter_config(METER, CPT_EVT_INST_RETIRED) != 0)
        return 1;
    cpt_pmu_counter_enable(METER);
    cpt_pmu_start();
    if (!measure(0, costs[0]) || !measure(4, costs[1]))
        return 1;
    return board_write_host_file("costs.bin", costs, sizeof costs) ? 0 : 1;
}
