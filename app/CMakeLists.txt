add_subdirectory(config)
add_subdirectory(record)

# Importing needs no Qt, so tests and benchmarks of the lower layers can use it.
add_library(cpt_import STATIC)
cpt_add_folders(cpt_import import)
target_link_libraries(cpt_import PUBLIC cpt_decode cpt_ingest cpt_store)
add_dependencies(cpt_import counterpoint-reader)

find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

# Exports write every row, so they are optimised in full.
add_library(cpt_export OBJECT)
cpt_add_folders(cpt_export export)
target_link_libraries(cpt_export PRIVATE cpt_config cpt_widgets fmt::fmt nlohmann_json::nlohmann_json)
target_precompile_headers(cpt_export REUSE_FROM cpt_widgets)

add_library(cpt_app STATIC ${PROJECT_SOURCE_DIR}/resources/resources.qrc)
cpt_add_folders(cpt_app . cli gui gui/export gui/import gui/navigation gui/settings look report session
    EXCEPT main.cpp look/desktop_portal.cpp look/desktop_portal.h)
# The recorder's flags join the unit that compiles CLI11 anyway.
target_sources(cpt_app PRIVATE record/program/flags.cpp)
set_source_files_properties(record/program/flags.cpp PROPERTIES UNITY_GROUP app_cli)
set_target_properties(cpt_app PROPERTIES AUTOMOC ON AUTORCC ON)
target_link_libraries(cpt_app
    PUBLIC cpt_config cpt_import cpt_widgets
    PRIVATE cpt_export cpt_record CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
target_compile_options(cpt_app PRIVATE ${COUNTERPOINT_COLD_OPTIONS})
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
    ${PROJECT_SOURCE_DIR}/docs/agent/*.md ${PROJECT_SOURCE_DIR}/docs/reference/verification.md)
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
