#include "model/core/capture.h"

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

} // namespace cpt
