/* Declares the kernel's private variables for timers. */
#ifndef TESTS_ADAPTERS_MOCK_TX_TIMER_H
#define TESTS_ADAPTERS_MOCK_TX_TIMER_H

#include "tx_api.h"

extern ULONG _tx_timer_system_clock;
extern TX_TIMER_INTERNAL *_tx_timer_expired_timer_ptr;
extern TX_THREAD _tx_timer_thread;

#endif
