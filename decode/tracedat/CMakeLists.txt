target_sources(cpt_decode PRIVATE trace_dat_decoder.cpp)

pkg_check_modules(Tracecmd IMPORTED_TARGET GLOBAL libtracecmd>=1.3 libtraceevent)
if(Tracecmd_FOUND)
    # Apart, since cpt_decode's precompiled header is C++ only.
    add_library(cpt_tracecmd STATIC library.c)
    target_include_directories(cpt_tracecmd PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(cpt_tracecmd PRIVATE PkgConfig::Tracecmd)

    target_sources(cpt_decode PRIVATE buffers.cpp event_formats.cpp reader.cpp)
    target_link_libraries(cpt_decode PRIVATE cpt_tracecmd)
else()
    target_sources(cpt_decode PRIVATE reader_missing.cpp)
endif()
