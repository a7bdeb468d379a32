/* SPDX-License-Identifier: MIT */
#ifndef EXAMPLE_TASKS_H
#define EXAMPLE_TASKS_H

#include <stdbool.h>

/* Adds the application's tasks to the kernel and names their runnables. */
bool add_tasks(void);

#endif
