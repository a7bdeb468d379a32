/* SPDX-License-Identifier: MIT */
/* Holds the code that Cortex-A and Cortex-R boards share. Each board adds its own timer. */
#include "boards/board.h"

#include <counterpoint/agent.h>

/* Holds the registers in the order that start.S saves them. */
struct context {
    uint32_t r0_to_r12[13];
    uint32_t lr;
    void (*pc)(void);
    uint32_t cpsr;
};

#define CPSR_SYSTEM_UNMASKED 0x1Fu

unsigned board_core(void)
{
    return 0;
}

uintptr_t board_mask_interrupts(void)
{
    uintptr_t state;
    __asm__ volatile("mrs %0, cpsr\n\tcpsid i" : "=r"(state) : : "memory");
    return state;
}

void board_restore_interrupts(uintptr_t state)
{
    __asm__ volatile("msr cpsr_c, %0" : : "r"(state) : "memory");
}

void board_unmask_interrupts(void)
{
    __asm__ volatile("cpsie i" : : : "memory");
}

void board_wait_for_interrupt(void)
{
    __asm__ volatile("wfi" : : : "memory");
}

void *board_new_context(void *stack, size_t bytes, void (*entry)(void))
{
    struct context *const context = (struct context *)((uint8_t *)stack + bytes) - 1;

    context->pc = entry;
    context->cpsr = CPSR_SYSTEM_UNMASKED;
    return context;
}

void board_yield(void)
{
    __asm__ volatile("svc #0" : : : "memory");
}

int board_choose_counters(void)
{
    return cpt_count_event(CPT_EVT_INST_RETIRED, NULL);
}
