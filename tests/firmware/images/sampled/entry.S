/* Hands the saved context to on_interrupt(). */
    .text
    .global __wrap_board_handle_interrupt
    .type   __wrap_board_handle_interrupt, %function
__wrap_board_handle_interrupt:
#if defined(__aarch64__)
    mov     x0, sp
    b       on_interrupt

    .section .note.GNU-stack, "", %progbits
#elif defined(__arm__)
    mov     r0, r4
    b       on_interrupt
#else
    mv      a0, sp
    tail    on_interrupt
#endif
