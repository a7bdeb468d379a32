/* SPDX-License-Identifier: MIT */
/* QEMU's "virt" machine with an AArch32 core: a GICv2 and the virtual timer. */
#include "boards/board.h"
#include "boards/common/gic.h"
#include "kernel/kernel.h"

static uint32_t tick_clocks;

uint32_t board_clock_hz(void)
{
    uint32_t hz;
    __asm__ volatile("mrc p15, 0, %0, c14, c0, 0" : "=r"(hz)); /* CNTFRQ */
    return hz;
}

void board_start_tick(uint32_t clocks)
{
    tick_clocks = clocks;
    gic_enable_timer();
    __asm__ volatile("mcr p15, 0, %0, c14, c3, 0" : : "r"(clocks)); /* CNTV_TVAL */
    __asm__ volatile("mcr p15, 0, %0, c14, c3, 1" : : "r"(1));      /* CNTV_CTL */
}

/* Called from start.S. */
void board_handle_interrupt(void)
{
    uint64_t due;

    if (GICC_IAR != TIMER_INTERRUPT)
        return;
    __asm__ volatile("mrrc p15, 3, %Q0, %R0, c14" : "=r"(due)); /* CNTV_CVAL */
    __asm__ volatile("mcrr p15, 3, %Q0, %R0, c14\n\tisb" : : "r"(due + tick_clocks));
    kernel_tick();
    GICC_EOIR = TIMER_INTERRUPT;
}
