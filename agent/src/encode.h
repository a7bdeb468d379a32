/* SPDX-License-Identifier: MIT */
/* Encodes varints and frames. Each function that writes returns the address after its output. */
#ifndef CPT_SRC_ENCODE_H
#define CPT_SRC_ENCODE_H

#include "port.h"

#define CPT_VARINT_BYTES(bits) (((bits) + 6) / 7)
#define CPT_WORD_BITS (UINTPTR_MAX > 0xFFFFFFFFu ? 64 : 32)
#define CPT_LOW_BITS(bits) (UINT64_MAX >> (64 - (bits)))
#define CPT_MAX_NAME_BYTES 64

/* Orders two stores for a debugger that halts the core and dumps memory. Tests override it. */
#ifndef CPT_ORDER_STORES
#define CPT_ORDER_STORES() CPT_COMPILER_BARRIER()
#endif

CPT_ALWAYS_INLINE uint8_t *cpt_put_word(uint8_t *at, uintptr_t value)
{
    while (value > 0x7Fu) {
        *at++ = (uint8_t)(value | 0x80u);
        value >>= 7;
    }
    *at++ = (uint8_t)value;
    return at;
}

/* Stores a record's or frame's first byte last, so that a dump never shows half of either. */
CPT_ALWAYS_INLINE void cpt_commit(uint8_t *start, uint8_t first_byte, uint8_t *end)
{
    *end = CPT_TAG_END;
    CPT_ORDER_STORES();
    *start = first_byte;
}

static inline uintptr_t cpt_zigzag(intptr_t value)
{
    return value < 0 ? ~((uintptr_t)value << 1) : (uintptr_t)value << 1;
}

uint8_t *cpt_put(uint8_t *at, uint64_t value);
size_t cpt_numbers_bytes(const uint64_t *numbers, unsigned count);
uint8_t *cpt_put_numbers(uint8_t *at, const uint64_t *numbers, unsigned count);

/* Returns the length of `name` (0 if null), cut to CPT_MAX_NAME_BYTES at a UTF-8 boundary. */
size_t cpt_name_bytes(const char *name);
uint8_t *cpt_put_name(uint8_t *at, const char *name);

/* Wraps and commits the fields that lie from `frame + CPT_WIRE_FRAME_HEAD_BYTES` to `end`. */
uint8_t *cpt_close_frame(uint8_t *frame, enum cpt_wire_frame type, uint8_t *end);

/* Returns whether the frame has this type and its fields start with these bytes. */
bool cpt_frame_begins(const uint8_t *frame, enum cpt_wire_frame type, const uint8_t *bytes,
                      size_t count);

static inline unsigned cpt_frame_type(const uint8_t *frame)
{
    return frame[CPT_WIRE_FRAME_HEAD_BYTES - 2];
}

static inline size_t cpt_frame_bytes(const uint8_t *frame)
{
    return CPT_WIRE_FRAME_HEAD_BYTES + (size_t)frame[CPT_WIRE_FRAME_HEAD_BYTES - 1]
        + CPT_WIRE_FRAME_SUM_BYTES;
}

#endif
