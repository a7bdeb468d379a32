/* SPDX-License-Identifier: MIT */
/* Reads the calling thread's context switches from a perf event, which needs no privilege at a
 * perf_event_paranoid of 2. */
#ifndef CPT_PORTS_LINUX_SWITCH_RING_H
#define CPT_PORTS_LINUX_SWITCH_RING_H

#include <counterpoint/wire.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct cpt_switch_ring {
    struct perf_event_mmap_page *control; /* Null unless the ring is open. */
    const uint8_t *data;
    size_t bytes;
    int file;
    uint64_t tail;
};

struct cpt_switch {
    uint64_t time;
    uint32_t cpu;
    enum cpt_wire_thread_state state;
};

/* Returns false if the kernel refuses, or cannot say what the agent needs. */
bool cpt_switches_open(struct cpt_switch_ring *ring);
void cpt_switches_close(struct cpt_switch_ring *ring, bool mapped);

/* Returns the position after the latest switch. */
uint64_t cpt_switches_head(const struct cpt_switch_ring *ring);

/* Returns whether the kernel may have had no room for switches after `head`. */
bool cpt_switches_full(const struct cpt_switch_ring *ring, uint64_t head);

/* Reads the switch at `*position` and advances that. Returns false if none lies before `head`. */
bool cpt_switches_next(const struct cpt_switch_ring *ring, uint64_t *position, uint64_t head,
                       struct cpt_switch *next);

/* Gives the room before `head` back to the kernel. */
void cpt_switches_release(struct cpt_switch_ring *ring, uint64_t head);

#endif
