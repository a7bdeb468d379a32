/* One job masks interrupts for exactly eight ticks, measured by a timer that the agent does not
 * use. It begins just after a tick, so that SysTick's phase reveals almost none of the delay. */
#include "boards/board.h"
#include "kernel/kernel.h"

#include <counterpoint/agent.h>

#define BOARD_COUNTER (*(volatile uint32_t *)0x40028018u)
#define TICK_CLOCKS 12500u

static uint8_t memory[8 * 1024];
static const struct cpt_setup setup = {
    .memory = memory, .bytes = sizeof memory, .clock_hz = 25000000};

static void job(void)
{
    static unsigned jobs;
    const uintptr_t interrupts = board_mask_interrupts();
    const uint32_t start = BOARD_COUNTER;

    if (++jobs == 3) {
        while (BOARD_COUNTER - start < 8 * TICK_CLOCKS) {}
    }
    board_restore_interrupts(interrupts);
}

int main(void)
{
    static const struct task_config task = {
        .name = "Masker", .job = job, .priority = 1, .period = 4, .deadline = 4};

    if (cpt_init(&setup) != 0 || cpt_start() != 0 || !kernel_add_task(&task))
        return 1;
    kernel_run(20);
    cpt_stop();
    return board_write_host_file("trace.cpt", memory, sizeof memory) ? 0 : 1;
}
