#pragma once

#include "model/analysis/chains/chain_plan.h"
#include "model/analysis/query/distribution.h"

// Measures cause-effect chains from end to end. docs/guide/chains.md defines the figures.
namespace cpt {

/// Holds the way of one input through a chain.
struct ChainInstance {
    struct Visit {
        Time jobStart;
        Time written;
    };

    /// From the input, or for a reaction from the previous input that got through, to the output.
    TimeRange span;
    std::vector<Visit> visits; ///< There is one for each step.
};

struct ChainFigures {
    struct Bin {
        double from = 0;
        double to = 0;
        std::int64_t count = 0;
    };

    SummaryStats stats;    ///< Its times are the starts of instances.
    std::vector<Bin> bins; ///< No bin has values on both sides of the limit.
    bool isJudged = false; ///< Whether there is a limit, and it is in the unit of the capture.
    std::int64_t late = 0;
    /// The longest instances, with the longest first.
    std::vector<ChainInstance> longest;
    /// An instance of about the median length, among those within the limit if there are any.
    std::optional<ChainInstance> typical;

    /// The longest part that is seen of an instance which an end of the range cuts.
    TimeRange cut;
    /// The longest stretch at an end of the range in which no input reached an output. It is empty
    /// if that is usual for the chain.
    TimeRange stalled;

    static constexpr std::size_t kMostKept = 100;
};

struct ChainResult {
    ChainRule rule;
    ChainPlan plan;
    std::array<ChainFigures, kChainMetrics.size()> figures;

    std::int64_t lost = 0;    ///< The inputs that were overwritten or dropped on the way.
    std::int64_t reused = 0;  ///< The inputs that reached more than one output.
    std::int64_t leftOut = 0; ///< The inputs of which the capture does not show the whole way.
    /// Whether jobs of the first step have no activation, though the chain counts from it.
    bool lacksActivations = false;
    /// The first job whose data may have gone on without a trace.
    std::optional<TimeRange> untraced;

    const ChainFigures &operator[](ChainMetric metric) const { return figures[indexOf(metric)]; }
    /// Returns the number of inputs that reached an output.
    std::int64_t instances() const { return (*this)[ChainMetric::Latency].stats.count; }
    /// Returns why the chain has no figures, or None.
    Obstacle obstacle() const;
};

/// Measures the instances that lie wholly in `range`. None is followed across a loss.
std::vector<ChainResult> measureChains(ConfiguredStore &store, std::span<const ChainRule> rules,
                                       TimeRange range);

} // namespace cpt
