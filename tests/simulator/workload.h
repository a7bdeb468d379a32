#pragma once

#include "tests/simulator/clock.h"

#include <cstdint>
#include <limits>
#include <string>
#include <utility>
#include <vector>

namespace cpt::sim {

/// A stretch of code. Its length varies by a few percent from one run to the next.
struct Work {
    std::uint64_t instructions = 0;
    /// Every `longPathEvery`-th job executes `longPath` instructions more.
    std::uint64_t longPath = 0;
    std::uint64_t longPathEvery = 0;
};

/// A statement of a task or ISR; the functions below make them.
struct Code {
    enum class Kind { Runnable, CriticalSection, Activation };

    Kind kind = Kind::Runnable;
    std::string name; ///< of the runnable, the mutex or the task
    Work work;        ///< done after `inner`
    std::vector<Code> inner;
};

inline Code runnable(std::string name, Work work, std::vector<Code> inner = {})
{
    return {Code::Kind::Runnable, std::move(name), work, std::move(inner)};
}

/// Tasks only.
inline Code holding(std::string mutex, std::vector<Code> inner)
{
    return {Code::Kind::CriticalSection, std::move(mutex), {}, std::move(inner)};
}

inline Code activate(std::string task)
{
    return {Code::Kind::Activation, std::move(task), {}, {}};
}

/// How code treats the caches.
struct MemoryUse {
    /// Lines that it keeps coming back to, and must load again once others have evicted them.
    std::uint64_t workingSetLines = 24;
    /// Lines that it reads once, for each 1,000 instructions. They miss both caches.
    std::uint64_t streamedPerThousand = 0;
    /// It empties both caches whenever it runs, as a driver may before a DMA transfer.
    bool flushesCaches = false;
};

struct TaskSpec {
    std::string name;
    std::int32_t priority = 0; ///< higher is more urgent
    /// Where it may run. The timer of the first activates it.
    std::vector<unsigned> cores;
    Ticks period{};   ///< zero if only other code activates it
    Ticks offset{};   ///< delays the first activation
    Ticks deadline{}; ///< zero if it has none
    MemoryUse memory;
    std::vector<Code> body;
};

/// A device's interrupt. Every core also has the kernel's two: "Reschedule" at priority 1, by which
/// cores wake each other, and "Timer" at priority 2. A higher priority interrupts a lower.
struct IsrSpec {
    std::string name;
    std::int32_t priority = 3;
    unsigned core = 0;
    Ticks interval{};
    Ticks jitter{}; ///< each interval is longer by up to this
    Work work;
    std::vector<Code> body;
    /// A storm: each interrupt is followed by so many more, `repeatInterval` apart.
    std::uint64_t repeats = 0;
    Ticks repeatInterval{};
};

/// Timers and devices run for `active`, then stand still for `silence`.
struct Burst {
    Ticks active{};
    Ticks silence{};
};

/// What a machine runs: at most 4 cores and 64 tasks. Timers and devices stop at `duration` or at
/// `events`, whichever comes first, and the run ends when the jobs under way have finished.
struct Workload {
    unsigned cores = 1;
    std::vector<TaskSpec> tasks;
    std::vector<IsrSpec> isrs;
    std::vector<Burst> bursts; ///< repeated in turn; with none there are no silences
    Ticks duration = never;
    std::uint64_t events = std::numeric_limits<std::uint64_t>::max();
};

/// Half a second of a vehicle's drive and driver-assistance controller.
Workload demoWorkload();

/// 64 tasks on four cores, for a little over `events` events.
Workload steadyWorkload(std::uint64_t events);

/// As steadyWorkload(), with silences, some longer than the clock takes to wrap.
Workload burstyWorkload(std::uint64_t events);

} // namespace cpt::sim
