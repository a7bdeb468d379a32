#pragma once

#include "model/analysis/chains/chains.h"
#include "model/analysis/explain/explanation.h"

// Explains one instance of a chain, hop by hop.
namespace cpt {

enum class HopPart : std::uint8_t {
    NextStep, ///< The data waited for the step's next activation.
    StartDelay,
    Preempted,
    Blocked,
    Execution,
    Held ///< The job had ended, and its output was not yet due, as under LET.
};
constexpr std::array<std::string_view, 6> kHopPartNames{"next_step", "start_delay", "preempted",
                                                        "blocked",   "execution",   "held"};

/// Holds the time from when data was ready for a step until that step passed it on.
struct Hop {
    EntityId entity = EntityId::None;
    Job job;
    TimeRange span;
    std::array<Duration, kHopPartNames.size()> parts{};   ///< These add up to `span`.
    std::vector<std::pair<TimeRange, HopPart>> stretches; ///< These cover `span`, if they are few.
    Totals totals; ///< What the counters gained during the execution.

    Duration operator[](HopPart part) const { return parts[indexOf(part)]; }
};

struct ChainExplanation {
    /// Says where an instance took more time than the typical one, or else where it took most.
    struct Excess : ComparedLength {
        std::size_t hop = 0;
        HopPart part = HopPart::Execution;
    };

    ChainMetric metric = ChainMetric::Latency;
    TimeRange span;
    std::optional<Duration> limit;
    std::vector<Hop> hops;    ///< These cover `span`.
    std::vector<Hop> typical; ///< This is empty if no other instance can serve.
    /// The greatest comes first. There are none if the instance is much like the typical one.
    std::vector<Excess> excesses;
    /// This explains the job with the greatest excess, unless the data only waited for it.
    std::optional<Explanation> job;
};

ChainExplanation explainInstance(ConfiguredStore &store, const ChainResult &chain,
                                 ChainMetric metric, const ChainInstance &instance,
                                 TimeRange range);

/// Returns the first figure that breaks its limit, or else the latency.
ChainMetric foremostMetric(const ChainResult &chain);

} // namespace cpt
