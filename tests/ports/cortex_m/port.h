/* Ports the agent to the model. */
#ifndef TESTS_PORTS_CORTEX_M_PORT_H
#define TESTS_PORTS_CORTEX_M_PORT_H

#include "model.h"

#define CPT_CLOCK_BITS 64
#define CPT_PPB_LOAD(address) model_load(address)
#define CPT_PPB_STORE(type, address, value) model_store(address, sizeof(type), value)

static inline uintptr_t cpt_port_lock(void)
{
    return 0;
}

static inline void cpt_port_unlock(uintptr_t interrupts)
{
    (void)interrupts;
}

static inline unsigned cpt_port_core(void)
{
    return 0;
}

static inline uint32_t cpt_port_start_clock(void)
{
    return MODEL_HZ;
}

static inline uint64_t cpt_port_clock(void)
{
    return model.time;
}

#endif
