/* SPDX-License-Identifier: MIT */
/* Reset and traps, in machine mode. A handler runs on the stack of what it interrupts. */
#include "context.h"

#define FAULT_STATUS 99
#define CAUSE_ECALL 11

#if __riscv_xlen == 64
#define STORE sd
#define LOAD ld
#else
#define STORE sw
#define LOAD lw
#endif
#define WORD (__riscv_xlen / 8)

    .section .start, "ax"
    .global reset, semihosting_trap
reset:
    la      sp, main_stack_top
    la      t0, trap
    csrw    mtvec, t0
    la      t0, bss_start
    la      t1, bss_end
1:  STORE   zero, 0(t0)
    addi    t0, t0, WORD
    bltu    t0, t1, 1b
    call    main
    tail    board_exit

/* Applies `op` to every register except sp, and gp and tp, which nothing uses. */
.macro each_register op
    .irp    n, 1,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
    \op     x\n, \n * WORD(sp)
    .endr
.endm

    .balign 4
trap:
    addi    sp, sp, -CONTEXT_WORDS * WORD
    each_register STORE
    csrr    t0, mstatus
    STORE   t0, CONTEXT_MSTATUS_WORD * WORD(sp)
    csrr    s0, mepc
    csrr    t0, mcause
    bltz    t0, interrupt
    li      t1, CAUSE_ECALL
    bne     t0, t1, fault
    addi    s0, s0, 4
    j       swap_and_return

fault:
    li      a0, FAULT_STATUS
    tail    board_exit

interrupt:
    call    board_handle_interrupt
swap_and_return:
    STORE   s0, CONTEXT_MEPC_WORD * WORD(sp)
    mv      a0, sp
    call    kernel_swap_stacks
    mv      sp, a0
    LOAD    t0, CONTEXT_MEPC_WORD * WORD(sp)
    csrw    mepc, t0
    LOAD    t0, CONTEXT_MSTATUS_WORD * WORD(sp)
    csrw    mstatus, t0
    each_register LOAD
    addi    sp, sp, CONTEXT_WORDS * WORD
    mret

/* The host recognises a request by these three instructions, uncompressed and within one page. */
    .balign 16
    .option norvc
semihosting_trap:
    slli    zero, zero, 0x1F
    ebreak
    srai    zero, zero, 7
    ret
