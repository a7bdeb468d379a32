#include "../rig.h"
#include "model.h"

static void prepare(void)
{
    struct cpt_setup setup = ring_setup();

    setup.cpu_hz = MODEL_HZ;
    require(cpt_init(&setup) == 0, "the agent starts");
}

/* Each counter gains one less than the one before it. */
static void run_task(cpt_id task, const char *name, uint32_t cycles, uint32_t events)
{
    cpt_task_create(task, name, 0);
    cpt_task_switch(task, CPT_FINISHED);
    model_run(cycles);
    for (unsigned counter = MODEL_CPI; counter <= MODEL_FOLD; ++counter)
        model_dwt_events((enum model_dwt_counter)counter, events - counter);
}

static void wraps(void)
{
    /* The names are out of order, since no counter is tied to an event. */
    static const char *const names[] = {"DWT_LSU", "DWT_CPI", "DWT_FOLD", "DWT_EXC", "DWT_SLEEP"};

    model.dwt.locked = true;
    prepare();
    for (unsigned index = 0; index < 5; ++index)
        require(cpt_count_named(names[index]) == 0, names[index]);
    cpt_start();
    run_task(1, "first", 250, 200);
    run_task(2, "wraps", 255, 100);
    run_task(3, "long", 1000, 700);
    cpt_idle(CPT_FINISHED);
    cpt_stop();
    save_ring();
}

static void probe(void)
{
    prepare();
    report("events", cpt_pmu_num_events());
    report("touched", model.demcr != 0 || model.dwt.control != 0);
    report("cycles", cpt_count_cycles());
    report("lsu", cpt_count_event(CPT_EVT_DWT_LSU, NULL));
    report("instructions", cpt_count_event(CPT_EVT_INST_RETIRED, NULL));
}

static void reads_as_zero(void)
{
    model.reads_as_zero = true;
    probe();
}

static void no_cycles(void)
{
    model.dwt.no_cycles = true;
    probe();
}

static void no_events(void)
{
    model.dwt.no_events = true;
    probe();
}

static void spend(uint32_t cycles)
{
    model_run(cycles);
    model_dwt_events(MODEL_LSU, cycles);
}

static void stop_and_reset(void)
{
    require(cpt_pmu_init() == 0 && cpt_pmu_counter_config(0, CPT_EVT_DWT_LSU) == 0, "a counter");
    cpt_pmu_counter_enable_all();
    spend(1);
    cpt_pmu_start();
    spend(2);
    cpt_pmu_counter_disable(0);
    spend(4);
    cpt_pmu_counter_enable(0);
    spend(8);
    cpt_pmu_stop();
    spend(16);
    report("lsu", (long long)cpt_pmu_counter_read(0));
    report("cycles", (long long)cpt_pmu_cycle_count());
    cpt_pmu_start();
    cpt_pmu_counter_reset(0);
    cpt_pmu_cycle_reset();
    spend(32);
    report("lsu", (long long)cpt_pmu_counter_read(0));
    report("cycles", (long long)cpt_pmu_cycle_count());
    report("CYCCNT", model.cycles);
}

const struct scenario scenarios[] = {
    {"wraps", wraps},
    {"whole", probe},
    {"reads-as-zero", reads_as_zero},
    {"no-cycles", no_cycles},
    {"no-events", no_events},
    {"stop-and-reset", stop_and_reset},
    {NULL, NULL},
};
