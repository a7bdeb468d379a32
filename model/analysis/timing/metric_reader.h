#pragma once

#include "model/analysis/query/distribution.h"
#include "model/analysis/timing/job_walk.h"

// Reads an entity's jobs as values to chart. If it has no complete job, its slices stand in.
namespace cpt {

struct MetricSample {
    Time start; ///< The start of the job or slice.
    double value = 0;
    bool missed = false;
    bool doubtful = false;
};

/// Holds the values from `low` to `high`, both included.
struct Interval {
    double low = 0;
    double high = 0;

    double length() const { return high - low; }
    bool contains(double value) const { return low <= value && value <= high; }
    Interval united(Interval other) const
    {
        return {std::min(low, other.low), std::max(high, other.high)};
    }
    bool operator==(const Interval &) const = default;
};

/// Returns the least of 1, 2 and 5 times a power of ten that is at least `least`.
double roundStep(double least);

/// Says which jobs or slices a chart is based on.
struct Coverage {
    bool bySlice = false;
    JobTally tally;
    std::int64_t withoutValue = 0; ///< The measured jobs that have no value.
};

class MetricReader {
public:
    MetricReader(ConfiguredStore &store, EntityId entity, TimeRange range);

    const Capture &capture() const { return m_store.capture(); }
    TimeRange range() const { return m_range; }
    bool bySlice() const { return m_bySlice; }

    /// Visits the jobs that lie wholly in the range. A slice comes as a job with no activation.
    JobTally forEach(const std::function<void(const MeasuredJob &)> &visit) const;

    /// Returns a reader whose range is just wide enough to measure all that starts in `window`.
    MetricReader around(TimeRange window) const;

    std::optional<MeasuredJob> jobAt(Time start) const;

    /// Of the timing parameters, a slice has only CET: its length.
    std::optional<MetricSample> sampleOf(const MeasuredJob &job, Metric metric) const;

    /// Visits the samples of `metric`, and says how many jobs gave none.
    Coverage forEach(Metric metric, const std::function<void(const MetricSample &)> &visit) const;

    std::pair<SummaryStats, Coverage> statsOf(Metric metric) const;

    /// Returns RT if the entity's jobs have activations, or else CET.
    Metric usualMetric() const { return m_activated ? Parameter::Rt : Parameter::Cet; }

private:
    ConfiguredStore &m_store;
    EntityId m_entity;
    TimeRange m_range;
    bool m_bySlice = true;
    bool m_activated = false;
};

struct TaskStats {
    EntityId entity = EntityId::None;
    SummaryStats stats;
    Coverage coverage;
};

/// Returns each entity, idleness apart, that has a value for `metric`, highest median first.
std::vector<TaskStats> statsAcrossTasks(ConfiguredStore &store, Metric metric, TimeRange range);

/// Returns the task with the most misses, or else the entity with the highest load, or None.
EntityId mostNotableEntity(ConfiguredStore &store, TimeRange range);

} // namespace cpt
