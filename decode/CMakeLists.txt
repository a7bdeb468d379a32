find_package(PkgConfig REQUIRED)
find_package(LibArchive REQUIRED)
find_package(ZLIB REQUIRED)
find_package(fmt REQUIRED)
pkg_check_modules(Inih REQUIRED IMPORTED_TARGET inih)

# OpenCSD installs no CMake or pkg-config files.
find_path(OPENCSD_INCLUDE_DIR opencsd/c_api/opencsd_c_api.h REQUIRED)
find_library(OPENCSD_C_API_LIBRARY opencsd_c_api REQUIRED)
find_library(OPENCSD_LIBRARY opencsd REQUIRED)

add_library(cpt_decode STATIC
    child_process.cpp foreign.cpp format.cpp input.cpp options.cpp registry.cpp unpack.cpp
    agent/byte_stream.cpp agent/clock_audit.cpp agent/core_decoder.cpp agent/dictionary.cpp
    agent/ring_image.cpp agent/samplers.cpp agent/saved_stream.cpp agent/trace_decoder.cpp
    agent/wire.cpp
    btf/declarations.cpp
    btf/idle_judge.cpp btf/look_ahead.cpp btf/skipped_lines.cpp btf/spreadsheet.cpp
    btf/btf_decoder.cpp btf/header.cpp btf/names.cpp btf/row.cpp btf/translator.cpp
    coresight/deframer.cpp coresight/snapshot.cpp coresight/stimulus_log.cpp
    coresight/stm_decoder.cpp coresight/stp_decoder.cpp coresight/trace_buffer.cpp
    itm/dwt_translator.cpp itm/itm_decoder.cpp itm/parser.cpp itm/survey.cpp
    ports/function_records.cpp ports/guess.cpp ports/interpreters.cpp ports/port_map.cpp
    ports/source_ports.cpp
    symbols/address_space.cpp symbols/elf_image.cpp symbols/symbols.cpp
    text/line_reader.cpp)
target_include_directories(cpt_decode SYSTEM PRIVATE ${OPENCSD_INCLUDE_DIR})
target_link_libraries(cpt_decode
    PUBLIC cpt_core counterpoint::wire
    PRIVATE LibArchive::LibArchive ZLIB::ZLIB fmt::fmt PkgConfig::Inih
            ${OPENCSD_C_API_LIBRARY} ${OPENCSD_LIBRARY})

target_link_options(cpt_decode INTERFACE LINKER:--wrap=main) # for child_process.cpp

pkg_check_modules(Libdw IMPORTED_TARGET libdw)
if(Libdw_FOUND)
    set_source_files_properties(symbols/elf_image.cpp PROPERTIES COMPILE_DEFINITIONS CPT_HAS_LIBDW)
    target_link_libraries(cpt_decode PRIVATE PkgConfig::Libdw)
endif()

foreach(format ctf ftrace hwpmc linux perf systemview tracedat)
    add_subdirectory(${format})
endforeach()
