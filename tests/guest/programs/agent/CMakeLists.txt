# The programs that record themselves with the agent.
set(agent ${CMAKE_CURRENT_SOURCE_DIR}/../../../../agent)
add_subdirectory(${agent}/examples/linux example)

find_package(Threads REQUIRED)
add_executable(stated_loop stated_loop.c)
target_compile_definitions(stated_loop PRIVATE CPT_CORES=5)
target_compile_options(stated_loop PRIVATE -O2 -g)
target_link_libraries(stated_loop PRIVATE counterpoint::linux Threads::Threads)

set_target_properties(periodic stated_loop PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
