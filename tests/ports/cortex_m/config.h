#ifndef TESTS_PORTS_CORTEX_M_CONFIG_H
#define TESTS_PORTS_CORTEX_M_CONFIG_H

#define CPT_PORT "tests/ports/cortex_m/port.h"
#define CPT_MAX_EVENTS 5
#define CPT_MEASURE_COST 0
#define CPT_BLOCK_BYTES 512

#endif
