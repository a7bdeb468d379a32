cmake_minimum_required(VERSION 3.25)
project(counterpoint VERSION 0.1.0 LANGUAGES C CXX)

include(CTest)
include(GNUInstallDirs)
include(cmake/BuildSettings.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts Svg LinguistTools)

add_subdirectory(agent)
add_subdirectory(model)
add_subdirectory(decode)
add_subdirectory(widgets)
add_subdirectory(app)

include(cmake/Install.cmake)
include(cmake/Packages.cmake)

if(BUILD_TESTING)
    add_subdirectory(tests)
endif()

foreach(layer cpt_ingest cpt_store cpt_analysis cpt_decode cpt_config cpt_import)
    target_precompile_headers(${layer} REUSE_FROM cpt_core)
endforeach()
