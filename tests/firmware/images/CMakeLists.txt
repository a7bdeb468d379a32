# Cross-built for each board: the example, and programs that check and measure the agent on it.
cmake_minimum_required(VERSION 3.20)
project(counterpoint_test_images LANGUAGES C ASM)

set(CMAKE_C_STANDARD 99)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_EXECUTABLE_SUFFIX_C .elf)
add_subdirectory(../../../agent/examples examples)

# add_image(NAME SOURCE DEFINITIONS...)
function(add_image name source)
    add_executable(${name} ${source})
    target_compile_definitions(${name} PRIVATE ${ARGN})
    target_link_libraries(${name} PRIVATE platform)
endfunction()

if(BOARD STREQUAL qemu_aarch64)
    add_image(hook_cost hook_cost.c)
    add_image(workload_bare workload.c EVENT_COUNTERS=0)
    add_image(workload_counted workload.c EVENT_COUNTERS=4)
endif()

if(BOARD STREQUAL qemu_cortex_m4)
    include(footprint.cmake)
elseif(NOT BOARD STREQUAL qemu_aarch64_smp)
    add_image(pmu_check pmu_check.c)
endif()
