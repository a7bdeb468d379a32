find_package(benchmark QUIET)
if(benchmark_FOUND)
    add_executable(counterpoint-bench viewer_bench.cpp)
    target_link_libraries(counterpoint-bench
        PRIVATE benchmark::benchmark cpt_import cpt_widgets simulator)
endif()
