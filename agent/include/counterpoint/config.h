/* SPDX-License-Identifier: MIT */
/* Build settings and their defaults. Set them with -D, or in the header that CPT_CONFIG names. */
#ifndef COUNTERPOINT_CONFIG_H
#define COUNTERPOINT_CONFIG_H

#include "wire.h"

#ifdef CPT_CONFIG
#include CPT_CONFIG
#endif

/* With 0, every call to the agent compiles to nothing, and so does the agent. */
#ifndef CPT_ENABLED
#define CPT_ENABLED 1
#endif

/* With 0, the functions of pmu.h also compile to nothing, and behave as if there were no PMU. */
#ifndef CPT_PMU_ENABLED
#define CPT_PMU_ENABLED CPT_ENABLED
#endif

/* With 0, operations on queues, semaphores and other kernel objects are not recorded. */
#ifndef CPT_RECORD_OBJECTS
#define CPT_RECORD_OBJECTS 1
#endif

/* With 0, delays and waits for a period are not recorded. */
#ifndef CPT_RECORD_DUE_TIMES
#define CPT_RECORD_DUE_TIMES 1
#endif

/* With 0, timer callbacks and work items are not recorded. */
#ifndef CPT_RECORD_WORK
#define CPT_RECORD_WORK 1
#endif

/* With 0, the use of heaps is not recorded. */
#ifndef CPT_RECORD_HEAP
#define CPT_RECORD_HEAP 1
#endif

/* With 0, the high-water marks of stacks are not recorded. */
#ifndef CPT_RECORD_STACKS
#define CPT_RECORD_STACKS 1
#endif

/* With 0, log messages are not recorded. */
#ifndef CPT_RECORD_LOGS
#define CPT_RECORD_LOGS 1
#endif

/* Timers and heaps are objects too, so any of these classes needs their names. */
#define CPT_NAMES_OBJECTS (CPT_RECORD_OBJECTS || CPT_RECORD_WORK || CPT_RECORD_HEAP)

#ifndef CPT_CORES
#define CPT_CORES 1
#endif

/* The maximum number of event counters in a record, not including the cycle counter. */
#ifndef CPT_MAX_EVENTS
#define CPT_MAX_EVENTS 4
#endif

/* The maximum number of counters that are read by callbacks, such as an interconnect's. */
#ifndef CPT_MAX_CALLBACKS
#define CPT_MAX_CALLBACKS 0
#endif

/* With 1, cpt_start() times a few hooks and stores their cost in the capture. */
#ifndef CPT_MEASURE_COST
#define CPT_MEASURE_COST 1
#endif

/* The size of a block. A ring that wraps overwrites one block at a time. */
#ifndef CPT_BLOCK_BYTES
#define CPT_BLOCK_BYTES 1024
#endif

/* The space for names on each core. A name takes its length plus about 11 bytes. */
#ifndef CPT_CATALOG_BYTES
#define CPT_CATALOG_BYTES 1024
#endif

/* The maximum number of addresses in a sample's call chain, including the PC. */
#ifndef CPT_SAMPLE_DEPTH
#define CPT_SAMPLE_DEPTH 16
#endif

/* With 1, a Cortex-M that cannot have a cycle counter may use SysTick alone as its clock. */
#ifndef CPT_SYSTICK_ALONE
#define CPT_SYSTICK_ALONE 0
#endif

/* With 1, every record is also written to a CoreSight STM stimulus port. */
#ifndef CPT_OUTPUT_STM
#define CPT_OUTPUT_STM 0
#endif

/* With 1, every record is also written to an ITM stimulus port. */
#ifndef CPT_OUTPUT_ITM
#define CPT_OUTPUT_ITM 0
#endif

/* With 1, every record is also passed to cpt_setup.send. */
#ifndef CPT_OUTPUT_CALLBACK
#define CPT_OUTPUT_CALLBACK 0
#endif

/* With 1, CPT_STREAM mode and cpt_drain() are available. */
#ifndef CPT_OUTPUT_STREAM
#define CPT_OUTPUT_STREAM 0
#endif

#if CPT_ENABLED && !CPT_PMU_ENABLED
#error "CPT_ENABLED needs CPT_PMU_ENABLED"
#endif
#if CPT_MAX_CALLBACKS < 0 || 1 + CPT_MAX_EVENTS + CPT_MAX_CALLBACKS > CPT_WIRE_MAX_COUNTERS
#error "Cycles, CPT_MAX_EVENTS and CPT_MAX_CALLBACKS must come to at most 16 counters"
#endif
#if CPT_CORES < 1 || CPT_CORES > 255
#error "CPT_CORES must be from 1 to 255"
#endif
#if CPT_MAX_EVENTS < 0 || CPT_MAX_EVENTS > 8
#error "CPT_MAX_EVENTS must be from 0 to 8"
#endif
#if CPT_BLOCK_BYTES < 512 || CPT_BLOCK_BYTES > CPT_WIRE_MAX_BLOCK_BYTES
#error "CPT_BLOCK_BYTES must be from 512 to 8192"
#endif
#if CPT_SAMPLE_DEPTH < 1 || CPT_SAMPLE_DEPTH > 64
#error "CPT_SAMPLE_DEPTH must be from 1 to 64"
#endif
#if CPT_CATALOG_BYTES < 128
#error "CPT_CATALOG_BYTES must be at least 128"
#endif

#endif
