/* SPDX-License-Identifier: MIT */
/* A saved context holds x0 to x30, a word of padding, then ELR and SPSR. */
#ifndef EXAMPLE_QEMU_AARCH64_CONTEXT_H
#define EXAMPLE_QEMU_AARCH64_CONTEXT_H

#define CONTEXT_ELR_WORD 32
#define CONTEXT_SPSR_WORD 33
#define CONTEXT_WORDS 34

#endif
