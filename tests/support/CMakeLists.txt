add_library(test_support STATIC imported.cpp)
target_link_libraries(test_support PUBLIC cpt_analysis cpt_import Qt6::Core)

add_library(test_transport STATIC transport.cpp)
target_link_libraries(test_transport PUBLIC test_support stm_model)

add_library(trace_writers STATIC ctf_writer.cpp trace_dat_writer.cpp)
target_include_directories(trace_writers PUBLIC ${PROJECT_SOURCE_DIR})
