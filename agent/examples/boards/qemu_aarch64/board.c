/* SPDX-License-Identifier: MIT */
/* QEMU's "virt" machine with AArch64 cores: a GICv2, the virtual timer and PMUv3. */
#include "boards/board.h"

#include "boards/common/gic.h"
#include "context.h"
#include "kernel/kernel.h"

#include <counterpoint/agent.h>

#define PSCI_CPU_ON 0xC4000003u
#define SPSR_EL1_UNMASKED 0x5u
#define STACK_ALIGNMENT 16u

#define READ_REGISTER(name, value) __asm__ volatile("mrs %0, " #name : "=r"(value))
#define WRITE_REGISTER(name, value)                                                                \
    __asm__ volatile("msr " #name ", %0\n\tisb" : : "r"((uint64_t)(value)) : "memory")

static uint32_t tick_clocks;

unsigned board_core(void)
{
    uint64_t mpidr;
    READ_REGISTER(mpidr_el1, mpidr);
    return (unsigned)(mpidr & 0xFFu);
}

/* start.S defines this. */
void second_core_reset(void);

bool board_start_second_core(int (*entry)(void))
{
    register uintptr_t x0 __asm__("x0") = PSCI_CPU_ON;
    register uintptr_t mpidr __asm__("x1") = 1;
    register void (*start)(void) __asm__("x2") = second_core_reset;
    register int (*argument)(void) __asm__("x3") = entry;

    __asm__ volatile("dsb sy\n\thvc #0"
                     : "+r"(x0), "+r"(mpidr), "+r"(start), "+r"(argument)
                     :
                     : "memory");
    return x0 == 0;
}

uintptr_t board_mask_interrupts(void)
{
    uintptr_t state;
    __asm__ volatile("mrs %0, daif\n\tmsr daifset, #2" : "=r"(state) : : "memory");
    return state;
}

void board_restore_interrupts(uintptr_t state)
{
    WRITE_REGISTER(daif, state);
}

void board_unmask_interrupts(void)
{
    __asm__ volatile("msr daifclr, #2" : : : "memory");
}

void board_wait_for_interrupt(void)
{
    __asm__ volatile("wfi" : : : "memory");
}

uint32_t board_clock_hz(void)
{
    uint64_t hz;
    READ_REGISTER(cntfrq_el0, hz);
    return (uint32_t)hz;
}

void board_start_tick(uint32_t clocks)
{
    tick_clocks = clocks;
    gic_enable_timer();
    WRITE_REGISTER(cntv_tval_el0, clocks);
    WRITE_REGISTER(cntv_ctl_el0, 1);
}

/* start.S calls this. Only the timer's interrupt is enabled, so any other is spurious. */
void board_handle_interrupt(void)
{
    uint64_t due;

    if (GICC_IAR != TIMER_INTERRUPT)
        return;
    READ_REGISTER(cntv_cval_el0, due);
    WRITE_REGISTER(cntv_cval_el0, due + tick_clocks); /* Counting from now would drift. */
    kernel_tick();
    GICC_EOIR = TIMER_INTERRUPT;
}

void *board_new_context(void *stack, size_t bytes, void (*entry)(void))
{
    uint8_t *const end = (uint8_t *)stack + bytes;
    uint64_t *const context = (uint64_t *)(end - (uintptr_t)end % STACK_ALIGNMENT) - CONTEXT_WORDS;

    context[CONTEXT_ELR_WORD] = (uintptr_t)entry;
    context[CONTEXT_SPSR_WORD] = SPSR_EL1_UNMASKED;
    return context;
}

void board_yield(void)
{
    __asm__ volatile("svc #0" : : : "memory");
}

/* The first event also adds the cycle counter. QEMU counts no cache or branch events. */
int board_choose_counters(void)
{
    return cpt_count_event(CPT_EVT_INST_RETIRED, NULL);
}
