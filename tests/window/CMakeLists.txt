cpt_add_tests(window_tests *.cpp SANITIZED LIBRARIES cpt_app simulator)
