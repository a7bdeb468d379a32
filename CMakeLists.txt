cmake_minimum_required(VERSION 3.25)
project(counterpoint VERSION 0.1.0 LANGUAGES CXX)

option(COUNTERPOINT_RECORDER_ONLY "Build only counterpoint-record, which needs no Qt" OFF)

include(GNUInstallDirs)
include(cmake/BuildSettings.cmake)

if(COUNTERPOINT_RECORDER_ONLY)
    # The whole build compiles the same files, and lints them.
    set(CMAKE_EXPORT_COMPILE_COMMANDS OFF)
    add_subdirectory(app/record)
    return()
endif()

enable_language(C)
include(CTest)
find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts Svg LinguistTools)

add_subdirectory(agent)
add_subdirectory(model)
add_subdirectory(decode)
add_subdirectory(widgets)
add_subdirectory(app)

include(cmake/CrossRecorders.cmake)
include(cmake/Install.cmake)
include(cmake/Packages.cmake)

if(BUILD_TESTING)
    add_subdirectory(tests)
endif()

foreach(layer cpt_ingest cpt_store cpt_analysis cpt_decode cpt_config cpt_import)
    target_precompile_headers(${layer} REUSE_FROM cpt_core)
endforeach()
