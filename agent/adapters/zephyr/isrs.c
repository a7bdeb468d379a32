/* SPDX-License-Identifier: MIT */
/* Implements CONFIG_TRACING_USER's hooks for ISRs, which are not told which ISR runs. */
#include "../../src/state.h"
#include "adapter.h"

#if defined(CONFIG_CPU_CORTEX_M)
#include <cmsis_core.h>
#elif defined(CONFIG_RISCV)
#include <zephyr/arch/riscv/csr.h>
#endif

#if CPT_ENABLED

static unsigned depths[CPT_CORES];

#ifdef CONFIG_COUNTERPOINT_GIC_IDS
/* A GIC names an interrupt only when it is acknowledged, which comes right after the hook. The
 * linker sends that call here. */
#define GIC_ID_MASK (CONFIG_GIC_VER >= 3 ? 0xFFFFFFu : 0x3FFu)

static bool is_entering[CPT_CORES];

unsigned __real_arm_gic_get_active(void);

unsigned __wrap_arm_gic_get_active(void)
{
    const unsigned active = __real_arm_gic_get_active();

    if (is_entering[_current_cpu->id]) {
        is_entering[_current_cpu->id] = false;
        cpt_isr_enter(active & GIC_ID_MASK);
    }
    return active;
}
#endif

static void enter(unsigned cpu)
{
    ++depths[cpu];
#if defined(CONFIG_CPU_CORTEX_M)
    cpt_isr_enter(__get_IPSR());
#elif defined(CONFIG_RISCV)
    cpt_isr_enter(csr_read(mcause) & CONFIG_RISCV_MCAUSE_EXCEPTION_MASK);
#elif defined(CONFIG_COUNTERPOINT_GIC_IDS)
    is_entering[cpu] = true;
#else
    cpt_isr_enter(depths[cpu]); /* Nested ISRs need distinct ids. */
#endif
}

void sys_trace_isr_enter_user(void)
{
    const unsigned key = arch_irq_lock();

    if (!cpt_zephyr_in_zero_latency_irq())
        enter(_current_cpu->id);
    arch_irq_unlock(key);
}

void sys_trace_isr_exit_user(void)
{
    const unsigned key = arch_irq_lock();
    unsigned *const depth = &depths[_current_cpu->id];

    if (*depth > 0 && !cpt_zephyr_in_zero_latency_irq()) {
        --*depth;
        cpt_isr_exit();
    }
    arch_irq_unlock(key);
}

#endif
