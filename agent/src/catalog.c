/* SPDX-License-Identifier: MIT */
/* Each core's catalog holds the frames that describe the capture. It lies outside the ring. */
#include "state.h"

#if CPT_ENABLED

#define FRAME_OVERHEAD (CPT_WIRE_FRAME_HEAD_BYTES + CPT_WIRE_FRAME_SUM_BYTES)

/* Removes `frame`. Later frames move down, so cpt_drain() is told to read them again. */
void cpt_catalog_remove(struct cpt_core *core, uint8_t *frame)
{
    /* Volatile keeps the compiler from calling memmove, which the firmware may not have. */
    const volatile uint8_t *from = frame + cpt_frame_bytes(frame);
#if CPT_OUTPUT_STREAM
    struct cpt_outflow *const flow = &core->outflow;
    const size_t offset = (size_t)(frame - core->catalog);
    const bool first_move = CPT_ACQUIRE(flow->revision_seen) == flow->revision;

    CPT_PUBLISH(flow->revision, flow->revision + 1);
    if (first_move || offset < flow->moved_from)
        CPT_PUBLISH(flow->moved_from, offset);
#endif
#if CPT_HAS_LINK
    if (core->catalog + core->link_repeat > frame)
        core->link_repeat -= cpt_frame_bytes(frame);
#endif
    while (from != core->catalog_end)
        *frame++ = *from++;
    *frame = CPT_TAG_END;
    CPT_PUBLISH(core->catalog_end, frame);
#if CPT_OUTPUT_STREAM
    CPT_PUBLISH(flow->revision, flow->revision + 1);
#endif
}

/* Removes the latest name, other than an idle task's. Returns false if there is no such name. */
static bool remove_latest_name(struct cpt_core *core)
{
    uint8_t *latest = NULL;

    for (uint8_t *at = core->catalog; at != core->catalog_end; at += cpt_frame_bytes(at)) {
        if (cpt_frame_type(at) == CPT_FRAME_NAME
            && at[CPT_WIRE_FRAME_HEAD_BYTES] != CPT_NAME_IDLE_TASK)
            latest = at;
    }
    if (latest)
        cpt_catalog_remove(core, latest);
    return latest != NULL;
}

static void append(struct cpt_core *core, enum cpt_wire_frame type, uint8_t *fields_end)
{
    uint8_t *const frame = core->catalog_end;

    CPT_PUBLISH(core->catalog_end, cpt_close_frame(frame, type, fields_end));
#if CPT_HAS_LINK
    cpt_link_send(core, frame, core->catalog_end, CPT_SENDING_NAMES);
#endif
}

static size_t free_bytes(const struct cpt_core *core)
{
    return (size_t)(core->catalog + CPT_CATALOG_BYTES - core->catalog_end);
}

/* Returns whether there is room for `bytes` of fields. Figures depend on deadlines, clocks and
 * counters, so names are evicted to make room for those. */
static bool make_room(struct cpt_core *core, size_t bytes, bool only_labels)
{
    /* Always leave room for the CATALOG_FULL frame and the end tag. */
    while (2 * FRAME_OVERHEAD + bytes >= free_bytes(core)) {
        if (!core->catalog_full)
            append(core, CPT_FRAME_CATALOG_FULL, core->catalog_end + CPT_WIRE_FRAME_HEAD_BYTES);
        core->catalog_full = true;
        if (only_labels || !remove_latest_name(core))
            return false;
    }
    return true;
}

void cpt_catalog_add(struct cpt_core *core, enum cpt_wire_frame type, const uint64_t *fields,
                     unsigned field_count, const char *name)
{
    const size_t bytes = cpt_numbers_bytes(fields, field_count) + 1 + cpt_name_bytes(name);

    if (core && core->catalog && make_room(core, bytes, false)) {
        uint8_t *const at =
            cpt_put_numbers(core->catalog_end + CPT_WIRE_FRAME_HEAD_BYTES, fields, field_count);
        append(core, type, name ? cpt_put_name(at, name) : at);
    }
}

void cpt_catalog_clock(struct cpt_core *core)
{
    const uint64_t fields[] = {cpt_agent.clock_hz, cpt_agent.cpu_hz,
                               CPT_CLOCK_WATCHED | (cpt_agent.simulated ? CPT_CLOCK_SIMULATED : 0)};

    cpt_catalog_add(core, CPT_FRAME_CLOCK, fields, 3, NULL);
}

static bool holds(const struct cpt_core *core, enum cpt_wire_frame type, const uint8_t *fields,
                  size_t bytes)
{
    for (const uint8_t *at = core->catalog; at != core->catalog_end; at += cpt_frame_bytes(at)) {
        if (cpt_frame_bytes(at) == FRAME_OVERHEAD + bytes
            && cpt_frame_begins(at, type, fields, bytes))
            return true;
    }
    return false;
}

static void declare(struct cpt_core *core, enum cpt_wire_frame type, const uint64_t *numbers,
                    const char *name)
{
    uint8_t fields[3 * CPT_VARINT_BYTES(64) + 1 + CPT_MAX_NAME_BYTES + CPT_VARINT_BYTES(32)];
    const uint32_t epoch = cpt_epoch();
    uint8_t *end = cpt_put_numbers(fields, numbers, 3);
    size_t bytes;

    end = name ? cpt_put_name(end, name) : end;
    bytes = (size_t)((epoch != 0 ? cpt_put(end, epoch) : end) - fields);
#if CPT_CORES > 1
    cpt_retire_posted(core);
#endif
    if (holds(core, type, fields, bytes))
        return;
    /* A mere capacity must not take the room that names will need. */
    if (name && *name == '\0' && numbers[0] >= CPT_NAME_OBJECT
        && free_bytes(core) < CPT_CATALOG_BYTES / 2)
        return;
    cpt_retire(core, type, numbers, name ? 2 : 1);
    if (make_room(core, bytes, name && numbers[0] != CPT_NAME_IDLE_TASK)) {
        const volatile uint8_t *const from = fields; /* This keeps memcpy from being called. */

        end = core->catalog_end + CPT_WIRE_FRAME_HEAD_BYTES;
        for (size_t index = 0; index < bytes; ++index)
            *end++ = from[index];
        append(core, type, end);
    }
}

void cpt_declare(enum cpt_wire_frame type, uint64_t first, uint64_t second, uint64_t third,
                 const char *name)
{
    const uint64_t numbers[] = {first, second, third};
    const uintptr_t interrupts = cpt_port_lock();
    struct cpt_core *const core = cpt_this_core();

    if (core && core->catalog)
        declare(core, type, numbers, name);
    cpt_port_unlock(interrupts);
}

static void add_name(enum cpt_wire_name_kind kind, cpt_id id, const char *name, int32_t priority)
{
    cpt_declare(CPT_FRAME_NAME, kind, id, cpt_zigzag(priority), name ? name : "");
}

void cpt_task_name(cpt_id task, const char *name, int32_t priority)
{
    add_name(CPT_NAME_TASK, task, name, priority);
}

void cpt_idle_task_name(cpt_id task, const char *name)
{
    add_name(CPT_NAME_IDLE_TASK, task, name, 0);
}

void cpt_isr_name(cpt_id isr, const char *name, int32_t priority)
{
    add_name(CPT_NAME_ISR, isr, name, priority);
}

void cpt_runnable_name(cpt_id runnable, const char *name)
{
    add_name(CPT_NAME_RUNNABLE, runnable, name, 0);
}

void cpt_mark_name(cpt_id mark, const char *name)
{
    add_name(CPT_NAME_MARK, mark, name, 0);
}

void cpt_value_name(cpt_id channel, const char *name)
{
    add_name(CPT_NAME_VALUE, channel, name, 0);
}

void cpt_mutex_name(cpt_id mutex, const char *name)
{
    add_name(CPT_NAME_OBJECT, mutex, name, 0); /* CPT_KIND_MUTEX is 0. */
}

void cpt_task_timing(cpt_id task, uint64_t period, uint64_t deadline)
{
    cpt_declare(CPT_FRAME_TIMING, task, period, deadline, NULL);
}

#endif
