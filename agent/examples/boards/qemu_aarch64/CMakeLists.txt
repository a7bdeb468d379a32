# SPDX-License-Identifier: MIT
set(linker_script ${CMAKE_CURRENT_SOURCE_DIR}/link.ld)

target_sources(example PRIVATE board.c known_loop.S semihosting.c start.S)
# A context holds no floating-point registers, and with the MMU off unaligned accesses fault.
target_compile_options(example PRIVATE
    -mgeneral-regs-only -mstrict-align -fno-pie -fno-asynchronous-unwind-tables)
target_link_options(example PRIVATE -no-pie -T${linker_script} LINKER:--build-id=none)
set_target_properties(example PROPERTIES LINK_DEPENDS ${linker_script})
