/* SPDX-License-Identifier: MIT */
/* Writes samples. They are the only records that can outgrow the room which a block keeps free. */
#include "record.h"

#if CPT_ENABLED

#include "stack_walk.h"

#define FIXED_ARGUMENTS 3u /* The sampler, the PC and the link. */
#define MOST_CALLERS (CPT_SAMPLE_DEPTH - 1u)
#define MOST_ADDRESS_BYTES CPT_VARINT_BYTES(CPT_WORD_BITS)

struct sample {
    cpt_id sampler;
    uintptr_t pc;
    uintptr_t link; /* Equal to `pc` if the link adds no information. */
    const uintptr_t *callers;
    size_t count;
};

/* Strips the pointer authentication code or the Thumb bit from a return address. */
static uintptr_t plain(uintptr_t address)
{
#if defined(__aarch64__) && defined(__GNUC__)
    register uintptr_t lr __asm__("x30") = address;
    __asm__("hint #7" : "+r"(lr)); /* XPACLRI, which is a NOP without pointer authentication */
    return lr;
#elif defined(__arm__)
    return address & ~(uintptr_t)1;
#else
    return address;
#endif
}

/* Returns the zigzag distance in 64 bits, since the reader does not know the target's word size. */
static uint64_t distance(uintptr_t from, uintptr_t to)
{
    const uint64_t difference = (uint64_t)to - from;
    return difference >> 63 != 0 ? ~(difference << 1) : difference << 1;
}

static uint64_t distance_to_caller(const struct sample *sample, size_t index)
{
    return distance(index == 0 ? sample->pc : plain(sample->callers[index - 1]),
                    plain(sample->callers[index]));
}

/* Returns an upper bound on the size of the sample's arguments. It is exact for the callers. */
static size_t argument_bytes(const struct sample *sample)
{
    size_t bytes = 1 + FIXED_ARGUMENTS * MOST_ADDRESS_BYTES + sample->count;

    for (size_t index = 0; index < sample->count; ++index) {
        for (uint64_t rest = distance_to_caller(sample, index) >> 7; rest != 0; rest >>= 7)
            ++bytes;
    }
    return bytes;
}

/* Leaves out the outermost callers if even a new block has no room for them. */
static uint8_t *put_arguments(uint8_t *at, const struct cpt_core *core, const struct sample *sample)
{
    const uint8_t *const end = core->block + CPT_BLOCK_BYTES - CPT_BLOCK_TRAILER_BYTES;
    uint8_t *const count = at++;
    size_t callers = 0;

    at = cpt_put(at, sample->sampler);
    at = cpt_put(at, sample->pc);
    at = cpt_put(at, distance(sample->pc, sample->link));
    while (callers < sample->count && end - at > MOST_ADDRESS_BYTES)
        at = cpt_put(at, distance_to_caller(sample, callers++));
    *count = (uint8_t)(FIXED_ARGUMENTS + callers);
    return at;
}

static void write_sample(struct cpt_core *core, const struct sample *sample)
{
    uint8_t *const start = core->cursor;
    uint8_t first_byte = CPT_TAG_SAMPLE;
    uint8_t *end = put_readings(start + 1, core, &first_byte);

    end = put_arguments(put_callbacks(end, core), core, sample);
    cpt_commit(start, first_byte, end);
    core->cursor = end;
    cpt_pass_on(core, start, CPT_SENDING_RECORD);
}

static void record(const struct sample *sample)
{
    const size_t bytes = argument_bytes(sample);
    const uintptr_t interrupts = cpt_port_lock();
    struct cpt_core *const core = cpt_this_core();

    if (core) {
        /* End the block even if this sample is dropped, so that no shorter record follows it. */
        if (!has_room_for(core, bytes))
            core->limit = NULL;
        if (has_room(core) || cpt_make_room(core))
            write_sample(core, sample);
        if (triggered())
            cpt_count_down(core);
    }
    cpt_port_unlock(interrupts);
}

void cpt_sample(cpt_id sampler, const struct cpt_interrupted *interrupted)
{
    const enum cpt_stack_layout layout = MOST_CALLERS > 0 ? CPT_STACK_LAYOUT : CPT_STACK_NONE;
    const uintptr_t link = plain(interrupted->link);
    uintptr_t callers[CPT_SAMPLE_DEPTH];
    const size_t count = cpt_walk_stack(interrupted, layout, callers, MOST_CALLERS);
    /* Only symbols can tell whether such a link is a caller or stale, so the viewer decides. */
    const bool link_is_new =
        layout != CPT_STACK_NONE && link != 0 && (count == 0 || link != plain(callers[0]));
    const struct sample sample = {sampler, interrupted->pc, link_is_new ? link : interrupted->pc,
                                  callers, count};

    record(&sample);
}

void cpt_sample_chain(cpt_id sampler, const uintptr_t *chain, size_t count)
{
    if (count > 0) {
        const struct sample sample = {sampler, chain[0], chain[0], chain + 1,
                                      count > CPT_SAMPLE_DEPTH ? MOST_CALLERS : count - 1};
        record(&sample);
    }
}

#endif
