cpt_add_test(window_test window_test.cpp LIBRARIES cpt_app simulator)
target_compile_options(window_test PRIVATE -UQT_NO_CAST_FROM_ASCII)

cpt_add_test(lanes_test lanes_test.cpp LIBRARIES cpt_app)
target_compile_options(lanes_test PRIVATE -UQT_NO_CAST_FROM_ASCII)

cpt_add_test(navigation_test navigation_test.cpp LIBRARIES cpt_app simulator)
target_compile_options(navigation_test PRIVATE -UQT_NO_CAST_FROM_ASCII)

cpt_add_test(packets_test packets_test.cpp LIBRARIES cpt_app)
target_compile_options(packets_test PRIVATE -UQT_NO_CAST_FROM_ASCII)

cpt_add_test(drawer_test drawer_test.cpp LIBRARIES cpt_app)
target_compile_options(drawer_test PRIVATE -UQT_NO_CAST_FROM_ASCII)

cpt_add_test(command_line_test command_line_test.cpp LIBRARIES Qt6::Gui)
target_compile_definitions(command_line_test PRIVATE CPT_PROGRAM="$<TARGET_FILE:counterpoint>")
add_dependencies(command_line_test counterpoint)

cpt_add_test(translations_test translations_test.cpp)
target_compile_definitions(translations_test PRIVATE
    CPT_PROGRAM="$<TARGET_FILE:counterpoint>" CPT_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
add_dependencies(translations_test counterpoint)

cpt_add_test(callisto_test callisto_test.cpp LIBRARIES cpt_config test_support)

cpt_add_test(checks_test checks_test.cpp LIBRARIES simulator)
target_compile_definitions(checks_test PRIVATE CPT_PROGRAM="$<TARGET_FILE:counterpoint>")
add_dependencies(checks_test counterpoint)

cpt_add_test(config_test config_test.cpp LIBRARIES cpt_config)

cpt_add_test(import_dialog_test import_dialog_test.cpp LIBRARIES cpt_app)
target_compile_options(import_dialog_test PRIVATE -UQT_NO_CAST_FROM_ASCII)
find_package(SQLite3 REQUIRED)
cpt_add_test(export_test export_test.cpp LIBRARIES cpt_app test_support simulator SQLite::SQLite3)
target_compile_options(export_test PRIVATE -UQT_NO_CAST_FROM_ASCII -UQT_NO_CAST_TO_ASCII)

cpt_add_test(violations_test violations_test.cpp LIBRARIES cpt_app)
target_compile_options(violations_test PRIVATE -UQT_NO_CAST_FROM_ASCII)

foreach(name loading_test time_left_test profile_panel_test settings_dialog_test shell_test)
    cpt_add_test(${name} ${name}.cpp LIBRARIES cpt_app)
    target_compile_options(${name} PRIVATE -UQT_NO_CAST_FROM_ASCII)
endforeach()

cpt_add_test(report_test report_test.cpp LIBRARIES cpt_app)
target_compile_options(report_test PRIVATE -UQT_NO_CAST_FROM_ASCII)
target_compile_definitions(report_test PRIVATE CPT_PROGRAM="$<TARGET_FILE:counterpoint>")
add_dependencies(report_test counterpoint)
