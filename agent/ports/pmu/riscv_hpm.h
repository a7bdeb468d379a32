/* SPDX-License-Identifier: MIT */
/* Drives RISC-V's hardware performance monitor, in machine mode. Every core counts cycles and
 * instructions. Other counters and their events depend on the vendor, and accessing an absent
 * counter may trap, so the firmware must declare them. */
#ifndef CPT_PORTS_PMU_RISCV_HPM_H
#define CPT_PORTS_PMU_RISCV_HPM_H

#include "../cpu/csr.h"

#include <counterpoint/pmu.h>

/* These give the number of counters from mhpmcounter3 up, and the width of the narrowest. */
#ifndef CPT_HPM_COUNTERS
#define CPT_HPM_COUNTERS 0
#endif
#ifndef CPT_HPM_BITS
#define CPT_HPM_BITS (CPT_HPM_COUNTERS > 0 ? 32 : 64)
#endif

/* Maps a CPT_EVT_* event to its mhpmevent value, or to 0 if the core lacks the event. */
#ifndef CPT_HPM_SELECTOR
#define CPT_HPM_SELECTOR(event) 0u
#endif

/* Cores older than version 1.11 of the privileged architecture cannot stop their counters. */
#ifndef CPT_HAS_MCOUNTINHIBIT
#define CPT_HAS_MCOUNTINHIBIT 1
#endif

#define CPT_HW_CYCLE_BITS 64
#define CPT_HW_EVENT_BITS CPT_HPM_BITS
#define CPT_HW_HAS_OVERFLOW 0

/* A register's number is also its bit in mcountinhibit. */
enum { CPT_HPM_UNASSIGNED = 0, CPT_HPM_INSTRET = 2, CPT_HPM_FIRST = 3 };
#define CPT_HPM_CYCLE_INHIBIT 1u
#define CPT_HPM_EACH(X) X(3) X(4) X(5) X(6) X(7) X(8) X(9) X(10)
#define CPT_HPM_USED (CPT_HPM_COUNTERS < 8 ? CPT_HPM_COUNTERS : 8)

/* A counter is assigned a register when its event is chosen, so any counter can be minstret. */
struct cpt_hpm {
    uint8_t registers[CPT_PMU_MAX_COUNTERS];
    uint32_t enabled;
    bool running;
};

extern struct cpt_hpm cpt_hpms[CPT_CORES];
#define CPT_HW_STORAGE struct cpt_hpm cpt_hpms[CPT_CORES];

static inline struct cpt_hpm *cpt_this_hpm(void)
{
    return &cpt_hpms[CPT_CORES > 1 ? cpt_port_core() : 0];
}

static inline void cpt_hpm_let_count(uintptr_t bits, bool counts)
{
    if (CPT_HAS_MCOUNTINHIBIT && counts)
        __asm__ volatile("csrc mcountinhibit, %0" : : "r"(bits));
    if (CPT_HAS_MCOUNTINHIBIT && !counts)
        __asm__ volatile("csrs mcountinhibit, %0" : : "r"(bits));
}

/* There is no switch for all counters, so each counter's inhibit bit also reflects `running`. */
static inline void cpt_hpm_apply(const struct cpt_hpm *hpm)
{
    const uint32_t counting = hpm->running ? hpm->enabled : 0;

    cpt_hpm_let_count(CPT_HPM_CYCLE_INHIBIT, (counting & CPT_HW_CYCLES_BIT) != 0);
    for (unsigned counter = 0; counter < CPT_PMU_MAX_COUNTERS; ++counter) {
        if (hpm->registers[counter] != CPT_HPM_UNASSIGNED)
            cpt_hpm_let_count(1u << hpm->registers[counter], (counting >> counter) & 1u);
    }
}

static inline bool cpt_hpm_is_free(const struct cpt_hpm *hpm, unsigned number, unsigned for_counter)
{
    for (unsigned counter = 0; counter < CPT_PMU_MAX_COUNTERS; ++counter) {
        if (counter != for_counter && hpm->registers[counter] == number)
            return false;
    }
    return true;
}

static inline uintptr_t cpt_hpm_swap_selector(unsigned number, uintptr_t selector)
{
#define CPT_HPM_SWAP(n)                                                                            \
    if (number == (n))                                                                             \
        __asm__ volatile("csrrw %0, mhpmevent" #n ", %0" : "+r"(selector));
    CPT_HPM_EACH(CPT_HPM_SWAP)
#undef CPT_HPM_SWAP
    return selector;
}

/* Returns false if the register rejects the selector, which it shows by not retaining it. */
static inline bool cpt_hpm_program(unsigned number, uintptr_t selector)
{
    const uintptr_t earlier = cpt_hpm_swap_selector(number, selector);
    const bool kept = cpt_hpm_swap_selector(number, 0) == selector;

    cpt_hpm_swap_selector(number, kept ? selector : earlier);
    return kept;
}

static inline uintptr_t cpt_hpm_selector(cpt_pmu_evt_t event)
{
    if (event & CPT_EVT_RAW_BIT)
        return event & ~CPT_EVT_RAW_BIT;
    return CPT_HPM_SELECTOR(event);
}

static inline int cpt_hw_init(void)
{
    return 1 + CPT_HPM_USED;
}

static inline bool cpt_hw_has_event(cpt_pmu_evt_t event)
{
    return event == CPT_EVT_INST_RETIRED || (CPT_HPM_USED > 0 && cpt_hpm_selector(event) != 0);
}

static inline void cpt_hw_identify(uint32_t *implementer, uint32_t *idcode)
{
    uintptr_t vendor;
    uintptr_t architecture;

    CPT_CSR_READ(mvendorid, vendor);
    CPT_CSR_READ(marchid, architecture);
    *implementer = (uint32_t)vendor;
    *idcode = (uint32_t)architecture;
}

static inline unsigned cpt_hpm_take_register(const struct cpt_hpm *hpm, unsigned counter,
                                             cpt_pmu_evt_t event)
{
    const uintptr_t selector = cpt_hpm_selector(event);

    if (event == CPT_EVT_INST_RETIRED && cpt_hpm_is_free(hpm, CPT_HPM_INSTRET, counter))
        return CPT_HPM_INSTRET;
    for (unsigned number = CPT_HPM_FIRST; number < CPT_HPM_FIRST + CPT_HPM_USED; ++number) {
        if (selector != 0 && cpt_hpm_is_free(hpm, number, counter)
            && cpt_hpm_program(number, selector))
            return number;
    }
    return CPT_HPM_UNASSIGNED;
}

static inline bool cpt_hw_select(unsigned counter, cpt_pmu_evt_t event)
{
    struct cpt_hpm *const hpm = cpt_this_hpm();
    const unsigned number = cpt_hpm_take_register(hpm, counter, event);

    if (number == CPT_HPM_UNASSIGNED)
        return false;
    if (number != hpm->registers[counter])
        cpt_hpm_swap_selector(hpm->registers[counter], 0);
    hpm->registers[counter] = (uint8_t)number;
    cpt_hpm_apply(hpm);
    return true;
}

static inline void cpt_hpm_change_enabled(uint32_t off, uint32_t on)
{
    const uintptr_t interrupts = cpt_port_lock();
    struct cpt_hpm *const hpm = cpt_this_hpm();

    hpm->enabled = (hpm->enabled & ~off) | on;
    cpt_hpm_apply(hpm);
    cpt_port_unlock(interrupts);
}

static inline void cpt_hw_enable(uint32_t mask)
{
    cpt_hpm_change_enabled(0, mask);
}

static inline void cpt_hw_disable(uint32_t mask)
{
    cpt_hpm_change_enabled(mask, 0);
}

static inline void cpt_hw_run(bool on)
{
    cpt_this_hpm()->running = on;
    cpt_hpm_change_enabled(0, 0);
}

static inline uint64_t cpt_hw_cycles(void)
{
    uint64_t value;
    CPT_CSR_READ_COUNTER(mcycle, value);
    return value;
}

static inline uint64_t cpt_hw_read(unsigned counter)
{
    const unsigned number = cpt_this_hpm()->registers[counter];
    uint64_t value = 0;

    if (number == CPT_HPM_INSTRET)
        CPT_CSR_READ_COUNTER(minstret, value);
#define CPT_HPM_READ(n)                                                                            \
    else if ((n) < CPT_HPM_FIRST + CPT_HPM_USED && number == (n))                                  \
        CPT_CSR_READ_COUNTER(mhpmcounter##n, value);
    CPT_HPM_EACH(CPT_HPM_READ)
#undef CPT_HPM_READ
    return value;
}

static inline void cpt_hw_reset(unsigned counter)
{
    const unsigned number = cpt_this_hpm()->registers[counter];

    if (number == CPT_HPM_INSTRET)
        CPT_CSR_ZERO_COUNTER(minstret);
#define CPT_HPM_ZERO(n)                                                                            \
    if (number == (n))                                                                             \
        CPT_CSR_ZERO_COUNTER(mhpmcounter##n);
    CPT_HPM_EACH(CPT_HPM_ZERO)
#undef CPT_HPM_ZERO
}

static inline void cpt_hw_reset_cycles(void)
{
    CPT_CSR_ZERO_COUNTER(mcycle);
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
