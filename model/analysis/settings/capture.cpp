#include "model/analysis/settings/capture.h"

#include "model/core/problem_kinds.h"

namespace cpt {

std::vector<CounterId> Capture::allCounters() const
{
    std::vector<CounterId> ids = counters.ids();
    for (std::size_t index = 0; index < derived.size(); ++index)
        ids.push_back(static_cast<CounterId>(kMaxCounters + index));
    return ids;
}

const std::string &Capture::counterName(CounterId id) const
{
    return isDerived(id) ? derivedCounter(id).name : counters[id].name;
}

CounterId Capture::counterNamed(std::string_view name) const
{
    CounterId found = CounterId::None;
    for (const CounterId id : allCounters()) {
        if (counterName(id) == name)
            return id;
        if (found == CounterId::None && equalsIgnoringCase(counterName(id), name))
            found = id;
    }
    return found;
}

bool has(const StoredCapture &capture, ProblemKind kind)
{
    return std::ranges::find(capture.problems, kind, &Problem::kind) != capture.problems.end();
}

bool isInKnownSeconds(const StoredCapture &capture)
{
    return capture.timeBase == TimeBase::Nanoseconds && !has(capture, ProblemKind::TimeUnitAssumed);
}

std::span<const TimeRange> restartsOf(const StoredCapture &capture)
{
    const auto found = std::ranges::find(capture.problems, ProblemKind::Restarted, &Problem::kind);
    return found == capture.problems.end() ? std::span<const TimeRange>() : found->stretches;
}

} // namespace cpt
