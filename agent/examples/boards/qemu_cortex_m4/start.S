/* SPDX-License-Identifier: MIT */
/* Reset and exceptions. Tasks use the main stack pointer too, so a handler runs on the stack of
 * what it interrupts. SysTick and PendSV have one priority, so neither interrupts the other. */
#define FAULT_STATUS 99
#define RETURN_TO_THREAD 0xFFFFFFF9

    .syntax unified
    .section .start, "a"
    .word   main_stack_top, reset
    .rept   12
    .word   fault
    .endr
    .word   pend_sv, board_handle_systick

    .text
    .global reset, semihosting_trap
    .thumb_func
reset:
    cpsid   i
    ldr     r0, =bss_start
    ldr     r1, =bss_end
    movs    r2, #0
1:  str     r2, [r0], #4
    cmp     r0, r1
    blo     1b
    bl      main
    b       board_exit

    .thumb_func
fault:
    movs    r0, #FAULT_STATUS
    b       board_exit

    .thumb_func
pend_sv:
    push    {r4-r11}
    mov     r0, sp
    bl      kernel_swap_stacks
    mov     sp, r0
    pop     {r4-r11}
    ldr     r0, =RETURN_TO_THREAD
    bx      r0

    .thumb_func
semihosting_trap:
    bkpt    #0xAB
    bx      lr
