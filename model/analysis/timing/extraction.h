#pragma once

#include "model/analysis/timing/measurements.h"
#include "model/analysis/timing/net_times.h"

// The model of an application that can be carried to another SoC.
namespace cpt {

struct HistogramBin {
    Duration from{};
    Duration to{}; ///< the first value that is not in it
    std::int64_t jobs = 0;
};

struct ActivationPattern {
    enum class Kind : std::uint8_t { Unknown, Periodic, Sporadic };

    Kind kind = Kind::Unknown;
    bool byStarts = false;  ///< the capture has no activations for it
    SummaryStats distances; ///< from each job to the next; their mean is the period
    double jitter = 0;      ///< how far a distance is from the mean at most

    /// It is periodic if there are so many distances, and the jitter is within this share of the
    /// mean.
    static constexpr std::int64_t kLeastDistances = 3;
    static constexpr double kMostJitter = 0.1;
};
constexpr std::array<std::string_view, 3> kPatternNames{"unknown", "periodic", "sporadic"};

struct CounterProfile {
    CounterId counter = CounterId::None;
    std::optional<Measured> total;
    SummaryStats perJob;
};

/// A task, ISR or runnable. What is counted by job leaves out the same jobs as statistics do.
struct ExtractedEntity {
    EntityId id = EntityId::None;
    std::int64_t jobs = 0;
    std::int64_t jobsLeftOut = 0;
    Duration measuredTime{};
    Overhead overhead;
    SummaryStats netTime;
    std::vector<HistogramBin> histogram; ///< of netTime
    ActivationPattern activation;
    std::map<EntityId, std::int64_t> activators; ///< None for those that are unknown
    std::map<EntityId, std::int64_t> callers;    ///< the same
    std::map<CoreId, Duration> cores;
    std::vector<CounterProfile> counters;
};

/// Net times follow the overhead rules, whichever times the settings ask to show.
std::vector<ExtractedEntity> extractModel(Store &store, TimeRange range);

} // namespace cpt
