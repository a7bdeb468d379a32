# SPDX-License-Identifier: MIT
cmake_minimum_required(VERSION 3.20)
project(counterpoint_linux_example LANGUAGES C)

include(../../cmake/counterpoint_agentConfig.cmake)
find_package(Threads REQUIRED)

add_executable(periodic periodic.c)
target_compile_definitions(periodic PRIVATE CPT_CORES=3) # Three threads record.
target_compile_options(periodic PRIVATE -O2 -g)
target_link_libraries(periodic PRIVATE counterpoint::linux Threads::Threads)
