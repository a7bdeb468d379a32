find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(pugixml REQUIRED)
pkg_check_modules(Toml REQUIRED IMPORTED_TARGET tomlplusplus)

add_library(cpt_config STATIC)
cpt_add_folders(cpt_config .)
target_link_libraries(cpt_config PUBLIC cpt_analysis cpt_decode PRIVATE fmt::fmt PkgConfig::Toml pugixml::pugixml)
target_compile_options(cpt_config PRIVATE ${COUNTERPOINT_COLD_OPTIONS})
