# SPDX-License-Identifier: MIT
set(architecture -march=rv32imac_zicsr -mabi=ilp32)
include(boards/riscv/board.cmake)
# Like many small cores, this board reads the time from memory.
target_compile_definitions(platform PUBLIC CPT_MTIME_ADDRESS=0x0200BFF8u)
