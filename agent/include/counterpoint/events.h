/* SPDX-License-Identifier: MIT */
/* Events that a counter can count, by their numbers in the Arm architecture. */
#ifndef COUNTERPOINT_EVENTS_H
#define COUNTERPOINT_EVENTS_H

#include <stdint.h>

/* Arm's name, its number, and what the viewer calls the counter. */
#define CPT_EVENTS(X)                                                                              \
    X(SW_INCR, 0x00, "sw_incr")                                                                    \
    X(L1I_CACHE_REFILL, 0x01, "l1i_refill")                                                        \
    X(L1I_TLB_REFILL, 0x02, "l1i_tlb_refill")                                                      \
    X(L1D_CACHE_REFILL, 0x03, "l1d_refill")                                                        \
    X(L1D_CACHE, 0x04, "l1d_access")                                                               \
    X(L1D_TLB_REFILL, 0x05, "l1d_tlb_refill")                                                      \
    X(LD_RETIRED, 0x06, "loads")                                                                   \
    X(ST_RETIRED, 0x07, "stores")                                                                  \
    X(INST_RETIRED, 0x08, "instructions")                                                          \
    X(EXC_TAKEN, 0x09, "exc_taken")                                                                \
    X(EXC_RETURN, 0x0A, "exc_return")                                                              \
    X(BR_MIS_PRED, 0x10, "branch_misses")                                                          \
    X(CPU_CYCLES, 0x11, "cpu_cycles")                                                              \
    X(BR_PRED, 0x12, "branches")                                                                   \
    X(MEM_ACCESS, 0x13, "mem_access")                                                              \
    X(L1I_CACHE, 0x14, "l1i_access")                                                               \
    X(L1D_CACHE_WB, 0x15, "l1d_writeback")                                                         \
    X(L2D_CACHE, 0x16, "l2d_access")                                                               \
    X(L2D_CACHE_REFILL, 0x17, "l2d_refill")                                                        \
    X(L2D_CACHE_WB, 0x18, "l2d_writeback")                                                         \
    X(BUS_ACCESS, 0x19, "bus_access")                                                              \
    X(MEMORY_ERROR, 0x1A, "memory_error")                                                          \
    X(INST_SPEC, 0x1B, "inst_spec")                                                                \
    X(TTBR_WRITE_RETIRED, 0x1C, "ttbr_write")                                                      \
    X(BUS_CYCLES, 0x1D, "bus_cycles")                                                              \
    X(STALL_FRONTEND, 0x23, "stall_frontend")                                                      \
    X(STALL_BACKEND, 0x24, "stall_backend")

enum cpt_event {
#define CPT_EVENT_NUMBER(name, number, label) CPT_EVT_##name = (number),
    CPT_EVENTS(CPT_EVENT_NUMBER)
#undef CPT_EVENT_NUMBER
};

/* One of the numbers above, or one from the core's own manual. */
typedef uint32_t cpt_pmu_evt_t;

#endif
