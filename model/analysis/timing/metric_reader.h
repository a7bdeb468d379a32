#pragma once

#include "model/analysis/query/distribution.h"
#include "model/analysis/timing/job_walk.h"

// An entity's jobs as values to chart. Where it has no complete job, its slices stand in.
namespace cpt {

struct MetricSample {
    Time start; ///< of the job or slice
    double value = 0;
    bool missed = false;
    bool doubtful = false;
};

/// Values from `low` to `high`, both included.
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

/// The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is at least `least`.
double roundStep(double least);

/// What a chart rests on.
struct Coverage {
    bool bySlice = false;
    JobTally tally;
    std::int64_t withoutValue = 0; ///< of those that were measured
};

class MetricReader {
public:
    MetricReader(Store &store, EntityId entity, TimeRange range);

    const Capture &capture() const { return m_store.capture(); }
    TimeRange range() const { return m_range; }
    bool bySlice() const { return m_bySlice; }

    /// Visits what lies wholly in the range. A slice comes as a job with no activation.
    JobTally forEach(const std::function<void(const MeasuredJob &)> &visit) const;

    /// The same, with only what is needed to measure all that starts in `window`.
    MetricReader around(TimeRange window) const;

    std::optional<MeasuredJob> jobAt(Time start) const;

    /// Of the timing parameters, a slice has only CET: its length.
    std::optional<MetricSample> sampleOf(const MeasuredJob &job, Metric metric) const;

    /// Visits the samples of `metric`, and says how many jobs gave none.
    Coverage forEach(Metric metric, const std::function<void(const MetricSample &)> &visit) const;

    std::pair<SummaryStats, Coverage> statsOf(Metric metric) const;

    /// RT if the entity's jobs have activations, and else CET.
    Metric usualMetric() const { return m_activated ? Parameter::Rt : Parameter::Cet; }

private:
    Store &m_store;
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

/// Each entity that has a value for `metric`, idleness apart. The highest median comes first.
std::vector<TaskStats> statsAcrossTasks(Store &store, Metric metric, TimeRange range);

/// The task with the most misses, or else the entity with the highest load. None if there is none.
EntityId mostNotableEntity(Store &store, TimeRange range);

} // namespace cpt
