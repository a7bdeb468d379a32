cpt_add_tests(system_tests *.cpp SANITIZED LIBRARIES cpt_analysis simulator test_transport)
