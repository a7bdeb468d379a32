find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

add_library(stm_model STATIC
    ../support/frame_formatter.cpp ../support/itm_model.cpp ../support/stm_model.cpp
    ../support/stm_snapshot.cpp)
target_include_directories(stm_model PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}/../..)
target_link_libraries(stm_model PRIVATE fmt::fmt)

# This holds a build of the agent, so a program that links it cannot link another.
add_library(simulator STATIC)
cpt_add_folders(simulator . EXCEPT main.cpp truth_json.cpp)
target_compile_definitions(simulator PRIVATE CPT_CONFIG="tests/simulator/port/config.h")
target_link_libraries(simulator PUBLIC stm_model PRIVATE counterpoint::agent fmt::fmt)

add_executable(counterpoint-sim main.cpp truth_json.cpp)
target_link_libraries(counterpoint-sim PRIVATE
    simulator CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_options(counterpoint-sim PRIVATE -O0) # CLI11 takes long to optimise.
