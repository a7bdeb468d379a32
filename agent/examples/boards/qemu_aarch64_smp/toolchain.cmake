# SPDX-License-Identifier: MIT
set(BOARD qemu_aarch64_smp)
set(cross_prefix aarch64-linux-gnu-)
include(${CMAKE_CURRENT_LIST_DIR}/../common/bare_metal.cmake)
