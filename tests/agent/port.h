/* One core with a clock and a cycle counter of 32 bits, and no event counters. */
#ifndef TESTS_AGENT_PORT_H
#define TESTS_AGENT_PORT_H

#include <counterpoint/agent.h>

#define CPT_CLOCK_BITS 32
#define CPT_HW_CYCLE_BITS 32
#define CPT_HW_EVENT_BITS 32
#define CPT_HW_HAS_OVERFLOW 1

struct test_registers {
    uint32_t clock;
    uint32_t cycles;
    uint32_t overflows;
};

extern struct test_registers test_cpu;

static inline uintptr_t cpt_port_lock(void)
{
    return 0;
}
static inline void cpt_port_unlock(uintptr_t state)
{
    (void)state;
}
static inline unsigned cpt_port_core(void)
{
    return 0;
}
static inline uint32_t cpt_port_start_clock(void)
{
    return 1000000;
}
static inline uint64_t cpt_port_clock(void)
{
    return test_cpu.clock;
}
static inline int cpt_hw_init(void)
{
    return 0;
}
static inline bool cpt_hw_select(unsigned counter, cpt_pmu_evt_t event)
{
    (void)counter;
    (void)event;
    return false;
}
static inline void cpt_hw_enable(uint32_t mask)
{
    (void)mask;
}
static inline void cpt_hw_disable(uint32_t mask)
{
    (void)mask;
}
static inline void cpt_hw_identify(uint32_t *implementer, uint32_t *idcode)
{
    *implementer = *idcode = 0;
}
static inline bool cpt_hw_has_event(cpt_pmu_evt_t event)
{
    return event == CPT_EVT_CPU_CYCLES;
}
static inline void cpt_hw_reset(unsigned counter)
{
    (void)counter;
}
static inline void cpt_hw_reset_cycles(void)
{
    test_cpu.cycles = 0;
}
static inline void cpt_hw_run(bool on)
{
    (void)on;
}
static inline uint64_t cpt_hw_cycles(void)
{
    return test_cpu.cycles;
}
static inline uint64_t cpt_hw_read(unsigned counter)
{
    (void)counter;
    return 0;
}
static inline uint32_t cpt_hw_overflows(void)
{
    return test_cpu.overflows;
}
static inline void cpt_hw_clear_overflows(uint32_t mask)
{
    test_cpu.overflows &= ~mask;
}

#endif
