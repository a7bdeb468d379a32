#pragma once

#include <counterpoint/agent.h>

#include <array>
#include <cstdint>
#include <functional>

namespace cpt::test {

/// A tick is a nanosecond, and the CPU runs no faster than that.
constexpr std::uint32_t kHz = 1'000'000'000;
constexpr std::uint64_t kBootTicks = 1000;

struct Work {
    std::uint64_t ticks = 0;
    std::uint64_t cycles = 0;
    std::uint64_t instructions = 0;
};

// Models a processor that advances only when the test says so. Its PMU can count instructions and
// data cache refills. Each call of run() causes one refill.
struct ScriptedCpu {
    struct Counter {
        cpt_pmu_evt_t event = CPT_EVT_SW_INCR;
        std::uint16_t value = 0xFF00;
    };

    void run(const Work &work);

    int counterCount = 6; // -1 if there is no PMU.
    Work costOfReadingClock;

    std::uint64_t ticks = kBootTicks;
    std::uint32_t cycles = 0xFFFFF000;
    std::array<Counter, 12> counters;
    std::uint32_t enabled = 0;
    std::uint32_t overflows = 0;
    std::uint32_t interrupting = 0; // The counters whose overflow raises an interrupt.
    bool running = false;
    bool masked = false;
    int probes = 0;
};

// Moves the calling thread to `core`, which may be one beyond the agent's last core.
ScriptedCpu &onCore(unsigned core);

// Returns the calling thread's core.
ScriptedCpu &cpu();

// Resets every CPU, and moves the calling thread to core 0.
void resetCpus();

/// `look` is called wherever a debugger could find the agent halted: at each of its basic blocks,
/// and between the stores that it orders.
void whenHalted(std::function<void()> look);

// Returns the size of an image whose rings have this many blocks.
constexpr std::size_t imageBytes(std::size_t blocks)
{
    return CPT_WIRE_RING_HEADER_BYTES + CPT_CORES * (CPT_CATALOG_BYTES + blocks * CPT_BLOCK_BYTES);
}

} // namespace cpt::test
