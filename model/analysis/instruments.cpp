#include "model/analysis/instruments.h"
#include "model/core/troubles.h"

namespace cpt {
namespace {

bool has(const Capture &capture, Trouble trouble)
{
    return std::any_of(capture.problems.begin(), capture.problems.end(),
                       [&](const Problem &problem) { return problem.trouble == trouble; });
}

bool isStuck(const Capture &capture, CounterId counter)
{
    const std::vector name{capture.counters[counter].name};
    return std::any_of(capture.problems.begin(), capture.problems.end(), [&](const Problem &each) {
        return each.trouble == Trouble::CounterStuck && each.arguments == name;
    });
}

} // namespace

bool clockStandsStill(const Capture &capture)
{
    return has(capture, Trouble::ClockStuck);
}

bool isInKnownSeconds(const Capture &capture)
{
    return capture.timeBase == TimeBase::Nanoseconds && !has(capture, Trouble::TimeUnitAssumed);
}

Obstacle brokenInstrumentOf(const Capture &capture, std::optional<Metric> metric)
{
    if (!metric || metric->isTiming())
        return clockStandsStill(capture) ? Obstacle::NoClock : Obstacle::None;

    const CounterId counter = metric->counter();
    const Formula formula =
        isDerived(counter) ? capture.derivedCounter(counter).formula : Formula::of(counter);
    if (formula.usesTime() && (clockStandsStill(capture) || !isInKnownSeconds(capture)))
        return Obstacle::NoClock;
    bool stuck = false;
    forEachCounter(formula.inputs(), [&](std::size_t index) {
        stuck |= isStuck(capture, static_cast<CounterId>(index));
    });
    return stuck ? Obstacle::NoValue : Obstacle::None;
}

} // namespace cpt
