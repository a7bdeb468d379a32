add_library(cpt_core STATIC)
cpt_add_folders(cpt_core core platform)
target_include_directories(cpt_core PUBLIC ${PROJECT_SOURCE_DIR})
# Parsing these is most of the time that a file takes to compile. All Qt-free layers share them.
target_precompile_headers(cpt_core PRIVATE
    <algorithm> <atomic> <chrono> <cmath> <deque> <filesystem> <functional> <map> <memory>
    <optional> <set> <span> <string> <unordered_map> <variant> <vector>)

find_package(Threads REQUIRED)
add_library(cpt_ingest STATIC)
cpt_add_folders(cpt_ingest ingest)
target_link_libraries(cpt_ingest PUBLIC cpt_core Threads::Threads)

find_package(SQLite3 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(XxHash REQUIRED IMPORTED_TARGET libxxhash>=0.8)
add_library(cpt_store STATIC)
cpt_add_folders(cpt_store store store/chunks store/sql)
target_link_libraries(cpt_store
    PUBLIC cpt_core Threads::Threads
    PRIVATE SQLite::SQLite3 PkgConfig::XxHash)

add_library(cpt_analysis STATIC)
cpt_add_folders(cpt_analysis analysis/chains analysis/checks analysis/explain analysis/jobs
    analysis/listing analysis/profile analysis/query analysis/settings analysis/tables analysis/timing)
target_link_libraries(cpt_analysis PUBLIC cpt_store)

add_library(cpt_text STATIC)
cpt_add_folders(cpt_text text text/causes)
target_link_libraries(cpt_text PUBLIC cpt_analysis Qt6::Core)
target_compile_definitions(cpt_text PUBLIC QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII)
