/* Declares the kernel's state before its scheduler starts. */
#ifndef TESTS_ADAPTERS_MOCK_TX_INITIALIZE_H
#define TESTS_ADAPTERS_MOCK_TX_INITIALIZE_H

#define TX_INITIALIZE_IN_PROGRESS 0xF0F0F0F0u

#endif
