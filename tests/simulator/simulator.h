#pragma once

// Runs a workload on a simulated processor under the real agent. The same workload and options give
// the same bytes on every platform. The agent's state is global, so one thread at a time may call
// these functions. They throw std::invalid_argument for a workload or options that cannot run.

#include "tests/simulator/truth.h"
#include "tests/simulator/workload.h"
#include "tests/support/stm_model.h"

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

namespace cpt::sim {

/// Core n stores to channel n of the STM, as this master plus n.
constexpr std::uint8_t firstStmMaster = 0x40;

struct Options {
    std::uint64_t seed = 1;
    // The number of counters to record, from none to all five, in the order of Counter.
    std::size_t counters = 4;
    // The size of each core's ring, rounded down to whole blocks. If unset, rings never wrap.
    std::optional<std::size_t> ringBytes;
    /// Fills Truth::slices, at 72 bytes a slice, and the lists after it.
    bool keepSlices = false;
    // If set, this STM also receives everything that the agent records.
    StmModel *stm = nullptr;
    Recording recording = Recording::Facts;
};

struct Capture {
    std::vector<std::uint8_t> image; // A dump of the agent's memory.
    Truth truth;                     // Covers the whole run, even if the rings wrapped.
};

Capture simulate(const Workload &workload, const Options &options = {});

/// Maps `path` as the agent's memory, so a capture of any size needs no heap. Throws
/// std::system_error if the file cannot be written.
Truth simulateToFile(const std::filesystem::path &path, const Workload &workload,
                     const Options &options = {});

} // namespace cpt::sim
