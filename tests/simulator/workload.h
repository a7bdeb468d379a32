#pragma once

#include "tests/simulator/clock.h"

#include <cstdint>
#include <limits>
#include <optional>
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

/// Returns work that takes about this long with warm caches.
inline Work lasting(Ticks time)
{
    constexpr std::int64_t instructionsPerTick = 9;
    return {static_cast<std::uint64_t>(time.count() * instructionsPerTick)};
}

/// A statement of a task or ISR; the functions below make them.
struct Code {
    enum class Kind {
        Runnable,
        CriticalSection,
        Activation,
        // Only a task with a Loop may wait in any of the rest.
        Send,
        SendToFront,
        Receive,
        Delay,
        Request,
        SchedulerLock,
        Suspend,
        Resume,
        Delete,
        Tick
    };

    Kind kind = Kind::Runnable;
    std::string name; // The name of the runnable, mutex, object, ISR or task.
    Work work;        // This work is done after `inner`.
    std::vector<Code> inner;
    Ticks time{};            // A delay, a latency or a timeout. A timeout of zero never ends.
    std::uint64_t every = 1; // The statement runs only in every n-th pass.
    bool marksJob = false;   // Whether the task marks this runnable's entry and exit as its job's.
};

inline Code runnable(std::string name, Work work, std::vector<Code> inner = {})
{
    return {Code::Kind::Runnable, std::move(name), work, std::move(inner)};
}

// Runs `inner` with `mutex` held. Only tasks may use it.
inline Code holding(std::string mutex, std::vector<Code> inner)
{
    return {Code::Kind::CriticalSection, std::move(mutex), {}, std::move(inner)};
}

inline Code activate(std::string task)
{
    return {Code::Kind::Activation, std::move(task), {}, {}};
}

// Sends to a queue, or gives a semaphore. Only a task waits for room, and only in a queue.
inline Code send(std::string object, Ticks timeout = {})
{
    return {.kind = Code::Kind::Send, .name = std::move(object), .time = timeout};
}

// Receives from a queue, or takes a semaphore, in the middle of a job.
inline Code receive(std::string object, Ticks timeout = {})
{
    return {.kind = Code::Kind::Receive, .name = std::move(object), .time = timeout};
}

inline Code delay(Ticks length)
{
    return {.kind = Code::Kind::Delay, .time = length};
}

// Starts a device, whose ISR comes after one to two times `latency`.
inline Code request(std::string isr, Ticks latency)
{
    return {.kind = Code::Kind::Request, .name = std::move(isr), .time = latency};
}

// Runs `inner`, which must not wait, while no task of this core can be woken or preempt it.
inline Code lockingScheduler(std::vector<Code> inner)
{
    return {.kind = Code::Kind::SchedulerLock, .inner = std::move(inner)};
}

inline Code inEvery(std::uint64_t passes, Code code)
{
    code.every = passes;
    return code;
}

// Describes how code uses the caches.
struct MemoryUse {
    // The lines that the code reuses, and must load again once other code has evicted them.
    std::uint64_t workingSetLines = 24;
    // The lines that the code reads only once, per 1,000 instructions. They miss both caches.
    std::uint64_t streamedPerThousand = 0;
    // If set, the code empties both caches whenever it runs, as a driver may before DMA.
    bool flushesCaches = false;
};

// Describes the loop of a task that nothing activates, as under FreeRTOS. Each pass is a job.
struct Loop {
    enum class Kind {
        Period,         // After an overrun it catches up, as with xTaskDelayUntil().
        SkippingPeriod, // After an overrun it waits for the next period that has not begun.
        Delay,
        Input // It takes one message for each pass. After a timeout it only waits again.
    };

    Kind kind = Kind::Period;
    Ticks time{}; // The period, the delay or the timeout.
    std::string object;
    bool worksFirst = false; // Whether its first pass comes before its first wait.
    std::vector<Code> startUp;

    [[nodiscard]] bool isPeriodic() const
    {
        return kind == Kind::Period || kind == Kind::SkippingPeriod;
    }
};

struct TaskSpec {
    std::string name;
    std::int32_t priority = 0; ///< Higher is more urgent.
    /// The cores where the task may run. The first core's timer activates it.
    std::vector<unsigned> cores;
    Ticks period{};   // Zero if only other code activates the task.
    Ticks offset{};   // The delay before the first activation.
    Ticks deadline{}; // Zero if the task has no deadline.
    MemoryUse memory;
    std::vector<Code> body;
    std::optional<Loop> loop; // If this is set, `period` is only what the task declares.
};

struct ObjectSpec {
    std::string name;
    bool isQueue = true; // Otherwise it is a semaphore.
    std::size_t capacity = 1;
    std::size_t initial = 0;
};

/// A device's interrupt. Every core also has the kernel's two: "Reschedule" at priority 1, by which
/// cores wake each other, and "Timer" at priority 2. A higher priority interrupts a lower.
struct IsrSpec {
    std::string name;
    std::int32_t priority = 3;
    unsigned core = 0;
    Ticks interval{}; // Zero if the interrupt comes only on request.
    Ticks jitter{};   // The maximum random addition to each interval.
    Work work;
    std::vector<Code> body;
    // Models a storm: this many more interrupts follow each one, `repeatInterval` apart.
    std::uint64_t repeats = 0;
    Ticks repeatInterval{};
};

/// Timers and devices run for `active`, then stand still for `silence`.
struct Burst {
    Ticks active{};
    Ticks silence{};
};

// Describes what a machine runs, with at most 4 cores and 64 tasks. Timers and devices stop at
// `duration` or `events`, whichever comes first. The run ends when the jobs under way finish, or
// at once if there is a tick.
struct Workload {
    unsigned cores = 1;
    std::vector<TaskSpec> tasks;
    std::vector<IsrSpec> isrs;
    std::vector<Burst> bursts; // Repeated in turn. If empty, there are no silences.
    Ticks duration = never;
    std::uint64_t events = std::numeric_limits<std::uint64_t>::max();
    std::vector<ObjectSpec> objects;
    // The kernel's tick, which loops need. Their times are rounded down to whole ticks.
    Ticks tick{};
    Ticks tickDrift{}; // How much longer each tick is on the agent's clock.
};

// Says how much the kernel tells the agent. Each level tells less than the one before.
enum class Recording {
    Facts,
    Overruns, // There are no objects or due times. A task that overruns activates itself.
    Wakeups,  // An overrun leaves no record.
    Switches  // There are no wake-ups or mutexes, and every switch is reported as a preemption.
};

// Returns half a second of a vehicle's drive and driver-assistance controller.
Workload demoWorkload();

// Returns 64 tasks on four cores, which produce a little over `events` events.
Workload steadyWorkload(std::uint64_t events);

/// As steadyWorkload(), with silences, some longer than the clock takes to wrap.
Workload burstyWorkload(std::uint64_t events);

// Returns 64 looping tasks of every habit on four cores, which produce `events` events.
Workload loopingWorkload(std::uint64_t events);

// Returns a fifth of a second of a few looping tasks, whose habits depend on `seed`. A task's work
// is the runnable NAME_Cycle and then NAME_Tail.
Workload randomLoops(std::uint64_t seed);

// Describes a task or ISR that now and then makes Victim late, by running longer than usual.
struct PlantedCause {
    std::string root;
    std::string kind;
    int hops = 0; // How many tasks lie on the way from Victim to the root, with the root.
};

struct PlantedWorkload {
    static constexpr Ticks period = std::chrono::milliseconds(10);

    Workload workload;
    std::vector<PlantedCause> causes;
    std::vector<std::string> bystanders; // These never hold up any other task.
};

// Returns a task named Victim with a mixture of causes that depends on `seed`.
PlantedWorkload plantedCauses(std::uint64_t seed);

} // namespace cpt::sim
