/* Ports the agent's SysTick clock to the model. */
#ifndef TESTS_PORTS_SYSTICK_PORT_H
#define TESTS_PORTS_SYSTICK_PORT_H

#include "model.h"

#define CPT_HAS_DWT_CYCLES 1
#define CPT_PPB_LOAD(address) model_load(address)
#define CPT_PPB_STORE(type, address, value) model_store(address, value)

/* The model takes interrupts only when told to. */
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

static inline uint32_t cpt_port_exception(void)
{
    return model.exception;
}

#include "agent/ports/cpu/systick.h"

#endif
