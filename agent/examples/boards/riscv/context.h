/* SPDX-License-Identifier: MIT */
/* In a saved context, word n holds register xn, except for these two words. */
#ifndef EXAMPLE_RISCV_CONTEXT_H
#define EXAMPLE_RISCV_CONTEXT_H

#define CONTEXT_MEPC_WORD 0
#define CONTEXT_MSTATUS_WORD 2
#define CONTEXT_WORDS 32

#endif
