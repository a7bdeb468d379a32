# SPDX-License-Identifier: MIT
set(load_address 0)
target_sources(platform PRIVATE
    boards/qemu_cortex_m4/board.c boards/qemu_cortex_m4/start.S boards/aarch32/known_loop.S)
target_compile_options(platform PUBLIC -mcpu=cortex-m4 -mthumb)
