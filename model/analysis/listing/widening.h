#pragma once

#include "model/analysis/query/configured_store.h"

namespace cpt {

/// Calls `isEnough(piece)` for ever longer pieces of `range`, from the end that `direction` leads
/// away from, until it returns true. So the cost of finding a rare row grows only with its
/// distance.
template <typename IsEnough>
void widen(const Capture &capture, TimeRange range, Direction direction, IsEnough isEnough)
{
    constexpr std::int64_t firstEvents = 256;
    const Duration whole = capture.span.length();
    Duration step = std::max(whole / (capture.events / firstEvents + 1), Duration(1));
    for (; range.start < range.end; step = step < whole / 2 ? 2 * step : Duration::max()) {
        TimeRange piece = range;
        if (direction == Direction::Later) {
            if (const Time from = std::max(range.start, capture.span.start);
                step < range.end - from)
                piece.end = from + step;
            range.start = piece.end;
        } else {
            if (const Time to = std::min(range.end, capture.span.end); step < to - range.start)
                piece.start = to - step;
            range.end = piece.start;
        }
        if (isEnough(piece))
            return;
    }
}

} // namespace cpt
