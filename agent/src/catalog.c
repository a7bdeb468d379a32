/* SPDX-License-Identifier: MIT */
/* The catalog: frames that describe the capture, kept outside the ring. Each core has its own. */
#include "state.h"

#if CPT_ENABLED

#define FRAME_OVERHEAD (CPT_WIRE_FRAME_HEAD_BYTES + CPT_WIRE_FRAME_SUM_BYTES)

/* Until a core starts, names leave this much for its clock, its counters and the hook cost. */
#define USUAL_SETUP_BYTES (40 + 28 * CPT_MAX_SLOTS)
#define SETUP_BYTES                                                                                \
    (USUAL_SETUP_BYTES < CPT_CATALOG_BYTES / 4 ? USUAL_SETUP_BYTES : CPT_CATALOG_BYTES / 4)

static size_t fields_bytes(const uint64_t *fields, unsigned count)
{
    size_t bytes = count;
    while (count-- > 0) {
        for (uint64_t rest = fields[count] >> 7; rest != 0; rest >>= 7)
            ++bytes;
    }
    return bytes;
}

void cpt_catalog_add(struct cpt_core *core, enum cpt_wire_frame type, const uint64_t *fields,
                     unsigned field_count, const char *name)
{
    uint8_t *frame;
    uint8_t *at;
    size_t needed;

    if (!core || !core->catalog)
        return;
    frame = core->catalog_end;
    at = frame + CPT_WIRE_FRAME_HEAD_BYTES;
    needed = FRAME_OVERHEAD + fields_bytes(fields, field_count) + 1 + cpt_name_bytes(name);
    if (!core->block && (type == CPT_FRAME_NAME || type == CPT_FRAME_TIMING))
        needed += SETUP_BYTES;

    /* Room is always left for the frame that says that there is none, and for the end tag. */
    if (needed + FRAME_OVERHEAD >= (size_t)(core->catalog + CPT_CATALOG_BYTES - frame)) {
        if (core->catalog_full)
            return;
        core->catalog_full = true;
        type = CPT_FRAME_CATALOG_FULL;
    } else {
        for (unsigned field = 0; field < field_count; ++field)
            at = cpt_put(at, fields[field]);
        if (name)
            at = cpt_put_name(at, name);
    }
    CPT_PUBLISH(core->catalog_end, cpt_close_frame(frame, type, at));
#if CPT_HAS_LINK
    cpt_link_send(core, frame, core->catalog_end, CPT_SENDING_NAMES);
#endif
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

void cpt_task_timing(cpt_id task, uint64_t period, uint64_t deadline)
{
    add_here(CPT_FRAME_TIMING, task, period, deadline, NULL);
}

#endif
