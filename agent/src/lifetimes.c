/* SPDX-License-Identifier: MIT */
/* Frees the ids of deleted tasks and objects. Their frames move from the catalog into the ring,
 * where they last as long as their records, so that any number of them can come and go.
 *
 * Only its own core writes a catalog. A core therefore posts the ids that it frees, and each other
 * core takes them up before it next adds a name. */
#include "state.h"

#if CPT_ENABLED

uint32_t cpt_epoch(void)
{
    uint32_t epoch = 0;

    for (unsigned core = 0; core < CPT_CORES; ++core)
        epoch += CPT_ACQUIRE(cpt_agent.cores[core].freed);
    return epoch;
}

/* Writes `frame` as a RETIRED record: its type, then its fields. Returns false if it cannot. */
static bool copy_to_ring(struct cpt_core *core, const uint8_t *frame)
{
    const unsigned count = frame[CPT_WIRE_FRAME_HEAD_BYTES - 1];
    uint8_t *at = cpt_begin_list(core, CPT_TAG_RETIRED, 1 + count, 1 + 2 * (size_t)count);

    if (!at)
        return false;
    at = cpt_put(at, cpt_frame_type(frame));
    for (unsigned byte = 0; byte < count; ++byte)
        at = cpt_put(at, frame[CPT_WIRE_FRAME_HEAD_BYTES + byte]);
    cpt_end_list(core, at);
    return true;
}

void cpt_retire(struct cpt_core *core, enum cpt_wire_frame type, const uint64_t *key,
                unsigned count)
{
    uint8_t bytes[2 * CPT_VARINT_BYTES(64)];
    const size_t length = (size_t)(cpt_put_numbers(bytes, key, count) - bytes);

    for (uint8_t *frame = core->catalog; frame != core->catalog_end;) {
        /* Before the first block opens, no record can need the frame. */
        if (cpt_frame_begins(frame, type, bytes, length)
            && (!core->block || copy_to_ring(core, frame)))
            cpt_catalog_remove(core, frame);
        else
            frame += cpt_frame_bytes(frame);
    }
}

static void retire_all(struct cpt_core *core, unsigned kind, cpt_id id)
{
    const uint64_t key[] = {kind, id};

    cpt_retire(core, CPT_FRAME_NAME, key, 2);
    if (kind == CPT_NAME_TASK)
        cpt_retire(core, CPT_FRAME_TIMING, key + 1, 1);
}

#if CPT_CORES > 1
static void take_up_posts(struct cpt_core *core, const struct cpt_core *other)
{
    const uint32_t count = CPT_ACQUIRE(other->freed);

    for (uint32_t number = count > CPT_POSTS ? count - CPT_POSTS : 0; number != count; ++number) {
        const struct cpt_post *const post = &other->posts[number % CPT_POSTS];
        const cpt_id id = CPT_ACQUIRE(post->id);
        const unsigned kind = CPT_ACQUIRE(post->kind);
        const uint32_t epoch = CPT_ACQUIRE(post->epoch);

        /* The other core may have begun to write a later post in this one's place. */
        if (CPT_ACQUIRE(other->freed) - number < CPT_POSTS && epoch > core->epoch_seen)
            retire_all(core, kind, id);
    }
}

void cpt_retire_posted(struct cpt_core *core)
{
    const uint32_t epoch = cpt_epoch();

    if (epoch == core->epoch_seen)
        return;
    for (const struct cpt_core *other = cpt_agent.cores; other != cpt_agent.cores + CPT_CORES;
         ++other) {
        if (other != core)
            take_up_posts(core, other);
    }
    core->epoch_seen = epoch;
}
#endif

void cpt_free_id(unsigned kind, cpt_id id)
{
    const uintptr_t interrupts = cpt_port_lock();
    struct cpt_core *const core = cpt_this_core();

    if (core && core->catalog) {
        const uint32_t epoch = cpt_epoch() + 1;
        const uint64_t arguments[] = {kind, id, epoch};
#if CPT_CORES > 1
        struct cpt_post *const post = &core->posts[core->freed % CPT_POSTS];

        CPT_PUBLISH(post->id, id);
        CPT_PUBLISH(post->kind, kind);
        CPT_PUBLISH(post->epoch, epoch);
#endif
        CPT_PUBLISH(core->freed, core->freed + 1);
        cpt_write_list(core, CPT_TAG_ID_FREED, arguments, 3);
        retire_all(core, kind, id);
    }
    cpt_port_unlock(interrupts);
}

void cpt_task_suspend(cpt_id task)
{
    cpt_record(task, CPT_TAG_TASK_SUSPEND);
}

void cpt_task_delete(cpt_id task)
{
    cpt_record(task, CPT_TAG_TASK_DELETE);
    cpt_free_id(CPT_NAME_TASK, task);
}

#endif
