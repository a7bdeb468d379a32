#pragma once

#include "model/core/formula.h"

#include <functional>
#include <limits>
#include <memory>

namespace cpt {

/// Summarises one metric over some jobs. If `count` is 0, the other fields mean nothing.
struct SummaryStats {
    std::int64_t count = 0;
    double least = std::numeric_limits<double>::infinity();
    double greatest = -std::numeric_limits<double>::infinity();
    Time leastAt; ///< The start of the first job with the least value.
    Time greatestAt;
    std::optional<double> mean; ///< For a derived counter, its formula applied to the means.
    double deviation = 0;       ///< The standard deviation of these jobs.
    double p50 = 0;
    double p90 = 0;
    double p99 = 0;
    Quality quality = Quality::Exact; ///< The worst quality of any value.
    bool percentilesExact = true;

    Quality percentileQuality() const
    {
        return std::max(quality, percentilesExact ? Quality::Exact : Quality::Inferred);
    }
};

/// Collects values, in bounded memory. Percentiles are by nearest rank: the least value that the
/// given share of all do not exceed. Past kMostExact values they are right to one part in 1,024.
class Distribution {
public:
    /// Keeping the values takes most of the time, but without them the percentiles mean nothing.
    explicit Distribution(bool keepsValues = true) : m_keepsValues(keepsValues) {}

    void add(Measured measured, Time jobStart)
    {
        const double value = measured.value;
        if (m_stats.count++ == 0)
            m_first = value;
        m_sum += value - m_first;
        m_sumOfSquares += (value - m_first) * (value - m_first);
        m_stats.quality = std::max(m_stats.quality, measured.quality);
        if (value <= m_stats.least && (value < m_stats.least || jobStart < m_stats.leastAt)) {
            m_stats.least = value;
            m_stats.leastAt = jobStart;
        }
        if (value >= m_stats.greatest
            && (value > m_stats.greatest || jobStart < m_stats.greatestAt)) {
            m_stats.greatest = value;
            m_stats.greatestAt = jobStart;
        }
        if (m_keepsValues)
            keep(value);
    }

    /// Returns a percentile, for `fraction` from 0 to 1. At least one value must have been added.
    double percentile(double fraction);
    SummaryStats stats();

    /// Visits the values in no order, each with how often it occurs. Past kMostExact they are
    /// rounded.
    void forEach(const std::function<void(double, std::int64_t)> &visit) const;

    static constexpr std::size_t kMostExact = 100'000;

private:
    void keep(double value);
    void bin(double value);
    double valueOfBin(std::size_t octave, std::size_t place) const;

    static constexpr unsigned kMantissaBits = 10;
    using Octave = std::array<std::int64_t, std::size_t{1} << kMantissaBits>;

    bool m_keepsValues;
    SummaryStats m_stats;
    double m_first = 0; ///< The sums are of distances from this value, which keeps them precise.
    double m_sum = 0;
    double m_sumOfSquares = 0;
    std::vector<double> m_values;
    std::int64_t m_partitionedAt = 0;
    std::vector<std::unique_ptr<Octave>> m_octaves; ///< By sign and exponent, in the values' order.
};

} // namespace cpt
