cpt_add_test(ingest_test ingest_test.cpp LIBRARIES test_support)
cpt_add_test(store_test store_test.cpp LIBRARIES test_support cpt_analysis)
cpt_add_test(listing_test listing_test.cpp LIBRARIES cpt_analysis)
cpt_add_test(formula_test formula_test.cpp LIBRARIES cpt_analysis)
