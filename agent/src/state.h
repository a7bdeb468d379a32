/* SPDX-License-Identifier: MIT */
/* Declares the agent's state and internal functions. A function that takes a core must run on that
 * core with interrupts masked. */
#ifndef CPT_SRC_STATE_H
#define CPT_SRC_STATE_H

#include <counterpoint/agent.h>

#if CPT_PMU_ENABLED /* An agent that is compiled out needs no port. */

#include "encode.h"

/* A link carries each record off the core as it is written. */
#define CPT_HAS_LINK (CPT_OUTPUT_STM || CPT_OUTPUT_ITM || CPT_OUTPUT_CALLBACK)

/* A record's slots are the cycle counter and the event counters, if any, then the callbacks. */
#define CPT_MAX_SLOTS (1 + CPT_MAX_EVENTS + CPT_MAX_CALLBACKS)

/* The longest record has an overflow prefix, a tag, the time, the counters and two arguments. */
#define CPT_MAX_RECORD_BYTES(slots)                                                                \
    (5u + CPT_VARINT_BYTES(CPT_CLOCK_BITS) + ((slots) + 2u) * CPT_VARINT_BYTES(CPT_WORD_BITS))

/* In a stream, a finished block ends with how many of its bytes are used, lowest byte first. */
#define CPT_BLOCK_TRAILER_BYTES 2u

/* This much of the catalog is sent again with each block, for a reader who joins late. */
#define CPT_REPEAT_BYTES (CPT_BLOCK_BYTES / 8)

/* Identifies the hooks that a tick handler may call. An ISR's id is added to CPT_HOOK_ISR. */
enum cpt_hook { CPT_HOOK_TICK = 1, CPT_HOOK_READING, CPT_HOOK_ISR };

enum cpt_phase { CPT_IDLE, CPT_CALIBRATING, CPT_RECORDING, CPT_STOPPING };

struct cpt_callback {
    uintptr_t (*read)(void);
    unsigned bits;
};

/* Tracks cpt_drain()'s progress through a core's ring and catalog. */
struct cpt_outflow {
    uint8_t *published; /* The end of the latest record. The core writes it. */
    uint32_t revision;  /* The catalog's revision, odd while frames move. The core writes it. */
    size_t moved_from;  /* The first offset changed since `revision_seen`. The core writes it. */
    uint32_t revision_seen;
    uint32_t blocks_drained;
    size_t block; /* An offset in the ring. */
    size_t block_sent;
    size_t catalog_sent;
    size_t catalog_repeat;
    size_t repeat_due;
    uint32_t pieces;
};

/* Tells the other cores of an id that was freed. They see the latest CPT_POSTS - 1 of a core. */
#define CPT_POSTS 16u
struct cpt_post {
    cpt_id id;
    unsigned kind;
    uint32_t epoch;
};

/* Holds the OS's latest tick and its time. */
struct cpt_os_ticks {
    uint32_t revision; /* Odd while the rest changes. */
    uint32_t hz;
    uint32_t tick;
    uint32_t time_high;
    uint32_t time_low;
    uint32_t lateness; /* How long after that time the tick's interrupt came. */
};

struct cpt_core {
    /* A record may start below `limit`, which is null while there is no room for one. */
    uint8_t *cursor;
    uint8_t *limit;

    /* These hold the state at the latest record. `time` is widened to 64 bits. */
    uint64_t time;
    uintptr_t readings[CPT_MAX_SLOTS];
    uintptr_t context;
    uint32_t isr_depth;

    uint32_t pmu_slots;
    uint32_t slots;
    uint32_t recorded; /* A mask of the PMU counters that records carry. */
    uintptr_t second_argument;

    uint8_t *catalog;
    uint8_t *catalog_end;
    uint8_t *ring;
    uint8_t *block;
    uint32_t sequence; /* The number of blocks opened so far. */
    uint32_t dropped;
    uint32_t since_trigger;
    uint32_t freed; /* The number of ids that this core has freed. */
    uint8_t phase;
    uint8_t first_byte; /* That of the list which is being written. */
    bool catalog_full;

#if CPT_CORES > 1
    uint32_t epoch_seen; /* Posts up to this epoch have been taken up. */
    struct cpt_post posts[CPT_POSTS];
#endif
#if CPT_MAX_CALLBACKS > 0
    struct cpt_callback callbacks[CPT_MAX_CALLBACKS];
#endif
#if CPT_HAS_LINK
    bool link_muted; /* Set from a failure of the link until the next block. */
    uint32_t link_dropped;
    size_t link_repeat; /* The catalog offset of the next frame to resend. */
#endif
#if CPT_OUTPUT_STREAM
    struct cpt_outflow outflow;
#endif
} CPT_OWN_CACHE_LINES;

struct cpt_link {
    uintptr_t stm_port;
    uint8_t itm_port;
    bool (*send)(unsigned core, const uint8_t *bytes, size_t count);
};

struct cpt_agent {
    /* The memory that a debugger dumps. These fields come first, so it needs no debug types. */
    uint8_t *image;
    size_t image_bytes;

    uint32_t events_after_trigger; /* 0 until there is a trigger. */
    uint32_t clock_hz;
    uint32_t cpu_hz;
    uint8_t mode;
    bool simulated;
    size_t ring_bytes;
#if CPT_CORES > 1 && defined(CPT_PORT_CLUSTER)
    uintptr_t cluster; /* The cluster of the core that called cpt_init(). */
#endif
#if CPT_HAS_LINK
    struct cpt_link link;
#endif
    struct cpt_core cores[CPT_CORES];
#if CPT_RECORD_DUE_TIMES
    struct cpt_os_ticks os_ticks;
#endif

#if CPT_OUTPUT_STREAM
    /* The frame that cpt_drain() is sending. */
    uint8_t frame[CPT_WIRE_FRAME_HEAD_BYTES + 255 + CPT_WIRE_FRAME_SUM_BYTES + 1];
    size_t frame_bytes;
    size_t frame_sent;
    unsigned next_drained;
#endif
};

extern struct cpt_agent cpt_agent;

/* Returns CPT_CORES or more on a core that the agent has no room for. */
CPT_ALWAYS_INLINE unsigned cpt_this_core_index(void)
{
#if CPT_ENABLED && CPT_CORES > 1 && defined(CPT_PORT_CLUSTER)
    if (CPT_UNLIKELY(CPT_PORT_CLUSTER() != cpt_agent.cluster) && cpt_agent.image)
        return CPT_CORES; /* It would share a ring with another cluster's core. */
#endif
    return CPT_CORES > 1 || CPT_PORT_REFUSES_CALLERS ? cpt_port_core() : 0;
}

/* Returns null on a core that the agent has no room for. */
CPT_ALWAYS_INLINE struct cpt_core *cpt_this_core(void)
{
    const unsigned index = cpt_this_core_index();
    return index < CPT_CORES ? &cpt_agent.cores[index] : NULL;
}

static inline unsigned cpt_core_index(const struct cpt_core *core)
{
    return CPT_CORES > 1 ? (unsigned)(core - cpt_agent.cores) : 0;
}

/* Reads the clock with interrupts masked, as cpt_port_clock() may require. */
static inline uint64_t cpt_read_clock(void)
{
    const uintptr_t interrupts = cpt_port_lock();
    const uint64_t now = cpt_port_clock();

    cpt_port_unlock(interrupts);
    return now;
}

/* hooks.c. Writes a record. It masks interrupts itself. */
void cpt_record(uintptr_t argument, unsigned tag);

/* blocks.c. Opens the next block, or returns false and counts the event as dropped. */
bool cpt_make_room(struct cpt_core *core);

/* lists.c. cpt_begin_list() returns where the `count` arguments go, or null if the record is
 * dropped. cpt_record_list() masks interrupts itself, and counts as an event after a trigger. */
uint8_t *cpt_begin_list(struct cpt_core *core, unsigned tag, size_t count, size_t most_bytes);
void cpt_end_list(struct cpt_core *core, uint8_t *end);
void cpt_write_list(struct cpt_core *core, unsigned tag, const uint64_t *arguments, unsigned count);
void cpt_record_list(unsigned tag, const uint64_t *arguments, unsigned count);

/* catalog.c. `name` may be null for a frame that has none. cpt_declare() replaces a name or a
 * timing, and masks interrupts itself. */
void cpt_catalog_add(struct cpt_core *core, enum cpt_wire_frame type, const uint64_t *fields,
                     unsigned field_count, const char *name);
void cpt_declare(enum cpt_wire_frame type, uint64_t first, uint64_t second, uint64_t third,
                 const char *name);
void cpt_catalog_remove(struct cpt_core *core, uint8_t *frame);
void cpt_catalog_clock(struct cpt_core *core);

/* lifetimes.c. cpt_retire() moves the frames that begin with `key` into the ring, and
 * cpt_retire_posted() those whose ids other cores have freed. `kind` is a kind of name. */
uint32_t cpt_epoch(void);
void cpt_retire(struct cpt_core *core, enum cpt_wire_frame type, const uint64_t *key,
                unsigned count);
void cpt_retire_posted(struct cpt_core *core);
void cpt_free_id(unsigned kind, cpt_id id);

/* counters.c. These update the core's time, or its time and readings, without a record. */
void cpt_follow_clock(struct cpt_core *core);
void cpt_resample(struct cpt_core *core);

/* control.c. Counts an event that came after the trigger. */
void cpt_count_down(struct cpt_core *core);

/* link.c, stm.c and itm.c */
enum cpt_sending { CPT_SENDING_RECORD, CPT_SENDING_HEADER, CPT_SENDING_NAMES };
void cpt_open_link(const struct cpt_setup *setup);
void cpt_link_send(struct cpt_core *core, const uint8_t *from, const uint8_t *to,
                   enum cpt_sending what);
void cpt_stm_send(unsigned core, const uint8_t *bytes, size_t count);
bool cpt_itm_send(const uint8_t *bytes, size_t count);

/* Offers the bytes from `from` to the cursor to the outputs beyond the ring. */
CPT_ALWAYS_INLINE void cpt_pass_on(struct cpt_core *core, const uint8_t *from,
                                   enum cpt_sending what)
{
#if CPT_OUTPUT_STREAM
    CPT_PUBLISH(core->outflow.published, core->cursor);
#endif
#if CPT_HAS_LINK
    cpt_link_send(core, from, core->cursor, what);
#endif
    (void)core;
    (void)from;
    (void)what;
}

#endif

#endif
