/* SPDX-License-Identifier: MIT */
/* Assembles as Arm or Thumb code, so Cortex-M uses it too. */
#include "app/known_loop.h"

/* The loop takes two instructions per round, and two more lie outside it. */
#define ROUNDS ((KNOWN_LOOP_INSTRUCTIONS - 2) / 2)

    .syntax unified
    .text
    .global known_loop
    .type   known_loop, %function
known_loop:
    ldr     r0, =ROUNDS
1:  subs    r0, r0, #1
    bne     1b
    bx      lr
