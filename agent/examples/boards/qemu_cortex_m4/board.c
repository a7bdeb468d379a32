/* SPDX-License-Identifier: MIT */
/* QEMU's "mps2-an386" machine. The kernel and the agent share SysTick. */
#include "boards/board.h"

#include "kernel/kernel.h"

#include <counterpoint/agent.h>

#define SYSTEM(address) (*(volatile uint32_t *)(address))
#define SYST_CSR SYSTEM(0xE000E010u)
#define SYST_RVR SYSTEM(0xE000E014u)
#define SYST_CVR SYSTEM(0xE000E018u)
#define ICSR SYSTEM(0xE000ED04u)

#define SYSTICK_INTERRUPTS_ON_CPU_CLOCK 0x7u
#define ICSR_PEND_SV 0x10000000u
#define XPSR_THUMB 0x01000000u

/* Holds the registers in the order that PendSV and the processor save them. */
struct context {
    uint32_t r4_to_r11[8];
    uint32_t r0_to_r3_r12_lr[6];
    uint32_t pc;
    uint32_t xpsr;
};

unsigned board_core(void)
{
    return 0;
}

uintptr_t board_mask_interrupts(void)
{
    uintptr_t state;
    __asm__ volatile("mrs %0, primask\n\tcpsid i" : "=r"(state) : : "memory");
    return state;
}

/* The ISB makes a pending switch happen before the caller continues. */
void board_restore_interrupts(uintptr_t state)
{
    __asm__ volatile("msr primask, %0\n\tisb" : : "r"(state) : "memory");
}

void board_unmask_interrupts(void)
{
    __asm__ volatile("cpsie i" : : : "memory");
}

void board_wait_for_interrupt(void)
{
    __asm__ volatile("wfi" : : : "memory");
}

uint32_t board_clock_hz(void)
{
    return 25000000;
}

void board_start_tick(uint32_t clocks)
{
    SYST_RVR = clocks - 1;
    SYST_CVR = 0;
    SYST_CSR = SYSTICK_INTERRUPTS_ON_CPU_CLOCK;
}

/* start.S's vector table points here. */
void board_handle_systick(void)
{
    kernel_tick();
    board_yield();
}

void *board_new_context(void *stack, size_t bytes, void (*entry)(void))
{
    struct context *const context = (struct context *)((uint8_t *)stack + bytes) - 1;

    context->pc = (uintptr_t)entry & ~1u;
    context->xpsr = XPSR_THUMB;
    return context;
}

void board_yield(void)
{
    ICSR = ICSR_PEND_SV;
}

/* QEMU has no DWT, so there the agent refuses to count cycles and records only time. */
int board_choose_counters(void)
{
    const int result = cpt_count_cycles();
    return result == -CPT_ENOTSUP ? 0 : result;
}
