add_library(test_support STATIC imported.cpp)
target_link_libraries(test_support PUBLIC cpt_import Qt6::Core)

add_library(test_transport STATIC transport.cpp)
target_link_libraries(test_transport PUBLIC test_support stm_model)

add_library(trace_dat_writer STATIC trace_dat_writer.cpp)
target_include_directories(trace_dat_writer PUBLIC ${PROJECT_SOURCE_DIR})
add_library(ctf_writer STATIC ctf_writer.cpp)
target_include_directories(ctf_writer PUBLIC ${PROJECT_SOURCE_DIR})
