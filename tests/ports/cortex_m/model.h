/* Models the registers of a Cortex-M's DWT, PMU and ITM. An access to any other address fails the
 * rig. The model shares no constant with the agent. */
#ifndef TESTS_PORTS_CORTEX_M_MODEL_H
#define TESTS_PORTS_CORTEX_M_MODEL_H

#include <stdbool.h>
#include <stdint.h>

#define MODEL_HZ 100000000u
#define MODEL_PMU_REGISTERS 8u

enum model_dwt_counter { MODEL_CPI, MODEL_EXC, MODEL_SLEEP, MODEL_LSU, MODEL_FOLD };

struct model {
    uint64_t time; /* In cycles. */
    uint32_t cpuid;
    uint32_t clidr;
    uint32_t demcr;
    uint32_t cycles;
    bool reads_as_zero; /* All three units read as zero, as on QEMU. */

    struct {
        bool locked;
        bool no_cycles;
        bool no_events;
        uint32_t control;
        uint8_t counts[5];
    } dwt;

    struct {
        uint32_t control;
        uint32_t enabled;
        uint32_t overflows;
        uint16_t events[MODEL_PMU_REGISTERS];
        uint16_t counts[MODEL_PMU_REGISTERS];
        void (*after_count_is_read)(void);
    } pmu;

    struct {
        uint32_t control;
        uint32_t enabled_ports;
        uint32_t polls_a_packet; /* How long the FIFO stays full after a store. */
        uint32_t polls_left;
        uint32_t packets_until_jam; /* 0 for never */
        bool jammed;
        uint64_t polls;
        void (*packet)(unsigned port, uint32_t payload, unsigned bytes);
    } itm;
};

extern struct model model;

uint32_t model_load(uint32_t address);
void model_store(uint32_t address, unsigned bytes, uint32_t value);

/* These simulate the program's work. */
void model_run(uint64_t cycles);
void model_dwt_events(enum model_dwt_counter counter, uint32_t count);
void model_pmu_events(uint16_t event, uint64_t count);

#endif
