cpt_add_test(agent_test agent_test.cpp LIBRARIES counterpoint::agent)
target_compile_definitions(agent_test PRIVATE CPT_CONFIG="tests/agent/config.h")

set(scripted_sources scripted_cpu.cpp workload.cpp)
set(scripted_config CPT_CONFIG="tests/agent/scripted_port.h")

add_library(scripted_agent STATIC ${scripted_sources})
target_link_libraries(scripted_agent PRIVATE counterpoint::agent PUBLIC counterpoint::wire)
target_include_directories(scripted_agent PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(scripted_agent PUBLIC ${scripted_config})
# Lets a test halt the agent at each of its basic blocks.
target_compile_options(scripted_agent PRIVATE $<$<COMPILE_LANGUAGE:C>:-fsanitize-coverage=trace-pc>)

cpt_add_test(agent_features_test features_test.cpp LIBRARIES scripted_agent test_support)
cpt_add_test(agent_lifetimes_test lifetimes_test.cpp LIBRARIES scripted_agent test_support)
cpt_add_test(agent_clock_audit_test clock_audit_test.cpp LIBRARIES test_support)
cpt_add_test(agent_samples_test samples_test.cpp LIBRARIES scripted_agent test_support)
cpt_add_test(agent_stack_walk_test stack_walk_test.cpp LIBRARIES counterpoint::wire)
cpt_add_test(agent_pmu_test pmu_test.cpp LIBRARIES scripted_agent)
cpt_add_test(agent_properties_test properties_test.cpp LIBRARIES scripted_agent test_support)

if(NOT "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_RELEASE}" MATCHES "-fsanitize=")
    find_package(Threads REQUIRED)
    add_executable(agent_threads threads.cpp ${scripted_sources})
    set_target_properties(agent_threads PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_link_libraries(agent_threads PRIVATE counterpoint::agent Threads::Threads)
    target_include_directories(agent_threads PRIVATE ${PROJECT_SOURCE_DIR})
    target_compile_definitions(agent_threads PRIVATE ${scripted_config})
    target_compile_options(agent_threads PRIVATE -fsanitize=thread -O1 -g1)
    target_link_options(agent_threads PRIVATE -fsanitize=thread)

    add_dependencies(agent_properties_test agent_threads)
    target_compile_definitions(agent_properties_test PRIVATE
        CPT_THREADS_PROGRAM="$<TARGET_FILE:agent_threads>")
endif()

list(JOIN COUNTERPOINT_WARNINGS " " warnings)
add_test(NAME agent_headers_test COMMAND ${CMAKE_COMMAND}
    -DCC=${CMAKE_C_COMPILER} -DCXX=${CMAKE_CXX_COMPILER} -DNM=${CMAKE_NM} "-DWARNINGS=${warnings}"
    -DAGENT=${PROJECT_SOURCE_DIR}/agent -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/headers
    -P ${CMAKE_CURRENT_SOURCE_DIR}/headers.cmake)
