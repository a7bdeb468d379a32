find_package(fmt REQUIRED)

add_library(fuzz_targets STATIC
    capture_targets.cpp config_targets.cpp damage.cpp harness.cpp readings.cpp store_targets.cpp
    targets.cpp)
target_link_libraries(fuzz_targets PUBLIC cpt_config cpt_import PRIVATE fmt::fmt)
target_precompile_headers(fuzz_targets REUSE_FROM cpt_core)

cpt_add_test(fuzz_replay_test replay_test.cpp seeds.cpp
    LIBRARIES fuzz_targets simulator ctf_writer trace_dat_writer)
target_compile_definitions(fuzz_replay_test PRIVATE CPT_SEED_DIR="${PROJECT_BINARY_DIR}/fuzz/seeds")

option(COUNTERPOINT_FUZZER "Build the libFuzzer program, which needs clang" OFF)
if(COUNTERPOINT_FUZZER)
    add_executable(counterpoint-fuzz main.cpp)
    target_link_libraries(counterpoint-fuzz PRIVATE fuzz_targets)
    target_link_options(counterpoint-fuzz PRIVATE -fsanitize=fuzzer)
endif()
