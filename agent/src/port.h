/* SPDX-License-Identifier: MIT */
/* Chooses the processor's port and the counter back end. CPT_PORT and CPT_PMU name headers of
 * the firmware's own instead; docs/agent.md lists what each must define. */
#ifndef CPT_SRC_PORT_H
#define CPT_SRC_PORT_H

#include "config.h"

#if defined(CPT_PORT)
#include CPT_PORT
#elif defined(__aarch64__)
#include "../ports/cpu/aarch64.h"
#else
#error "No built-in port fits this processor: name your own header in CPT_PORT"
#endif

#if !defined(CPT_CLOCK_BITS) || CPT_CLOCK_BITS < 8 || CPT_CLOCK_BITS > 64
#error "The port must define CPT_CLOCK_BITS, from 8 to 64"
#endif

/* Bit n of a counter mask is event counter n. */
#define CPT_HW_CYCLES_BIT 0x80000000u

#if defined(CPT_PMU)
#include CPT_PMU
#elif defined(__aarch64__)
#include "../ports/pmu/pmuv3.h"
#else
#error "No built-in counter back end fits this processor: name your own header in CPT_PMU"
#endif

#if !defined(CPT_HW_CYCLE_BITS) || !defined(CPT_HW_EVENT_BITS) || !defined(CPT_HW_HAS_OVERFLOW)
#error "The back end must define CPT_HW_CYCLE_BITS, CPT_HW_EVENT_BITS and CPT_HW_HAS_OVERFLOW"
#endif

#if defined(__GNUC__)
#define CPT_ALWAYS_INLINE static inline __attribute__((always_inline))
#define CPT_UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define CPT_COMPILER_BARRIER() __asm__ volatile("" ::: "memory")
#define CPT_OWN_CACHE_LINES __attribute__((aligned(CPT_CORES > 1 ? 64 : 8)))
#else
#define CPT_ALWAYS_INLINE static inline
#define CPT_UNLIKELY(condition) (condition)
#define CPT_OWN_CACHE_LINES
#ifndef CPT_COMPILER_BARRIER
#error "Define CPT_COMPILER_BARRIER() for this compiler"
#endif
#endif

#endif
