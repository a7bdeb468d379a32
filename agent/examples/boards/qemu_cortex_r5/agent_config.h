/* SPDX-License-Identifier: MIT */
/* Cortex-R5 has no generic timer, so the agent takes its time from one of the board's. */
#ifndef EXAMPLE_QEMU_CORTEX_R5_AGENT_CONFIG_H
#define EXAMPLE_QEMU_CORTEX_R5_AGENT_CONFIG_H

#include <stdint.h>

void board_start_clock(void);
uint32_t board_clock(void);

#define CPT_CLOCK_START() board_start_clock()
#define CPT_CLOCK() board_clock()
#define CPT_CLOCK_BITS 32

#endif
