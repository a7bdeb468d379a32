#include "model/analysis/query/distribution.h"

#include <cassert>
#include <cmath>

namespace cpt {
namespace {

constexpr unsigned kDoubleMantissaBits = 52;
constexpr std::uint64_t kSignBit = std::uint64_t{1} << 63U;
constexpr std::size_t kOctaves = std::size_t{1} << (64 - kDoubleMantissaBits);

/// Returns bits that sort in the same order as the values.
std::uint64_t orderedBits(double value)
{
    const auto bits = std::bit_cast<std::uint64_t>(value + 0.0);
    return (bits & kSignBit) ? ~bits : bits | kSignBit;
}

/// Returns the value nearest to zero among those whose ordered bits begin with `start`.
double valueAt(std::uint64_t start, unsigned droppedBits)
{
    const std::uint64_t bits = start << droppedBits;
    return std::bit_cast<double>((bits & kSignBit) ? bits & ~kSignBit
                                                   : ~bits >> droppedBits << droppedBits);
}

} // namespace

void Distribution::keep(double value)
{
    if (!m_octaves.empty())
        return bin(value);
    m_values.push_back(value);
    m_partitionedAt = 0;
    if (m_values.size() <= kMostExact)
        return;
    m_octaves.resize(kOctaves);
    for (const double kept : m_values)
        bin(kept);
    m_values = std::vector<double>();
}

void Distribution::bin(double value)
{
    const std::uint64_t bits = orderedBits(value);
    std::unique_ptr<Octave> &octave = m_octaves[bits >> kDoubleMantissaBits];
    if (!octave)
        octave = std::make_unique<Octave>();
    ++(*octave)[(bits >> (kDoubleMantissaBits - kMantissaBits)) % octave->size()];
}

double Distribution::percentile(double fraction)
{
    assert(m_stats.count > 0 && fraction >= 0 && fraction <= 1);
    if (m_stats.least == m_stats.greatest)
        return m_stats.least;
    constexpr double roundingError = 1e-9; // 0.9 x 10 must give the ninth value.
    std::int64_t rank =
        std::clamp(static_cast<std::int64_t>(
                       std::ceil(fraction * static_cast<double>(m_stats.count) - roundingError)),
                   std::int64_t{1}, m_stats.count);
    if (m_octaves.empty()) {
        // What an earlier call put before its answer need not be looked at again.
        const auto wanted = m_values.begin() + (rank - 1);
        std::nth_element(m_values.begin() + (m_partitionedAt < rank ? m_partitionedAt : 0), wanted,
                         m_values.end());
        m_partitionedAt = rank - 1;
        return *wanted;
    }
    for (std::size_t octave = 0; octave < m_octaves.size(); ++octave) {
        for (std::size_t place = 0; m_octaves[octave] && place < m_octaves[octave]->size();
             ++place) {
            if ((rank -= (*m_octaves[octave])[place]) <= 0)
                return valueOfBin(octave, place);
        }
    }
    return m_stats.greatest;
}

void Distribution::forEach(const std::function<void(double, std::int64_t)> &visit) const
{
    for (const double value : m_values)
        visit(value, 1);
    for (std::size_t octave = 0; octave < m_octaves.size(); ++octave) {
        for (std::size_t place = 0; m_octaves[octave] && place < m_octaves[octave]->size();
             ++place) {
            if (const std::int64_t count = (*m_octaves[octave])[place]; count > 0)
                visit(valueOfBin(octave, place), count);
        }
    }
}

double Distribution::valueOfBin(std::size_t octave, std::size_t place) const
{
    return std::clamp(valueAt(octave << kMantissaBits | place, kDoubleMantissaBits - kMantissaBits),
                      m_stats.least, m_stats.greatest);
}

SummaryStats Distribution::stats()
{
    if (m_stats.count == 0)
        return m_stats;
    const auto count = static_cast<double>(m_stats.count);
    m_stats.mean = m_first + m_sum / count;
    m_stats.deviation =
        std::sqrt(std::max(m_sumOfSquares / count - (m_sum / count) * (m_sum / count), 0.0));
    m_stats.percentilesExact = false;
    if (!m_keepsValues)
        return m_stats;
    m_stats.p50 = percentile(0.5);
    m_stats.p90 = percentile(0.9);
    m_stats.p99 = percentile(0.99);
    m_stats.percentilesExact = m_octaves.empty() || m_stats.least == m_stats.greatest;
    return m_stats;
}

} // namespace cpt
