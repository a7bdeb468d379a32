#ifndef TESTS_PORTS_LINUX_STM_CONFIG_H
#define TESTS_PORTS_LINUX_STM_CONFIG_H

#include "stm_kernel.h"

#define CPT_OUTPUT_STM 1
#define CPT_OUTPUT_CALLBACK 1
#define CPT_STM_STORE(type, address, value) stm_kernel_store(address, sizeof(type), value)

#endif
