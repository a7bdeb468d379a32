/* SPDX-License-Identifier: MIT */
/* Supports RV32 and RV64 in machine mode. Time comes from the `time` register; the many cores that
 * trap on it need CPT_MTIME_ADDRESS. No register gives the rate, so set cpt_setup.clock_hz. */
#ifndef CPT_PORTS_CPU_RISCV_H
#define CPT_PORTS_CPU_RISCV_H

#include "csr.h"

/* Maps mhartid to a core index, counted from 0. */
#ifndef CPT_CORE_FROM_HARTID
#define CPT_CORE_FROM_HARTID(hart) (hart)
#endif

#define CPT_MSTATUS_MIE 0x8u

static inline uintptr_t cpt_port_lock(void)
{
    uintptr_t mstatus;
    __asm__ volatile("csrrci %0, mstatus, %1" : "=r"(mstatus) : "i"(CPT_MSTATUS_MIE) : "memory");
    return mstatus;
}

static inline void cpt_port_unlock(uintptr_t mstatus)
{
    __asm__ volatile("csrs mstatus, %0" : : "r"(mstatus & CPT_MSTATUS_MIE) : "memory");
}

static inline unsigned cpt_port_core(void)
{
    uintptr_t hart;
    CPT_CSR_READ(mhartid, hart);
    return (unsigned)CPT_CORE_FROM_HARTID(hart);
}

#ifdef CPT_CLOCK
#include "own_clock.h"
#else

#define CPT_CLOCK_BITS 64

static inline uint32_t cpt_port_start_clock(void)
{
    return 0;
}

static inline uint64_t cpt_port_clock(void)
{
#if !defined(CPT_MTIME_ADDRESS)
    uint64_t ticks;
    CPT_CSR_READ_COUNTER(time, ticks);
    return ticks;
#elif __riscv_xlen == 64
    return *(const volatile uint64_t *)(CPT_MTIME_ADDRESS);
#else
    const volatile uint32_t *const halves = (const volatile uint32_t *)(CPT_MTIME_ADDRESS);
    const uint32_t high = halves[1];
    const uint32_t low = halves[0];
    const uint32_t again = halves[1];
    return (uint64_t)again << 32 | (again == high ? low : halves[0]);
#endif
}

#endif
#endif
