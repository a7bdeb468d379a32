#include "tests/agent/scripted_cpu.h"

#include <cstdlib>
#include <utility>

using cpt::test::cpu;

namespace {

constexpr std::uint32_t kCyclesBit = 0x80000000;

std::array<cpt::test::ScriptedCpu, CPT_CORES + 1> cpus;
thread_local unsigned currentCore = 0;
std::function<void()> debugger;

// Aborts on access to an absent register, which would fault on real hardware.
cpt::test::ScriptedCpu &pmu(std::uint32_t counters = 0)
{
    if (cpu().counterCount < 0 || (counters & ~kCyclesBit) >> cpu().counterCount != 0)
        std::abort();
    return cpu();
}

} // namespace

namespace cpt::test {

void ScriptedCpu::run(const Work &work)
{
    const auto count = [this]<typename Value>(Value &value, std::uint32_t bit, std::uint64_t gain) {
        if (!running || !(enabled & bit))
            return;
        const std::uint64_t sum = value + gain;
        value = static_cast<Value>(sum);
        overflows |= value != sum ? bit : 0;
    };
    ticks += work.ticks;
    count(cycles, kCyclesBit, work.cycles);
    for (unsigned index = 0; index < counters.size(); ++index) {
        Counter &counter = counters[index];
        if (counter.event == CPT_EVT_INST_RETIRED)
            count(counter.value, 1U << index, work.instructions);
        else if (counter.event == CPT_EVT_L1D_CACHE_REFILL)
            count(counter.value, 1U << index, 1);
    }
}

ScriptedCpu &onCore(unsigned core)
{
    currentCore = core;
    return cpu();
}

ScriptedCpu &cpu()
{
    return cpus.at(currentCore);
}

void resetCpus()
{
    cpus.fill({});
    onCore(0);
}

void whenHalted(std::function<void()> look)
{
    debugger = std::move(look);
}

} // namespace cpt::test

void scripted_halt()
{
    if (debugger)
        debugger();
}

// Code built with -fsanitize-coverage=trace-pc calls this.
extern "C" void __sanitizer_cov_trace_pc()
{
    scripted_halt();
}

uintptr_t cpt_port_lock()
{
    return std::exchange(cpu().masked, true);
}

void cpt_port_unlock(uintptr_t state)
{
    cpu().masked = state != 0;
}

unsigned cpt_port_core()
{
    return currentCore;
}

uint32_t cpt_port_start_clock()
{
    return cpt::test::kHz;
}

uint64_t cpt_port_clock()
{
    if (cpu().costOfReadingClock.ticks != 0)
        cpu().run(cpu().costOfReadingClock);
    return static_cast<std::uint16_t>(cpu().ticks);
}

int cpt_hw_init()
{
    ++cpu().probes;
    return cpu().counterCount;
}

bool cpt_hw_has_event(cpt_pmu_evt_t event)
{
    return cpu().counterCount >= 0
        && (event == CPT_EVT_L1D_CACHE_REFILL || event == CPT_EVT_INST_RETIRED);
}

void cpt_hw_identify(uint32_t *implementer, uint32_t *idcode)
{
    *implementer = 0x41;
    *idcode = static_cast<uint32_t>(pmu().counterCount);
}

bool cpt_hw_select(unsigned counter, cpt_pmu_evt_t event)
{
    if (cpt_hw_has_event(event))
        pmu(1U << counter).counters.at(counter).event = event;
    return cpt_hw_has_event(event);
}

void cpt_hw_enable(uint32_t mask)
{
    pmu(mask).enabled |= mask;
}

void cpt_hw_disable(uint32_t mask)
{
    pmu(mask).enabled &= ~mask;
}

void cpt_hw_run(bool on)
{
    pmu().running = on;
}

uint64_t cpt_hw_cycles()
{
    return pmu().cycles;
}

uint64_t cpt_hw_read(unsigned counter)
{
    return pmu(1U << counter).counters.at(counter).value;
}

void cpt_hw_write(unsigned counter, uint32_t value)
{
    pmu(1U << counter).counters.at(counter).value = static_cast<std::uint16_t>(value);
}

void cpt_hw_interrupt(uint32_t mask, bool on)
{
    std::uint32_t &interrupting = pmu(mask).interrupting;
    interrupting = on ? interrupting | mask : interrupting & ~mask;
}

void cpt_hw_reset(unsigned counter)
{
    pmu(1U << counter).counters.at(counter).value = 0;
}

void cpt_hw_reset_cycles()
{
    pmu().cycles = 0;
}

uint32_t cpt_hw_overflows()
{
    return pmu().overflows;
}

void cpt_hw_clear_overflows(uint32_t mask)
{
    pmu(mask).overflows &= ~mask;
}
