# SPDX-License-Identifier: MIT
cmake_minimum_required(VERSION 3.20)
project(counterpoint_agent VERSION 0.1.0 LANGUAGES C)

include(cmake/counterpoint_agentConfig.cmake)

if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
    # Built alone, it gives a static library, and installs the sources for find_package().
    set(CPT_SETTINGS "" CACHE STRING "The library's settings, such as CPT_CORES=2;CPT_OUTPUT_STM=1")
    add_library(counterpoint STATIC)
    target_link_libraries(counterpoint PRIVATE counterpoint::agent)
    target_compile_definitions(counterpoint PUBLIC ${CPT_SETTINGS})
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
        target_link_libraries(counterpoint PRIVATE counterpoint::linux)
    endif()

    install(TARGETS counterpoint)
    install(DIRECTORY adapters cmake include ports src tools zephyr
        DESTINATION share/counterpoint_agent)
    install(FILES LICENSE DESTINATION share/counterpoint_agent)
endif()
