find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(pugixml REQUIRED)
pkg_check_modules(Toml REQUIRED IMPORTED_TARGET tomlplusplus)

add_library(cpt_config STATIC
    callisto.cpp overhead_reader.cpp rule_reader.cpp
    edits.cpp
    config.cpp editor.cpp remember.cpp settings_reader.cpp table.cpp text_file.cpp toml.cpp value.cpp)
target_link_libraries(cpt_config PUBLIC cpt_analysis cpt_decode PRIVATE fmt::fmt PkgConfig::Toml pugixml::pugixml)
