/* SPDX-License-Identifier: MIT */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif

#include "switch_ring.h"

#include <counterpoint/config.h>

#if CPT_ENABLED

#include <linux/perf_event.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/utsname.h>
#include <time.h>
#include <unistd.h>

/* The room for the switches between two hooks. Leaving a CPU and coming back take 48 bytes. */
#ifndef CPT_LINUX_SWITCH_PAGES
#define CPT_LINUX_SWITCH_PAGES 8
#endif
#if CPT_LINUX_SWITCH_PAGES < 1 || (CPT_LINUX_SWITCH_PAGES & (CPT_LINUX_SWITCH_PAGES - 1)) != 0
#error "CPT_LINUX_SWITCH_PAGES must be a power of two"
#endif

#ifndef PERF_RECORD_MISC_SWITCH_OUT_PREEMPT
#define PERF_RECORD_MISC_SWITCH_OUT_PREEMPT (1 << 14)
#endif

/* Every record ends with this, and is a whole number of 64-bit words. */
struct stamp {
    uint64_t time;
    uint32_t cpu;
    uint32_t reserved;
};

/* After a loss the kernel writes its notice and the next switch together. */
#define LONGEST_WRITE 64u

/* Before Linux 4.17, a preemption looks like a sleep. */
static bool flags_preemption(void)
{
    struct utsname system;
    char *rest;
    long major;

    if (uname(&system) != 0)
        return false;
    major = strtol(system.release, &rest, 10);
    return major > 4 || (major == 4 && *rest == '.' && strtol(rest + 1, NULL, 10) >= 17);
}

/* A time namespace moves the program's clock, but not perf's. */
static bool shares_clock(void)
{
    FILE *const file = fopen("/proc/self/timens_offsets", "re");
    long long seconds = 0;
    long long nanoseconds = 0;
    bool moved;

    if (!file)
        return true;
    moved = fscanf(file, "%*s %lld %lld", &seconds, &nanoseconds) == 2
        && (seconds != 0 || nanoseconds != 0);
    fclose(file);
    return !moved;
}

static size_t page_size(void)
{
    return (size_t)sysconf(_SC_PAGESIZE);
}

bool cpt_switches_open(struct cpt_switch_ring *ring)
{
    const size_t page = page_size();
    const size_t bytes = CPT_LINUX_SWITCH_PAGES * page;
    const pid_t this_thread = 0;
    const int any_cpu = -1;
    const int no_leader = -1;
    struct perf_event_attr attributes = {
        .size = sizeof attributes,
        .type = PERF_TYPE_SOFTWARE,
        .config = PERF_COUNT_SW_DUMMY,
        .sample_type = PERF_SAMPLE_TIME | PERF_SAMPLE_CPU,
        .sample_id_all = true,
        .context_switch = true,
        .use_clockid = true,
        .clockid = CLOCK_MONOTONIC,
        .exclude_kernel = true,
        .exclude_hv = true,
        .watermark = true, /* Nobody polls, so the kernel should seldom try to wake a reader. */
        .wakeup_watermark = (uint32_t)bytes,
    };
    void *memory;

    if (!flags_preemption() || !shares_clock())
        return false;
    ring->file = (int)syscall(SYS_perf_event_open, &attributes, this_thread, any_cpu, no_leader,
                              PERF_FLAG_FD_CLOEXEC);
    if (ring->file < 0)
        return false;
    memory = mmap(NULL, page + bytes, PROT_READ | PROT_WRITE, MAP_SHARED, ring->file, 0);
    if (memory == MAP_FAILED) {
        close(ring->file);
        return false;
    }
    ring->control = memory;
    ring->data = (const uint8_t *)memory + page;
    ring->bytes = bytes;
    cpt_switches_release(ring, 0);
    for (size_t offset = 0; offset < bytes; offset += page) /* No hook may take a page fault. */
        (void)*(const volatile uint8_t *)(ring->data + offset);
    return true;
}

void cpt_switches_close(struct cpt_switch_ring *ring, bool mapped)
{
    if (!ring->control)
        return;
    if (mapped)
        munmap(ring->control, page_size() + ring->bytes);
    close(ring->file);
    ring->control = NULL;
}

/* Some 32-bit processors have no atomic load of this width, and a switch can part the halves. */
uint64_t cpt_switches_head(const struct cpt_switch_ring *ring)
{
    const volatile struct perf_event_mmap_page *const control = ring->control;
    uint64_t head = control->data_head;

    while (head != control->data_head)
        head = control->data_head;
    __atomic_thread_fence(__ATOMIC_ACQUIRE);
    return head;
}

bool cpt_switches_full(const struct cpt_switch_ring *ring, uint64_t head)
{
    return head - ring->tail + LONGEST_WRITE >= ring->bytes;
}

/* A record can wrap round the end of the ring. */
static void copy_out(const struct cpt_switch_ring *ring, uint64_t position, void *to, size_t count)
{
    for (size_t index = 0; index < count; ++index)
        ((uint8_t *)to)[index] = ring->data[(position + index) & (ring->bytes - 1)];
}

/* The notice of a loss comes only once there is room again, which is too late, so it is skipped. */
bool cpt_switches_next(const struct cpt_switch_ring *ring, uint64_t *position, uint64_t head,
                       struct cpt_switch *next)
{
    struct perf_event_header header = {0};
    struct stamp stamp;

    while (header.type != PERF_RECORD_SWITCH) {
        if (*position >= head)
            return false;
        copy_out(ring, *position, &header, sizeof header);
        if (header.size == 0)
            return false;
        *position += header.size;
    }
    copy_out(ring, *position - sizeof stamp, &stamp, sizeof stamp);
    next->time = stamp.time;
    next->cpu = stamp.cpu;
    if (!(header.misc & PERF_RECORD_MISC_SWITCH_OUT))
        next->state = CPT_THREAD_RUNNING;
    else if (header.misc & PERF_RECORD_MISC_SWITCH_OUT_PREEMPT)
        next->state = CPT_THREAD_PREEMPTED;
    else
        next->state = CPT_THREAD_BLOCKED;
    return true;
}

void cpt_switches_release(struct cpt_switch_ring *ring, uint64_t head)
{
    ring->tail = head;
    __atomic_thread_fence(__ATOMIC_RELEASE);
    ((volatile struct perf_event_mmap_page *)ring->control)->data_tail = head;
}

#endif
