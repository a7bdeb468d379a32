/* Records the example's workload with EVENT_COUNTERS counters, in a ring that does not wrap. */
#include "app/tasks.h"
#include "boards/board.h"
#include "kernel/kernel.h"

#include <counterpoint/agent.h>

static uint8_t memory[128 * 1024];
static const struct cpt_setup setup = {.memory = memory, .bytes = sizeof memory};

int main(void)
{
    if (cpt_init(&setup) != 0)
        return 1;
    /* QEMU counts no cache or branch events, and an idle counter would understate the size. */
    for (int counter = 0; counter < EVENT_COUNTERS; ++counter) {
        const char label[] = {(char)('a' + counter), '\0'};
        if (cpt_count_event(CPT_EVT_INST_RETIRED, label) != 0)
            return 1;
    }
    if (cpt_start() != 0 || !add_tasks())
        return 1;
    kernel_run(RUN_TICKS);
    cpt_stop();
    return board_write_host_file("trace.cpt", memory, sizeof memory) ? 0 : 1;
}
