/* SPDX-License-Identifier: MIT */
/* Reset and exceptions, at EL1. A handler runs on the stack of what it interrupts. */
#include "context.h"

#define FAULT_STATUS 99
#define ESR_CLASS_SHIFT 26
#define ESR_CLASS_SVC 0x15

.macro set_up_core stack_top
    ldr     x1, =\stack_top
    mov     sp, x1
    adr     x1, vectors
    msr     vbar_el1, x1
    isb
.endm

    .text
    .global reset, second_core_reset, semihosting_trap
reset:
    set_up_core main_stack_top
    ldr     x0, =bss_start
    ldr     x1, =bss_end
1:  stp     xzr, xzr, [x0], #16
    cmp     x0, x1
    b.lo    1b
    bl      main
    b       board_exit

/* Calls the function in x0, and ends the run if that fails. */
second_core_reset:
    set_up_core second_stack_top
    blr     x0
    cbnz    w0, board_exit
    msr     cntv_ctl_el0, xzr
1:  wfi
    b       1b

semihosting_trap:
    hlt     #0xF000
    ret

/* Applies stp or ldp to x0 to x29. */
.macro each_pair op
    \op     x0, x1, [sp, #0]
    \op     x2, x3, [sp, #16]
    \op     x4, x5, [sp, #32]
    \op     x6, x7, [sp, #48]
    \op     x8, x9, [sp, #64]
    \op     x10, x11, [sp, #80]
    \op     x12, x13, [sp, #96]
    \op     x14, x15, [sp, #112]
    \op     x16, x17, [sp, #128]
    \op     x18, x19, [sp, #144]
    \op     x20, x21, [sp, #160]
    \op     x22, x23, [sp, #176]
    \op     x24, x25, [sp, #192]
    \op     x26, x27, [sp, #208]
    \op     x28, x29, [sp, #224]
.endm

.macro save_context
    sub     sp, sp, #CONTEXT_WORDS * 8
    each_pair stp
    str     x30, [sp, #240]
    mrs     x0, elr_el1
    mrs     x1, spsr_el1
    stp     x0, x1, [sp, #CONTEXT_ELR_WORD * 8]
.endm

.macro vector handler, count=1
    .rept   \count
    .balign 128
    b       \handler
    .endr
.endm

    .balign 2048
vectors:
    vector  fault, 4            /* on SP_EL0 */
    vector  trap
    vector  interrupt
    vector  fault, 10           /* FIQ, SError, and all from EL0 */

fault:
    mov     w0, #FAULT_STATUS
    b       board_exit

trap:
    save_context
    mrs     x0, esr_el1
    lsr     w0, w0, #ESR_CLASS_SHIFT
    cmp     w0, #ESR_CLASS_SVC
    b.ne    fault
    b       swap_and_return

interrupt:
    save_context
    bl      board_handle_interrupt
swap_and_return:
    mov     x0, sp
    bl      kernel_swap_stacks
    mov     sp, x0
    ldp     x0, x1, [sp, #CONTEXT_ELR_WORD * 8]
    msr     elr_el1, x0
    msr     spsr_el1, x1
    ldr     x30, [sp, #240]
    each_pair ldp
    add     sp, sp, #CONTEXT_WORDS * 8
    eret

    .section .note.GNU-stack, "", %progbits
