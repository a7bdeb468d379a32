/* SPDX-License-Identifier: MIT */
#ifndef EXAMPLE_TASKS_H
#define EXAMPLE_TASKS_H

#include <stdbool.h>

/* The run lasts 150 ms. */
#define RUN_TICKS 300u

/* Sampler starts at the first tick. In each job it waits for a converter, and then queues a sample
 * of each channel for Uplink. Times are in ticks. */
#define SAMPLER_PERIOD 10u
#define SAMPLER_DEADLINE 4u
#define SAMPLER_CHANNELS 3u
#define CONVERSION_TICKS 2u
#define CALIBRATION_TICKS 14u
#define PASSES_A_CALIBRATION 12u

/* Adds the application's tasks to the kernel and names their runnables. */
bool add_tasks(void);

/* Adds the tasks of the second core, on a board that has one. */
bool add_second_core_tasks(void);

#endif
