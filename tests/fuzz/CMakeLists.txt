find_package(fmt REQUIRED)

add_library(fuzz_targets STATIC)
cpt_add_folders(fuzz_targets . EXCEPT fuzz_replay_test.cpp main.cpp seeds.cpp)
target_link_libraries(fuzz_targets PUBLIC cpt_config cpt_import PRIVATE fmt::fmt)
target_precompile_headers(fuzz_targets REUSE_FROM cpt_core)

cpt_add_tests(fuzz_tests fuzz_replay_test.cpp seeds.cpp SANITIZED
    LIBRARIES fuzz_targets simulator trace_writers)
target_compile_definitions(fuzz_tests PRIVATE CPT_SEED_DIR="${PROJECT_BINARY_DIR}/fuzz/seeds")

option(COUNTERPOINT_FUZZER "Build the libFuzzer program, which needs clang" OFF)
if(COUNTERPOINT_FUZZER)
    add_executable(counterpoint-fuzz main.cpp)
    target_link_libraries(counterpoint-fuzz PRIVATE fuzz_targets)
    target_link_options(counterpoint-fuzz PRIVATE -fsanitize=fuzzer)
endif()
