# A user's project, which takes the agent from a folder or from where it is installed.
cmake_minimum_required(VERSION 3.20)
project(consumer LANGUAGES C)

if(AGENT_FOLDER)
    add_subdirectory(${AGENT_FOLDER} agent)
else()
    find_package(counterpoint_agent REQUIRED)
endif()

add_executable(consumer main.c)
target_link_libraries(consumer PRIVATE counterpoint::linux)
