/* SPDX-License-Identifier: MIT */
/* Implements the PMU interface on the back end that is built in. */
#include "state.h"

#include <counterpoint/pmu.h>

#if CPT_PMU_ENABLED

CPT_HW_STORAGE

enum probe { UNPROBED, ABSENT, PRESENT };

/* This state is kept outside cpt_agent, because it must survive cpt_init(). */
static struct {
    uint8_t probe;
    uint8_t counters;
} pmus[CPT_CORES];

static bool present(void)
{
    return cpt_this_core_index() < CPT_CORES && pmus[cpt_this_core_index()].probe == PRESENT;
}

static uint32_t all_counters(void)
{
    return present() ? CPT_HW_CYCLES_BIT | ((1u << cpt_pmu_num_counters()) - 1u) : 0;
}

static uint32_t mask_of(uint32_t counter)
{
    return counter < cpt_pmu_num_counters() ? 1u << counter : 0;
}

/* Returns a mask of the counters that the recorder owns. The PMU must be present. */
static uint32_t recorded(void)
{
#if CPT_ENABLED
    return cpt_agent.cores[cpt_this_core_index()].recorded;
#else
    return 0;
#endif
}

static uint32_t unrecorded(uint32_t mask)
{
    return mask != 0 ? mask & ~recorded() : 0;
}

int cpt_pmu_init(void)
{
    const unsigned cpu = cpt_this_core_index();

    if (cpu < CPT_CORES && pmus[cpu].probe == UNPROBED) {
        const int counters = cpt_hw_init();
        pmus[cpu].counters =
            (uint8_t)(counters < CPT_PMU_MAX_COUNTERS ? counters : CPT_PMU_MAX_COUNTERS);
        pmus[cpu].probe = counters < 0 ? ABSENT : PRESENT;
    }
    return present() ? 0 : -CPT_ENOTSUP;
}

uint32_t cpt_pmu_num_counters(void)
{
    return present() ? pmus[cpt_this_core_index()].counters : 0;
}

void cpt_pmu_get_info(cpt_pmu_info_t *info)
{
    info->implementer = info->idcode = 0;
    if (present())
        cpt_hw_identify(&info->implementer, &info->idcode);
}

int cpt_pmu_counter_config(uint32_t counter, cpt_pmu_evt_t event)
{
    uintptr_t interrupts;
    bool selected;

    if (!present())
        return -CPT_ENOTSUP;
    if (mask_of(counter) == 0)
        return -CPT_EINVAL;
    if (unrecorded(mask_of(counter)) == 0)
        return -CPT_EBUSY;

    interrupts = cpt_port_lock(); /* Some PMUs share one selector register among all counters. */
    selected = cpt_hw_select(counter, event);
    cpt_port_unlock(interrupts);
    return selected ? 0 : -CPT_ENOTSUP;
}

static void enable(uint32_t mask)
{
    if (mask != 0)
        cpt_hw_enable(mask);
}

static void disable(uint32_t mask)
{
    if (unrecorded(mask) != 0)
        cpt_hw_disable(unrecorded(mask));
}

void cpt_pmu_counter_enable(uint32_t counter)
{
    enable(mask_of(counter));
}

void cpt_pmu_counter_disable(uint32_t counter)
{
    disable(mask_of(counter));
}

void cpt_pmu_counter_enable_all(void)
{
    enable(all_counters());
}

void cpt_pmu_counter_disable_all(void)
{
    disable(all_counters());
}

static uint64_t read_counter(uint32_t counter, bool cycles)
{
    const uintptr_t interrupts = cpt_port_lock();
    uint64_t value;

    CPT_HW_BEFORE_READING();
    value = cycles ? cpt_hw_cycles() : cpt_hw_read(counter);
    cpt_port_unlock(interrupts);
    return value;
}

uint64_t cpt_pmu_counter_read(uint32_t counter)
{
    return mask_of(counter) != 0 ? read_counter(counter, false) : 0;
}

uint64_t cpt_pmu_cycle_count(void)
{
    return present() && CPT_HW_HAS_CYCLES() ? read_counter(0, true) : 0;
}

void cpt_pmu_counter_reset(uint32_t counter)
{
    const uintptr_t interrupts = cpt_port_lock();

    if (unrecorded(mask_of(counter)) != 0)
        cpt_hw_reset(counter);
    cpt_port_unlock(interrupts);
}

void cpt_pmu_counter_reset_all(void)
{
    for (uint32_t counter = 0; counter < cpt_pmu_num_counters(); ++counter)
        cpt_pmu_counter_reset(counter);
}

void cpt_pmu_cycle_reset(void)
{
    if (unrecorded(all_counters() & CPT_HW_CYCLES_BIT) != 0)
        cpt_hw_reset_cycles();
}

void cpt_pmu_start(void)
{
    if (present())
        cpt_hw_run(true);
}

void cpt_pmu_stop(void)
{
    if (present() && recorded() == 0)
        cpt_hw_run(false);
}

bool cpt_pmu_counter_overflow(uint32_t counter)
{
    return mask_of(counter) != 0 && (cpt_hw_overflows() & mask_of(counter)) != 0;
}

void cpt_pmu_counter_clear_overflow(uint32_t counter)
{
    if (unrecorded(mask_of(counter)) != 0)
        cpt_hw_clear_overflows(mask_of(counter));
}

#endif
