#pragma once

#include "model/analysis/timing/metric_reader.h"

// Any number of jobs, reduced to what a chart can hold. No extreme is lost, nor any place where a
// deadline was missed or a count is doubtful.
namespace cpt {

/// How a metric varies from job to job.
struct History {
    Coverage coverage;
    std::vector<MetricSample> samples; ///< by start
    bool thinned = false;
};

/// Where samples crowd, keeps the least, the greatest, the greatest miss and the greatest doubtful
/// one from each of `stretches` equal parts of `window`.
History computeHistory(const MetricReader &reader, Metric metric, TimeRange window,
                       std::size_t stretches);

struct Histogram {
    struct Bin {
        Interval values; ///< without the high end
        std::int64_t count = 0;
        std::int64_t missed = 0;
        std::int64_t doubtful = 0;
        MetricSample greatest;
    };

    Coverage coverage;
    SummaryStats stats; ///< of all samples, whatever the bins cover
    std::vector<Bin> bins;
};

/// About `mostBins` bins or fewer, of a round width, over `values` or else over all that occur.
Histogram computeHistogram(const MetricReader &reader, Metric metric,
                           std::optional<Interval> values, std::size_t mostBins);

struct Scatter {
    struct Dot : MetricSample {
        double against = 0;
        bool preempted = false;
    };

    Coverage coverage;
    std::vector<Dot> dots; ///< by start
    bool thinned = false;
};

struct ScatterArea {
    Interval against;
    Interval values;
};

/// Where dots crowd, keeps the four extremes, and a preempted and an unpreempted job from each of
/// `cells` by `cells` parts of the area: a miss if there is one, or else a doubtful one.
Scatter computeScatter(const MetricReader &reader, Metric metric, Metric against,
                       std::optional<ScatterArea> area, std::size_t cells);

} // namespace cpt
