add_library(test_support STATIC imported.cpp)
target_link_libraries(test_support PUBLIC cpt_import Qt6::Core)
