# It is a program of its own, so that the threads preset builds little else.
cpt_add_tests(threads_tests *.cpp SANITIZED LIBRARIES cpt_analysis simulator test_support)
