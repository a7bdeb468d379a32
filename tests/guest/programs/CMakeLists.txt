# The programs that run in the guest. tests/guest/CMakeLists.txt cross-builds them.
cmake_minimum_required(VERSION 3.25)
project(guest_programs C)

file(GLOB sources CONFIGURE_DEPENDS *.c)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    # The lengths of their planted faults are those of optimised code.
    target_compile_options(${name} PRIVATE -O2 -g -pthread)
    target_link_options(${name} PRIVATE -pthread)
endforeach()

add_subdirectory(agent)
