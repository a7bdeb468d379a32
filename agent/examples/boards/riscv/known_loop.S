/* SPDX-License-Identifier: MIT */
#include "app/known_loop.h"

/* The loop takes two instructions per round, and four more lie outside it. */
#define ROUNDS ((KNOWN_LOOP_INSTRUCTIONS - 4) / 2)

    .text
    .global known_loop
known_loop:
    lui     a0, %hi(ROUNDS)
    addi    a0, a0, %lo(ROUNDS)
    nop
1:  addi    a0, a0, -1
    bnez    a0, 1b
    ret
