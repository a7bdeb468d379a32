#include "tests/simulator/hardware.h"

#include "tests/simulator/simulator.h"
#include "tests/support/stm_model.h"

#include <array>
#include <limits>
#include <stdexcept>

namespace cpt::sim {
namespace {

constexpr std::uintptr_t stmBase = 0x2800'0000;
StmModel *connectedStm = nullptr;

// Each core starts at a different distance from the wrap, so cores wrap at different times.
template <typename Register>
Register shortOfWrap(Register distance, unsigned core)
{
    return std::numeric_limits<Register>::max() - distance * (core + 1);
}

/// Returns whether the register wrapped.
template <typename Register>
bool count(Register &value, std::uint64_t events)
{
    const bool wraps = events > std::numeric_limits<Register>::max() - value;
    value += static_cast<Register>(events);
    return wraps;
}

} // namespace

CoreHardware::CoreHardware(unsigned core)
    : m_registers{
        .core = core,
        .clock = static_cast<std::uint32_t>(startTime.count()),
        .cycles = shortOfWrap<std::uint64_t>(1'000'000, core),
        .counters = {{CPT_EVT_INST_RETIRED, shortOfWrap<std::uint32_t>(200'000, core)},
                     {CPT_EVT_L1D_CACHE_REFILL, shortOfWrap<std::uint32_t>(900, core)},
                     {CPT_EVT_L2D_CACHE_REFILL, shortOfWrap<std::uint32_t>(200, core)},
                     {CPT_EVT_BR_MIS_PRED, shortOfWrap<std::uint32_t>(1'500, core)}},
    }
{
}

void CoreHardware::advance(const Usage &usage)
{
    m_registers.clock += static_cast<std::uint32_t>(usage.ns / toNs(Ticks(1)));
    if (count(m_registers.cycles, usage.counters[Cycles]))
        m_registers.overflows |= CPT_SIM_CYCLES_BIT;
    for (unsigned event = 0; event < CPT_MAX_EVENTS; ++event) {
        if (count(m_registers.counters[event].value, usage.counters[event + 1]))
            m_registers.overflows |= 1U << event;
    }
}

void CoreHardware::chooseCounters(std::size_t counters) const
{
    for (std::size_t counter = 0; counter < counters; ++counter) {
        const int result = counter == Cycles
            ? cpt_count_cycles()
            : cpt_count_event(m_registers.counters[counter - 1].event, nullptr);
        if (result != 0)
            throw std::logic_error("The agent refused a counter");
    }
}

std::vector<std::string> counterNames(std::size_t counters)
{
    constexpr std::array<const char *, counterCount> names{"cycles", "instructions", "l1d_refill",
                                                           "l2d_refill", "branch_misses"};
    return {names.begin(), names.begin() + counters};
}

std::uintptr_t connectStm(StmModel *stm)
{
    connectedStm = stm;
    return stm ? stmBase : 0;
}

} // namespace cpt::sim

cpt_sim_registers *cpt_sim_current = nullptr;

void cpt_sim_stm_store(uintptr_t address, unsigned bits, uint64_t value)
{
    using namespace cpt::sim;
    const auto master = static_cast<std::uint8_t>(firstStmMaster + cpt_sim_current->core);
    connectedStm->store(master, static_cast<std::uint32_t>(address - stmBase), bits, value);
}
