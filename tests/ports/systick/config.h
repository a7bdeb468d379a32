#ifndef TESTS_PORTS_SYSTICK_CONFIG_H
#define TESTS_PORTS_SYSTICK_CONFIG_H

#define CPT_PORT "tests/ports/systick/port.h"
#define CPT_BACKEND none

#endif
