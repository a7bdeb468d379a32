# Importing needs no Qt, so tests and benchmarks of the lower layers can use it.
add_library(cpt_import STATIC session/importer.cpp)
target_link_libraries(cpt_import PUBLIC cpt_decode cpt_ingest cpt_store)
