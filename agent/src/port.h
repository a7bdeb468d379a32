/* SPDX-License-Identifier: MIT */
/* Chooses the processor's port and the counter back end. CPT_BACKEND picks a file of ports/pmu by
 * name, as in -DCPT_BACKEND=armv8_1m. CPT_PORT and CPT_PMU name headers of the firmware's own;
 * docs/agent/ports.md lists what each must define. */
#ifndef CPT_SRC_PORT_H
#define CPT_SRC_PORT_H

#include <counterpoint/agent.h>

#if defined(__linux__) && __STDC_HOSTED__ && defined(CPT_LINUX)
#define CPT_ON_LINUX CPT_LINUX
#else
#define CPT_ON_LINUX 0
#endif

#if defined(__arm__) && defined(__ARM_ARCH_PROFILE)
#define CPT_ARM_PROFILE __ARM_ARCH_PROFILE
#elif defined(__ARM_ARCH_6M__)
#define CPT_ARM_PROFILE 'M'
#else
#define CPT_ARM_PROFILE 0
#endif

#if defined(CPT_PORT)
#include CPT_PORT
#elif defined(__ZEPHYR__)
#include "../ports/cpu/zephyr.h"
#elif CPT_ON_LINUX
#include "../ports/cpu/linux.h"
#elif defined(__aarch64__)
#include "../ports/cpu/aarch64.h"
#elif CPT_ARM_PROFILE == 'A' || CPT_ARM_PROFILE == 'R'
#include "../ports/cpu/aarch32.h"
#elif CPT_ARM_PROFILE == 'M'
#include "../ports/cpu/cortex_m.h"
#elif defined(__riscv)
#include "../ports/cpu/riscv.h"
#else
#error "No built-in port fits this processor: name your own header in CPT_PORT"
#endif

#if !defined(CPT_CLOCK_BITS) || CPT_CLOCK_BITS < 8 || CPT_CLOCK_BITS > 64
#error "The port must define CPT_CLOCK_BITS, from 8 to 64"
#endif

/* A port may define these. They say whether the clock may have lost time since the last query, what
 * to do in a hook that the tick handler may call, and whether cpt_port_core() can refuse a caller
 * even with one core. If core numbers repeat across clusters, it defines CPT_PORT_CLUSTER(). */
#ifndef CPT_PORT_LOST_TIME
#define CPT_PORT_LOST_TIME() false
#endif
#ifndef CPT_PORT_NOTE_HOOK
#define CPT_PORT_NOTE_HOOK(hook) ((void)0)
#endif
#ifndef CPT_PORT_REFUSES_CALLERS
#define CPT_PORT_REFUSES_CALLERS CPT_ON_LINUX
#endif

/* Bit n of a counter mask is event counter n. */
#define CPT_HW_CYCLES_BIT 0x80000000u

#define CPT_QUOTE(text) #text
/* clang-format off */
#define CPT_BACKEND_HEADER(name) CPT_QUOTE(../ports/pmu/name.h) /* NOLINT(*-macro-parentheses) */
/* clang-format on */

#if defined(CPT_PMU)
#include CPT_PMU
#elif defined(CPT_BACKEND)
#include CPT_BACKEND_HEADER(CPT_BACKEND)
#elif defined(CPT_ZEPHYR_HAS_PMU)
#include "../ports/pmu/zephyr.h"
#elif CPT_ON_LINUX
#include "../ports/pmu/linux_perf.h"
#elif defined(__aarch64__)
#include "../ports/pmu/pmuv3.h"
#elif CPT_ARM_PROFILE == 'A' || CPT_ARM_PROFILE == 'R'
#include "../ports/pmu/aarch32.h"
#elif CPT_ARM_PROFILE == 'M' && __ARM_ARCH_ISA_THUMB >= 2 /* A baseline DWT has no counters. */
#include "../ports/pmu/dwt.h"
#elif defined(__riscv)
#include "../ports/pmu/riscv_hpm.h"
#else
#include "../ports/pmu/none.h"
#endif

#if !defined(CPT_HW_CYCLE_BITS) || !defined(CPT_HW_EVENT_BITS) || !defined(CPT_HW_HAS_OVERFLOW)
#error "The back end must define CPT_HW_CYCLE_BITS, CPT_HW_EVENT_BITS and CPT_HW_HAS_OVERFLOW"
#endif

/* A back end may define these. They say whether this core has a cycle counter, what to do before
 * reading the counters, and whether the counters have missed events since the previous record.
 * CPT_HW_STORAGE defines the back end's own variables. */
#ifndef CPT_HW_HAS_CYCLES
#define CPT_HW_HAS_CYCLES() true
#endif
#ifndef CPT_HW_BEFORE_READING
#define CPT_HW_BEFORE_READING() ((void)0)
#endif
#ifndef CPT_HW_MISSED_COUNTS
#define CPT_HW_MISSED_COUNTS() false
#endif
#ifndef CPT_HW_COUNTS /* 0 keeps the code for counters out of the hooks. */
#define CPT_HW_COUNTS 1
#endif
#ifndef CPT_HW_INTERRUPTS /* 1 if cpt_hw_write() and cpt_hw_interrupt() exist, for sampling. */
#define CPT_HW_INTERRUPTS 0
#endif
#ifndef CPT_HW_STORAGE
#define CPT_HW_STORAGE
#endif

#if defined(__GNUC__)
#define CPT_ALWAYS_INLINE static inline __attribute__((always_inline))
#define CPT_UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define CPT_COMPILER_BARRIER() __asm__ volatile("" ::: "memory")
/* These access words that are shared with another core. */
#define CPT_PEEK(word) __atomic_load_n(&(word), __ATOMIC_RELAXED)
#define CPT_ACQUIRE(word) __atomic_load_n(&(word), __ATOMIC_ACQUIRE)
#define CPT_PUBLISH(word, value) __atomic_store_n(&(word), value, __ATOMIC_RELEASE)
#define CPT_OWN_CACHE_LINES __attribute__((aligned(CPT_CORES > 1 ? 64 : 8)))
#else
#define CPT_ALWAYS_INLINE static inline
#define CPT_UNLIKELY(condition) (condition)
#define CPT_OWN_CACHE_LINES
#if !defined(CPT_COMPILER_BARRIER) || !defined(CPT_PEEK) || !defined(CPT_ACQUIRE)                  \
    || !defined(CPT_PUBLISH)
#error "Define CPT_COMPILER_BARRIER, CPT_PEEK, CPT_ACQUIRE and CPT_PUBLISH for this compiler"
#endif
#endif

#endif
