/* SPDX-License-Identifier: MIT */
#ifndef EXAMPLE_TASKS_H
#define EXAMPLE_TASKS_H

#include <stdbool.h>

/* The run lasts 150 ms. */
#define RUN_TICKS 300u

/* Adds the application's tasks to the kernel and names their runnables. */
bool add_tasks(void);

/* Adds the tasks of the second core, on a board that has one. */
bool add_second_core_tasks(void);

#endif
