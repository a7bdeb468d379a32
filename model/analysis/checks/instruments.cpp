#include "model/analysis/checks/instruments.h"
#include "model/core/problem_kinds.h"

namespace cpt {
namespace {

bool isStuck(const Capture &capture, CounterId counter)
{
    const std::vector name{capture.counters[counter].name};
    return std::any_of(capture.problems.begin(), capture.problems.end(), [&](const Problem &each) {
        return each.kind == ProblemKind::CounterStuck && each.arguments == name;
    });
}

} // namespace

bool has(const Capture &capture, ProblemKind kind)
{
    return std::ranges::find(capture.problems, kind, &Problem::kind) != capture.problems.end();
}

bool isInKnownSeconds(const Capture &capture)
{
    return capture.timeBase == TimeBase::Nanoseconds && !has(capture, ProblemKind::TimeUnitAssumed);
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
