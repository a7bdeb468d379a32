/* Zephyr's PMU interface, in its first version. */
#ifndef TESTS_ADAPTERS_MOCK_ZEPHYR_ARCH_PMU_H
#define TESTS_ADAPTERS_MOCK_ZEPHYR_ARCH_PMU_H

#include <stdbool.h>
#include <stdint.h>

typedef uint32_t pmu_evt_t;

typedef struct {
    uint32_t implementer;
    uint32_t idcode;
} pmu_info_t;

int pmu_init(void);
uint32_t pmu_num_counters(void);
void pmu_get_info(pmu_info_t *info);
int pmu_counter_config(uint32_t counter, pmu_evt_t event);
void pmu_counter_enable(uint32_t counter);
void pmu_counter_disable(uint32_t counter);
void pmu_counter_enable_all(void);
void pmu_counter_disable_all(void);
uint64_t pmu_counter_read(uint32_t counter);
void pmu_counter_reset(uint32_t counter);
uint64_t pmu_cycle_count(void);
void pmu_cycle_reset(void);
void pmu_start(void);
void pmu_stop(void);
bool pmu_counter_overflow(uint32_t counter);
void pmu_counter_clear_overflow(uint32_t counter);

#endif
