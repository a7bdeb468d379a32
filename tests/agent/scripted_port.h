/* Settings, port and counter back end for the processors of scripted_cpu.h. The clock and the event
 * counters are short, and the blocks small, so that all of them wrap often. */
#ifndef TESTS_AGENT_SCRIPTED_PORT_H
#define TESTS_AGENT_SCRIPTED_PORT_H

#include <counterpoint/events.h>

#include <stdbool.h>

#define CPT_PORT "tests/agent/scripted_port.h"
#define CPT_PMU "tests/agent/scripted_port.h"
#define CPT_CORES 4
#define CPT_MAX_EVENTS 2
#define CPT_MAX_CALLBACKS 2
#define CPT_BLOCK_BYTES 512
#define CPT_CATALOG_BYTES 512
#define CPT_SAMPLE_DEPTH 64
#define CPT_STACK_LAYOUT CPT_STACK_AAPCS
#define CPT_OUTPUT_CALLBACK 1
#define CPT_OUTPUT_STREAM 1

#define CPT_CLOCK_BITS 16
#define CPT_HW_CYCLE_BITS 32
#define CPT_HW_EVENT_BITS 16
#define CPT_HW_HAS_OVERFLOW 1
#define CPT_HW_INTERRUPTS 1

#define CPT_ORDER_STORES() scripted_halt()

#ifdef __cplusplus
extern "C" {
#endif

void scripted_halt(void);

uintptr_t cpt_port_lock(void);
void cpt_port_unlock(uintptr_t state);
unsigned cpt_port_core(void);
uint32_t cpt_port_start_clock(void);
uint64_t cpt_port_clock(void);

int cpt_hw_init(void);
bool cpt_hw_has_event(cpt_pmu_evt_t event);
void cpt_hw_identify(uint32_t *implementer, uint32_t *idcode);
bool cpt_hw_select(unsigned counter, cpt_pmu_evt_t event);
void cpt_hw_enable(uint32_t mask);
void cpt_hw_disable(uint32_t mask);
void cpt_hw_run(bool on);
uint64_t cpt_hw_cycles(void);
uint64_t cpt_hw_read(unsigned counter);
void cpt_hw_write(unsigned counter, uint32_t value);
void cpt_hw_interrupt(uint32_t mask, bool on);
void cpt_hw_reset(unsigned counter);
void cpt_hw_reset_cycles(void);
uint32_t cpt_hw_overflows(void);
void cpt_hw_clear_overflows(uint32_t mask);

#ifdef __cplusplus
}
#endif

#endif
