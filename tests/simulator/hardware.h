#pragma once

#include "tests/simulator/clock.h"
#include "tests/simulator/port/registers.h"
#include "tests/simulator/truth.h"

#include <string>
#include <vector>

namespace cpt::sim {

class StmModel;

// Holds one core's clock and counters as the agent sees them. They are narrow, and start just short
// of their wraps. The agent acts on the core that was last selected.
class CoreHardware {
public:
    explicit CoreHardware(unsigned core);

    void select() { cpt_sim_current = &m_registers; }
    void advance(const Usage &usage);

    // Makes the agent record the first `counters` counters on the selected core.
    void chooseCounters(std::size_t counters) const;

private:
    cpt_sim_registers m_registers;
};

// Returns the names that the capture gives to the first `counters` counters.
std::vector<std::string> counterNames(std::size_t counters);

/// Sends the agent's stimulus stores to `stm`, or nowhere if that is null. Returns the address of
/// the first port, for cpt_setup.
std::uintptr_t connectStm(StmModel *stm);

} // namespace cpt::sim
