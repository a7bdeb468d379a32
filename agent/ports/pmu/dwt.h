/* SPDX-License-Identifier: MIT */
/* Drives a Cortex-M's Data Watchpoint and Trace unit, which has a 32-bit cycle counter, five 8-bit
 * counters with one fixed event each, and no overflow flags.
 *
 * A started register is never stopped or written: other code may use CYCCNT as a clock, and
 * starting any other register clears it. Stopping and resetting are emulated with a bias. */
#ifndef CPT_PORTS_PMU_DWT_H
#define CPT_PORTS_PMU_DWT_H

#include "../common/cortex_m_trace.h"

#include <counterpoint/config.h>
#include <counterpoint/events.h>

#include <stdbool.h>

#define CPT_HW_CYCLE_BITS 32
#define CPT_HW_EVENT_BITS 8
#define CPT_HW_HAS_OVERFLOW 0

#define CPT_DWT_EVENTS 5u
/* CPICNT, EXCCNT, SLEEPCNT, LSUCNT and FOLDCNT follow CYCCNT, in the order of CPT_EVT_DWT_*. */
#define CPT_DWT_COUNT_REGISTER(number) (CPT_TRACE_DWT_CTRL + 4u + 4u * (number))
#define CPT_DWT_EVENT_ENABLE(event) (0x00020000u << ((event)-CPT_EVT_DWT_CPI))
#define CPT_DWT_NO_EVENTS 0x01000000u /* NOPRFCNT */
#define CPT_DWT_NO_CYCLES 0x02000000u /* NOCYCCNT */

/* Slot 0 is the cycle counter, and slot n + 1 event counter n. Masks have a bit for each slot. */
struct cpt_dwt {
    uint32_t bias[1 + CPT_DWT_EVENTS];
    uint8_t source[1 + CPT_DWT_EVENTS]; /* The number of each slot's register. */
    uint8_t selected;
    uint8_t enabled;
    uint8_t counting;
    bool running;
};

extern struct cpt_dwt cpt_dwts[CPT_CORES];
#define CPT_HW_STORAGE struct cpt_dwt cpt_dwts[CPT_CORES];
#define CPT_HW_HAS_CYCLES() ((cpt_dwt()->selected & 1u) != 0)

static inline struct cpt_dwt *cpt_dwt(void)
{
    return &cpt_dwts[CPT_CORES > 1 ? cpt_port_core() : 0];
}

/* An absent unit reads as zero, which claims every feature, so the enable bit is read back. */
static inline bool cpt_dwt_start(uint32_t enable, uint32_t absent)
{
    const uint32_t control = cpt_ppb_load(CPT_TRACE_DWT_CTRL);

    if (control & absent)
        return false;
    cpt_ppb_store(CPT_TRACE_DWT_CTRL, control | enable);
    return (cpt_ppb_load(CPT_TRACE_DWT_CTRL) & enable) != 0;
}

static inline uint32_t cpt_dwt_value(const struct cpt_dwt *dwt, unsigned slot)
{
    if ((dwt->counting >> slot & 1u) == 0)
        return dwt->bias[slot];
    return dwt->bias[slot] + cpt_ppb_load(CPT_DWT_COUNT_REGISTER(slot ? dwt->source[slot] : 0u));
}

/* Updates `counting`, and adjusts the biases so that no counter's value jumps. */
static inline void cpt_dwt_apply(struct cpt_dwt *dwt)
{
    const uintptr_t interrupts = cpt_port_lock();
    const unsigned counting = dwt->running ? dwt->selected & dwt->enabled : 0u;

    for (unsigned slot = 0; slot <= CPT_DWT_EVENTS; ++slot) {
        if ((counting ^ dwt->counting) >> slot & 1u) {
            const uint32_t now = cpt_ppb_load(CPT_DWT_COUNT_REGISTER(dwt->source[slot]));
            dwt->bias[slot] += counting >> slot & 1u ? 0u - now : now;
        }
    }
    dwt->counting = (uint8_t)counting;
    cpt_port_unlock(interrupts);
}

static inline uint8_t cpt_dwt_slots(uint32_t mask)
{
    return (uint8_t)(mask << 1 | mask >> 31);
}

static inline bool cpt_dwt_has_events(void)
{
    const uintptr_t interrupts = cpt_port_lock();
    const uint32_t demcr = cpt_enable_trace();
    const uint32_t control = cpt_ppb_load(CPT_TRACE_DWT_CTRL);
    const bool present = cpt_dwt_start(CPT_DWT_EVENT_ENABLE(CPT_EVT_DWT_CPI), CPT_DWT_NO_EVENTS);

    cpt_ppb_store(CPT_TRACE_DWT_CTRL, control);
    cpt_ppb_store(CPT_TRACE_DEMCR, demcr);
    cpt_port_unlock(interrupts);
    return present;
}

static inline int cpt_hw_init(void)
{
    cpt_enable_trace();
    cpt_dwt()->selected = cpt_dwt_start(CPT_TRACE_DWT_CYCCNTENA, CPT_DWT_NO_CYCLES);
    if (cpt_dwt_has_events())
        return CPT_DWT_EVENTS;
    return CPT_HW_HAS_CYCLES() ? 0 : -1;
}

static inline bool cpt_hw_has_event(cpt_pmu_evt_t event)
{
    return event - CPT_EVT_DWT_CPI < CPT_DWT_EVENTS && cpt_dwt_has_events();
}

static inline void cpt_hw_identify(uint32_t *implementer, uint32_t *idcode)
{
    cpt_read_cpuid(implementer, idcode);
}

static inline bool cpt_hw_select(unsigned counter, cpt_pmu_evt_t event)
{
    struct cpt_dwt *const dwt = cpt_dwt();

    if (event - CPT_EVT_DWT_CPI >= CPT_DWT_EVENTS
        || !cpt_dwt_start(CPT_DWT_EVENT_ENABLE(event), CPT_DWT_NO_EVENTS))
        return false;
    dwt->selected &= (uint8_t)~cpt_dwt_slots(1u << counter);
    cpt_dwt_apply(dwt);
    dwt->source[counter + 1] = (uint8_t)(1 + event - CPT_EVT_DWT_CPI);
    dwt->selected |= cpt_dwt_slots(1u << counter);
    cpt_dwt_apply(dwt);
    return true;
}

static inline void cpt_hw_enable(uint32_t mask)
{
    cpt_dwt()->enabled |= cpt_dwt_slots(mask);
    cpt_dwt_apply(cpt_dwt());
}

static inline void cpt_hw_disable(uint32_t mask)
{
    cpt_dwt()->enabled &= (uint8_t)~cpt_dwt_slots(mask);
    cpt_dwt_apply(cpt_dwt());
}

static inline void cpt_hw_run(bool on)
{
    cpt_dwt()->running = on;
    cpt_dwt_apply(cpt_dwt());
}

static inline uint64_t cpt_hw_cycles(void)
{
    return cpt_dwt_value(cpt_dwt(), 0);
}

static inline uint64_t cpt_hw_read(unsigned counter)
{
    return counter < CPT_DWT_EVENTS ? cpt_dwt_value(cpt_dwt(), counter + 1) & 0xFFu : 0;
}

static inline void cpt_hw_reset(unsigned counter)
{
    cpt_dwt()->bias[counter + 1] -= cpt_dwt_value(cpt_dwt(), counter + 1);
}

static inline void cpt_hw_reset_cycles(void)
{
    cpt_dwt()->bias[0] -= cpt_dwt_value(cpt_dwt(), 0);
}

static inline uint32_t cpt_hw_overflows(void)
{
    return 0;
}

static inline void cpt_hw_clear_overflows(uint32_t mask)
{
    (void)mask;
}

#endif
