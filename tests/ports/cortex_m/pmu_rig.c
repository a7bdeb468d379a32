#include "../rig.h"
#include "model.h"

enum { LOADS = 0x06, INSTRUCTIONS = 0x08 };

static void run_task(cpt_id task, const char *name, uint64_t cycles, uint64_t instructions)
{
    cpt_task_create(task, name, 0);
    cpt_task_switch(task, CPT_FINISHED);
    model_run(cycles);
    model_pmu_events(LOADS, 7);
    model_pmu_events(INSTRUCTIONS, instructions);
}

/* Going by time alone, the counters could have wrapped in any of these tasks. */
static void long_slices(void)
{
    struct cpt_setup setup = ring_setup();

    setup.cpu_hz = MODEL_HZ;
    require(cpt_init(&setup) == 0, "the agent starts");
    require(cpt_count_named("LD_RETIRED") == 0 && cpt_count_named("PAPI_TOT_INS") == 0, "counters");
    report("counters", cpt_pmu_num_counters());
    cpt_start();
    run_task(1, "few", 2000000000, 60000);
    run_task(2, "many", 2000000000, 3000000000);
    run_task(3, "wraps", 2000000000, 5000000000);
    run_task(4, "after", 2000000000, 5);
    cpt_idle(CPT_FINISHED);
    cpt_stop();
    save_ring();
}

static void retire_one(void)
{
    model_pmu_events(INSTRUCTIONS, 1);
}

/* Counting continues during a read, and the carry falls after each of the read's loads in turn. */
static void carries(void)
{
    require(cpt_pmu_init() == 0 && cpt_pmu_counter_config(3, INSTRUCTIONS) == 0, "a counter");
    cpt_pmu_counter_enable(3);
    cpt_pmu_start();
    model.pmu.after_count_is_read = retire_one;
    for (uint32_t before_carry = 1; before_carry <= 5; ++before_carry) {
        cpt_pmu_counter_reset(3);
        model_pmu_events(INSTRUCTIONS, 0x30000 - before_carry);
        report("read", (long long)cpt_pmu_counter_read(3));
    }
    report("overflow", cpt_pmu_counter_overflow(3));
    model_pmu_events(INSTRUCTIONS, UINT32_MAX);
    report("overflow", cpt_pmu_counter_overflow(3));
    cpt_pmu_counter_clear_overflow(3);
    report("overflow", cpt_pmu_counter_overflow(3));
}

static void probe(void)
{
    static const char *const names[] = {"INST_RETIRED",   "L1I_CACHE",   "L1D_CACHE", "L2D_CACHE",
                                        "L1D_TLB_REFILL", "BR_MIS_PRED", "DWT_LSU"};

    cpt_pmu_init();
    for (size_t index = 0; index < sizeof names / sizeof *names; ++index) {
        cpt_pmu_evt_t event = 0;
        require(cpt_pmu_event_find(names[index], &event) == 0, names[index]);
        if (cpt_pmu_counter_config(0, event) == 0)
            report(names[index], model.pmu.events[0]);
    }
}

static void no_data_cache(void)
{
    model.clidr = 1;
    probe();
}

static void unknown_core(void)
{
    model.cpuid = 0x630FD240;
    probe();
}

static void reads_as_zero(void)
{
    model.reads_as_zero = true;
    report("init", cpt_pmu_init());
    report("events", cpt_pmu_num_events());
}

const struct scenario scenarios[] = {
    {"long-slices", long_slices},
    {"carries", carries},
    {"cortex-m55", probe},
    {"no-data-cache", no_data_cache},
    {"unknown-core", unknown_core},
    {"reads-as-zero", reads_as_zero},
    {NULL, NULL},
};
