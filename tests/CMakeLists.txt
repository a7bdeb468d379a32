find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

# The sanitize preset builds and runs only these.
add_custom_target(sanitize_tests)

# cpt_add_tests(PROGRAM SOURCES... LIBRARIES ... [SANITIZED] [RUNS_PROGRAM]) builds one program of
# Qt Test classes, and gives each NAME_test.cpp to CTest. Sources may be patterns. RUNS_PROGRAM
# defines CPT_PROGRAM as the path of `counterpoint`.
function(cpt_add_tests program)
    cmake_parse_arguments(PARSE_ARGV 1 arg "SANITIZED;RUNS_PROGRAM" "" "LIBRARIES")
    file(GLOB sources CONFIGURE_DEPENDS ${arg_UNPARSED_ARGUMENTS})
    add_executable(${program} ${sources} ${PROJECT_SOURCE_DIR}/tests/support/runner.cpp)
    set_target_properties(${program} PROPERTIES
        AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin
        UNITY_BUILD ${COUNTERPOINT_UNITY} UNITY_BUILD_BATCH_SIZE 12)
    target_link_libraries(${program} PRIVATE Qt6::Test ${arg_LIBRARIES})
    target_include_directories(${program} PRIVATE ${PROJECT_SOURCE_DIR})
    target_compile_definitions(${program} PRIVATE CPT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    # Optimising a test takes longer than running it.
    target_compile_options(${program} PRIVATE
        $<$<COMPILE_LANGUAGE:CXX>:-O0> -UQT_NO_CAST_FROM_ASCII -UQT_NO_CAST_TO_ASCII)
    # GCC takes the files of a unit for headers, where this warning would be right.
    target_compile_options(${program} PRIVATE $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-subobject-linkage>)
    if(arg_RUNS_PROGRAM)
        target_compile_definitions(${program} PRIVATE CPT_PROGRAM="$<TARGET_FILE:counterpoint>")
        add_dependencies(${program} counterpoint)
    endif()
    if(arg_SANITIZED)
        add_dependencies(sanitize_tests ${program})
    endif()

    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_test(NAME ${name} COMMAND ${program} ${name})
        set_tests_properties(${name} PROPERTIES
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8")
        if(arg_SANITIZED)
            set_tests_properties(${name} PROPERTIES LABELS sanitize)
        endif()
    endforeach()
endfunction()

foreach(folder adapters agent app decode firmware fuzz model packaging ports simulator support
        system threads window)
    add_subdirectory(${folder})
endforeach()
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_subdirectory(guest)
    add_subdirectory(record)
endif()

# The target `benchmarks` builds these.
add_subdirectory(bench EXCLUDE_FROM_ALL)
