cpt_add_tests(model_tests *.cpp SANITIZED LIBRARIES cpt_config simulator test_transport)
