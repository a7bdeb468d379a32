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

# counterpoint::NAME is the agent together with one folder's sources and headers.
function(counterpoint_agent_extra name folder)
    file(GLOB sources "${counterpoint_agent_root}/${folder}/*.c")
    add_library(counterpoint_${name} INTERFACE)
    target_sources(counterpoint_${name} INTERFACE ${sources})
    target_include_directories(counterpoint_${name} INTERFACE "${counterpoint_agent_root}/${folder}")
    target_link_libraries(counterpoint_${name} INTERFACE counterpoint_agent)
    add_library(counterpoint::${name} ALIAS counterpoint_${name})
endfunction()

counterpoint_agent_extra(freertos adapters/freertos)
counterpoint_agent_extra(threadx adapters/threadx)
counterpoint_agent_extra(bare_metal adapters/bare_metal)
counterpoint_agent_extra(functions adapters/functions)
counterpoint_agent_extra(linux ports/linux)
target_compile_definitions(counterpoint_linux INTERFACE CPT_LINUX=1)

# ThreadX is a library of its own, which needs the adapter's macros but not its sources.
add_library(counterpoint_threadx_hooks INTERFACE)
target_include_directories(counterpoint_threadx_hooks INTERFACE
    "${counterpoint_agent_root}/adapters/threadx")
target_compile_definitions(counterpoint_threadx_hooks INTERFACE TX_ENABLE_EXECUTION_CHANGE_NOTIFY)
target_link_libraries(counterpoint_threadx_hooks INTERFACE counterpoint_wire)
add_library(counterpoint::threadx_hooks ALIAS counterpoint_threadx_hooks)
target_link_libraries(counterpoint_threadx INTERFACE counterpoint_threadx_hooks)
