# SPDX-License-Identifier: MIT
set(load_address 0)
target_sources(platform PRIVATE boards/qemu_cortex_r5/timer.c
    boards/aarch32/cpu.c boards/aarch32/known_loop.S boards/aarch32/start.S)
target_compile_options(platform PUBLIC -mcpu=cortex-r5 -marm)
target_compile_definitions(platform PUBLIC CPT_CONFIG="boards/qemu_cortex_r5/agent_config.h")
