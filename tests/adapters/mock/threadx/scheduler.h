/* Declares what the mock's objects need of its scheduler. */
#ifndef TESTS_ADAPTERS_MOCK_THREADX_SCHEDULER_H
#define TESTS_ADAPTERS_MOCK_THREADX_SCHEDULER_H

#include "kernel.h"
#include "tx_thread.h"

#define LOWEST_PRIORITY 32u
#define TRACE(event, a, b, c, d) TX_TRACE_IN_LINE_INSERT(TX_TRACE_##event, a, b, c, d, 0)

void tx_mock_schedule(void);
void tx_mock_wake(TX_THREAD *thread, UINT status);
void tx_mock_wait_for(void *object, UINT state, ULONG info, UINT option);
TX_THREAD *tx_mock_waiter_of(const void *object);
void tx_mock_update_priority(TX_THREAD *thread);

#endif
