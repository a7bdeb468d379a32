/* Samples by the PMU's interrupt, on QEMU's "virt" machine. */
#include "boards/common/gic.h"
#include "sampled.h"

#include <counterpoint/pmu.h>

#define PERIOD 40000u
#define PMU_ISR 1u
#define PMU_INTERRUPT 23u
#define GICD_IPRIORITYR5 GIC(0x08000414u) /* interrupts 20 to 23 */
#define GICC_HPPIR GIC(0x08010018u)

#define FOLLOWER 4u
#define SAMPLING_COUNTER 5u
#define FOLLOWER_LAG 64u

/* QEMU 7.2 checks a counter one event before it overflows, and then only when something prompts a
 * check. So a spare counter, with no interrupt, is set to overflow just afterwards. */
static void have_qemu_look_again(void)
{
    const uintptr_t value = (uint32_t)cpt_pmu_counter_read(SAMPLING_COUNTER) - FOLLOWER_LAG;

#if defined(__aarch64__)
    __asm__ volatile("msr pmevcntr4_el0, %0" : : "r"(value));
#else
    __asm__ volatile("mcr p15, 0, %0, c9, c12, 5\n\tisb" : : "r"(FOLLOWER)); /* PMSELR */
    __asm__ volatile("mcr p15, 0, %0, c9, c13, 2" : : "r"(value));           /* PMXEVCNTR */
#endif
}

bool start_sampling(void)
{
    if (cpt_pmu_counter_config(FOLLOWER, CPT_EVT_INST_RETIRED) != 0
        || cpt_sampler_arm(SAMPLER, CPT_EVT_INST_RETIRED, PERIOD, CPT_BEFORE_ISR_ENTER) != 0)
        return false;
    cpt_pmu_counter_enable(FOLLOWER);
    have_qemu_look_again();
    cpt_isr_name(PMU_ISR, "PMU", 0);
    GICD_IPRIORITYR5 = 0x80000000u; /* Below the timer, so the board never acknowledges it. */
    GICD_ISENABLER0 = 1u << PMU_INTERRUPT;
    return true;
}

void on_interrupt(const uintptr_t *context)
{
    if (GICC_HPPIR != PMU_INTERRUPT) {
        __real_board_handle_interrupt();
        return;
    }
    if (cpt_sampler_rearm()) /* The interrupt is level-triggered, so this clears it. */
        take_sample(context);
    cpt_isr_enter(PMU_ISR);
    have_qemu_look_again();
    cpt_isr_exit();
}
