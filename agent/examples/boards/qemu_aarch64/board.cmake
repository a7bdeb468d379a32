# SPDX-License-Identifier: MIT
set(load_address 0x40080000)
target_sources(platform PRIVATE
    boards/qemu_aarch64/board.c boards/qemu_aarch64/known_loop.S boards/qemu_aarch64/start.S)
# A context holds no floating-point registers, and with the MMU off unaligned accesses fault.
target_compile_options(platform PUBLIC
    -mgeneral-regs-only -mstrict-align -fno-pie -fno-asynchronous-unwind-tables)
target_link_options(platform PUBLIC -no-pie LINKER:--build-id=none)
