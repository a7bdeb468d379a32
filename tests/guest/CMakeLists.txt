include(ExternalProject)

cpt_add_tests(guest_tests *_test.cpp RUNS_PROGRAM LIBRARIES test_support)
target_compile_definitions(guest_tests PRIVATE
    CPT_GUEST_PROGRAMS="${CMAKE_CURRENT_BINARY_DIR}/programs"
    CPT_RECORDER_ARM64="${PROJECT_BINARY_DIR}/recorder/arm64/bin/counterpoint-record"
    CPT_RECORDER_ARMV7="${PROJECT_BINARY_DIR}/recorder/armv7/bin/counterpoint-record")
add_dependencies(guest_tests cross-recorders)

find_program(COUNTERPOINT_aarch64-linux-gnu-g++ aarch64-linux-gnu-g++)
if(COUNTERPOINT_aarch64-linux-gnu-g++)
    list(JOIN COUNTERPOINT_WARNINGS " " warnings)
    ExternalProject_Add(guest_programs
        SOURCE_DIR ${CMAKE_CURRENT_SOURCE_DIR}/programs
        BINARY_DIR ${CMAKE_CURRENT_BINARY_DIR}/programs
        CMAKE_ARGS
            -DCMAKE_SYSTEM_NAME=Linux
            -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc
            "-DCMAKE_C_FLAGS=${warnings} -Werror"
            -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
        BUILD_ALWAYS ON
        INSTALL_COMMAND "")
    add_dependencies(guest_tests guest_programs)
endif()
