/* SPDX-License-Identifier: MIT */
/* Records 150 ms of the application, and leaves the capture in the host's working folder. */
#include "app/tasks.h"
#include "boards/board.h"
#include "kernel/kernel.h"

#include <counterpoint/agent.h>

#define RUN_TICKS (150u * KERNEL_TICK_HZ / 1000u)

enum exit_status { DONE, AGENT_FAILED, TOO_MANY_TASKS, DUMP_FAILED };

static uint8_t trace_memory[32 * 1024];

static const struct cpt_setup setup = {
    .memory = trace_memory,
    .bytes = sizeof trace_memory,
    .simulated = true, /* leave this out on real hardware */
};

int main(void)
{
    if (cpt_init(&setup) != 0 || board_choose_counters() != 0 || cpt_start() != 0)
        return AGENT_FAILED;
    if (!add_tasks())
        return TOO_MANY_TASKS;

    kernel_run(RUN_TICKS);

    cpt_stop();
    return board_write_host_file("trace.cpt", setup.memory, setup.bytes) ? DONE : DUMP_FAILED;
}
