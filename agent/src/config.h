/* SPDX-License-Identifier: MIT */
/* Build settings and their defaults. Set them with -D, or in the header that CPT_CONFIG names. */
#ifndef CPT_SRC_CONFIG_H
#define CPT_SRC_CONFIG_H

#include <counterpoint/agent.h>
#include <counterpoint/wire.h>

#ifdef CPT_CONFIG
#include CPT_CONFIG
#endif

#ifndef CPT_CORES
#define CPT_CORES 1
#endif

/* Event counters in a record, besides cycles. */
#ifndef CPT_MAX_EVENTS
#define CPT_MAX_EVENTS 4
#endif

/* A wrapping ring gives up one block at a time. */
#ifndef CPT_BLOCK_BYTES
#define CPT_BLOCK_BYTES 1024
#endif

/* Room for names, on each core. A name takes its length and about 11 bytes. */
#ifndef CPT_CATALOG_BYTES
#define CPT_CATALOG_BYTES 1024
#endif

/* Also writes every record to a CoreSight STM stimulus port. */
#ifndef CPT_OUTPUT_STM
#define CPT_OUTPUT_STM 0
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
#if CPT_CATALOG_BYTES < 128
#error "CPT_CATALOG_BYTES must be at least 128"
#endif

#endif
