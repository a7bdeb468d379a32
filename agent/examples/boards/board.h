/* SPDX-License-Identifier: MIT */
/* Declares what the example needs from a board. Each folder beside this file implements it, along
 * with known_loop() and start-up code that calls main() with interrupts masked. */
#ifndef EXAMPLE_BOARD_H
#define EXAMPLE_BOARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A board with more cores sets this in its board.cmake, along with CPT_CORES. */
#ifndef BOARD_CORES
#define BOARD_CORES 1
#endif

/* A board with an STM sets BOARD_STM_PORT to its first stimulus port, along with CPT_OUTPUT_STM. */

/* Returns the calling core's index, from 0. Every function below acts on that core. */
unsigned board_core(void);

/* Runs `entry` on the second core, if any. Unlike main(), returning 0 does not end the run. */
bool board_start_second_core(int (*entry)(void));

/* --- Interrupts --- */

/* Masking nests: pass the result to board_restore_interrupts(). */
uintptr_t board_mask_interrupts(void);
void board_restore_interrupts(uintptr_t state);
void board_unmask_interrupts(void);
void board_wait_for_interrupt(void);

/* Returns the rate of the clock that drives the tick and timestamps the agent's records. */
uint32_t board_clock_hz(void);

/* Starts an interrupt that calls kernel_tick() and then kernel_swap_stacks() every `clocks`. */
void board_start_tick(uint32_t clocks);

/* --- Contexts --- */

/* Returns a stack pointer that, when swapped in, runs `entry` with interrupts unmasked. */
void *board_new_context(void *stack, size_t bytes, void (*entry)(void));

/* Causes a call of kernel_swap_stacks(), either at once (a trap) or when interrupts are next
 * unmasked (PendSV). Tasks call it with interrupts masked. */
void board_yield(void);

/* --- Measuring, and getting the result out --- */

/* Asks the agent for the counters that this processor has. Returns 0 or the agent's error. */
int board_choose_counters(void);

bool board_write_host_file(const char *name, const void *bytes, size_t count);

/* Does not return. */
void board_exit(int status);

#endif
