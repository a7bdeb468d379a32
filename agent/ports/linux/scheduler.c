/* SPDX-License-Identifier: MIT */
/* Records what the kernel's scheduler has done to a thread since its last hook: each switch where
 * perf allows, and otherwise only how long the thread was off the CPU. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif

#include "scheduler.h"

#include "../../src/record.h"
#include "switch_ring.h"

#if CPT_ENABLED

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

/* With 0, hooks ask nothing of the scheduler, and time off the CPU cannot be told from work. */
#ifndef CPT_LINUX_FOLLOW_SCHEDULER
#define CPT_LINUX_FOLLOW_SCHEDULER 1
#endif

/* A switch between two readings spoils them. Under a tracer, every system call causes one. */
#define MOST_TRIES 3

/* Each preemption adds an error of a few microseconds to the time of a wake-up. */
#define MOST_PREEMPTIONS_FOR_WAKE 4

#define UNKNOWN UINT64_MAX

struct totals {
    uint64_t time;
    uint64_t cpu_time;
    uint64_t blocks;
    uint64_t preemptions;
};

static struct watch {
    bool open;
    enum cpt_wire_thread_state state; /* These two are as of the latest record. */
    uint32_t cpu;
    struct cpt_switch_ring ring;
    int statistics;
    uint64_t ready; /* The thread's time in run queues up to its last hook, or UNKNOWN. */
    struct totals totals;
} __attribute__((aligned(64))) watches[CPT_CORES];

static struct watch *own_watch(void)
{
    return &watches[cpt_port_core()];
}

/* Nothing could read the counters at `time`, so the record repeats their last readings. */
static void write_unread(unsigned tag, uint64_t time, const uint64_t *arguments, unsigned count)
{
    struct cpt_core *const core = cpt_this_core();
    uint8_t *at;

    if (!has_room_for(core, (size_t)count * CPT_VARINT_BYTES(64)))
        core->limit = NULL;
    if (!has_room(core) && !cpt_make_room(core))
        return;
    core->first_byte = (uint8_t)tag;
    at = put_time(core->cursor + 1, core, time > core->time ? time : core->time);
    for (uint32_t slot = 0; slot < core->slots; ++slot)
        *at++ = 0;
    cpt_end_list(core, cpt_put_numbers(cpt_put(at, count), arguments, count));
}

static void write_state(struct watch *watch, struct cpt_switch change)
{
    const uint64_t arguments[] = {change.state, change.cpu};

    write_unread(CPT_TAG_THREAD_STATE, change.time, arguments, 2);
    watch->state = change.state;
    watch->cpu = change.cpu;
}

uint8_t *cpt_port_put_thread(uint8_t *at)
{
    return cpt_put(cpt_put(at, own_watch()->state), own_watch()->cpu);
}

/* The file has the time on a CPU, the time in run queues, and the number of turns on a CPU. */
static uint64_t read_ready_time(const struct watch *watch)
{
    char text[64];
    const ssize_t bytes =
        watch->statistics < 0 ? -1 : pread(watch->statistics, text, sizeof text - 1, 0);
    uint64_t fields[3] = {0};
    unsigned field = 0;

    for (ssize_t index = 0; index < bytes && field < 3; ++index) {
        if (text[index] >= '0' && text[index] <= '9')
            fields[field] = fields[field] * 10 + (uint64_t)(text[index] - '0');
        else
            ++field;
    }
    return field == 3 && fields[2] != 0 ? fields[1] : UNKNOWN;
}

/* Returns how long the thread has been in run queues since the last call. */
static uint64_t take_ready_time(struct watch *watch, uint64_t total)
{
    const uint64_t before = watch->ready;

    watch->ready = total;
    return total == UNKNOWN || before == UNKNOWN || total < before ? UNKNOWN : total - before;
}

/* --- With the kernel's switches --- */

static uint32_t current_cpu(void)
{
    const int cpu = sched_getcpu();

    return cpu < 0 ? 0 : (uint32_t)cpu;
}

/* Forgets the switches so far, and returns a moment at which the thread was on a known CPU. */
static struct cpt_switch skip_switches(struct watch *watch)
{
    struct cpt_switch present = {.state = CPT_THREAD_RUNNING};
    unsigned tries = 0;

    do {
        cpt_switches_release(&watch->ring, cpt_switches_head(&watch->ring));
        watch->ready = read_ready_time(watch);
        present.cpu = current_cpu();
        present.time = cpt_linux_monotonic();
    } while (cpt_switches_head(&watch->ring) != watch->ring.tail && ++tries < MOST_TRIES);
    if (tries == MOST_TRIES)
        watch->ready = UNKNOWN;
    return present;
}

/* perf does not say when a thread is woken. But if it slept just once, what its preemptions leave
 * of its `ready` time lay between that wake-up and its turn on the CPU. */
static uint64_t wake_latency(const struct cpt_switch_ring *ring, uint64_t head, uint64_t ready)
{
    struct cpt_switch last = {.state = CPT_THREAD_RUNNING};
    struct cpt_switch next;
    uint64_t preempted = 0;
    unsigned preemptions = 0;
    unsigned blocks = 0;

    for (uint64_t at = ring->tail; cpt_switches_next(ring, &at, head, &next); last = next) {
        preempted += last.state == CPT_THREAD_PREEMPTED ? next.time - last.time : 0;
        preemptions += next.state == CPT_THREAD_PREEMPTED;
        blocks += next.state == CPT_THREAD_BLOCKED;
    }
    if (ready == UNKNOWN || blocks != 1 || preemptions > MOST_PREEMPTIONS_FOR_WAKE)
        return UNKNOWN;
    return ready > preempted ? ready - preempted : 0;
}

/* Returns the time of the last switch. */
static uint64_t write_switches(struct watch *watch, uint64_t head, uint64_t latency)
{
    struct cpt_switch next = {.time = 0};

    for (uint64_t at = watch->ring.tail; cpt_switches_next(&watch->ring, &at, head, &next);) {
        if (watch->state == CPT_THREAD_BLOCKED && latency <= next.time)
            write_state(watch,
                        (struct cpt_switch){next.time - latency, next.cpu, CPT_THREAD_WOKEN});
        write_state(watch, next);
    }
    return next.time;
}

static uint64_t replay_switches(struct watch *watch)
{
    struct cpt_switch_ring *const ring = &watch->ring;
    uint64_t now = cpt_linux_monotonic();
    uint64_t head = cpt_switches_head(ring);
    uint64_t ready = UNKNOWN;
    uint64_t last;
    bool steady = false;

    if (head == ring->tail)
        return now;
    for (unsigned tries = 0; tries < MOST_TRIES && !steady; ++tries) {
        const uint64_t before = head;

        ready = read_ready_time(watch);
        now = cpt_linux_monotonic();
        head = cpt_switches_head(ring);
        steady = head == before;
    }
    ready = take_ready_time(watch, steady ? ready : UNKNOWN);
    last = write_switches(
        watch, head, cpt_switches_full(ring, head) ? UNKNOWN : wake_latency(ring, head, ready));

    /* The ring may also have filled while it was being read. */
    if (cpt_switches_full(ring, cpt_switches_head(ring))) {
        struct cpt_switch present;

        write_state(watch, (struct cpt_switch){last, watch->cpu, CPT_THREAD_LOST});
        present = skip_switches(watch);
        write_state(watch, present);
        return present.time;
    }
    cpt_switches_release(ring, head);
    return last > now ? last : now;
}

/* --- With only totals --- */

/* The switches are counted last, so if they are as before, none came between the two clocks. */
static struct totals read_totals(void)
{
    struct timespec cpu_time = {0};
    struct rusage usage = {0};
    struct totals totals;

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &cpu_time);
    totals.time = cpt_linux_monotonic();
    getrusage(RUSAGE_THREAD, &usage);
    totals.cpu_time =
        (uint64_t)cpu_time.tv_sec * cpt_port_start_clock() + (uint64_t)cpu_time.tv_nsec;
    totals.blocks = (uint64_t)usage.ru_nvcsw;
    totals.preemptions = (uint64_t)usage.ru_nivcsw;
    return totals;
}

static uint64_t switches_between(const struct totals *before, const struct totals *after)
{
    return after->blocks - before->blocks + after->preemptions - before->preemptions;
}

/* Reads `totals` again, and returns the time in run queues that goes with them. */
static uint64_t settle_totals(const struct watch *watch, struct totals *totals)
{
    struct totals before = *totals;

    for (unsigned tries = 0; tries < MOST_TRIES; ++tries) {
        const uint64_t ready = read_ready_time(watch);

        before = *totals;
        *totals = read_totals();
        if (switches_between(&before, totals) == 0)
            return ready;
    }
    /* The last switch may have come after the clocks were read, so the next hook looks again. */
    totals->blocks = before.blocks;
    totals->preemptions = before.preemptions;
    return UNKNOWN;
}

static void write_absence(const struct totals *before, const struct totals *after, uint64_t ready)
{
    const uint64_t elapsed = after->time - before->time;
    const uint64_t ran = after->cpu_time - before->cpu_time;
    const uint64_t absent = elapsed > ran ? elapsed - ran : 0;
    uint64_t arguments[] = {absent, UNKNOWN, switches_between(before, after)};

    if (after->blocks == before->blocks)
        arguments[1] = 0;
    else if (ready != UNKNOWN)
        arguments[1] = absent > ready ? absent - ready : 0;
    ++arguments[1];
    write_unread(CPT_TAG_OFF_CPU, after->time, arguments, 3);
}

static uint64_t compare_totals(struct watch *watch)
{
    struct totals now = read_totals();

    if (switches_between(&watch->totals, &now) != 0) {
        const uint64_t ready = take_ready_time(watch, settle_totals(watch, &now));

        write_absence(&watch->totals, &now, ready);
    }
    watch->totals = now;
    return now.time;
}

/* --- Either way --- */

void cpt_scheduler_describe(unsigned flags)
{
    const uint64_t fields[] = {cpt_port_core(), (uint64_t)syscall(SYS_gettid), (uint64_t)getpid(),
                               flags};

    cpt_catalog_add(cpt_this_core(), CPT_FRAME_THREAD, fields, 4,
                    flags == 0 ? program_invocation_short_name : "");
}

uint64_t cpt_scheduler_start(void)
{
    struct watch *const watch = own_watch();

    if (!cpt_this_core()->block)
        cpt_scheduler_describe(0);
    if (!CPT_LINUX_FOLLOW_SCHEDULER) {
        watch->state = CPT_THREAD_UNWATCHED;
        return 0;
    }
    if (!watch->open) {
        watch->open = true;
        watch->statistics = open("/proc/thread-self/schedstat", O_RDONLY | O_CLOEXEC);
        cpt_switches_open(&watch->ring);
    }
    if (watch->ring.control) {
        const struct cpt_switch present = skip_switches(watch);

        watch->state = present.state;
        watch->cpu = present.cpu;
        return present.time;
    }
    watch->state = CPT_THREAD_TOTALLED;
    watch->totals = read_totals();
    watch->ready = settle_totals(watch, &watch->totals);
    return watch->totals.time;
}

uint64_t cpt_scheduler_catch_up(void)
{
    struct watch *const watch = own_watch();
    const int callers_errno = errno;
    uint64_t now;

    if (!watch->open || cpt_this_core()->phase != CPT_RECORDING)
        return 0;
    now = watch->ring.control ? replay_switches(watch) : compare_totals(watch);
    errno = callers_errno;
    return now;
}

void cpt_scheduler_close(unsigned core, bool forked)
{
    struct watch *const watch = &watches[core];

    if (watch->open && watch->statistics >= 0)
        close(watch->statistics);
    cpt_switches_close(&watch->ring, !forked);
    watch->open = false;
}

#endif
