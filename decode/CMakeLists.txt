find_package(PkgConfig REQUIRED)
find_package(LibArchive REQUIRED)
find_package(ZLIB REQUIRED)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS i18n uc)
pkg_check_modules(Inih REQUIRED IMPORTED_TARGET inih)

# OpenCSD and protozero install no CMake or pkg-config files.
find_path(PROTOZERO_INCLUDE_DIR protozero/pbf_reader.hpp REQUIRED)
find_path(OPENCSD_INCLUDE_DIR opencsd/c_api/opencsd_c_api.h REQUIRED)
find_library(OPENCSD_C_API_LIBRARY opencsd_c_api REQUIRED)
find_library(OPENCSD_LIBRARY opencsd REQUIRED)

add_library(cpt_decode STATIC)
file(GLOB folders LIST_DIRECTORIES true CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(FILTER folders EXCLUDE REGEX "[.]|^helper$")
cpt_add_folders(cpt_decode . ${folders})
target_include_directories(cpt_decode SYSTEM PRIVATE ${OPENCSD_INCLUDE_DIR} ${PROTOZERO_INCLUDE_DIR})
target_link_libraries(cpt_decode
    PUBLIC cpt_core counterpoint::wire
    PRIVATE LibArchive::LibArchive ZLIB::ZLIB fmt::fmt PkgConfig::Inih ICU::i18n ICU::uc
            ${OPENCSD_C_API_LIBRARY} ${OPENCSD_LIBRARY})

pkg_check_modules(Libdw IMPORTED_TARGET libdw)
if(Libdw_FOUND)
    set_source_files_properties(symbols/mini_debug_info.cpp symbols/source_lines.cpp
        PROPERTIES COMPILE_DEFINITIONS CPT_HAS_LIBDW)
    target_link_libraries(cpt_decode PRIVATE PkgConfig::Libdw)
endif()

add_subdirectory(helper)
