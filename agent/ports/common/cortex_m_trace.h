/* SPDX-License-Identifier: MIT */
/* Defines what the DWT, the PMU and the ITM of a Cortex-M have in common. */
#ifndef CPT_PORTS_COMMON_CORTEX_M_TRACE_H
#define CPT_PORTS_COMMON_CORTEX_M_TRACE_H

#include <stdint.h>

/* Tests put a model of the hardware here. */
#ifndef CPT_PPB_LOAD
#define CPT_PPB_LOAD(address) (*(volatile uint32_t *)(uintptr_t)(address))
/* NOLINTNEXTLINE(bugprone-macro-parentheses): a type cannot be put in parentheses */
#define CPT_PPB_STORE(type, address, value) (*(volatile type *)(uintptr_t)(address) = (value))
#endif

#define CPT_TRACE_CPUID 0xE000ED00u
#define CPT_TRACE_DEMCR 0xE000EDFCu
#define CPT_TRACE_ENABLE 0x01000000u /* TRCENA */

#define CPT_TRACE_DWT_CTRL 0xE0001000u
#define CPT_TRACE_DWT_CYCCNT 0xE0001004u
#define CPT_TRACE_DWT_CYCCNTENA 0x00000001u
#define CPT_TRACE_DWT_LOCK_ACCESS 0xE0001FB0u
#define CPT_TRACE_DWT_LOCK_STATUS 0xE0001FB4u
#define CPT_TRACE_LOCKED 0x3u /* A lock is implemented and is locked. */
#define CPT_TRACE_KEY 0xC5ACCE55u

static inline uint32_t cpt_ppb_load(uint32_t address)
{
    return CPT_PPB_LOAD(address);
}

static inline void cpt_ppb_store(uint32_t address, uint32_t value)
{
    CPT_PPB_STORE(uint32_t, address, value);
}

static inline void cpt_read_cpuid(uint32_t *implementer, uint32_t *part)
{
    const uint32_t cpuid = cpt_ppb_load(CPT_TRACE_CPUID);

    *implementer = cpuid >> 24;
    *part = cpuid >> 4 & 0xFFFu;
}

/* Enables tracing, which otherwise only a debugger does. Returns the previous DEMCR. */
static inline uint32_t cpt_enable_trace(void)
{
    const uint32_t demcr = cpt_ppb_load(CPT_TRACE_DEMCR);

    cpt_ppb_store(CPT_TRACE_DEMCR, demcr | CPT_TRACE_ENABLE);
    /* The Cortex-M7 ignores stores to its DWT until it is unlocked. */
    if ((cpt_ppb_load(CPT_TRACE_DWT_LOCK_STATUS) & CPT_TRACE_LOCKED) == CPT_TRACE_LOCKED)
        cpt_ppb_store(CPT_TRACE_DWT_LOCK_ACCESS, CPT_TRACE_KEY);
    return demcr;
}

#endif
