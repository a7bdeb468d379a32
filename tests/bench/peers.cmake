find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)

add_executable(counterpoint-peer-bench child_run.cpp peer_bench.cpp peer_inputs.cpp replay.cpp)
target_link_libraries(counterpoint-peer-bench
    PRIVATE benchmark::benchmark cpt_analysis cpt_import fmt::fmt simulator trace_writers)
add_dependencies(counterpoint-peer-bench counterpoint)

pkg_check_modules(Kshark QUIET IMPORTED_TARGET libkshark)
if(Kshark_FOUND)
    add_executable(kshark-load kshark_load.cpp)
    target_link_libraries(kshark-load PRIVATE PkgConfig::Kshark)
    add_dependencies(counterpoint-peer-bench kshark-load)
    set(kshark_load $<TARGET_FILE:kshark-load>)
endif()
target_compile_definitions(counterpoint-peer-bench
    PRIVATE CPT_PROGRAM="$<TARGET_FILE:counterpoint>" CPT_KSHARK_LOAD="${kshark_load}")
