set(adapters ${PROJECT_SOURCE_DIR}/agent/adapters)
file(GLOB adapter_sources CONFIGURE_DEPENDS
    ${adapters}/autosar/*.c ${adapters}/threadx/*.c ${adapters}/zephyr/*.c)
list(APPEND adapter_sources ${adapters}/freertos/freertos.c ${adapters}/functions/functions.c)

# As the Zephyr module builds the agent, but with the mocks' headers.
add_library(adapter_settings INTERFACE)
target_link_libraries(adapter_settings INTERFACE counterpoint::wire)
target_include_directories(adapter_settings INTERFACE mock ${adapters}/autosar
    ${adapters}/bare_metal ${adapters}/freertos ${adapters}/functions ${adapters}/zephyr
    mock/threadx ${adapters}/threadx)
target_include_directories(adapter_settings BEFORE INTERFACE ${adapters}/zephyr/hooks)
target_compile_definitions(adapter_settings INTERFACE
    __ZEPHYR__ CPT_CONFIG="counterpoint/zephyr_config.h")
target_compile_options(adapter_settings INTERFACE
    "SHELL:-imacros ${CMAKE_CURRENT_SOURCE_DIR}/mock/zephyr/autoconf.h")

add_library(adapter_mocks STATIC
    ${adapter_sources} instrumented.c mock/zephyr_kernel.c mock/zephyr_pmu.c
    mock/osek_kernel.c mock/threadx/kernel.c mock/threadx/objects.c)
target_link_libraries(adapter_mocks PUBLIC adapter_settings PRIVATE counterpoint::agent)
target_compile_definitions(adapter_mocks
    PUBLIC CONFIG_COUNTERPOINT TX_ENABLE_EXECUTION_CHANGE_NOTIFY PRIVATE CPT_ZEPHYR_HAS_PMU)
set_source_files_properties(instrumented.c PROPERTIES COMPILE_OPTIONS -finstrument-functions)

foreach(cores 1 2)
    add_library(freertos_mock_${cores} OBJECT mock/freertos_kernel.c)
    target_link_libraries(freertos_mock_${cores} PUBLIC adapter_mocks)
    target_compile_definitions(freertos_mock_${cores} PRIVATE configNUMBER_OF_CORES=${cores})
endforeach()

cpt_add_tests(adapters_tests *_test.cpp LIBRARIES test_support freertos_mock_1 freertos_mock_2)

add_executable(instrumented_agent_test
    instrumented_agent_test.c instrumented.c ${adapters}/functions/functions.c)
target_link_libraries(instrumented_agent_test PRIVATE adapter_settings counterpoint::agent)
target_compile_definitions(instrumented_agent_test PRIVATE CONFIG_COUNTERPOINT)
target_compile_options(instrumented_agent_test PRIVATE -finstrument-functions)
set_target_properties(instrumented_agent_test PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
add_test(NAME instrumented_agent_test COMMAND instrumented_agent_test)

# Switched off, even unoptimised adapters neither define nor need a symbol.
add_library(adapters_disabled STATIC disabled.c ${adapter_sources})
target_link_libraries(adapters_disabled PRIVATE adapter_settings)
target_compile_options(adapters_disabled PRIVATE -O0)
add_test(NAME adapters_disabled_test COMMAND ${CMAKE_NM} $<TARGET_FILE:adapters_disabled>)
set_tests_properties(adapters_disabled_test PROPERTIES
    PASS_REGULAR_EXPRESSION " T application"
    FAIL_REGULAR_EXPRESSION " [A-Za-z] (cpt_|sys_trace|__cyg|__wrap|cores|cpus)")
