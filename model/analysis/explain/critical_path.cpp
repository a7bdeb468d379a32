#include "model/analysis/explain/critical_path.h"

namespace cpt {

std::vector<PathStep> CriticalPath::routeTo(std::size_t step) const
{
    std::vector<PathStep> route;
    for (; step != 0; step = steps[step].parent)
        route.push_back(steps[step]);
    std::ranges::reverse(route);
    return route;
}

const PathStep &CriticalPath::firstHopTo(std::size_t step) const
{
    while (steps[step].parent != 0)
        step = steps[step].parent;
    return steps[step];
}

Parameter CriticalPath::partOf(std::size_t step) const
{
    if (step == 0)
        return Parameter::Cet;
    switch (firstHopTo(step).via.role) {
    case Role::BeforeStart:
        return Parameter::Ipt;
    case Role::Preemptor:
        return Parameter::Preempted;
    case Role::SpunOn:
        return Parameter::Cet;
    default:
        return Parameter::Waiting;
    }
}

std::map<PathEnd, Duration> CriticalPath::timeByEnd() const
{
    std::map<PathEnd, Duration> times;
    for (const PathStep &step : steps) {
        if (step.time > Duration::zero())
            times[step.end] += step.time;
    }
    return times;
}

std::map<EntityId, Duration> CriticalPath::timeByFirstHop() const
{
    std::map<EntityId, Duration> times;
    for (std::size_t step = 1; step < steps.size(); ++step)
        times[firstHopTo(step).via.entity] += steps[step].time;
    return times;
}

} // namespace cpt
