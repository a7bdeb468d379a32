#include "model/core/stretches.h"

#include <cassert>
#include <functional>

namespace cpt {

void coalesce(std::vector<TimeRange> &stretches, std::size_t most)
{
    assert(most > 0);
    const auto joinWithin = [&](Duration distance) {
        std::vector<TimeRange> joined;
        for (const TimeRange stretch : stretches) {
            if (joined.empty() || stretch.start - joined.back().end > distance)
                joined.push_back(stretch);
            joined.back().end = std::max(joined.back().end, stretch.end);
        }
        stretches = std::move(joined);
    };
    std::ranges::sort(stretches, {}, &TimeRange::start);
    joinWithin(Duration::zero());
    if (stretches.size() <= most)
        return;
    std::vector<Duration> distances;
    for (std::size_t index = 1; index < stretches.size(); ++index)
        distances.push_back(stretches[index].start - stretches[index - 1].end);
    std::ranges::sort(distances, std::greater<>());
    joinWithin(distances[most - 1]);
}

void addBounded(std::vector<TimeRange> &stretches, TimeRange stretch, std::size_t most)
{
    stretches.push_back(stretch);
    if (stretches.size() > 2 * most)
        coalesce(stretches, most);
}

const TimeRange *firstTouching(std::span<const TimeRange> stretches, TimeRange span)
{
    const auto first = std::partition_point(stretches.begin(), stretches.end(),
                                            [&](TimeRange each) { return each.end < span.start; });
    return first != stretches.end() && first->start <= span.end ? &*first : nullptr;
}

} // namespace cpt
