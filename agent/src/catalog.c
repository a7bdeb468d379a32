/* SPDX-License-Identifier: MIT */
/* Each core's catalog holds the frames that describe the capture. It lies outside the ring. */
#include "state.h"

#if CPT_ENABLED

#define FRAME_OVERHEAD (CPT_WIRE_FRAME_HEAD_BYTES + CPT_WIRE_FRAME_SUM_BYTES)

static size_t fields_bytes(const uint64_t *fields, unsigned count)
{
    size_t bytes = count;
    while (count-- > 0) {
        for (uint64_t rest = fields[count] >> 7; rest != 0; rest >>= 7)
            ++bytes;
    }
    return bytes;
}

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

void cpt_catalog_add(struct cpt_core *core, enum cpt_wire_frame type, const uint64_t *fields,
                     unsigned field_count, const char *name)
{
    /* Always leave room for the CATALOG_FULL frame and the end tag. */
    const size_t needed =
        2 * FRAME_OVERHEAD + fields_bytes(fields, field_count) + 1 + cpt_name_bytes(name);
    const bool only_labels = type == CPT_FRAME_NAME && fields[0] != CPT_NAME_IDLE_TASK;
    uint8_t *at;

    if (!core || !core->catalog)
        return;
    /* Figures depend on deadlines, clocks and counters, so names are evicted to make room. */
    while (needed >= (size_t)(core->catalog + CPT_CATALOG_BYTES - core->catalog_end)) {
        if (!core->catalog_full)
            append(core, CPT_FRAME_CATALOG_FULL, core->catalog_end + CPT_WIRE_FRAME_HEAD_BYTES);
        core->catalog_full = true;
        if (only_labels || !remove_latest_name(core))
            return;
    }
    at = core->catalog_end + CPT_WIRE_FRAME_HEAD_BYTES;
    for (unsigned field = 0; field < field_count; ++field)
        at = cpt_put(at, fields[field]);
    append(core, type, name ? cpt_put_name(at, name) : at);
}

void cpt_catalog_clock(struct cpt_core *core)
{
    const uint64_t fields[] = {cpt_agent.clock_hz, cpt_agent.cpu_hz,
                               CPT_CLOCK_WATCHED | (cpt_agent.simulated ? CPT_CLOCK_SIMULATED : 0)};

    cpt_catalog_add(core, CPT_FRAME_CLOCK, fields, 3, NULL);
}

static void add_here(enum cpt_wire_frame type, uint64_t first, uint64_t second, uint64_t third,
                     const char *name)
{
    const uint64_t fields[] = {first, second, third};
    const uintptr_t interrupts = cpt_port_lock();

    cpt_catalog_add(cpt_this_core(), type, fields, 3, name);
    cpt_port_unlock(interrupts);
}

void cpt_catalog_name(enum cpt_wire_name_kind kind, cpt_id id, const char *name, int32_t priority)
{
    add_here(CPT_FRAME_NAME, kind, id, cpt_zigzag(priority), name ? name : "");
}

void cpt_task_name(cpt_id task, const char *name, int32_t priority)
{
    cpt_catalog_name(CPT_NAME_TASK, task, name, priority);
}

void cpt_idle_task_name(cpt_id task, const char *name)
{
    cpt_catalog_name(CPT_NAME_IDLE_TASK, task, name, 0);
}

void cpt_isr_name(cpt_id isr, const char *name, int32_t priority)
{
    cpt_catalog_name(CPT_NAME_ISR, isr, name, priority);
}

void cpt_runnable_name(cpt_id runnable, const char *name)
{
    cpt_catalog_name(CPT_NAME_RUNNABLE, runnable, name, 0);
}

void cpt_mark_name(cpt_id mark, const char *name)
{
    cpt_catalog_name(CPT_NAME_MARK, mark, name, 0);
}

void cpt_value_name(cpt_id channel, const char *name)
{
    cpt_catalog_name(CPT_NAME_VALUE, channel, name, 0);
}

void cpt_mutex_name(cpt_id mutex, const char *name)
{
    cpt_catalog_name(CPT_NAME_MUTEX, mutex, name, 0);
}

/* Skips duplicates, since a task that is created repeatedly may declare its timing each time. */
void cpt_task_timing(cpt_id task, uint64_t period, uint64_t deadline)
{
    uint8_t fields[3 * CPT_VARINT_BYTES(64)];
    const size_t bytes =
        (size_t)(cpt_put(cpt_put(cpt_put(fields, task), period), deadline) - fields);
    const uintptr_t interrupts = cpt_port_lock();
    const struct cpt_core *const core = cpt_this_core();
    bool known = false;

    for (const uint8_t *at = core ? core->catalog : NULL; at && at != core->catalog_end;
         at += cpt_frame_bytes(at))
        known |= cpt_frame_begins(at, CPT_FRAME_TIMING, fields, bytes);
    if (!known)
        add_here(CPT_FRAME_TIMING, task, period, deadline, NULL);
    cpt_port_unlock(interrupts);
}

#endif
