/* SPDX-License-Identifier: MIT */
#include "app/known_loop.h"

/* The loop takes two instructions per round, and two more lie outside it. */
#define ROUNDS ((KNOWN_LOOP_INSTRUCTIONS - 2) / 2)

    .text
    .global known_loop
known_loop:
    ldr     w0, =ROUNDS
1:  subs    w0, w0, #1
    b.ne    1b
    ret

    .section .note.GNU-stack, "", %progbits
