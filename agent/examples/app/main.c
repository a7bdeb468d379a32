/* SPDX-License-Identifier: MIT */
/* Records 150 ms of the application, and leaves the capture in the host's working folder. */
#include "app/tasks.h"
#include "boards/board.h"
#include "kernel/kernel.h"

#include <counterpoint/agent.h>

enum exit_status { DONE, AGENT_FAILED, TOO_MANY_TASKS, DUMP_FAILED, CORE_FAILED };

static uint8_t trace_memory[BOARD_CORES * 32 * 1024];

/* Each core chooses its own counters, and starts and stops its own recording. */
static int record(bool (*add_this_cores_tasks)(void))
{
    if (board_choose_counters() != 0 || cpt_start() != 0)
        return AGENT_FAILED;
    if (!add_this_cores_tasks())
        return TOO_MANY_TASKS;
    kernel_run(RUN_TICKS);
    cpt_stop();
    return DONE;
}

#if BOARD_CORES > 1
static bool second_core_done;

static int second_main(void)
{
    const int status = record(add_second_core_tasks);

    __atomic_store_n(&second_core_done, true, __ATOMIC_RELEASE);
    return status;
}

static int record_all_cores(void)
{
    const int status = board_start_second_core(second_main) ? record(add_tasks) : CORE_FAILED;

    while (status == DONE && !__atomic_load_n(&second_core_done, __ATOMIC_ACQUIRE))
        __asm__ volatile("yield");
    return status;
}
#else
static int record_all_cores(void)
{
    return record(add_tasks);
}
#endif

int main(void)
{
    static struct cpt_setup setup = {
        .memory = trace_memory,
        .bytes = sizeof trace_memory,
        .simulated = true, /* Leave this out on real hardware. */
#ifdef BOARD_STM_PORT
        .stm_port = BOARD_STM_PORT,
#endif
    };

    setup.clock_hz = board_clock_hz();
    const int status = cpt_init(&setup) == 0 ? record_all_cores() : AGENT_FAILED;
    if (status != DONE)
        return status;
    return board_write_host_file("trace.cpt", setup.memory, setup.bytes) ? DONE : DUMP_FAILED;
}
