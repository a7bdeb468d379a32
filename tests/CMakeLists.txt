find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

# The tests of the layers that use no Qt, which are all that the sanitize preset builds and runs.
add_custom_target(sanitize_tests)

# cpt_add_test(NAME SOURCES... LIBRARIES ...) builds one Qt Test program and gives it to CTest.
function(cpt_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LIBRARIES")
    add_executable(${name} ${arg_UNPARSED_ARGUMENTS})
    set_target_properties(${name} PROPERTIES
        AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_link_libraries(${name} PRIVATE Qt6::Test ${arg_LIBRARIES})
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
    target_compile_definitions(${name} PRIVATE CPT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8")
    if(arg_LIBRARIES MATCHES "test_(support|transport)|cpt_(analysis|config|decode)|fuzz_targets"
       AND NOT arg_LIBRARIES MATCHES "cpt_(app|record|widgets)|test_firmware"
       AND NOT CMAKE_CURRENT_SOURCE_DIR MATCHES "/(adapters|ports)$")
        add_dependencies(sanitize_tests ${name})
        set_tests_properties(${name} PROPERTIES LABELS sanitize)
    endif()
endfunction()

add_subdirectory(simulator)
add_subdirectory(firmware)
add_subdirectory(support)
add_subdirectory(system)

cpt_add_test(layers_test layers_test.cpp)
add_subdirectory(app)
add_subdirectory(widgets)
add_subdirectory(bench)
add_subdirectory(model)
add_subdirectory(decode)
add_subdirectory(agent)
add_subdirectory(packaging)
add_subdirectory(ports)
add_subdirectory(adapters)
add_subdirectory(fuzz)
