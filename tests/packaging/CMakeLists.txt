set(sources agent_package_test.cpp)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    list(APPEND sources install_test.cpp)
endif()
cpt_add_tests(packaging_tests ${sources} RUNS_PROGRAM LIBRARIES trace_writers)
target_compile_definitions(packaging_tests PRIVATE
    CPT_CMAKE="${CMAKE_COMMAND}" CPT_GENERATOR="${CMAKE_GENERATOR}"
    CPT_BUILD_DIR="${PROJECT_BINARY_DIR}" CPT_AGENT_ARCHIVE="${COUNTERPOINT_AGENT_ARCHIVE}")
add_dependencies(packaging_tests installables agent-archive)
