find_package(LibArchive REQUIRED)

cpt_add_test(decode_test decode_test.cpp LIBRARIES test_support simulator LibArchive::LibArchive)
cpt_add_test(hardware_test hardware_test.cpp LIBRARIES test_support stm_model)
cpt_add_test(ports_reading_test ports_reading_test.cpp LIBRARIES test_support stm_model)
cpt_add_test(foreign_test foreign_test.cpp LIBRARIES test_support)
cpt_add_test(hwpmc_test hwpmc_test.cpp LIBRARIES test_support)
cpt_add_test(systemview_test systemview_test.cpp LIBRARIES test_support)
