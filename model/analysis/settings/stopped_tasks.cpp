#include "model/analysis/settings/stopped_tasks.h"

namespace cpt {

std::int64_t periodsLostIn(const Inactivity &rest, Duration period)
{
    if (period <= Duration::zero() || rest.span.length() <= period)
        return 0;
    return std::max<std::int64_t>((rest.span.end - rest.release - period / 2) / period, 0);
}

std::vector<Inactivity> findStops(const Capture &capture)
{
    // A test stops its timers, lets the jobs finish and then the trace, which takes a little time.
    constexpr std::int64_t mostPeriodsLost = 5;
    const auto periodOf = [&](const Inactivity &rest) {
        return capture.entities[rest.entity].period.value_or(Duration());
    };
    const std::span restarts = restartsOf(capture);
    const auto runOf = [&](const Inactivity &rest) {
        return static_cast<std::size_t>(
            std::ranges::upper_bound(restarts, rest.span.start, {}, &TimeRange::start)
            - restarts.begin());
    };
    Duration longestPeriod{};
    std::vector<Time> lastReleases(restarts.size() + 1, Time::min());
    for (const Inactivity &rest : capture.rests) {
        longestPeriod = std::max(longestPeriod, periodOf(rest));
        if (periodOf(rest) > Duration::zero())
            lastReleases[runOf(rest)] = std::max(lastReleases[runOf(rest)], rest.release);
    }

    std::vector<Inactivity> stops;
    for (const Inactivity &rest : capture.rests) {
        const std::int64_t lost = periodsLostIn(rest, periodOf(rest));
        if (lost == 0)
            continue;
        const bool windsDown = lost <= mostPeriodsLost && rest.span.length() / 2 <= longestPeriod
            && lastReleases[runOf(rest)] - rest.release < periodOf(rest) + periodOf(rest) / 2;
        if (!windsDown)
            stops.push_back(rest);
    }
    return stops;
}

} // namespace cpt
