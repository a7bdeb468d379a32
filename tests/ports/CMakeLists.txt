cpt_add_tests(ports_tests ports_test.cpp linux_captures_test.cpp linux_loop_test.cpp
    LIBRARIES test_support stm_model counterpoint::wire)
target_compile_definitions(ports_tests PRIVATE CPT_RIG_DIR="${CMAKE_CURRENT_BINARY_DIR}")

# add_rig(NAME SOURCES... SETTINGS ... WRAPS ...) builds the agent with those settings, and sends
# its calls of those functions to the rig.
function(add_rig name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SETTINGS;WRAPS")
    add_executable(${name} rig.c ${arg_UNPARSED_ARGUMENTS})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
    target_compile_definitions(${name} PRIVATE ${arg_SETTINGS})
    target_link_libraries(${name} PRIVATE counterpoint::agent)
    list(TRANSFORM arg_WRAPS PREPEND LINKER:--wrap=)
    target_link_options(${name} PRIVATE ${arg_WRAPS})
    add_dependencies(ports_tests ${name})
endfunction()

set(on_model cortex_m/model.c SETTINGS CPT_CONFIG="tests/ports/cortex_m/config.h")
add_rig(dwt_rig cortex_m/dwt_rig.c ${on_model} CPT_BACKEND=dwt)
add_rig(pmu_rig cortex_m/pmu_rig.c ${on_model} CPT_BACKEND=armv8_1m)
add_rig(unchained_rig cortex_m/pmu_rig.c ${on_model} CPT_BACKEND=armv8_1m CPT_PMU_CHAINED=0)
add_rig(itm_rig cortex_m/itm_rig.c ${on_model} CPT_BACKEND=none CPT_OUTPUT_ITM=1 CPT_ITM_POLLS=100)

set(freertos ${PROJECT_SOURCE_DIR}/agent/adapters/freertos)
add_rig(systick_rig systick/systick_rig.c systick/model.c ${freertos}/freertos.c
    SETTINGS CPT_CONFIG="tests/ports/systick/config.h")
target_include_directories(systick_rig PRIVATE ${freertos})

add_rig(thread_rig linux/thread_rig.c SETTINGS CPT_CORES=2 WRAPS read syscall)
set(on_loop linux/loop_rig.c WRAPS syscall SETTINGS CPT_CORES=2 CPT_OUTPUT_STREAM=1)
add_rig(loop_rig ${on_loop})
add_rig(unwatched_rig ${on_loop} CPT_LINUX_FOLLOW_SCHEDULER=0)
add_rig(stm_rig linux/stm_rig.c linux/stm_kernel.c SETTINGS CPT_CORES=2
    CPT_LINUX_FOLLOW_SCHEDULER=0
    CPT_CONFIG="tests/ports/linux/stm_config.h" WRAPS open close ioctl mmap munmap write)

find_package(Threads REQUIRED)
foreach(rig thread_rig loop_rig unwatched_rig stm_rig)
    target_link_libraries(${rig} PRIVATE counterpoint::linux Threads::Threads)
endforeach()
# A fortified read() goes by another name, which would pass the wrapper by.
target_compile_options(thread_rig PRIVATE -U_FORTIFY_SOURCE)

add_subdirectory(${PROJECT_SOURCE_DIR}/agent/examples/linux example)
set_target_properties(periodic PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_dependencies(ports_tests periodic)

# The same code must compile for the processors that it is meant for.
find_program(ARM_NONE_EABI_GCC arm-none-eabi-gcc)
function(add_cross_compile_test name)
    add_test(NAME ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/agent/src
        COMMAND ${ARM_NONE_EABI_GCC} -std=c99 -Os -ffreestanding -nostdlib -r -I../include
            ${COUNTERPOINT_WARNINGS} -Werror -DCPT_OUTPUT_ITM=1 ${ARGN}
            counters.c event_names.c hooks.c itm.c pmu.c -o ${CMAKE_CURRENT_BINARY_DIR}/${name}.o)
    if(NOT ARM_NONE_EABI_GCC)
        set_tests_properties(${name} PROPERTIES DISABLED ON)
    endif()
endfunction()

add_cross_compile_test(dwt_compiles -mcpu=cortex-m4 -DCPT_BACKEND=dwt)
add_cross_compile_test(armv8_1m_compiles -mcpu=cortex-m55 -DCPT_BACKEND=armv8_1m)

add_test(NAME agent_refusals_test COMMAND ${CMAKE_COMMAND} -DCC=${ARM_NONE_EABI_GCC}
    -DAGENT=${PROJECT_SOURCE_DIR}/agent -P ${CMAKE_CURRENT_SOURCE_DIR}/refusals.cmake)
if(NOT ARM_NONE_EABI_GCC)
    set_tests_properties(agent_refusals_test PROPERTIES DISABLED ON)
endif()

function(add_linux_compile_test name compiler)
    find_program(COUNTERPOINT_${compiler} ${compiler})
    file(GLOB sources ${PROJECT_SOURCE_DIR}/agent/src/*.c ${PROJECT_SOURCE_DIR}/agent/ports/linux/*.c)
    add_test(NAME ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/agent
        COMMAND ${COUNTERPOINT_${compiler}} -std=c99 -O2 -pthread -Iinclude ${COUNTERPOINT_WARNINGS}
            -Werror -DCPT_LINUX=1 -DCPT_CORES=3 ${ARGN} examples/linux/periodic.c ${sources}
            -o ${CMAKE_CURRENT_BINARY_DIR}/${name})
    if(NOT COUNTERPOINT_${compiler})
        set_tests_properties(${name} PROPERTIES DISABLED ON)
    endif()
endfunction()

add_linux_compile_test(linux_arm64_compiles aarch64-linux-gnu-gcc)
add_linux_compile_test(linux_armv7_compiles arm-linux-gnueabihf-gcc)
add_linux_compile_test(linux_compiles_out cc -DCPT_ENABLED=0)
add_linux_compile_test(linux_pmu_alone_compiles cc -DCPT_ENABLED=0 -DCPT_PMU_ENABLED=1)
