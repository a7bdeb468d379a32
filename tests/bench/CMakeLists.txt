find_package(benchmark QUIET)
if(benchmark_FOUND)
    add_executable(counterpoint-bench stm_bench.cpp viewer_bench.cpp)
    target_include_directories(counterpoint-bench SYSTEM PRIVATE ${OPENCSD_INCLUDE_DIR})
    target_link_libraries(counterpoint-bench
        PRIVATE benchmark::benchmark cpt_import cpt_widgets simulator ${OPENCSD_C_API_LIBRARY})
endif()
