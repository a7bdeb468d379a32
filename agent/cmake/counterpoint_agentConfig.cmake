# SPDX-License-Identifier: MIT
# Defines the agent's targets, for add_subdirectory() and find_package() alike. Its sources compile
# as part of whatever links them, with that target's flags and CPT_* settings.
if(TARGET counterpoint_agent)
    return()
endif()
get_filename_component(counterpoint_agent_root "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)

# The wire format alone, for programs that read captures.
add_library(counterpoint_wire INTERFACE)
target_include_directories(counterpoint_wire INTERFACE "${counterpoint_agent_root}/include")
add_library(counterpoint::wire ALIAS counterpoint_wire)

file(GLOB counterpoint_agent_sources CONFIGURE_DEPENDS "${counterpoint_agent_root}/src/*.c")
add_library(counterpoint_agent INTERFACE)
target_sources(counterpoint_agent INTERFACE ${counterpoint_agent_sources})
target_link_libraries(counterpoint_agent INTERFACE counterpoint_wire)
add_library(counterpoint::agent ALIAS counterpoint_agent)
