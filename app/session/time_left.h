#pragma once

#include <chrono>
#include <optional>

namespace cpt {

/// Estimates how long some work will still take, from its pace since it began. Work whose fraction
/// falls back has begun again.
class TimeLeft {
public:
    using Clock = std::chrono::steady_clock;

    /// Returns a round figure that counts down, and rises only if it has become clearly wrong.
    /// Returns nothing until enough progress has been seen, or once the work is done.
    std::optional<std::chrono::seconds> update(double fraction, Clock::time_point now);

private:
    struct ProgressPoint {
        double fraction;
        Clock::time_point time;
    };

    std::optional<ProgressPoint> m_first;
    double m_fraction = 0;
    int m_advances = 0;
    std::optional<std::chrono::seconds> m_shown;
};

} // namespace cpt
