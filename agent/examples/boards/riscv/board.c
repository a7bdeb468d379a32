/* SPDX-License-Identifier: MIT */
/* QEMU's "virt" machine with one RV32 or RV64 hart, and its CLINT timer. */
#include "boards/board.h"

#include "context.h"
#include "kernel/kernel.h"

#include <counterpoint/agent.h>

#define MTIMECMP (*(volatile uint64_t *)0x02004000u)
#define MTIME (*(volatile uint64_t *)0x0200BFF8u)

#define MSTATUS_MIE 0x8u
#define MSTATUS_RETURN_TO_MACHINE_UNMASKED 0x1880u
#define MIE_TIMER 0x80u
#define STACK_ALIGNMENT 16u

static uint32_t tick_clocks;

unsigned board_core(void)
{
    return 0;
}

uintptr_t board_mask_interrupts(void)
{
    uintptr_t state;
    __asm__ volatile("csrrc %0, mstatus, %1" : "=r"(state) : "r"(MSTATUS_MIE) : "memory");
    return state & MSTATUS_MIE;
}

void board_restore_interrupts(uintptr_t state)
{
    __asm__ volatile("csrs mstatus, %0" : : "r"(state) : "memory");
}

void board_unmask_interrupts(void)
{
    board_restore_interrupts(MSTATUS_MIE);
}

void board_wait_for_interrupt(void)
{
    __asm__ volatile("wfi" : : : "memory");
}

uint32_t board_clock_hz(void)
{
    return 10000000;
}

void board_start_tick(uint32_t clocks)
{
    tick_clocks = clocks;
    MTIMECMP = MTIME + clocks;
    __asm__ volatile("csrs mie, %0" : : "r"(MIE_TIMER));
}

/* start.S calls this. Only the timer's interrupt is enabled. */
void board_handle_interrupt(void)
{
    MTIMECMP += tick_clocks;
    kernel_tick();
}

void *board_new_context(void *stack, size_t bytes, void (*entry)(void))
{
    uint8_t *const end = (uint8_t *)stack + bytes;
    uintptr_t *const context =
        (uintptr_t *)(end - (uintptr_t)end % STACK_ALIGNMENT) - CONTEXT_WORDS;

    context[CONTEXT_MEPC_WORD] = (uintptr_t)entry;
    context[CONTEXT_MSTATUS_WORD] = MSTATUS_RETURN_TO_MACHINE_UNMASKED;
    return context;
}

void board_yield(void)
{
    __asm__ volatile("ecall" : : : "memory");
}

int board_choose_counters(void)
{
    return cpt_count_event(CPT_EVT_INST_RETIRED, NULL);
}
