/* SPDX-License-Identifier: MIT */
/* Reset and exceptions for Cortex-A and Cortex-R. Everything runs in System mode, so a handler
 * runs on the stack of what it interrupts. */
#define FAULT_STATUS 99
#define MODE_SYSTEM 0x1F

    .syntax unified
    .arm
    .section .start, "ax"
    .global reset, semihosting_trap
vectors:
    b       reset
    b       fault
    b       trap
    b       fault
    b       fault
    b       fault
    b       interrupt
    b       fault

reset:
    cpsid   if, #MODE_SYSTEM
    ldr     sp, =main_stack_top
#if __ARM_ARCH_PROFILE == 'A'
    adr     r0, vectors
    mcr     p15, 0, r0, c12, c0, 0      /* VBAR; Cortex-R5 has its vectors at 0 */
#endif
    ldr     r0, =bss_start
    ldr     r1, =bss_end
    mov     r2, #0
1:  str     r2, [r0], #4
    cmp     r0, r1
    blo     1b
    bl      main
    b       board_exit

fault:
    cps     #MODE_SYSTEM
    mov     r0, #FAULT_STATUS
    b       board_exit

/* Leaves r0 to r12, lr, pc and cpsr on the stack, their address in r4, and sp aligned for C. */
.macro save_context
    srsdb   sp!, #MODE_SYSTEM
    cps     #MODE_SYSTEM
    push    {r0-r12, lr}
    mov     r4, sp
    bic     sp, sp, #7
.endm

trap:
    save_context
    b       swap_and_return

interrupt:
    sub     lr, lr, #4
    save_context
    bl      board_handle_interrupt
swap_and_return:
    mov     r0, r4
    bl      kernel_swap_stacks
    mov     sp, r0
    pop     {r0-r12, lr}
    rfeia   sp!

    .type   semihosting_trap, %function
semihosting_trap:
    svc     #0x123456
    bx      lr
