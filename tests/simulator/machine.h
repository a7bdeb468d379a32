#pragma once

#include "tests/simulator/core.h"
#include "tests/simulator/simulator.h"

#include <cstdint>
#include <span>
#include <vector>

namespace cpt::sim {

// Simulates the whole system for a single run. It handles at most one event per tick, so cause and
// effect on different cores never share a timestamp.
class Machine {
public:
    /// Throws std::invalid_argument for a workload or options that it cannot run.
    Machine(const Workload &workload, const Options &options);
    Machine(const Machine &) = delete;
    Machine &operator=(const Machine &) = delete;

    /// `stm` may be null.
    Truth run(std::span<std::uint8_t> image, StmModel *stm);

private:
    [[nodiscard]] std::vector<Interrupts> wireInterrupts();
    void startAgent(std::span<std::uint8_t> image, StmModel *stm);
    void announceEntities();

    void runWhileSourcesLast();
    void finishJobsUnderWay();
    void postponeSources(Ticks delay);
    [[nodiscard]] Core &earliestCore();
    void handleNextEvent(Core &core);

    Workload m_workload; // Its tasks are sorted by rank.
    Options m_options;
    Random m_random;
    Ledger m_ledger;
    Compiler m_compiler;
    Cache m_l2;
    std::vector<Interrupts> m_interrupts;
    Scheduler m_scheduler;
    Services m_services;
    std::vector<Core> m_cores;
    Ticks m_now = startTime;
};

} // namespace cpt::sim
