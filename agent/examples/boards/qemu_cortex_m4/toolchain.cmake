# SPDX-License-Identifier: MIT
set(BOARD qemu_cortex_m4)
set(cross_prefix arm-none-eabi-)
include(${CMAKE_CURRENT_LIST_DIR}/../common/bare_metal.cmake)
