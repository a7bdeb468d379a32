/* SPDX-License-Identifier: MIT */
/* The application: a controller with a radio link. Packets come in bursts, and Radio outranks
 * Control, which misses its deadline during a burst although its own work never changes. Sampler
 * and Uplink loop, and mark no jobs. Sampler overruns its period when its converter recalibrates.
 */
#include "app/tasks.h"

#include "app/known_loop.h"
#include "kernel/kernel.h"

#include <counterpoint/agent.h>

enum runnable { DECODE_PACKETS, READ_SENSORS, FILTER, UPDATE_OUTPUTS, COPY_STATE, COMPRESS };

/* Guards what Control writes and Logger reads. */
static struct mutex state_mutex;

static struct queue samples;

/* Stands in for an application's arithmetic, at a few instructions per round. */
static void compute(uint32_t rounds)
{
    volatile uint32_t state = 1;

    while (rounds-- > 0)
        state = state * 5u + 1u;
}

static uint32_t packets_received(void)
{
    enum { POLLS_A_CYCLE = 47, POLLS_A_BURST = 9, PACKETS_IN_BURST = 14 };
    static uint32_t polls;

    polls = (polls + 1) % POLLS_A_CYCLE;
    return polls >= POLLS_A_CYCLE - POLLS_A_BURST ? PACKETS_IN_BURST : polls % 3;
}

static void radio_job(void)
{
    cpt_runnable_enter(DECODE_PACKETS);
    compute(1000 + 4400 * packets_received());
    cpt_runnable_exit(DECODE_PACKETS);
}

static void read_sensors(void)
{
    cpt_runnable_enter(READ_SENSORS);
    compute(10000);

    cpt_runnable_enter(FILTER); /* Runnables may nest. */
    compute(22000);
    cpt_runnable_exit(FILTER);

    cpt_runnable_exit(READ_SENSORS);
}

static void control_job(void)
{
    read_sensors();

    mutex_lock(&state_mutex);
    cpt_runnable_enter(UPDATE_OUTPUTS);
    compute(12000);
    cpt_runnable_exit(UPDATE_OUTPUTS);
    mutex_unlock(&state_mutex);
}

static void logger_job(void)
{
    mutex_lock(&state_mutex);
    cpt_runnable_enter(COPY_STATE);
    compute(90000);
    cpt_runnable_exit(COPY_STATE);
    mutex_unlock(&state_mutex);

    cpt_runnable_enter(COMPRESS);
    compute(110000);
    cpt_runnable_exit(COMPRESS);
}

static void sampler_loop(void)
{
    uint32_t due = kernel_now();

    for (uint32_t pass = 1;; ++pass) {
        kernel_await_period(&due, SAMPLER_PERIOD);
        compute(300);
        kernel_delay(pass % PASSES_A_CALIBRATION == 0 ? CALIBRATION_TICKS : CONVERSION_TICKS);
        for (uint32_t channel = 0; channel < SAMPLER_CHANNELS; ++channel)
            queue_send(&samples, channel);
    }
}

static void uplink_loop(void)
{
    for (;;)
        compute(600 + 200 * queue_receive(&samples));
}

static const struct task_config tasks[] = {
    {.name = "Sampler", .job = sampler_loop, .priority = 7, .deadline = SAMPLER_DEADLINE},
    {.name = "Uplink", .job = uplink_loop, .priority = 6, .deadline = 1},
    {.name = "Radio", .job = radio_job, .priority = 4, .period = 1, .deadline = 1},
    {.name = "Control", .job = control_job, .priority = 3, .period = 8, .deadline = 3, .offset = 2},
    {.name = KNOWN_LOOP_TASK_NAME, .job = known_loop, .priority = 2, .period = 5, .deadline = 12},
    {.name = "Logger", .job = logger_job, .priority = 1, .period = 20, .deadline = 20},
};

static void display_job(void)
{
    compute(8000);
}

static void watchdog_job(void)
{
    compute(500);
}

static const struct task_config second_core_tasks[] = {
    {.name = "Watchdog", .job = watchdog_job, .priority = 2, .period = 4, .deadline = 4},
    {.name = "Display", .job = display_job, .priority = 1, .period = 10, .deadline = 10},
};

bool add_second_core_tasks(void)
{
    return kernel_add_task(&second_core_tasks[0]) && kernel_add_task(&second_core_tasks[1]);
}

bool add_tasks(void)
{
    cpt_runnable_name(DECODE_PACKETS, "DecodePackets");
    cpt_runnable_name(READ_SENSORS, "ReadSensors");
    cpt_runnable_name(FILTER, "Filter");
    cpt_runnable_name(UPDATE_OUTPUTS, "UpdateOutputs");
    cpt_runnable_name(COPY_STATE, "CopyState");
    cpt_runnable_name(COMPRESS, "Compress");
    queue_name(&samples, "Samples");

    for (size_t index = 0; index < sizeof tasks / sizeof tasks[0]; ++index) {
        if (!kernel_add_task(&tasks[index]))
            return false;
    }
    return true;
}
