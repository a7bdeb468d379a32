/* Declares the kernel's private variables for threads. */
#ifndef TESTS_ADAPTERS_MOCK_TX_THREAD_H
#define TESTS_ADAPTERS_MOCK_TX_THREAD_H

#include "tx_api.h"

extern TX_THREAD *_tx_thread_current_ptr, *_tx_thread_execute_ptr, *_tx_thread_created_ptr;
extern ULONG _tx_thread_created_count, _tx_thread_system_state;
extern UINT _tx_thread_preempt_disable;

#define TX_THREAD_GET_SYSTEM_STATE() _tx_thread_system_state

#endif
