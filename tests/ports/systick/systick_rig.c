/* Firmware on the model of SysTick, at 10 MHz with a tick of 1 ms. It leaves marks in the capture,
 * and reports the true time of each. */
#include "../rig.h"

#include "model.h"

#define configCPU_CLOCK_HZ 10000000u
#define configUSE_TICKLESS_IDLE 1
#define CPT_FREERTOS_ON_SYSTICK 1
#define uxSchedulerSuspended 0
#include <counterpoint/freertos.h>

#define TICK 10000u
#define RUNNING (CSR_ENABLE | CSR_TICKINT | CSR_CLKSOURCE)

static uint32_t kernel_ticks;

static void v10_handler(void)
{
    traceTASK_INCREMENT_TICK(kernel_ticks);
    ++kernel_ticks;
    model_run_masked(60);
}

static void v11_handler(void)
{
    cpt_freertos_isr_enter(15);
    v10_handler();
    cpt_freertos_isr_exit(15);
}

static void bare_handler(void) {}

static void mark(void)
{
    report("mark", (long long)model.time);
    cpt_mark(0);
}

static void boot(void (*handler)(void), bool has_cycles, uint32_t control)
{
    struct cpt_setup setup = ring_setup();
    const uint32_t divider = control & CSR_CLKSOURCE ? 1 : MODEL_DIVIDER;

    model.handler = handler;
    model.has_cycles = has_cycles;
    model.cycles = 0u - 30 * TICK;
    if (handler == bare_handler || divider > 1)
        setup.clock_hz = configCPU_CLOCK_HZ / divider;
    require(cpt_init(&setup) == 0 && cpt_start() == 0, "the agent starts");
    if (handler != bare_handler)
        cpt_freertos_create(1, "IDLE", 0, "IDLE");
    else
        cpt_idle_task_name(1, "IDLE");
    cpt_freertos_switch_in(1);
    model_store(SYST_CSR, 0);
    model_store(SYST_CVR, 0);
    model_store(SYST_RVR, TICK / divider - 1);
    model_store(SYST_CSR, control);
    model_run(2 * TICK + TICK / 10);
    mark();
}

static void finish(void)
{
    model_run(2 * TICK);
    mark();
    cpt_stop();
    save_ring();
}

static uint32_t below(uint32_t limit)
{
    static uint32_t state = 1;

    state = state * 1664525u + 1013904223u;
    return (state >> 8) % limit;
}

/* Works and sleeps at every phase of the tick, with interrupts masked for up to `masked` cycles. */
static void work(void (*handler)(void), bool has_cycles, uint32_t control, uint32_t masked)
{
    boot(handler, has_cycles, control);
    for (unsigned round = 0; round < 300; ++round) {
        model_run(below(3 * TICK));
        if (below(2)) {
            model_sleep(below(2 * TICK));
            model_take_tick();
        }
        model_run_masked(below(masked));
        if (below(2))
            model_take_tick();
        mark();
    }
    finish();
}

static void v10(void)
{
    work(v10_handler, false, RUNNING, 20);
}

static void v11(void)
{
    work(v11_handler, false, RUNNING, 20);
}

static void v10_masked(void)
{
    work(v10_handler, true, RUNNING, 9 * TICK);
}

static void v11_masked(void)
{
    work(v11_handler, true, RUNNING, 9 * TICK);
}

static void slow_source(void)
{
    work(v11_handler, true, CSR_ENABLE | CSR_TICKINT, 20);
}

static void cycles_zeroed(void)
{
    boot(v11_handler, true, RUNNING);
    for (unsigned round = 0; round < 50; ++round) {
        model_run(below(TICK));
        model.cycles = 0;
        mark();
    }
    finish();
}

/* This is the worst case: interrupts are masked for whole periods, from just after a tick. */
static void masked_with_no_cycles(void)
{
    boot(v11_handler, false, RUNNING);
    model_sleep(TICK);
    model_run(200);
    mark();
    model_run_masked(8 * TICK);
    finish();
}

/* Sleeps for up to `ticks` as tickless idle does, unless something wakes it after `cycles`. */
static void sleep_tickless(uint32_t ticks, uint32_t cycles, bool traced)
{
    const uint32_t stopped = 8; /* Cycles lost each time the timer is stopped. */
    uint32_t left;
    uint32_t slept = ticks - 1;

    traceLOW_POWER_IDLE_BEGIN();
    model_take_tick();
    model_store(SYST_CSR, RUNNING & ~CSR_ENABLE);
    left = model_load(SYST_CVR);
    model_store(SYST_RVR, left + (ticks - 1) * TICK - stopped - 3);
    model_store(SYST_CVR, 0);
    model_store(SYST_CSR, RUNNING);

    model_sleep(cycles);
    if (model.has_cycles) /* This models firmware that leaves the macro to the agent. */
        configPOST_SLEEP_PROCESSING(ticks);
    model_take_tick();
    if (traced)
        mark();

    model_store(SYST_CSR, RUNNING & ~CSR_ENABLE);
    if (model_load(SYST_CSR) & CSR_COUNTFLAG) {
        left = TICK - (model.reload + 1 - model.current);
    } else {
        slept -= model.current / TICK;
        left = model.current % TICK;
    }
    model_store(SYST_RVR, left - stopped - 3);
    model_store(SYST_CVR, 0);
    model_store(SYST_CSR, RUNNING);
    kernel_ticks += slept;
    traceINCREASE_TICK_COUNT(slept);
    model_store(SYST_RVR, TICK - 1);
    traceLOW_POWER_IDLE_END();
}

static void tickless(void (*handler)(void), bool has_cycles)
{
    uint64_t start;

    boot(handler, has_cycles, RUNNING);
    start = model.time - (uint64_t)kernel_ticks * TICK - TICK / 10;
    for (unsigned round = 0; round < 12; ++round) {
        sleep_tickless(100, round % 3 == 0 ? 33 * TICK + TICK / 3 : 200 * TICK, round % 2 == 0);
        model_run(TICK + TICK / 7);
        mark();
    }
    report("kernel-lag", (long long)((model.time - start) / TICK) - kernel_ticks);
    finish();
}

static void v10_tickless(void)
{
    tickless(v10_handler, false);
}

static void v11_tickless(void)
{
    tickless(v11_handler, true);
}

static void unhooked(void)
{
    work(bare_handler, false, RUNNING, 20);
}

static void unhooked_but_awake(void)
{
    boot(bare_handler, true, RUNNING);
    for (unsigned round = 0; round < 20; ++round) {
        model_run(below(5 * TICK));
        mark();
    }
    finish();
}

static void deep_sleep(void)
{
    boot(v11_handler, true, RUNNING);
    model.sleepdeep = true;
    model.time += (uint64_t)50 * TICK;
    mark();
    model.sleepdeep = false;
    finish();
}

/* With no OS the agent owns the timer, which wraps after 1.7 s. */
static void no_os(void)
{
    struct cpt_setup setup = ring_setup();

    setup.clock_hz = configCPU_CLOCK_HZ;
    require(cpt_init(&setup) == 0 && cpt_start() == 0, "the agent starts");
    cpt_idle(CPT_PREEMPTED);
    for (unsigned round = 0; round < 8; ++round) {
        model_sleep(500 * TICK);
        mark();
    }
    finish();
}

const struct scenario scenarios[] = {
    {"v10", v10},
    {"v11", v11},
    {"v10-masked", v10_masked},
    {"v11-masked", v11_masked},
    {"slow-source", slow_source},
    {"cycles-zeroed", cycles_zeroed},
    {"masked-with-no-cycles", masked_with_no_cycles},
    {"v10-tickless", v10_tickless},
    {"v11-tickless", v11_tickless},
    {"unhooked", unhooked},
    {"unhooked-but-awake", unhooked_but_awake},
    {"deep-sleep", deep_sleep},
    {"no-os", no_os},
    {NULL, NULL},
};
