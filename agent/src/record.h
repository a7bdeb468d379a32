/* SPDX-License-Identifier: MIT */
/* Writes the parts that all records share. The code is inline in the files that write records. */
#ifndef CPT_SRC_RECORD_H
#define CPT_SRC_RECORD_H

#include "state.h"

#if CPT_ENABLED

/* The loop is unrolled so that each read names its register, and readings stay in registers. */
#define CPT_EACH_EVENT(X) X(0) X(1) X(2) X(3) X(4) X(5) X(6) X(7)

/* Keeps the index in bounds in the steps beyond CPT_MAX_EVENTS, which are dead code. */
#define CPT_SLOT(event) ((event) < CPT_MAX_EVENTS ? (event) + 1 : 0)

#if defined(__GNUC__) && !defined(__OPTIMIZE_SIZE__)
#define FOR_SPEED 1
#define APART_FOR_SPEED static __attribute__((noinline))
#else
#define FOR_SPEED 0
#define APART_FOR_SPEED static
#endif

CPT_ALWAYS_INLINE uint8_t *put_number(uint8_t *at, uintptr_t value)
{
    return FOR_SPEED ? cpt_put_word(at, value) : cpt_put(at, value);
}

/* Nearly every delta takes three bytes or fewer, so those are written with no loop. */
CPT_ALWAYS_INLINE uint8_t *put_difference(uint8_t *at, uintptr_t value)
{
    if (!FOR_SPEED)
        return cpt_put(at, value);
    if (value >> 14 == 0) {
        if (value >> 7 == 0) {
            at[0] = (uint8_t)value;
            return at + 1;
        }
        at[0] = (uint8_t)(value | 0x80u);
        at[1] = (uint8_t)(value >> 7);
        return at + 2;
    }
    at[0] = (uint8_t)(value | 0x80u);
    at[1] = (uint8_t)(value >> 7 | 0x80u);
    at[2] = (uint8_t)(value >> 14);
    if (CPT_UNLIKELY(value >> 21 != 0)) {
        at[2] |= 0x80u;
        return cpt_put_word(at + 3, value >> 21);
    }
    return at + 3;
}

/* An id is either small or an address, whose first four bytes are written with no loop. */
CPT_ALWAYS_INLINE uint8_t *put_id(uint8_t *at, cpt_id id)
{
    if (!FOR_SPEED || id >> 28 == 0)
        return put_number(at, id);
    at[0] = (uint8_t)(id | 0x80u);
    at[1] = (uint8_t)(id >> 7 | 0x80u);
    at[2] = (uint8_t)(id >> 14 | 0x80u);
    at[3] = (uint8_t)(id >> 21 | 0x80u);
    return cpt_put_word(at + 4, id >> 28);
}

CPT_ALWAYS_INLINE uint8_t *put_delta(uint8_t *at, uintptr_t *last, uintptr_t now, unsigned bits)
{
    const uintptr_t delta = (now - *last) & (uintptr_t)CPT_LOW_BITS(bits);
    *last = now;
    return put_difference(at, delta);
}

CPT_ALWAYS_INLINE uint8_t *put_time(uint8_t *at, struct cpt_core *core, uint64_t now)
{
    const uint64_t delta = (now - core->time) & CPT_LOW_BITS(CPT_CLOCK_BITS);
    core->time += delta;
    return CPT_CLOCK_BITS > CPT_WORD_BITS ? cpt_put(at, delta)
                                          : put_difference(at, (uintptr_t)delta);
}

/* `overflows` is a mask of the PMU's counters, and `doubts` one of cpt_wire_doubts. */
CPT_ALWAYS_INLINE uint8_t *put_prefix(uint8_t *at, uint32_t overflows, uint32_t doubts,
                                      uint8_t *first_byte)
{
    if (CPT_UNLIKELY((overflows | doubts) != 0)) {
        if (overflows != 0)
            cpt_hw_clear_overflows(overflows);
        at = put_number(at, overflows << 1 | overflows >> 31 | doubts); /* Cycles take bit 0. */
        *at++ = *first_byte;
        *first_byte = CPT_TAG_OVERFLOW;
    }
    return at;
}

/* Returns CPT_DOUBT_TIME if the clock may have lost time. Call it after reading the clock. */
CPT_ALWAYS_INLINE uint32_t time_doubt(void)
{
    return CPT_PORT_LOST_TIME() ? CPT_DOUBT_TIME : 0;
}

/* Reads the clock and `slots` PMU counters, and writes their deltas. If an overflow prefix is
 * needed, `first_byte` becomes the prefix's tag. */
CPT_ALWAYS_INLINE uint8_t *put_counted(uint8_t *at, struct cpt_core *core, uint32_t slots,
                                       uint8_t *first_byte)
{
    const uint64_t now = cpt_port_clock();
    uintptr_t values[1 + CPT_MAX_EVENTS];

    CPT_HW_BEFORE_READING();
    values[0] = (uintptr_t)cpt_hw_cycles();
#define CPT_READ(n)                                                                                \
    if ((n) < CPT_MAX_EVENTS)                                                                      \
        values[CPT_SLOT(n)] = (n) + 1u < slots ? (uintptr_t)cpt_hw_read(n) : 0;
    CPT_EACH_EVENT(CPT_READ)
#undef CPT_READ

    /* The flags are read after the counters, so that they cover every wrap up to these readings. */
    at = put_prefix(at, CPT_HW_HAS_OVERFLOW ? cpt_hw_overflows() & core->recorded : 0,
                    time_doubt() | (CPT_HW_MISSED_COUNTS() ? CPT_DOUBT_COUNTS : 0), first_byte);

    at = put_time(at, core, now);
    at = put_delta(at, &core->readings[0], values[0], CPT_HW_CYCLE_BITS);
#define CPT_PUT(n)                                                                                 \
    if ((n) < CPT_MAX_EVENTS && (n) + 1u < slots)                                                  \
        at = put_delta(at, &core->readings[CPT_SLOT(n)], values[CPT_SLOT(n)], CPT_HW_EVENT_BITS);
    CPT_EACH_EVENT(CPT_PUT)
#undef CPT_PUT
    return at;
}

CPT_ALWAYS_INLINE uint8_t *put_readings(uint8_t *at, struct cpt_core *core, uint8_t *first_byte)
{
    const uint32_t slots = CPT_HW_COUNTS ? core->pmu_slots : 0;

    if (slots == 0) {
        const uint64_t now = cpt_port_clock();
        return put_time(put_prefix(at, 0, time_doubt(), first_byte), core, now);
    }
    /* The slowest case gets its own copy of the code, which does not test if a slot is in use. */
    if (FOR_SPEED && slots == 1 + CPT_MAX_EVENTS)
        return put_counted(at, core, 1 + CPT_MAX_EVENTS, first_byte);
    return put_counted(at, core, slots, first_byte);
}

CPT_ALWAYS_INLINE uint8_t *put_callbacks(uint8_t *at, struct cpt_core *core)
{
#if CPT_MAX_CALLBACKS > 0
    for (unsigned slot = core->pmu_slots; slot < core->slots; ++slot) {
        const struct cpt_callback *const callback = &core->callbacks[slot - core->pmu_slots];
        at = put_delta(at, &core->readings[slot], callback->read(), callback->bits);
    }
#else
    (void)core;
#endif
    return at;
}

CPT_ALWAYS_INLINE bool has_room(const struct cpt_core *core)
{
    return (uintptr_t)core->cursor < (uintptr_t)core->limit;
}

/* As has_room(), for a record with this many more bytes than one of two arguments. */
CPT_ALWAYS_INLINE bool has_room_for(const struct cpt_core *core, size_t bytes)
{
    return (uintptr_t)core->cursor + bytes < (uintptr_t)core->limit;
}

CPT_ALWAYS_INLINE bool triggered(void)
{
    return CPT_PEEK(cpt_agent.events_after_trigger) != 0;
}

#endif

#endif
