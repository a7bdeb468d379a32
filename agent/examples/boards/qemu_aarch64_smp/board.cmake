# SPDX-License-Identifier: MIT
include(boards/qemu_aarch64/board.cmake)
target_compile_definitions(platform PUBLIC BOARD_CORES=2 CPT_CORES=2)
