/* Mocks the parts of the interrupt controller that the agent queries. */
#ifndef TESTS_ADAPTERS_MOCK_CMSIS_CORE_H
#define TESTS_ADAPTERS_MOCK_CMSIS_CORE_H

#include "machine.h"

typedef int IRQn_Type;

#define __get_IPSR() machine.exception
#define NVIC_GetPriority(irq) ((irq) == MACHINE_ZERO_LATENCY_IRQ ? 1u : 2u)

#endif
