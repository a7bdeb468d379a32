find_package(SQLite3 REQUIRED)

cpt_add_tests(app_tests *.cpp RUNS_PROGRAM LIBRARIES cpt_app simulator test_support SQLite::SQLite3)
target_compile_definitions(app_tests PRIVATE CPT_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
