#pragma once

#include "model/analysis/timing/metric_reader.h"

// These reduce any number of jobs to what a chart can hold. No extreme is lost, nor any place where
// a deadline was missed or a count is doubtful.
namespace cpt {

/// Shows how a metric varies from job to job.
struct History {
    Coverage coverage;
    std::vector<MetricSample> samples; ///< Sorted by start.
    bool thinned = false;
};

/// Where samples crowd, keeps four from each of `stretches` equal parts of `window`: the least, the
/// greatest, the greatest that missed its deadline and the greatest that is doubtful.
History computeHistory(const MetricReader &reader, Metric metric, TimeRange window,
                       std::size_t stretches);

struct Histogram {
    struct Bin {
        Interval values; ///< The high end is excluded.
        std::int64_t count = 0;
        std::int64_t missed = 0;
        std::int64_t doubtful = 0;
        MetricSample greatest;
    };

    Coverage coverage;
    SummaryStats stats; ///< Covers all samples, even those outside the bins.
    std::vector<Bin> bins;
};

/// Makes up to about `mostBins` bins of a round width, over `values` or else over all values.
Histogram computeHistogram(const MetricReader &reader, Metric metric,
                           std::optional<Interval> values, std::size_t mostBins);

struct Scatter {
    struct Dot : MetricSample {
        double against = 0;
        bool preempted = false;
    };

    Coverage coverage;
    std::vector<Dot> dots; ///< Sorted by start.
    bool thinned = false;
};

struct ScatterArea {
    Interval against;
    Interval values;
};

/// Where dots crowd, keeps the four extremes, and a preempted and an unpreempted job from each of
/// `cells` by `cells` parts of the area. It prefers a miss, and then a doubtful job.
Scatter computeScatter(const MetricReader &reader, Metric metric, Metric against,
                       std::optional<ScatterArea> area, std::size_t cells);

} // namespace cpt
