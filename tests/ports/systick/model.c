#include "model.h"

#include "../rig.h"

struct model model;

static void pass_cycle(bool awake)
{
    ++model.time;
    model.cycles += awake && model.has_cycles && model.cycles_enabled;
    if (!(model.control & CSR_ENABLE)
        || (!(model.control & CSR_CLKSOURCE) && model.time % MODEL_DIVIDER != 0))
        return;
    if (model.current == 0) {
        model.current = model.reload;
    } else if (--model.current == 0) {
        model.control |= CSR_COUNTFLAG;
        model.pending |= (model.control & CSR_TICKINT) != 0;
    }
}

void model_run_masked(uint32_t cycles)
{
    while (cycles-- > 0)
        pass_cycle(true);
}

void model_take_tick(void)
{
    while (model.pending) {
        model.pending = false;
        model.exception = 15;
        model_run_masked(12);
        model.handler();
        model.exception = 0;
    }
}

void model_run(uint32_t cycles)
{
    for (model_take_tick(); cycles > 0; --cycles) {
        pass_cycle(true);
        model_take_tick();
    }
}

void model_sleep(uint32_t cycles)
{
    while (cycles-- > 0 && !model.pending)
        pass_cycle(false);
}

uint32_t model_load(uint32_t address)
{
    uint32_t control;

    model_run_masked(2);
    switch (address) {
    case SYST_CSR:
        control = model.control;
        model.control &= ~(uint32_t)CSR_COUNTFLAG;
        return control;
    case SYST_RVR:
        return model.reload;
    case SYST_CVR:
        return model.current;
    case 0xE000ED04: /* ICSR */
        return (uint32_t)model.pending << 26 | model.exception;
    case 0xE000ED10: /* SCR */
        return (uint32_t)model.sleepdeep << 2;
    case 0xE0001004: /* CYCCNT */
        return model.cycles;
    case 0xE000EDFC: /* DEMCR */
    case 0xE0001000: /* the DWT's control */
    case 0xE0001FB4: /* its lock */
        return 0;
    default:
        require(false, "only known registers are read");
        return 0;
    }
}

void model_store(uint32_t address, uint32_t value)
{
    model_run_masked(2);
    if (address == SYST_CSR) {
        model.control = (model.control & CSR_COUNTFLAG) | (value & 7u);
    } else if (address == SYST_RVR) {
        model.reload = value;
    } else if (address == SYST_CVR) {
        model.current = 0;
        model.control &= ~(uint32_t)CSR_COUNTFLAG;
    } else if (address == 0xE0001000) {
        model.cycles_enabled = (value & 1u) != 0;
    } else {
        require(address == 0xE000EDFC, "only known registers are written");
    }
}
