#include "model.h"

#include "../rig.h"

#define BIT(n) (UINT32_C(1) << (n))

enum { ITM = 0x0, DWT = 0x1, PMU = 0x3, SCS = 0xE }; /* Each unit's page, from 0xE0000000. */
enum { TRCENA = 24, NOPRFCNT = 24, NOCYCCNT = 25, CPIEVTENA = 17, CHAIN = 0x1E, CYCLES = 31 };

struct model model = {.cpuid = 0x411FD221, .clidr = 3}; /* a Cortex-M55 with both caches */

static bool tracing(void)
{
    return (model.demcr & BIT(TRCENA)) != 0 && !model.reads_as_zero;
}

static bool pmu_counts(unsigned index)
{
    return tracing() && (model.pmu.control & 1) != 0 && (model.pmu.enabled & BIT(index)) != 0;
}

void model_run(uint64_t cycles)
{
    model.time += cycles;
    if (pmu_counts(CYCLES) && model.cycles + cycles > UINT32_MAX)
        model.pmu.overflows |= BIT(CYCLES);
    if (pmu_counts(CYCLES) || (tracing() && (model.dwt.control & 1) != 0))
        model.cycles += (uint32_t)cycles;
}

void model_dwt_events(enum model_dwt_counter counter, uint32_t count)
{
    if (tracing() && (model.dwt.control & BIT(CPIEVTENA + counter)) != 0)
        model.dwt.counts[counter] += (uint8_t)count;
}

/* Returns how often the register wrapped. */
static uint64_t pmu_add(unsigned index, uint16_t event, uint64_t count)
{
    const uint64_t sum = model.pmu.counts[index] + count;

    if (!pmu_counts(index) || model.pmu.events[index] != event)
        return 0;
    model.pmu.counts[index] = (uint16_t)sum;
    model.pmu.overflows |= sum > UINT16_MAX ? BIT(index) : 0;
    return sum >> 16;
}

void model_pmu_events(uint16_t event, uint64_t count)
{
    for (unsigned index = 0; index < MODEL_PMU_REGISTERS; ++index) {
        const uint64_t wraps = pmu_add(index, event, count);
        if (index % 2 == 0)
            pmu_add(index + 1, CHAIN, wraps);
    }
}

static uint32_t unknown_register(void)
{
    require(false, "only known registers are used");
    return 0;
}

static uint32_t dwt_load(uint32_t offset)
{
    if (offset == 0x000)
        return 4u << 28 | (model.dwt.no_cycles ? BIT(NOCYCCNT) : 0)
            | (model.dwt.no_events ? BIT(NOPRFCNT) : 0) | model.dwt.control;
    if (offset == 0x004)
        return model.cycles;
    if (offset <= 0x018)
        return model.dwt.counts[(offset - 0x008) / 4];
    if (offset == 0xFB4)
        return model.dwt.locked ? 3 : 0;
    return unknown_register();
}

static void dwt_store(uint32_t offset, uint32_t value)
{
    const uint32_t writable =
        (model.dwt.no_cycles ? 0 : 1u) | (model.dwt.no_events ? 0 : 0x3E0000u);

    if (offset == 0xFB0) {
        model.dwt.locked = value != 0xC5ACCE55;
    } else if (offset != 0x000) {
        unknown_register();
    } else if (!model.dwt.locked) {
        for (unsigned counter = MODEL_CPI; counter <= MODEL_FOLD; ++counter) {
            if (value & ~model.dwt.control & BIT(CPIEVTENA + counter))
                model.dwt.counts[counter] = 0;
        }
        model.dwt.control = value & writable;
    }
}

static uint32_t pmu_load(uint32_t offset)
{
    if (offset < 4 * MODEL_PMU_REGISTERS) {
        const uint32_t count = model.pmu.counts[offset / 4];
        if (model.pmu.after_count_is_read)
            model.pmu.after_count_is_read();
        return count;
    }
    switch (offset) {
    case 0x07C:
        return model.cycles;
    case 0xC80:
        return model.pmu.overflows;
    case 0xE00:
        return BIT(14) | 15u << 8 | MODEL_PMU_REGISTERS;
    default:
        return unknown_register();
    }
}

static void pmu_store(uint32_t offset, uint32_t value)
{
    if (offset < 4 * MODEL_PMU_REGISTERS)
        model.pmu.counts[offset / 4] = (uint16_t)value;
    else if (offset == 0x07C)
        model.cycles = value;
    else if (offset - 0x400 < 4 * MODEL_PMU_REGISTERS)
        model.pmu.events[(offset - 0x400) / 4] = (uint16_t)value;
    else if (offset == 0xC00)
        model.pmu.enabled |= value;
    else if (offset == 0xC20)
        model.pmu.enabled &= ~value;
    else if (offset == 0xC80)
        model.pmu.overflows &= ~value;
    else if (offset == 0xE04)
        model.pmu.control = value;
    else if (offset != 0xC60) /* INTENCLR: the model raises no interrupts */
        unknown_register();
}

static bool itm_has_room(void)
{
    return !model.itm.jammed && model.itm.polls_left == 0;
}

static uint32_t itm_load(uint32_t offset)
{
    if (offset < 0x080) {
        const bool room = itm_has_room();
        ++model.itm.polls;
        model.itm.polls_left -= model.itm.polls_left > 0;
        return room;
    }
    if (offset == 0xE00)
        return model.itm.enabled_ports;
    return offset == 0xE80 ? model.itm.control : unknown_register();
}

static void itm_store(uint32_t offset, unsigned bytes, uint32_t value)
{
    require(offset < 0x080, "only stimulus ports are written");
    require(itm_has_room(), "nothing is stored to a full FIFO, which would lose it");
    require((model.itm.control & 1) != 0 && (model.itm.enabled_ports & BIT(offset / 4)) != 0,
            "nothing is stored to a disabled port");
    model.itm.packet(offset / 4, value, bytes);
    model.itm.polls_left = model.itm.polls_a_packet;
    if (model.itm.packets_until_jam > 0 && --model.itm.packets_until_jam == 0)
        model.itm.jammed = true;
}

static uint32_t scs_load(uint32_t offset)
{
    if (offset == 0xD00)
        return model.cpuid;
    if (offset == 0xD78)
        return model.clidr;
    return offset == 0xDFC ? model.demcr : unknown_register();
}

uint32_t model_load(uint32_t address)
{
    const uint32_t unit = (address - 0xE0000000) >> 12;
    const uint32_t offset = address & 0xFFF;

    if (unit == SCS)
        return scs_load(offset);
    if (!tracing())
        return 0;
    if (unit == DWT)
        return dwt_load(offset);
    if (unit == PMU)
        return pmu_load(offset);
    return unit == ITM ? itm_load(offset) : unknown_register();
}

void model_store(uint32_t address, unsigned bytes, uint32_t value)
{
    const uint32_t unit = (address - 0xE0000000) >> 12;
    const uint32_t offset = address & 0xFFF;

    require(bytes == 4 || unit == ITM, "registers are written whole");
    if (unit == SCS && offset == 0xDFC)
        model.demcr = value;
    else if (unit != DWT && unit != PMU && unit != ITM)
        unknown_register();
    else if (tracing() && unit == DWT)
        dwt_store(offset, value);
    else if (tracing() && unit == PMU)
        pmu_store(offset, value);
    else if (tracing())
        itm_store(offset, bytes, value);
}
