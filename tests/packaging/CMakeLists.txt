cpt_add_test(agent_package_test agent_package_test.cpp)
target_compile_definitions(agent_package_test PRIVATE
    CPT_PROGRAM="$<TARGET_FILE:counterpoint>" CPT_CMAKE="${CMAKE_COMMAND}"
    CPT_GENERATOR="${CMAKE_GENERATOR}")
add_dependencies(agent_package_test counterpoint)
