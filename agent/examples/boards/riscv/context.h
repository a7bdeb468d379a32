/* SPDX-License-Identifier: MIT */
/* A saved context, as it lies on its stack. Word n is register xn, but for these two. */
#ifndef EXAMPLE_RISCV_CONTEXT_H
#define EXAMPLE_RISCV_CONTEXT_H

#define CONTEXT_MEPC_WORD 0
#define CONTEXT_MSTATUS_WORD 2
#define CONTEXT_WORDS 32

#endif
