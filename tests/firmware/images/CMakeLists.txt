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

# add_rebuilt(NAME SOURCES...) compiles the platform again, so that its settings can differ.
function(add_rebuilt name)
    get_target_property(folder platform SOURCE_DIR)
    get_target_property(sources platform SOURCES)
    list(TRANSFORM sources PREPEND ${folder}/ REGEX "^[^/]")
    add_executable(${name} ${ARGN} ${sources})
    foreach(property COMPILE_DEFINITIONS COMPILE_OPTIONS INCLUDE_DIRECTORIES LINK_LIBRARIES
            LINK_OPTIONS)
        get_property(value TARGET platform PROPERTY ${property})
        set_property(TARGET ${name} PROPERTY ${property} ${value})
    endforeach()
endfunction()

# add_example(NAME DEFINITIONS...) is the example and points.c, with other settings for the agent.
function(add_example name)
    get_target_property(folder platform SOURCE_DIR)
    add_rebuilt(${name} ${folder}/app/main.c points.c)
    set_source_files_properties(${folder}/app/main.c PROPERTIES
        COMPILE_DEFINITIONS add_tasks=add_tasks_and_probe)
    target_compile_definitions(${name} PRIVATE ${ARGN})
endfunction()

# add_sampled(NAME SOURCE WRAPPED...): SOURCE takes the samples, and stands in for those functions.
function(add_sampled name source)
    add_rebuilt(${name} sampled/main.c sampled/tasks.c sampled/entry.S sampled/${source})
    target_compile_options(${name} PRIVATE -fno-omit-frame-pointer)
    foreach(function board_handle_interrupt board_new_context ${ARGN})
        target_link_options(${name} PRIVATE LINKER:--wrap=${function})
    endforeach()
endfunction()

# QEMU has no STM and no ITM, but it can log the stores: "virt" has an empty PCI window here.
if(BOARD MATCHES "aarch64|cortex_a15")
    add_example(example_stm CPT_OUTPUT_STM=1 BOARD_STM_PORT=0x10000000u)
elseif(BOARD STREQUAL qemu_cortex_m4)
    add_example(example_itm CPT_OUTPUT_ITM=1)
    # CMake cannot pass a function-like macro as a definition.
    target_compile_options(example_itm PRIVATE "-DCPT_ITM_READY(a)=1" "-DCPT_ITM_ENABLED(p)=1")
endif()

if(BOARD STREQUAL qemu_aarch64)
    add_sampled(sampled_stm by_timer.c board_start_tick kernel_tick)
    target_compile_definitions(sampled_stm PRIVATE CPT_OUTPUT_STM=1 BOARD_STM_PORT=0x10000000u)
    add_image(hook_cost hook_cost.c)
    add_image(workload_bare workload.c EVENT_COUNTERS=0)
    add_image(workload_counted workload.c EVENT_COUNTERS=4)
endif()

if(BOARD MATCHES "aarch64$|cortex_a15|riscv")
    add_sampled(sampled_timer by_timer.c board_start_tick kernel_tick)
endif()
if(BOARD MATCHES "aarch64$|cortex_a15")
    add_sampled(sampled_overflow by_overflow.c)
endif()

if(BOARD STREQUAL qemu_cortex_m4)
    include(footprint.cmake)
    add_image(masked masked.c)
    add_rebuilt(torn_clock torn_clock.c)
    target_compile_definitions(torn_clock PRIVATE CPT_CONFIG="${CMAKE_CURRENT_SOURCE_DIR}/torn_clock.h")
elseif(NOT BOARD STREQUAL qemu_aarch64_smp)
    add_image(pmu_check pmu_check.c)
endif()
