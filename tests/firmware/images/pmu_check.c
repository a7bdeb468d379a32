/* Uses the PMU interface on QEMU's counters, and writes what it sees as lines of "name number". */
#include "app/known_loop.h"
#include "boards/board.h"

#include <counterpoint/agent.h>
#include <counterpoint/pmu.h>

static char text[1024];
static size_t text_bytes;

/* Writes the value in hexadecimal, which needs no division. Errors are given without their sign. */
static void report(const char *name, uint64_t value)
{
    while (*name != '\0')
        text[text_bytes++] = *name++;
    text[text_bytes++] = ' ';
    for (unsigned digit = 0; digit < 16; ++digit, value <<= 4)
        text[text_bytes++] = "0123456789abcdef"[value >> 60];
    text[text_bytes++] = '\n';
}

static void report_error(const char *name, int result)
{
    report(name, (unsigned)-result);
}

static uint64_t gain_over_loop(uint32_t counter)
{
    cpt_pmu_counter_read(counter); /* QEMU 7.2 misreads a stopped RISC-V counter at first. */
    const uint64_t before = cpt_pmu_counter_read(counter);
    known_loop();
    return cpt_pmu_counter_read(counter) - before;
}

static void check_setting_up(void)
{
    report("counters_before_init", cpt_pmu_num_counters());
    report_error("init", cpt_pmu_init());
    report("counters", cpt_pmu_num_counters());
    report_error("config", cpt_pmu_counter_config(1, CPT_EVT_INST_RETIRED));
    report_error("config_out_of_range",
                 cpt_pmu_counter_config(cpt_pmu_num_counters(), CPT_EVT_INST_RETIRED));
    report_error("config_foreign_event", cpt_pmu_counter_config(0, CPT_EVT_DWT_LSU));
    report_error("config_loads", cpt_pmu_counter_config(0, CPT_EVT_LD_RETIRED));
    report_error("config_tlb", cpt_pmu_counter_config(0, CPT_EVT_L1D_TLB_REFILL));
}

static void check_counting(void)
{
    cpt_pmu_counter_enable_all();
    report("before_start", gain_over_loop(1));
    cpt_pmu_start();
    report("running", gain_over_loop(1));
    cpt_pmu_counter_reset(1);
    report("after_reset", cpt_pmu_counter_read(1));
    cpt_pmu_cycle_reset();
    known_loop();
    report("cycles", cpt_pmu_cycle_count());
    cpt_pmu_counter_disable(1);
    report("disabled", gain_over_loop(1));
    cpt_pmu_counter_enable(1);
    cpt_pmu_stop();
    report("stopped", gain_over_loop(1));
    cpt_pmu_start();
}

#ifdef __riscv
/* Counter 0 counts TLB refills, and each of these pages takes one. */
static void check_processor(void)
{
    static volatile uint8_t pages[20][4096];
    uint64_t refills[2];

    for (unsigned pass = 0; pass < 2; ++pass) {
        __asm__ volatile("sfence.vma" : : : "memory");
        cpt_pmu_counter_reset(0);
        for (unsigned page = 1; page <= 10 * pass; ++page)
            (void)pages[page][0];
        refills[pass] = cpt_pmu_counter_read(0);
    }
    report("refills_for_ten_pages", refills[1] - refills[0]);
}
#else
/* Puts counter 1 just short of its wrap. */
static void check_processor(void)
{
    const uintptr_t nearly_full = 0xFFFFFF00u;

    report("overflow_before", cpt_pmu_counter_overflow(1));
#ifdef __aarch64__
    __asm__ volatile("msr pmevcntr1_el0, %0" : : "r"(nearly_full));
#else
    __asm__ volatile("mcr p15, 0, %0, c9, c12, 5\n\tmcr p15, 0, %1, c9, c13, 2"
                     :
                     : "r"(1), "r"(nearly_full));
#endif
    gain_over_loop(1); /* QEMU sets the flag when the counter is read. */
    report("overflow_after", cpt_pmu_counter_overflow(1));
    cpt_pmu_counter_clear_overflow(1);
    report("overflow_cleared", cpt_pmu_counter_overflow(1));
}
#endif

int main(void)
{
    check_setting_up();
    check_counting();
    check_processor();
    return board_write_host_file("pmu.txt", text, text_bytes) ? 0 : 1;
}
