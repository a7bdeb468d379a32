cmake_minimum_required(VERSION 3.25)
project(counterpoint VERSION 0.1.0 LANGUAGES C CXX)

include(CTest)
include(GNUInstallDirs)
include(cmake/BuildSettings.cmake)

add_subdirectory(agent)

if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
