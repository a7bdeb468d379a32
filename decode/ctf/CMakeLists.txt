target_sources(cpt_decode PRIVATE layout.cpp)

pkg_check_modules(Babeltrace IMPORTED_TARGET GLOBAL babeltrace2)
if(NOT Babeltrace_FOUND OR NOT UNIX)
    target_sources(cpt_decode PRIVATE no_library.cpp)
    return()
endif()

target_sources(cpt_decode PRIVATE
    child.cpp ctf_decoder.cpp generic.cpp library.cpp library_stream.cpp lttng.cpp reader.cpp
    sieve.cpp stage.cpp system.cpp zephyr.cpp zephyr_clock.cpp zephyr_names.cpp)
set_source_files_properties(library.cpp TARGET_DIRECTORY cpt_decode PROPERTIES COMPILE_DEFINITIONS
    CPT_CTF_PLUGIN="${Babeltrace_LIBDIR}/babeltrace2/plugins/babeltrace-plugin-ctf.so")
target_link_libraries(cpt_decode PRIVATE PkgConfig::Babeltrace)
