find_package(Threads REQUIRED)

# Unoptimised, so that every function has a frame and every line an address.
add_executable(recorded_program program.cpp)
target_compile_options(recorded_program PRIVATE -O0 -g -fno-omit-frame-pointer -fno-sanitize=all)
# Clang writes no .debug_aranges, so lines must be found without it.
add_custom_command(TARGET recorded_program POST_BUILD
    COMMAND ${CMAKE_OBJCOPY} --remove-section=.debug_aranges $<TARGET_FILE:recorded_program>)
target_link_options(recorded_program PRIVATE -fno-sanitize=all)
target_link_libraries(recorded_program PRIVATE Threads::Threads)
set_target_properties(recorded_program PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

cpt_add_tests(record_tests record_test.cpp LIBRARIES test_support cpt_record)
add_dependencies(record_tests recorded_program)
