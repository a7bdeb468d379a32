#include "model/analysis/checks/instruments.h"
#include "model/core/troubles.h"

namespace cpt {
namespace {

bool isStuck(const Capture &capture, CounterId counter)
{
    const std::vector name{capture.counters[counter].name};
    return std::any_of(capture.problems.begin(), capture.problems.end(), [&](const Problem &each) {
        return each.trouble == Trouble::CounterStuck && each.arguments == name;
    });
}

} // namespace

bool has(const Capture &capture, Trouble trouble)
{
    return std::ranges::find(capture.problems, trouble, &Problem::trouble)
        != capture.problems.end();
}

bool isInKnownSeconds(const Capture &capture)
{
    return capture.timeBase == TimeBase::Nanoseconds && !has(capture, Trouble::TimeUnitAssumed);
}

Obstacle brokenInstrumentOf(const Capture &capture, std::optional<Metric> metric)
{
    if (!metric || metric->isTiming())
        return capture.clockStandsStill ? Obstacle::NoClock : Obstacle::None;
    if (metric->usesTime(capture) && (capture.clockStandsStill || !isInKnownSeconds(capture)))
        return Obstacle::NoClock;
    bool stuck = false;
    forEachCounter(metric->inputs(capture), [&](std::size_t index) {
        stuck |= isStuck(capture, static_cast<CounterId>(index));
    });
    return stuck ? Obstacle::NoValue : Obstacle::None;
}

} // namespace cpt
