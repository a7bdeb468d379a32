/* SPDX-License-Identifier: MIT */
/* The job of the task "Loop", whose length is known, so that a measurement can be checked:
 *
 *     KNOWN_LOOP_INSTRUCTIONS <= measured <= KNOWN_LOOP_INSTRUCTIONS + overhead x slices
 *
 * Assembly, C and C++ can all include this file. */
#ifndef EXAMPLE_KNOWN_LOOP_H
#define EXAMPLE_KNOWN_LOOP_H

#define KNOWN_LOOP_TASK_NAME "Loop"
#define KNOWN_LOOP_INSTRUCTIONS 300000

/* Counters are read in the middle of a hook, so each slice also includes the end of the hook that
 * began it, a context restore, a context save or the choice of the next task, and the start of the
 * hook that ends it. At -O2 that takes 150 to 300 instructions, depending on the processor. The
 * bound adds the longest varints, an overflow prefix and a search through eight tasks. */
#define KNOWN_LOOP_HOOKS_AND_KERNEL 400

/* The hook that ends a slice may have to open a block before it reads. That takes about 290
 * instructions on AArch64, and 12 more for each byte by which the header grows. */
#define KNOWN_LOOP_NEW_BLOCK 600

#define KNOWN_LOOP_OVERHEAD_PER_SLICE (KNOWN_LOOP_HOOKS_AND_KERNEL + KNOWN_LOOP_NEW_BLOCK)

#ifndef __ASSEMBLER__
/* Each board implements this in assembly. */
void known_loop(void);
#endif

#endif
