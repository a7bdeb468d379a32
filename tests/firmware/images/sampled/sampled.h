/* Adds sampling to the example. The linker's --wrap puts these files between kernel and board. */
#ifndef TESTS_FIRMWARE_SAMPLED_H
#define TESTS_FIRMWARE_SAMPLED_H

#include <counterpoint/sampling.h>

#define SAMPLED_TICKS 320u
#define SAMPLER 0u

/* tasks.c */
bool add_sampled_tasks(void);

/* main.c. `context` is what the board's start.S has saved. */
void take_sample(const uintptr_t *context);

/* by_timer.c or by_overflow.c */
bool start_sampling(void);
void on_interrupt(const uintptr_t *context);

/* NOLINTNEXTLINE(bugprone-reserved-identifier): the linker's name */
void __real_board_handle_interrupt(void);

#endif
