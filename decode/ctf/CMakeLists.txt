pkg_check_modules(Babeltrace IMPORTED_TARGET GLOBAL babeltrace2)
if(NOT Babeltrace_FOUND OR NOT UNIX)
    target_sources(cpt_decode PRIVATE layout.cpp no_library.cpp)
    return()
endif()

cpt_add_folders(cpt_decode . EXCEPT no_library.cpp)
set_source_files_properties(library.cpp TARGET_DIRECTORY cpt_decode PROPERTIES COMPILE_DEFINITIONS
    CPT_CTF_PLUGIN="${Babeltrace_LIBDIR}/babeltrace2/plugins/babeltrace-plugin-ctf.so")
target_link_libraries(cpt_decode PRIVATE PkgConfig::Babeltrace)
