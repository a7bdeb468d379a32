/* SPDX-License-Identifier: MIT */
/* The agent's state, and what its source files offer each other. Functions that take a core
 * expect to run on it with interrupts masked. */
#ifndef CPT_SRC_STATE_H
#define CPT_SRC_STATE_H

#include "encode.h"

/* Slot 0 of a record is the cycle counter; slot n is event counter n - 1. */
#define CPT_MAX_SLOTS (1 + CPT_MAX_EVENTS)

/* An overflow prefix, a tag, the time, the counters and two arguments. */
#define CPT_MAX_RECORD_BYTES(slots)                                                                \
    (5u + CPT_VARINT_BYTES(CPT_CLOCK_BITS) + ((slots) + 2u) * CPT_VARINT_BYTES(CPT_WORD_BITS))

struct cpt_core {
    /* A record may start below `limit`. Both are null while the core is not recording. */
    uint8_t *cursor;
    uint8_t *limit;

    /* As of the latest record. `time` is widened to 64 bits. */
    uint64_t time;
    uintptr_t readings[CPT_MAX_SLOTS];
    uintptr_t context;
    uint32_t isr_depth;
    uint32_t slots;

    uint8_t *catalog;
    uint8_t *catalog_end;
    const uint8_t *catalog_repeat;
    uint8_t *ring;
    uint8_t *block;
    uint32_t sequence;
    uint32_t dropped;
    int8_t hardware_counters;
    bool recording;
} CPT_OWN_CACHE_LINES;

/* All but `cores` is written by cpt_init() alone. */
struct cpt_agent {
    struct cpt_core cores[CPT_CORES];
    /* What a debugger dumps. */
    uint8_t *image;
    size_t image_bytes;
    size_t ring_bytes;
    uint64_t first_time;
    uintptr_t stm_port;
    uint32_t clock_hz;
    uint32_t cpu_hz;
    bool simulated;
};

extern struct cpt_agent cpt_agent;

/* Null on a core beyond CPT_CORES. */
CPT_ALWAYS_INLINE struct cpt_core *cpt_this_core(void)
{
    const unsigned index = CPT_CORES > 1 ? cpt_port_core() : 0;
    return index < CPT_CORES ? &cpt_agent.cores[index] : NULL;
}

static inline unsigned cpt_core_index(const struct cpt_core *core)
{
    return CPT_CORES > 1 ? (unsigned)(core - cpt_agent.cores) : 0;
}

/* blocks.c. Returns false if the core is not recording. */
bool cpt_open_block(struct cpt_core *core);

/* catalog.c. `name` may be null for a frame that has none. */
void cpt_catalog_add(struct cpt_core *core, enum cpt_wire_frame type, const uint64_t *fields,
                     unsigned field_count, const char *name);
void cpt_catalog_name(enum cpt_wire_name_kind kind, cpt_id id, const char *name, int32_t priority);
void cpt_catalog_repeat(struct cpt_core *core);

/* counters.c */
void cpt_start_counters(struct cpt_core *core);

/* stm.c */
void cpt_stm_send(unsigned core, const uint8_t *bytes, size_t count);

/* Hands a record or frame to the outputs that carry it off the core. */
CPT_ALWAYS_INLINE void cpt_send(const struct cpt_core *core, const uint8_t *from, const uint8_t *to)
{
    if (CPT_OUTPUT_STM)
        cpt_stm_send(cpt_core_index(core), from, (size_t)(to - from));
}

#endif
