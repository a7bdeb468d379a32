/* Counts the instructions of hooks on AArch64, including the call and its arguments. Writes a run
 * of 32-bit counts for each of: switches with no counters, switches with cycles and four counters,
 * operations on a numbered object, and operations on an object whose id is its address. */
#include "boards/board.h"

#include <counterpoint/agent.h>
#include <counterpoint/pmu.h>

#define HOOKS 600u
#define METER 5u /* A counter that the recorder leaves free. */

static uint8_t memory[8 * 1024];
static const struct cpt_setup setup = {.memory = memory, .bytes = sizeof memory};
static uint32_t costs[4][HOOKS];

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

static __attribute__((noinline)) uint32_t measure_switch(cpt_id task)
{
    const uint32_t before = read_meter();
    cpt_task_switch(task, CPT_PREEMPTED);
    return read_meter() - before - 1; /* Subtract one read of the meter. */
}

static __attribute__((noinline)) uint32_t measure_operation(cpt_id queue, uintptr_t level)
{
    const uint32_t before = read_meter();
    cpt_object_operation(CPT_KIND_QUEUE, queue, CPT_OP_SEND, CPT_OUTCOME_DONE, level);
    return read_meter() - before - 1;
}

/* Measures switches if `object` is 0. */
static bool measure(unsigned counters, cpt_id object, uint32_t *cost)
{
    bool ready = cpt_init(&setup) == 0;

    for (unsigned counter = 0; counter < counters; ++counter)
        ready = ready && cpt_count_event(CPT_EVT_INST_RETIRED, NULL) == 0;
    if (!ready || cpt_start() != 0)
        return false;

    for (unsigned hook = 0; hook < HOOKS; ++hook) {
        run_a_slice();
        cost[hook] = object != 0 ? measure_operation(object, hook % 8) : measure_switch(hook % 8);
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
    if (!measure(0, 0, costs[0]) || !measure(4, 0, costs[1]) || !measure(0, 5, costs[2])
        || !measure(0, (cpt_id)memory, costs[3]))
        return 1;
    return board_write_host_file("costs.bin", costs, sizeof costs) ? 0 : 1;
}
