# SPDX-License-Identifier: MIT
# What both RISC-V boards have in common. Each sets `architecture` first.
set(load_address 0x80000000)
target_sources(platform PRIVATE boards/riscv/board.c boards/riscv/known_loop.S boards/riscv/start.S)
target_compile_options(platform PUBLIC ${architecture} -mcmodel=medany)
target_link_options(platform PUBLIC ${architecture})
target_compile_definitions(platform PUBLIC CPT_CONFIG="boards/riscv/agent_config.h")
