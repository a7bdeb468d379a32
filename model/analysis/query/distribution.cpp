#include "model/analysis/query/distribution.h"

#include <cmath>

namespace cpt {
namespace {

constexpr unsigned kDoubleMantissaBits = 52;
constexpr std::uint64_t kSignBit = std::uint64_t{1} << 63U;
constexpr std::size_t kOctaves = std::size_t{1} << (64 - kDoubleMantissaBits);

/// Bits that order as the values do.
std::uint64_t orderedBits(double value)
{
    const auto bits = std::bit_cast<std::uint64_t>(value + 0.0);
    return (bits & kSignBit) ? ~bits : bits | kSignBit;
}

/// Of the values whose ordered bits start so, the one nearest to zero.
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
    if (m_spread.least == m_spread.greatest)
        return m_spread.least;
    constexpr double roundingError = 1e-9; // 0.9 x 10 must give the ninth
    std::int64_t rank =
        std::clamp(static_cast<std::int64_t>(
                       std::ceil(fraction * static_cast<double>(m_spread.count) - roundingError)),
                   std::int64_t{1}, m_spread.count);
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
                return std::clamp(
                    valueAt(octave << kMantissaBits | place, kDoubleMantissaBits - kMantissaBits),
                    m_spread.least, m_spread.greatest);
        }
    }
    return m_spread.greatest;
}

Spread Distribution::spread()
{
    if (m_spread.count == 0)
        return m_spread;
    const auto count = static_cast<double>(m_spread.count);
    m_spread.mean = m_first + m_sum / count;
    m_spread.deviation =
        std::sqrt(std::max(m_sumOfSquares / count - (m_sum / count) * (m_sum / count), 0.0));
    m_spread.percentilesExact = false;
    if (!m_keepsValues)
        return m_spread;
    m_spread.p50 = percentile(0.5);
    m_spread.p90 = percentile(0.9);
    m_spread.p99 = percentile(0.99);
    m_spread.percentilesExact = m_octaves.empty() || m_spread.least == m_spread.greatest;
    return m_spread;
}

} // namespace cpt
