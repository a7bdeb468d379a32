# SPDX-License-Identifier: MIT
set(BOARD qemu_riscv32)
set(cross_prefix riscv64-unknown-elf-)
include(${CMAKE_CURRENT_LIST_DIR}/../common/bare_metal.cmake)
