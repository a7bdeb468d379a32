/* SPDX-License-Identifier: MIT */
/* The hooks: the only code on the scheduler's path. */
#define CPT_DEFINE_PORT /* a port's functions that are not inline are compiled here */
#include "state.h"

#if CPT_ENABLED

/* Unrolled so that each read names its register, and the readings stay in registers. */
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

CPT_ALWAYS_INLINE uint8_t *put_overflows(uint8_t *at, const struct cpt_core *core,
                                         uint8_t *first_byte)
{
    const uint32_t flags = cpt_hw_overflows() & core->recorded;

    if (CPT_UNLIKELY(flags != 0)) {
        cpt_hw_clear_overflows(flags);
        at = put_number(at, (flags << 1) | (flags >> 31)); /* by slot: cycles come first */
        *at++ = *first_byte;
        *first_byte = CPT_TAG_OVERFLOW;
    }
    return at;
}

/* Reads the clock and `slots` of the PMU's counters, and writes them as a record has them. If an
 * overflow prefix comes first, `first_byte` is changed to that. */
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

    /* After the counters, so that every wrap up to these readings is reported with them. */
    if (CPT_HW_HAS_OVERFLOW)
        at = put_overflows(at, core, first_byte);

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

    if (slots == 0)
        return put_time(at, core, cpt_port_clock());
    /* The dearest case has a copy of its own, in which no counter asks whether it is in use. */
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

/* Each block restates the context, so it is followed even while nothing is recorded. */
CPT_ALWAYS_INLINE void follow_context(struct cpt_core *core, unsigned tag, uintptr_t argument)
{
    if (tag - CPT_TAG_SWITCH_PREEMPTED <= CPT_TAG_SWITCH_FINISHED - CPT_TAG_SWITCH_PREEMPTED)
        core->context = argument;
    else if (tag == CPT_TAG_ISR_ENTER)
        ++core->isr_depth;
    else if (tag == CPT_TAG_ISR_EXIT && core->isr_depth > 0)
        --core->isr_depth;
}

/* A hook's second argument waits in its core, so that the usual hooks need not pass one. */
CPT_ALWAYS_INLINE uint8_t *put_arguments(uint8_t *at, const struct cpt_core *core, unsigned tag,
                                         uintptr_t argument)
{
    if (tag >> CPT_WIRE_SHAPE_SHIFT == 1)
        return put_number(at, argument);
    if (tag >> CPT_WIRE_SHAPE_SHIFT == 0)
        return at;
    return put_number(put_number(at, argument), core->second_argument);
}

CPT_ALWAYS_INLINE bool has_room(const struct cpt_core *core)
{
    return (uintptr_t)core->cursor < (uintptr_t)core->limit;
}

CPT_ALWAYS_INLINE bool triggered(void)
{
    return CPT_PEEK(cpt_agent.events_after_trigger) != 0;
}

/* With the ring as the only output this calls nothing, so it has no registers to save. */
APART_FOR_SPEED void write_and_unlock(uintptr_t argument, unsigned tag, uintptr_t interrupts,
                                      struct cpt_core *core)
{
    uint8_t *const start = core->cursor;
    uint8_t first_byte = (uint8_t)tag;
    uint8_t *end = put_readings(start + 1, core, &first_byte);

    end = put_arguments(put_callbacks(end, core), core, tag, argument);
    cpt_commit(start, first_byte, end);
    core->cursor = end;
    cpt_pass_on(core, start, CPT_SENDING_RECORD);
    follow_context(core, tag, argument);
    cpt_port_unlock(interrupts);
}

/* The general case: a block may have to open, the event be dropped, or a trigger count down. */
APART_FOR_SPEED void record_and_unlock(uintptr_t argument, unsigned tag, uintptr_t interrupts,
                                       struct cpt_core *core)
{
    if (core) {
        if (has_room(core) || cpt_make_room(core))
            write_and_unlock(argument, tag, cpt_port_lock(), core);
        else
            follow_context(core, tag, argument);
        if (triggered())
            cpt_count_down(core);
    }
    cpt_port_unlock(interrupts);
}

void cpt_record(uintptr_t argument, unsigned tag)
{
    const uintptr_t interrupts = cpt_port_lock();
    struct cpt_core *const core = cpt_this_core();

    if (FOR_SPEED && core && has_room(core) && !triggered())
        write_and_unlock(argument, tag, interrupts, core);
    else
        record_and_unlock(argument, tag, interrupts, core);
}

void cpt_task_create(cpt_id task, const char *name, int32_t priority)
{
    cpt_catalog_name(CPT_NAME_TASK, task, name, priority);
    cpt_record(task, CPT_TAG_TASK_CREATE);
}

void cpt_task_activate(cpt_id task)
{
    cpt_record(task, CPT_TAG_TASK_ACTIVATE);
}

void cpt_task_ready(cpt_id task)
{
    cpt_record(task, CPT_TAG_TASK_READY);
}

void cpt_task_switch(cpt_id next, enum cpt_reason reason)
{
    cpt_record(next + CPT_CONTEXT_FIRST_TASK, CPT_TAG_SWITCH_PREEMPTED + (unsigned)reason);
}

void cpt_idle(enum cpt_reason reason)
{
    cpt_record(CPT_CONTEXT_IDLE, CPT_TAG_SWITCH_PREEMPTED + (unsigned)reason);
}

void cpt_isr_enter(cpt_id isr)
{
    cpt_record(isr, CPT_TAG_ISR_ENTER);
}

void cpt_isr_exit(void)
{
    cpt_record(0, CPT_TAG_ISR_EXIT);
}

void cpt_runnable_enter(cpt_id runnable)
{
    cpt_record(runnable, CPT_TAG_RUNNABLE_ENTER);
}

void cpt_runnable_exit(cpt_id runnable)
{
    cpt_record(runnable, CPT_TAG_RUNNABLE_EXIT);
}

#endif
