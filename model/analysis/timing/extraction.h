#pragma once

#include "model/analysis/timing/measurements.h"
#include "model/analysis/timing/net_times.h"

// Extracts a model of an application that can be carried to another SoC.
namespace cpt {

struct HistogramBin {
    Duration from{};
    Duration to{}; ///< The first value beyond the bin.
    std::int64_t jobs = 0;
};

struct ActivationPattern {
    enum class Kind : std::uint8_t { Unknown, Periodic, Sporadic };

    Kind kind = Kind::Unknown;
    bool byStarts = false;  ///< Whether starts stand in, as the capture has no activations.
    SummaryStats distances; ///< From each job to the next. Their mean is the period.
    double jitter = 0;      ///< The greatest difference between a distance and the mean.

    /// A pattern is periodic if it has at least kLeastDistances distances, and its jitter is at
    /// most kMostJitter of their mean.
    static constexpr std::int64_t kLeastDistances = 3;
    static constexpr double kMostJitter = 0.1;
};
constexpr std::array<std::string_view, 3> kPatternNames{"unknown", "periodic", "sporadic"};

struct CounterProfile {
    CounterId counter = CounterId::None;
    std::optional<Measured> total;
    SummaryStats perJob;
};

/// Describes a task, ISR or runnable. Figures by job leave out the same jobs as statistics do.
struct ExtractedEntity {
    EntityId id = EntityId::None;
    std::int64_t jobs = 0;
    std::int64_t jobsLeftOut = 0;
    Duration measuredTime{};
    Overhead overhead;
    SummaryStats netTime;
    std::vector<HistogramBin> histogram; ///< The distribution of netTime.
    ActivationPattern activation;
    std::map<EntityId, std::int64_t> activators; ///< The key is None for unknown activators.
    std::map<EntityId, std::int64_t> callers;    ///< The key is None for unknown callers.
    std::map<CoreId, Duration> cores;
    std::vector<CounterProfile> counters;
};

/// Net times follow the overhead rules, whichever times the settings ask to show.
std::vector<ExtractedEntity> extractModel(ConfiguredStore &store, TimeRange range);

} // namespace cpt
