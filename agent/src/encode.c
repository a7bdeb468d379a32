/* SPDX-License-Identifier: MIT */
#include "state.h"

#if CPT_ENABLED

uint8_t *cpt_put(uint8_t *at, uint64_t value)
{
    while (value > 0x7Fu) {
        *at++ = (uint8_t)(value | 0x80u);
        value >>= 7;
    }
    *at++ = (uint8_t)value;
    return at;
}

size_t cpt_numbers_bytes(const uint64_t *numbers, unsigned count)
{
    size_t bytes = count;
    while (count-- > 0) {
        for (uint64_t rest = numbers[count] >> 7; rest != 0; rest >>= 7)
            ++bytes;
    }
    return bytes;
}

uint8_t *cpt_put_numbers(uint8_t *at, const uint64_t *numbers, unsigned count)
{
    for (unsigned number = 0; number < count; ++number)
        at = cpt_put(at, numbers[number]);
    return at;
}

size_t cpt_name_bytes(const char *name)
{
    size_t bytes = 0;

    if (!name)
        return 0;
    while (bytes < CPT_MAX_NAME_BYTES && name[bytes] != '\0')
        ++bytes;
    while (bytes > 0 && ((uint8_t)name[bytes] & 0xC0u) == 0x80u)
        --bytes;
    return bytes;
}

uint8_t *cpt_put_name(uint8_t *at, const char *name)
{
    /* Volatile keeps the compiler from calling memcpy, which the firmware may not have. */
    const volatile char *letter = name;
    size_t bytes = cpt_name_bytes(name);

    *at++ = (uint8_t)bytes;
    while (bytes-- > 0)
        *at++ = (uint8_t)*letter++;
    return at;
}

bool cpt_frame_begins(const uint8_t *frame, enum cpt_wire_frame type, const uint8_t *bytes,
                      size_t count)
{
    bool same = cpt_frame_type(frame) == (unsigned)type;

    for (size_t at = 0; same && at < count; ++at)
        same = frame[CPT_WIRE_FRAME_HEAD_BYTES + at] == bytes[at];
    return same;
}

uint8_t *cpt_close_frame(uint8_t *frame, enum cpt_wire_frame type, uint8_t *end)
{
    unsigned sum = 0;
    unsigned sum_of_sums = 0;

    frame[1] = CPT_WIRE_FRAME_MAGIC_1;
    frame[2] = CPT_WIRE_FRAME_MAGIC_2;
    frame[3] = (uint8_t)type;
    frame[4] = (uint8_t)(end - frame - CPT_WIRE_FRAME_HEAD_BYTES);
    for (const uint8_t *byte = frame + 3; byte != end; ++byte) {
        sum += *byte;
        sum_of_sums += sum;
    }
    *end++ = (uint8_t)sum;
    *end++ = (uint8_t)sum_of_sums;
    cpt_commit(frame, CPT_TAG_FRAME, end);
    return end;
}

#endif
