# SPDX-License-Identifier: MIT
# Configure with the toolchain file of a board, such as boards/qemu_aarch64/toolchain.cmake.
cmake_minimum_required(VERSION 3.20)
project(counterpoint_example LANGUAGES C ASM)

if(NOT BOARD)
    message(FATAL_ERROR "Choose a board with --toolchain boards/NAME/toolchain.cmake")
endif()

add_subdirectory(.. agent)

add_executable(example app/main.c app/tasks.c kernel/kernel.c)
set_target_properties(example PROPERTIES SUFFIX .elf C_STANDARD 99 C_EXTENSIONS OFF)
target_include_directories(example PRIVATE .)
# The bound in app/known_loop.h holds for optimised code, whatever the build type.
target_compile_options(example PRIVATE -O2 -g -ffreestanding -fno-stack-protector)
target_link_options(example PRIVATE -nostdlib -static)
target_link_libraries(example PRIVATE counterpoint::agent)

add_subdirectory(boards/${BOARD})
