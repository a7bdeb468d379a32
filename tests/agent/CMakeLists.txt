cpt_add_tests(plain_agent_tests agent_test.cpp SANITIZED LIBRARIES counterpoint::agent)
target_compile_definitions(plain_agent_tests PRIVATE CPT_CONFIG="tests/agent/config.h")
set_target_properties(plain_agent_tests PROPERTIES UNITY_BUILD OFF) # The agent is built as users do.

set(scripted_sources scripted_cpu.cpp workload.cpp)
set(scripted_config CPT_CONFIG="tests/agent/scripted_port.h")

add_library(scripted_agent STATIC ${scripted_sources})
target_link_libraries(scripted_agent PRIVATE counterpoint::agent PUBLIC counterpoint::wire)
target_include_directories(scripted_agent PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(scripted_agent PUBLIC ${scripted_config})
# Lets a test halt the agent at each of its basic blocks.
target_compile_options(scripted_agent PRIVATE $<$<COMPILE_LANGUAGE:C>:-fsanitize-coverage=trace-pc>)

cpt_add_tests(agent_tests clock_audit_test.cpp features_test.cpp lifetimes_test.cpp
    objects_test.cpp pmu_test.cpp properties_test.cpp samples_test.cpp stack_walk_test.cpp
    SANITIZED LIBRARIES scripted_agent test_support)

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

    add_dependencies(agent_tests agent_threads)
    target_compile_definitions(agent_tests PRIVATE
        CPT_THREADS_PROGRAM="$<TARGET_FILE:agent_threads>")
endif()

list(JOIN COUNTERPOINT_WARNINGS " " warnings)
add_test(NAME agent_headers_test COMMAND ${CMAKE_COMMAND}
    -DCC=${CMAKE_C_COMPILER} -DCXX=${CMAKE_CXX_COMPILER} -DNM=${CMAKE_NM} "-DWARNINGS=${warnings}"
    -DAGENT=${PROJECT_SOURCE_DIR}/agent -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/headers
    -P ${CMAKE_CURRENT_SOURCE_DIR}/headers.cmake)
