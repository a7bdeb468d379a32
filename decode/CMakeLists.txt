find_package(PkgConfig REQUIRED)
find_package(LibArchive REQUIRED)
find_package(ZLIB REQUIRED)
find_package(fmt REQUIRED)
pkg_check_modules(Inih REQUIRED IMPORTED_TARGET inih)

# OpenCSD installs no CMake or pkg-config files.
find_path(OPENCSD_INCLUDE_DIR opencsd/c_api/opencsd_c_api.h REQUIRED)
find_library(OPENCSD_C_API_LIBRARY opencsd_c_api REQUIRED)
find_library(OPENCSD_LIBRARY opencsd REQUIRED)

add_library(cpt_decode STATIC)
file(GLOB folders LIST_DIRECTORIES true CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(FILTER folders EXCLUDE REGEX "[.]|^helper$")
cpt_add_folders(cpt_decode . ${folders})
target_include_directories(cpt_decode SYSTEM PRIVATE ${OPENCSD_INCLUDE_DIR})
target_link_libraries(cpt_decode
    PUBLIC cpt_core counterpoint::wire
    PRIVATE LibArchive::LibArchive ZLIB::ZLIB fmt::fmt PkgConfig::Inih
            ${OPENCSD_C_API_LIBRARY} ${OPENCSD_LIBRARY})

pkg_check_modules(Libdw IMPORTED_TARGET libdw)
if(Libdw_FOUND)
    set_source_files_properties(symbols/elf_image.cpp PROPERTIES COMPILE_DEFINITIONS CPT_HAS_LIBDW)
    target_link_libraries(cpt_decode PRIVATE PkgConfig::Libdw)
endif()

add_subdirectory(helper)
