find_package(SQLite3 REQUIRED)

# add_window_test(NAME LIBRARIES...) builds NAME.cpp with the window, and with plain string literals.
function(add_window_test name)
    cpt_add_test(${name} ${name}.cpp LIBRARIES cpt_app ${ARGN})
    target_compile_options(${name} PRIVATE -UQT_NO_CAST_FROM_ASCII)
endfunction()

# add_program_test(NAME LIBRARIES...) lets a test run the program, as CPT_PROGRAM. It builds
# NAME.cpp, unless add_window_test has.
function(add_program_test name)
    if(NOT TARGET ${name})
        cpt_add_test(${name} ${name}.cpp LIBRARIES ${ARGN})
    endif()
    target_compile_definitions(${name} PRIVATE CPT_PROGRAM="$<TARGET_FILE:counterpoint>")
    add_dependencies(${name} counterpoint)
endfunction()

cpt_add_test(callisto_test callisto_test.cpp LIBRARIES cpt_config test_support)
cpt_add_test(config_test config_test.cpp LIBRARIES cpt_config)

add_window_test(drawer_test)
add_window_test(export_actions_test)
add_window_test(export_test test_support simulator SQLite::SQLite3)
add_window_test(import_dialog_test)
add_window_test(lanes_test)
add_window_test(loading_test)
add_window_test(navigation_test)
add_window_test(packets_test)
add_window_test(profile_panel_test)
add_window_test(report_test)
add_window_test(settings_dialog_test)
add_window_test(shell_test)
add_window_test(time_left_test)
add_window_test(violations_test)
add_window_test(window_test simulator)

add_program_test(checks_test simulator)
add_program_test(command_line_test Qt6::Gui)
add_program_test(docs_test)
add_program_test(export_test)
add_program_test(report_test)
add_program_test(translations_test)

target_compile_options(export_test PRIVATE -UQT_NO_CAST_TO_ASCII)
target_compile_definitions(translations_test PRIVATE CPT_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
