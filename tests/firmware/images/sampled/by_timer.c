/* Not every board has a second timer, so the tick's timer runs ten times as fast as the tick. */
#include "boards/board.h"
#include "kernel/kernel.h"
#include "sampled.h"

#define SAMPLES_A_TICK 10u

bool start_sampling(void)
{
    cpt_sampler_timer(SAMPLER, board_clock_hz() / KERNEL_TICK_HZ / SAMPLES_A_TICK,
                      CPT_BEFORE_ISR_ENTER);
    return true;
}

void on_interrupt(const uintptr_t *context)
{
    take_sample(context);
    __real_board_handle_interrupt();
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's names */
void __real_board_start_tick(uint32_t clocks);
void __real_kernel_tick(void);

void __wrap_board_start_tick(uint32_t clocks)
{
    __real_board_start_tick(clocks / SAMPLES_A_TICK);
}

void __wrap_kernel_tick(void)
{
    static unsigned interrupts;

    if (++interrupts % SAMPLES_A_TICK == 0)
        __real_kernel_tick();
}
/* NOLINTEND(bugprone-reserved-identifier) */
