/* SPDX-License-Identifier: MIT */
/* QEMU's "versatilepb" machine: a PL190 interrupt controller, and SP804 timers that count down. */
#include "agent_config.h"
#include "boards/board.h"
#include "kernel/kernel.h"

struct sp804 {
    uint32_t load;
    uint32_t value;
    uint32_t control;
    uint32_t clear_interrupt;
};

#define TICK_TIMER ((volatile struct sp804 *)0x101E2000u)
#define CLOCK_TIMER ((volatile struct sp804 *)0x101E3000u)
#define VIC_ENABLE (*(volatile uint32_t *)0x10140010u)
#define TICK_INTERRUPT 4u

enum { TIMER_ONCE = 0x01, TIMER_32_BITS = 0x02, TIMER_INTERRUPTS = 0x20, TIMER_ENABLE = 0x80 };

static uint32_t tick_clocks;
static uint32_t tick_due;

uint32_t board_clock_hz(void)
{
    return 1000000;
}

void board_start_clock(void)
{
    CLOCK_TIMER->load = UINT32_MAX;
    CLOCK_TIMER->control = TIMER_ENABLE | TIMER_32_BITS;
}

uint32_t board_clock(void)
{
    return ~CLOCK_TIMER->value;
}

/* The timer is armed for each tick, since QEMU skips a repeating timer's periods during sleep. */
static void arm_next_tick(void)
{
    tick_due += tick_clocks;
    TICK_TIMER->load = tick_due - board_clock();
    TICK_TIMER->control = TIMER_ENABLE | TIMER_32_BITS | TIMER_ONCE | TIMER_INTERRUPTS;
}

void board_start_tick(uint32_t clocks)
{
    tick_clocks = clocks;
    tick_due = board_clock();
    arm_next_tick();
    VIC_ENABLE = 1u << TICK_INTERRUPT;
}

/* Called from start.S. */
void board_handle_interrupt(void)
{
    TICK_TIMER->clear_interrupt = 1;
    arm_next_tick();
    kernel_tick();
}
