cpt_add_test(agent_test agent_test.cpp LIBRARIES counterpoint::agent)
target_compile_definitions(agent_test PRIVATE CPT_CONFIG="tests/agent/config.h")
