#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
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
    Durations preempted; ///< by ISRs too
    Durations waiting;
    Durations rt;
};

enum class EntityKind { Task, Isr, Runnable, Idle };

struct EntityTruth {
    EntityKind kind = EntityKind::Task;
    std::string name;
    std::uint32_t agentId = 0; ///< from 0 within each kind
    Usage usage;               ///< a runnable's includes those nested in it
    JobTotals jobs;            ///< tasks only
};

struct CoreTruth {
    Usage whole;
    Usage idle;
    Usage unknown; ///< before the first switch
};

/// An unbroken stretch on a core; never empty. An ISR, a switch or the end of a job ends it, but a
/// nested runnable does not.
struct TrueSlice {
    std::size_t entity = 0; ///< indexes Truth::entities
    unsigned core = 0;
    std::int64_t startNs = 0;
    Usage usage;

    [[nodiscard]] std::int64_t endNs() const { return startNs + usage.ns; }
};

/// What really happened in a run, kept apart from anything that the agent wrote. Times are on the
/// capture's clock. Every core records from `startNs` to `endNs`, and every job completes.
struct Truth {
    /// The counters that the capture carries: the first so many of Usage::counters.
    std::vector<std::string> counterNames;
    std::int64_t startNs = 0;
    std::int64_t endNs = 0;
    std::uint64_t events = 0; ///< records written, on all cores
    std::vector<CoreTruth> cores;
    std::vector<EntityTruth> entities; ///< one of them, "idle", stands for all cores' idling
    std::vector<TrueSlice> slices;     ///< in the order of their ends; only if asked for

    /// Null if there is none.
    [[nodiscard]] const EntityTruth *find(EntityKind kind, const std::string &name) const
    {
        const auto found = std::find_if(entities.begin(), entities.end(), [&](const auto &entity) {
            return entity.kind == kind && entity.name == name;
        });
        return found == entities.end() ? nullptr : &*found;
    }
};

} // namespace cpt::sim
