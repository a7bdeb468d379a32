#include "model/analysis/query/running_total.h"

#include <cassert>

namespace cpt {

std::vector<RunningTotal> runningTotals(ConfiguredStore &store, Lane lane, CounterId counter,
                                        const std::vector<Time> &times)
{
    assert(!isDerived(counter) && counter != CounterId::None);
    std::vector<RunningTotal> totals;
    bool counted = false;
    for (const Time time : times) {
        const Totals sums = store.totals(lane, {TimeRange::all().start, time});
        const std::optional<Count> count = sums.count(counter);
        counted |= count.has_value();
        totals.push_back(
            {time, count ? count->value : 0,
             (count && count->quality != Quality::Exact) || sums.slicesWithout(counter) > 0});
    }
    return counted ? totals : std::vector<RunningTotal>();
}

} // namespace cpt
