# SPDX-License-Identifier: MIT
# Configure with the toolchain file of a board, such as boards/qemu_aarch64/toolchain.cmake.
cmake_minimum_required(VERSION 3.20)
project(counterpoint_example LANGUAGES C ASM)

if(NOT BOARD)
    message(FATAL_ERROR "Choose a board with --toolchain boards/NAME/toolchain.cmake")
endif()

set(CMAKE_C_STANDARD 99)
set(CMAKE_C_EXTENSIONS OFF)
add_subdirectory(.. agent)

# Everything but main(). The board adds its sources, its flags and the agent's settings.
add_library(platform OBJECT app/tasks.c kernel/kernel.c boards/common/semihosting.c)
target_include_directories(platform PUBLIC .)
target_link_libraries(platform PRIVATE counterpoint::agent PUBLIC counterpoint::wire)
# The bounds in app/known_loop.h hold for optimised code, whatever the build type.
target_compile_options(platform PUBLIC -O2 -g -ffreestanding -fno-stack-protector)
include(boards/${BOARD}/board.cmake)

set(linker_script ${CMAKE_CURRENT_SOURCE_DIR}/boards/common/link.ld)
target_link_options(platform PUBLIC
    -nostdlib -static LINKER:--defsym=load_address=${load_address} -T${linker_script})
set_target_properties(platform PROPERTIES INTERFACE_LINK_DEPENDS ${linker_script})

add_executable(example app/main.c)
set_target_properties(example PROPERTIES SUFFIX .elf)
target_link_libraries(example PRIVATE platform)
