cpt_add_test(agent_package_test agent_package_test.cpp)
target_compile_definitions(agent_package_test PRIVATE
    CPT_PROGRAM="$<TARGET_FILE:counterpoint>" CPT_CMAKE="${CMAKE_COMMAND}"
    CPT_GENERATOR="${CMAKE_GENERATOR}")
add_dependencies(agent_package_test counterpoint)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    cpt_add_test(install_test install_test.cpp)
    target_compile_definitions(install_test PRIVATE
        CPT_CMAKE="${CMAKE_COMMAND}" CPT_BUILD_DIR="${PROJECT_BINARY_DIR}"
        CPT_AGENT_ARCHIVE="${COUNTERPOINT_AGENT_ARCHIVE}")
    add_dependencies(install_test installables agent-archive)
endif()
