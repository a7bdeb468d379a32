#pragma once

#include "model/analysis/query/configured_store.h"

// Finds which code the time or a counter went to. docs/guide/profiles.md has the method.
namespace cpt {

/// Says what a profile adds up.
struct ProfileWeight {
    ChannelId samples = ChannelId::None; ///< None for runnables.
    CounterId counter = CounterId::None; ///< None for the sampled event, or for runnables' time.
    std::string name;

    bool isSampled() const { return samples != ChannelId::None; }
    bool isTime() const { return !isSampled() && counter == CounterId::None; }
};

struct ProfileScope {
    EntityId entity = EntityId::None; ///< None for all entities.
    TimeRange range = TimeRange::all();
    CoreId jobCore = CoreId::None; ///< If the range is one job's, the core where that job started.

    static ProfileScope of(const Job &job) { return {job.entity, job.span, job.core}; }
    bool operator==(const ProfileScope &) const = default;
};

/// Holds a tree of calls: the whole at the root, then tasks and ISRs, then their code.
struct Profile {
    struct Function {
        std::string name;
        std::string module;
        bool isThread = false; ///< Whether it stands for the whole, a task or an ISR.
        bool isKernel = false;
        std::string label; ///< The name as people see it, which no other name shares.
    };

    struct Node {
        std::size_t parent = 0;
        std::size_t function = 0;
        EntityId thread = EntityId::None;
        std::uint64_t self = 0;
        std::uint64_t total = 0;
        std::vector<std::size_t> children; ///< Heaviest first.
    };

    struct Line {
        std::size_t function = 0;
        std::string file;
        std::int64_t number = 0;
        std::uint64_t self = 0;
    };

    ProfileWeight weight;
    std::vector<Function> functions;
    std::vector<Node> nodes; ///< The whole comes first, and a parent comes before its children.
    std::vector<Line> lines; ///< Heaviest first.
    std::int64_t samples = 0;
    /// The number of samples or slices whose weight is unknown.
    std::int64_t leftOut = 0;
    /// The capture does not say how many events a sample stands for, so each counts as one.
    bool countsSamples = false;
    Quality quality = Quality::Exact;
    /// The weight in the kernel's code. It is unknown if no call chain of the capture has any.
    std::optional<std::uint64_t> inKernel;
    bool omitsKernel = false; ///< Only user code was sampled.

    std::uint64_t total() const { return nodes.front().total; }

    std::optional<double> kernelShare() const;

    /// Returns true for runnables' time, and for samples of the agent's timer or perf's clocks.
    bool weighsTime() const;
};

bool hasProfile(const Catalog &catalog);

/// Returns each sampled event and the counters read with it, then runnables' time and counters.
std::vector<ProfileWeight> profileWeights(ConfiguredStore &store);

/// Returns the first weight with this name, or with any if it is empty. Throws Failure if none.
ProfileWeight profileWeightNamed(ConfiguredStore &store, std::string_view name, bool ofRunnables);

Profile buildProfile(ConfiguredStore &store, const ProfileWeight &weight,
                     const ProfileScope &scope);

} // namespace cpt
