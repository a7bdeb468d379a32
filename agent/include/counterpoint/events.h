/* SPDX-License-Identifier: MIT */
/* Lists the events that a counter can count, numbered as in the Arm architecture. Each back end
 * maps the events that it supports to its own numbers. */
#ifndef COUNTERPOINT_EVENTS_H
#define COUNTERPOINT_EVENTS_H

#include <stdint.h>

/* Each row gives Arm's name for an event, its number, and the counter's label in the viewer. */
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
    X(STALL_BACKEND, 0x24, "stall_backend")                                                        \
    /* Cortex-M's DWT */                                                                           \
    X(DWT_CPI, 0x10000, "dwt_cpi")                                                                 \
    X(DWT_EXC, 0x10001, "dwt_exc")                                                                 \
    X(DWT_SLEEP, 0x10002, "dwt_sleep")                                                             \
    X(DWT_LSU, 0x10003, "dwt_lsu")                                                                 \
    X(DWT_FOLD, 0x10004, "dwt_fold")                                                               \
    /* Linux's software events */                                                                  \
    X(TASK_CLOCK, 0x10010, "task_clock")                                                           \
    X(PAGE_FAULTS, 0x10011, "page_faults")

/* Maps PAPI's single-event presets to their events. Presets that PAPI maps differently on different
 * Arm cores, such as PAPI_BR_INS and PAPI_TLB_DM, are left out. */
#define CPT_EVENT_ALIASES(X)                                                                       \
    X(PAPI_TOT_CYC, CPU_CYCLES)                                                                    \
    X(PAPI_TOT_INS, INST_RETIRED)                                                                  \
    X(PAPI_TOT_IIS, INST_SPEC)                                                                     \
    X(PAPI_LD_INS, LD_RETIRED)                                                                     \
    X(PAPI_SR_INS, ST_RETIRED)                                                                     \
    X(PAPI_L1_DCA, L1D_CACHE)                                                                      \
    X(PAPI_L1_DCM, L1D_CACHE_REFILL)                                                               \
    X(PAPI_L1_ICA, L1I_CACHE)                                                                      \
    X(PAPI_L1_ICM, L1I_CACHE_REFILL)                                                               \
    X(PAPI_L2_DCA, L2D_CACHE)                                                                      \
    X(PAPI_L2_DCM, L2D_CACHE_REFILL)                                                               \
    X(PAPI_TLB_IM, L1I_TLB_REFILL)                                                                 \
    X(PAPI_BR_MSP, BR_MIS_PRED)                                                                    \
    X(PAPI_RES_STL, STALL_BACKEND)

enum cpt_event {
#define CPT_EVENT_NUMBER(name, number, label) CPT_EVT_##name = (number),
    CPT_EVENTS(CPT_EVENT_NUMBER)
#undef CPT_EVENT_NUMBER
};

/* Selects an event by its hardware number on RISC-V and Linux. On Arm, pass the plain number. */
#define CPT_EVT_RAW_BIT 0x80000000u
#define CPT_EVT_RAW(number) (CPT_EVT_RAW_BIT | (uint32_t)(number))

/* Holds an event number, either from the list above or from the core's manual. */
typedef uint32_t cpt_pmu_evt_t;

#endif
