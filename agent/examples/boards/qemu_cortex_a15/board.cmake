# SPDX-License-Identifier: MIT
set(load_address 0x40010000)
target_sources(platform PRIVATE boards/qemu_cortex_a15/timer.c
    boards/aarch32/cpu.c boards/aarch32/known_loop.S boards/aarch32/start.S)
# With the MMU off, unaligned accesses fault.
target_compile_options(platform PUBLIC -mcpu=cortex-a15 -marm -mno-unaligned-access)
