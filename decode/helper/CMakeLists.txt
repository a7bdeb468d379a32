add_executable(counterpoint-reader)
cpt_add_folders(counterpoint-reader .)
target_link_libraries(counterpoint-reader PRIVATE cpt_decode)
install(TARGETS counterpoint-reader DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/counterpoint)

# A program looks for the helper at one path, relative to its own folder. The build tree has the
# installed layout, and the test programs have a link.
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_LIBEXECDIR
    BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR} OUTPUT_VARIABLE libexec)
set_source_files_properties(${PROJECT_SOURCE_DIR}/decode/common/reader_process.cpp
    TARGET_DIRECTORY cpt_decode
    PROPERTIES COMPILE_DEFINITIONS CPT_HELPER="${libexec}/counterpoint/counterpoint-reader")
cmake_path(SET built NORMALIZE ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${libexec})
set_target_properties(counterpoint-reader PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${built}/counterpoint)
if(BUILD_TESTING)
    cmake_path(SET linked NORMALIZE ${PROJECT_BINARY_DIR}/tests/bin/${libexec})
    file(MAKE_DIRECTORY ${linked})
    file(CREATE_LINK ${built}/counterpoint ${linked}/counterpoint SYMBOLIC)
endif()

pkg_check_modules(Babeltrace IMPORTED_TARGET GLOBAL babeltrace2)
if(Babeltrace_FOUND)
    cpt_add_folders(counterpoint-reader ctf)
    target_compile_definitions(counterpoint-reader PRIVATE
        CPT_CTF_PLUGIN="${Babeltrace_LIBDIR}/babeltrace2/plugins/babeltrace-plugin-ctf.so")
    target_link_libraries(counterpoint-reader PRIVATE PkgConfig::Babeltrace)
endif()

pkg_check_modules(Tracecmd IMPORTED_TARGET GLOBAL libtracecmd>=1.3 libtraceevent)
if(Tracecmd_FOUND)
    cpt_add_folders(counterpoint-reader tracedat)
    target_compile_definitions(counterpoint-reader PRIVATE CPT_HAS_TRACECMD)
    target_link_libraries(counterpoint-reader PRIVATE PkgConfig::Tracecmd)
endif()
