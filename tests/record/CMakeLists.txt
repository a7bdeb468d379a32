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

# These say where their own functions are, in each of the ways that a program may be linked.
add_library(found_library SHARED functions/library.cpp)
foreach(kind pie fixed stripped)
    add_executable(found_${kind} functions/program.cpp functions/namesake.cpp)
    target_link_libraries(found_${kind} PRIVATE found_library)
endforeach()
target_link_options(found_pie PRIVATE -pie)
target_link_options(found_fixed PRIVATE -no-pie)
add_custom_command(TARGET found_stripped POST_BUILD
    COMMAND ${CMAKE_OBJCOPY} --only-keep-debug found_stripped found_stripped.debug
    COMMAND ${CMAKE_OBJCOPY} --strip-all --add-gnu-debuglink=found_stripped.debug found_stripped
    WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
foreach(target found_library found_pie found_fixed found_stripped)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
    target_compile_options(${target} PRIVATE -O0 -fno-sanitize=all)
    target_link_options(${target} PRIVATE -fno-sanitize=all)
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endforeach()
set_target_properties(found_fixed found_stripped PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

cpt_add_tests(function_tests functions/*_test.cpp SANITIZED LIBRARIES test_support cpt_record)
target_compile_definitions(function_tests PRIVATE CPT_FOUND="${CMAKE_CURRENT_BINARY_DIR}")
add_dependencies(function_tests found_pie found_fixed found_stripped)

cpt_add_tests(small_recorder_tests small_recorder_test.cpp RUNS_PROGRAM LIBRARIES test_support)
target_compile_definitions(small_recorder_tests PRIVATE
    CPT_RECORDER="$<TARGET_FILE:counterpoint-record>" CPT_RECORDERS="${PROJECT_BINARY_DIR}/recorder"
    CPT_RECORDER_IS_STATIC=$<BOOL:${COUNTERPOINT_STATIC_RECORDER}>)
add_dependencies(small_recorder_tests counterpoint-record cross-recorders)
