# SPDX-License-Identifier: MIT
set(architecture -march=rv64imac_zicsr -mabi=lp64)
include(boards/riscv/board.cmake)
