/* SPDX-License-Identifier: MIT */
/* RISC-V's control and status registers. */
#ifndef CPT_PORTS_CPU_CSR_H
#define CPT_PORTS_CPU_CSR_H

#include <stdint.h>

#define CPT_CSR_READ(name, value) __asm__ volatile("csrr %0, " #name : "=r"(value))
#define CPT_CSR_WRITE(name, value)                                                                 \
    __asm__ volatile("csrw " #name ", %0" : : "r"((uintptr_t)(value)))

/* These access 64-bit counters. RV32 reads again if the low half has carried meanwhile. */
#if __riscv_xlen == 64
#define CPT_CSR_READ_COUNTER(name, value) CPT_CSR_READ(name, value)
#define CPT_CSR_ZERO_COUNTER(name) CPT_CSR_WRITE(name, 0)
#else
#define CPT_CSR_READ_COUNTER(name, value)                                                          \
    do {                                                                                           \
        uint32_t high, low, again;                                                                 \
        CPT_CSR_READ(name##h, high);                                                               \
        CPT_CSR_READ(name, low);                                                                   \
        CPT_CSR_READ(name##h, again);                                                              \
        if (again != high)                                                                         \
            CPT_CSR_READ(name, low);                                                               \
        (value) = (uint64_t)again << 32 | low;                                                     \
    } while (0)
#define CPT_CSR_ZERO_COUNTER(name) __asm__ volatile("csrw " #name ", zero\n\tcsrw " #name "h, zero")
#endif

#endif
