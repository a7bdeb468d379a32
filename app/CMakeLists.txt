add_subdirectory(config)
add_subdirectory(record)

# Importing needs no Qt, so tests and benchmarks of the lower layers can use it.
add_library(cpt_import STATIC session/importer.cpp session/input_placer.cpp)
target_link_libraries(cpt_import PUBLIC cpt_decode cpt_ingest cpt_store)

find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

add_library(cpt_app STATIC
    platform_posix.cpp setup.cpp
    cli/agent.cpp cli/check.cpp cli/explain.cpp cli/export.cpp cli/import.cpp cli/info.cpp
    cli/interruption.cpp cli/model.cpp cli/outputs.cpp
    cli/parser.cpp cli/profile.cpp cli/query.cpp cli/record.cpp
    cli/render.cpp cli/report.cpp cli/stats.cpp cli/print_table.cpp cli/terminal.cpp
    export/btf_export.cpp export/btf_rows.cpp export/btf_scheduler.cpp export/btf_starts.cpp
    export/csv_export.cpp
    export/export.cpp export/table_writers.cpp export/trace_events.cpp
    gui/banner.cpp gui/counter_menus.cpp gui/csv_saver.cpp gui/export_actions.cpp
    gui/export_dialog.cpp gui/lane_actions.cpp gui/layout_keeper.cpp gui/main_window.cpp
    gui/main_window_menus.cpp gui/mnemonics.cpp gui/preferences.cpp gui/report_dialog.cpp
    gui/report_export.cpp gui/save.cpp gui/start_page.cpp gui/status_chips.cpp gui/view_actions.cpp
    gui/workbench.cpp gui/workbench_baseline.cpp gui/workbench_place.cpp
    gui/import/import_dialog.cpp gui/import/option_form.cpp gui/import/port_table.cpp
    gui/import/wording.cpp
    gui/navigation/bookmark_keeper.cpp gui/navigation/command_palette.cpp
    gui/navigation/commands.cpp gui/navigation/navigation_actions.cpp gui/navigation/navigator.cpp
    gui/settings/entry_forms.cpp gui/settings/entry_judge.cpp gui/settings/entry_page.cpp
    gui/settings/live_config.cpp gui/settings/name_edit.cpp gui/settings/settings_actions.cpp
    gui/settings/settings_dialog.cpp
    look/look.cpp
    report/draft.cpp report/html.cpp report/junit.cpp report/model_json.cpp report/pdf.cpp
    report/pdf_strip.cpp report/pdf_table.cpp report/picture_sections.cpp report/pictures.cpp
    report/profile_section.cpp report/report.cpp report/settings_section.cpp
    report/table_sections.cpp
    session/agent_sources.cpp session/cache.cpp session/content.cpp session/output_guard.cpp
    session/disk_watcher.cpp session/loader.cpp
    session/notes.cpp session/opened_capture.cpp session/paths.cpp session/preview.cpp
    session/progress_words.cpp session/question.cpp session/request.cpp session/saved_layouts.cpp
    session/session.cpp session/side_queries.cpp session/time_left.cpp
    ${PROJECT_SOURCE_DIR}/resources/resources.qrc)
set_target_properties(cpt_app PROPERTIES AUTOMOC ON AUTORCC ON)
target_link_libraries(cpt_app
    PUBLIC cpt_config cpt_import cpt_widgets
    PRIVATE cpt_record CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
target_precompile_headers(cpt_app REUSE_FROM cpt_widgets)
set_source_files_properties(setup.cpp PROPERTIES COMPILE_DEFINITIONS CPT_VERSION="${PROJECT_VERSION}")

file(GLOB languages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(cpt_app TS_FILES ${languages} QM_FILES_OUTPUT_VARIABLE catalogues OPTIONS -silent)
qt_add_resources(cpt_app translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})

# `counterpoint agent` writes these out, with the agent's pages of the manual.
file(GLOB_RECURSE agent_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/agent/*)
list(FILTER agent_files EXCLUDE REGEX "/agent/(.*/)?build[^/]*/")
file(GLOB agent_pages CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/docs/agent*.md ${PROJECT_SOURCE_DIR}/docs/wire-format.md)
foreach(file IN LISTS agent_files agent_pages)
    cmake_path(RELATIVE_PATH file BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE alias)
    string(REGEX REPLACE "^agent/" "" alias ${alias})
    set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${alias})
endforeach()
qt_add_resources(cpt_app agent PREFIX /agent FILES ${agent_files} ${agent_pages})

add_executable(counterpoint main.cpp)
target_link_libraries(counterpoint PRIVATE cpt_app)
install(TARGETS counterpoint)

# Only the program itself asks the desktop for its colour scheme, so no test can reach a bus.
find_package(Qt6 QUIET COMPONENTS DBus)
if(TARGET Qt6::DBus)
    target_sources(counterpoint PRIVATE look/desktop_portal.cpp)
    set_target_properties(counterpoint PROPERTIES AUTOMOC ON)
    target_link_libraries(counterpoint PRIVATE Qt6::DBus)
    target_compile_definitions(counterpoint PRIVATE CPT_HAS_DBUS)
endif()
