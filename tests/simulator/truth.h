#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace cpt::sim {

/// Indexes Usage::counters, in the order of the agent's slots.
enum Counter : std::size_t { Cycles, Instructions, L1Refills, L2Refills, BranchMisses };
constexpr std::size_t counterCount = BranchMisses + 1;

/// Time on a core, and how far each counter advanced in it.
struct Usage {
    std::int64_t ns = 0;
    std::array<std::uint64_t, counterCount> counters{};

    Usage &operator+=(const Usage &other)
    {
        ns += other.ns;
        for (std::size_t counter = 0; counter < counterCount; ++counter)
            counters[counter] += other.counters[counter];
        return *this;
    }

    friend Usage operator-(Usage later, const Usage &earlier)
    {
        later.ns -= earlier.ns;
        for (std::size_t counter = 0; counter < counterCount; ++counter)
            later.counters[counter] -= earlier.counters[counter];
        return later;
    }

    bool operator==(const Usage &) const = default;
};

struct Durations {
    std::int64_t sumNs = 0;
    std::int64_t maxNs = 0;

    void add(std::int64_t ns)
    {
        sumNs += ns;
        maxNs = std::max(maxNs, ns);
    }
};

struct JobTotals {
    std::uint64_t complete = 0;
    std::uint64_t deadlineMisses = 0;
    Durations ipt;
    Durations cet;
    Durations preempted; // Includes preemption by ISRs.
    Durations waiting;
    Durations rt;
};

enum class EntityKind { Task, Isr, Runnable, Idle };

struct EntityTruth {
    EntityKind kind = EntityKind::Task;
    std::string name;
    std::uint32_t agentId = 0; // Counted from 0 within each kind.
    Usage usage;               // A runnable's usage includes the runnables nested in it.
    JobTotals jobs;            // Filled only for tasks.
};

struct CoreTruth {
    Usage whole;
    Usage idle;
    Usage unknown; // The usage before the first switch.
};

// Describes an unbroken, non-empty stretch on a core. An ISR, a switch or the end of a job ends it.
// A nested runnable or a call to the kernel does so only in a task that loops.
struct TrueSlice {
    std::size_t entity = 0; // An index into Truth::entities.
    unsigned core = 0;
    std::int64_t startNs = 0;
    Usage usage;

    [[nodiscard]] std::int64_t endNs() const { return startNs + usage.ns; }
};

struct TrueJob {
    enum class Kind {
        Whole,
        StartUp, // What a looping task did before it first came to its loop's wait.
        Cut,     // The run ended, or the task was deleted, at `endNs`.
        Skipped,
        Empty // A task that loops on input was woken, and found none.
    };

    Kind kind = Kind::Whole;
    std::size_t entity = 0;
    std::int64_t releaseNs = 0; // When it was activated or due, or when its message was sent.
    std::optional<std::int64_t> startNs;
    std::int64_t endNs = 0;
    std::int64_t waitingNs = 0;
    Usage usage;
    // Whether the task was suspended between the job's release and start, or in the wait for it.
    bool heldBack = false;
};

// Describes a wait for input, a delay or a period. Waits for a mutex or for room are not sleeps.
struct TrueSleep {
    std::size_t entity = 0;
    std::int64_t startNs = 0;
    std::optional<std::int64_t> wakeNs;
};

enum class CallResult { Done, Blocked, TimedOut, Failed };

struct TrueOperation {
    std::size_t object = 0; // An index into Workload::objects.
    std::size_t entity = 0;
    std::int64_t ns = 0;
    bool supplies = false;
    CallResult result = CallResult::Done;
    std::size_t level = 0;
    // If this is set, the operation took what `sender` supplied at that time.
    std::optional<std::int64_t> sentNs;
    std::size_t sender = 0;
};

// Holds what really happened in a run, independently of what the agent wrote. Times are on the
// capture's clock. Every core records from `startNs` to `endNs`.
struct Truth {
    // Names the counters that the capture carries, which are a prefix of Usage::counters.
    std::vector<std::string> counterNames;
    std::int64_t startNs = 0;
    std::int64_t endNs = 0;
    std::uint64_t events = 0; // The number of records written on all cores.
    std::vector<CoreTruth> cores;
    std::vector<EntityTruth> entities; // The entity "idle" stands for all cores' idling.

    // These are filled only with Options::keepSlices.
    std::vector<TrueSlice> slices; // Sorted by end time.
    std::vector<TrueJob> jobs;     // Sorted by end time.
    std::vector<TrueSleep> sleeps;
    std::vector<TrueOperation> operations;

    // Returns null if there is no such entity.
    [[nodiscard]] const EntityTruth *find(EntityKind kind, const std::string &name) const
    {
        const auto found = std::find_if(entities.begin(), entities.end(), [&](const auto &entity) {
            return entity.kind == kind && entity.name == name;
        });
        return found == entities.end() ? nullptr : &*found;
    }
};

} // namespace cpt::sim
