add_executable(counterpoint-agent-bench agent_bench.cpp)
target_link_libraries(counterpoint-agent-bench PRIVATE test_firmware test_support counterpoint::wire)
add_custom_target(benchmarks DEPENDS counterpoint-agent-bench)

find_package(benchmark QUIET)
if(benchmark_FOUND)
    add_executable(counterpoint-bench
        child_run.cpp command_bench.cpp growth_bench.cpp job_rules_bench.cpp stm_bench.cpp
        viewer_bench.cpp)
    target_compile_definitions(counterpoint-bench PRIVATE CPT_PROGRAM="$<TARGET_FILE:counterpoint>")
    add_dependencies(counterpoint-bench counterpoint)
    target_include_directories(counterpoint-bench SYSTEM PRIVATE ${OPENCSD_INCLUDE_DIR})
    target_link_libraries(counterpoint-bench
        PRIVATE benchmark::benchmark cpt_import cpt_widgets simulator ${OPENCSD_C_API_LIBRARY})
    include(peers.cmake)
    add_dependencies(benchmarks counterpoint-bench counterpoint-peer-bench)
endif()
