/* SPDX-License-Identifier: MIT */
/* Stopping a slot only stops adding to its value. The kernel's events keep running, because the
 * kernel ignores stopped events when it checks that a group fits the hardware. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif

#include "perf_group.h"

#include "../cpu/linux.h"
#include "scheduler.h"

#include <counterpoint/linux.h>

#if CPT_PMU_ENABLED

#include <errno.h>
#include <linux/perf_event.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <unistd.h>

/* With 1, the kernel's work for the thread is counted too. It needs perf_event_paranoid below 2. */
#ifndef CPT_PERF_COUNT_KERNEL
#define CPT_PERF_COUNT_KERNEL 0
#endif

#define HARDWARE(name) PERF_TYPE_HARDWARE, PERF_COUNT_HW_##name
#define SOFTWARE(name) PERF_TYPE_SOFTWARE, PERF_COUNT_SW_##name
#define CACHE_READ(cache, result)                                                                  \
    PERF_TYPE_HW_CACHE,                                                                            \
        PERF_COUNT_HW_CACHE_##cache | PERF_COUNT_HW_CACHE_OP_READ << 8                             \
        | PERF_COUNT_HW_CACHE_RESULT_##result << 16

static const struct {
    cpt_pmu_evt_t event;
    uint32_t type;
    uint32_t config;
} generic_events[] = {
    {CPT_EVT_CPU_CYCLES, HARDWARE(CPU_CYCLES)},
    {CPT_EVT_INST_RETIRED, HARDWARE(INSTRUCTIONS)},
    {CPT_EVT_BR_PRED, HARDWARE(BRANCH_INSTRUCTIONS)},
    {CPT_EVT_BR_MIS_PRED, HARDWARE(BRANCH_MISSES)},
    {CPT_EVT_BUS_CYCLES, HARDWARE(BUS_CYCLES)},
    {CPT_EVT_STALL_FRONTEND, HARDWARE(STALLED_CYCLES_FRONTEND)},
    {CPT_EVT_STALL_BACKEND, HARDWARE(STALLED_CYCLES_BACKEND)},
    {CPT_EVT_L1D_CACHE, CACHE_READ(L1D, ACCESS)},
    {CPT_EVT_L1D_CACHE_REFILL, CACHE_READ(L1D, MISS)},
    {CPT_EVT_L1I_CACHE, CACHE_READ(L1I, ACCESS)},
    {CPT_EVT_L1I_CACHE_REFILL, CACHE_READ(L1I, MISS)},
    {CPT_EVT_L1D_TLB_REFILL, CACHE_READ(DTLB, MISS)},
    {CPT_EVT_L1I_TLB_REFILL, CACHE_READ(ITLB, MISS)},
    {CPT_EVT_TASK_CLOCK, SOFTWARE(TASK_CLOCK)},
    {CPT_EVT_PAGE_FAULTS, SOFTWARE(PAGE_FAULTS)},
};

struct slot {
    bool selected;
    int file;
    uint64_t id;
    uint64_t kernel_count;
    uint64_t value;
};

static struct group {
    bool open;
    bool running;
    bool lost;
    bool doubt;
    bool stale; /* The latest read failed, so the next one includes older counts. */
    bool loss_named;
    int leader;
    uint32_t enabled;
    uint64_t missed_ns;
    uint64_t read_in_hook; /* The time of the hook that last read the group. */
    struct slot slots[CPT_PERF_SLOTS];
} __attribute__((aligned(64))) groups[CPT_CORES];

/* There is room for the leader, and for an event that is about to replace another. */
struct reading {
    uint64_t members;
    uint64_t enabled_ns;
    uint64_t running_ns;
    struct {
        uint64_t count;
        uint64_t id;
    } member[CPT_PERF_SLOTS + 2];
};

static struct group *own_group(void)
{
    return &groups[cpt_port_core()];
}

/* The group is pinned, so it is never multiplexed: either it counts, or reading it fails. */
static int open_native(uint32_t type, uint64_t config, int leader)
{
    const pid_t this_thread = 0;
    const int any_cpu = -1;
    struct perf_event_attr attributes = {
        .size = sizeof attributes,
        .type = type,
        .config = config,
        .read_format = PERF_FORMAT_GROUP | PERF_FORMAT_ID | PERF_FORMAT_TOTAL_TIME_ENABLED
            | PERF_FORMAT_TOTAL_TIME_RUNNING,
        .pinned = leader < 0,
        .exclude_kernel = !CPT_PERF_COUNT_KERNEL,
        .exclude_hv = true,
    };
    long file = syscall(SYS_perf_event_open, &attributes, this_thread, any_cpu, leader,
                        PERF_FLAG_FD_CLOEXEC);

    /* A PMU with no mode filter rejects every exclusion. */
    if (file < 0 && (errno == EINVAL || errno == EOPNOTSUPP)) {
        attributes.exclude_hv = false;
        file = syscall(SYS_perf_event_open, &attributes, this_thread, any_cpu, leader,
                       PERF_FLAG_FD_CLOEXEC);
    }
    return (int)file;
}

static int open_event(cpt_pmu_evt_t event, int leader)
{
    if (event & CPT_EVT_RAW_BIT)
        return open_native(PERF_TYPE_RAW, event & ~CPT_EVT_RAW_BIT, leader);
    for (size_t index = 0; index < sizeof generic_events / sizeof *generic_events; ++index) {
        if (generic_events[index].event == event)
            return open_native(generic_events[index].type, generic_events[index].config, leader);
    }
    return -1;
}

/* Makes the kernel schedule the group again, which also clears its error state. */
static void reschedule(const struct group *group)
{
    ioctl(group->leader, PERF_EVENT_IOC_DISABLE, 0);
    ioctl(group->leader, PERF_EVENT_IOC_ENABLE, 0);
}

static bool fetch(const struct group *group, struct reading *reading)
{
    return read(group->leader, reading, sizeof *reading) > 0;
}

bool cpt_perf_has_event(cpt_pmu_evt_t event)
{
    const int file = open_event(event, -1);

    if (file >= 0)
        close(file);
    return file >= 0;
}

/* The leader counts nothing, so that the group exists on a machine with no PMU. */
bool cpt_perf_open(void)
{
    struct group *const group = own_group();

    group->leader = open_native(SOFTWARE(DUMMY), -1);
    group->open = group->leader >= 0;
    return group->open;
}

void cpt_perf_close(unsigned core)
{
    struct group *const group = &groups[core];

    for (unsigned slot = 0; slot < CPT_PERF_SLOTS; ++slot) {
        if (group->slots[slot].selected)
            close(group->slots[slot].file);
    }
    if (group->open)
        close(group->leader);
    *group = (struct group){.open = false};
}

bool cpt_perf_select(unsigned slot, cpt_pmu_evt_t event)
{
    struct group *const group = own_group();
    struct slot *const old = &group->slots[slot];
    struct slot fresh = {.selected = true, .file = open_event(event, group->leader)};
    struct reading trial;

    if (fresh.file < 0)
        return false;
    /* The kernel accepts a group that fits an idle PMU, but its watchdog may hold a counter. */
    reschedule(group);
    if (ioctl(fresh.file, PERF_EVENT_IOC_ID, &fresh.id) != 0 || !fetch(group, &trial)) {
        close(fresh.file);
        reschedule(group);
        return false;
    }
    if (old->selected)
        close(old->file);
    fresh.value = old->value;
    *old = fresh;
    return true;
}

bool cpt_perf_selected(unsigned slot)
{
    return own_group()->slots[slot].selected;
}

static void accumulate(struct group *group, uint64_t id, uint64_t count)
{
    for (unsigned index = 0; index < CPT_PERF_SLOTS; ++index) {
        struct slot *const slot = &group->slots[index];

        if (slot->selected && slot->id == id) {
            if (group->running && (group->enabled >> index & 1u) != 0)
                slot->value += count - slot->kernel_count;
            slot->kernel_count = count;
        }
    }
}

void cpt_perf_read(void)
{
    const int callers_errno = errno;
    struct group *const group = own_group();
    const uint64_t hook = cpt_linux_hook_time();
    struct reading reading;

    if (hook != 0 && hook == group->read_in_hook)
        return;
    group->read_in_hook = hook;
    if (fetch(group, &reading)) {
        /* The group misses time on a CPU with another kind of PMU, as in big.LITTLE. */
        const uint64_t missed_ns = reading.enabled_ns - reading.running_ns;
        const bool missed = group->running && missed_ns > group->missed_ns;

        group->lost |= missed;
        group->doubt |= missed || group->stale;
        group->stale = false;
        group->missed_ns = missed_ns;
        for (uint64_t index = 0; index < reading.members; ++index)
            accumulate(group, reading.member[index].id, reading.member[index].count);
    } else {
        group->lost = group->doubt = group->stale = true;
        reschedule(group);
    }
    errno = callers_errno;
}

uint64_t cpt_perf_value(unsigned slot)
{
    return slot < CPT_PERF_SLOTS ? own_group()->slots[slot].value : 0;
}

void cpt_perf_enable(uint32_t slots, bool on)
{
    const uintptr_t nested = cpt_port_lock();
    struct group *const group = own_group();

    cpt_perf_read();
    group->enabled = on ? group->enabled | slots : group->enabled & ~slots;
    cpt_port_unlock(nested);
}

void cpt_perf_run(bool on)
{
    const uintptr_t nested = cpt_port_lock();

    cpt_perf_read();
    own_group()->running = on;
    cpt_port_unlock(nested);
}

void cpt_perf_reset(unsigned slot)
{
    const uintptr_t nested = cpt_port_lock();

    cpt_perf_read();
    own_group()->slots[slot].value = 0;
    cpt_port_unlock(nested);
}

bool cpt_perf_take_doubt(void)
{
    const bool doubt = own_group()->doubt;

    own_group()->doubt = false;
    return doubt;
}

void cpt_perf_report_loss(void)
{
    struct group *const group = own_group();

    if (!group->lost)
        return;
    if (!group->loss_named)
        cpt_mark_name(CPT_LINUX_COUNTS_LOST_MARK, "perf counts lost");
    cpt_mark(CPT_LINUX_COUNTS_LOST_MARK);
    group->loss_named = true;
    group->lost = false;
}

#endif
