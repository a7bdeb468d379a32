#include "model/analysis/settings/stopped_tasks.h"

namespace cpt {

std::int64_t periodsLostIn(const Inactivity &inactivity, Duration period)
{
    if (period <= Duration::zero() || inactivity.span.length() <= period)
        return 0;
    return std::max<std::int64_t>((inactivity.span.end - inactivity.release - period / 2) / period,
                                  0);
}

std::vector<Inactivity> findStops(const Capture &capture)
{
    // A test stops its timers, lets the jobs finish and then stops the trace, which takes a while.
    constexpr std::int64_t mostPeriodsLost = 5;
    const auto periodOf = [&](const Inactivity &inactivity) {
        return capture.entities[inactivity.entity].period.value_or(Duration());
    };
    const std::span restarts = restartsOf(capture);
    const auto runOf = [&](const Inactivity &inactivity) {
        return static_cast<std::size_t>(
            std::ranges::upper_bound(restarts, inactivity.span.start, {}, &TimeRange::start)
            - restarts.begin());
    };
    Duration longestPeriod{};
    std::vector<Time> lastReleases(restarts.size() + 1, Time::min());
    for (const Inactivity &inactivity : capture.inactivities) {
        longestPeriod = std::max(longestPeriod, periodOf(inactivity));
        if (periodOf(inactivity) > Duration::zero())
            lastReleases[runOf(inactivity)] =
                std::max(lastReleases[runOf(inactivity)], inactivity.release);
    }

    std::vector<Inactivity> stops;
    for (const Inactivity &inactivity : capture.inactivities) {
        const std::int64_t lost = periodsLostIn(inactivity, periodOf(inactivity));
        if (lost == 0)
            continue;
        const bool windsDown = lost <= mostPeriodsLost
            && inactivity.span.length() / 2 <= longestPeriod
            && lastReleases[runOf(inactivity)] - inactivity.release
                < periodOf(inactivity) + periodOf(inactivity) / 2;
        if (!windsDown)
            stops.push_back(inactivity);
    }
    return stops;
}

} // namespace cpt
