#include "widgets/timeline/viewport.h"

namespace cpt {
namespace {

Duration times(Duration duration, double factor)
{
    constexpr auto limit = static_cast<double>(kTimeLimitNs);
    return Duration(
        std::llround(std::clamp(static_cast<double>(toNs(duration)) * factor, -limit, limit)));
}

} // namespace

TimeRange Viewport::zoomed(double factor, double x) const
{
    Duration length = std::max(times(visible.length(), 1 / factor), kShortest);
    if (factor < 1 && length == visible.length())
        length += Duration(1);
    const Time start = timeAtX(x) - times(length, (x - left) / width);
    return {start, start + length};
}

TimeRange confined(TimeRange range, TimeRange bounds)
{
    bounds.end = std::max(bounds.end, bounds.start + Viewport::kShortest);
    const Duration length = std::clamp(range.length(), Viewport::kShortest, bounds.length());
    const Time start =
        std::clamp(range.start + (range.length() - length) / 2, bounds.start, bounds.end - length);
    return {start, start + length};
}

TimeRange padded(TimeRange range, double fraction)
{
    const Duration margin = times(range.length(), fraction);
    return {range.start - margin, range.end + margin};
}

} // namespace cpt
