/* Configures the smallest agent, on a processor whose registers the test sets. */
#ifndef TESTS_AGENT_CONFIG_H
#define TESTS_AGENT_CONFIG_H

#define CPT_PORT "tests/agent/port.h"
#define CPT_PMU "tests/agent/port.h"
#define CPT_MEASURE_COST 0
#define CPT_BLOCK_BYTES 512
#define CPT_CATALOG_BYTES 128

#endif
