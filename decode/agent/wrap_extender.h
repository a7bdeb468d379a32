#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

namespace cpt::agent {

/// Widens an 8-bit counter of the DWT, using the packets that the DWT sends when the counter wraps.
///
/// Readings have an unknown bias, so their difference may or may not already include a wrap. But
/// the total less 256 for each wrap stays in a window of 256, whose top is learnt over time. A
/// total can thus be out by 256, and errors never add up.
class WrapExtender {
public:
    void noteWrap() { ++m_wraps; }

    /// Notes that wraps went unseen, so the next reading is a fresh start.
    void restart() { m_reading.reset(); }
    bool started() const { return m_reading.has_value(); }

    std::uint64_t extend(std::uint64_t reading)
    {
        const std::optional<std::uint64_t> before = std::exchange(m_reading, reading);
        const std::int64_t wraps = std::exchange(m_wraps, 0);
        if (!before) {
            m_excess = m_top = 0;
            return m_total;
        }
        const auto gain = static_cast<std::int64_t>((reading - *before) % kRange);
        m_excess += gain - kRange * wraps;
        const std::int64_t hidden = std::clamp<std::int64_t>((m_top - m_excess) / kRange, 0, wraps);
        m_excess += kRange * hidden;
        m_top = std::clamp<std::int64_t>(m_excess, m_top, kRange - 1);
        return m_total += static_cast<std::uint64_t>(gain + kRange * hidden);
    }

private:
    static constexpr std::int64_t kRange = 256;

    std::optional<std::uint64_t> m_reading;
    std::int64_t m_wraps = 0; ///< The wraps since m_reading.
    std::uint64_t m_total = 0;
    std::int64_t m_excess = 0; ///< The total less 256 for each wrap.
    std::int64_t m_top = 0;
};

} // namespace cpt::agent
