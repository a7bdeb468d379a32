#pragma once

#include "model/core/time.h"

#include <span>
#include <vector>

// Lists of stretches of time, each of which includes both its ends.
namespace cpt {

/// Sorts the stretches and joins those that touch, and then the nearest until `most` remain.
void coalesce(std::vector<TimeRange> &stretches, std::size_t most);

/// Adds a stretch, and coalesces the list once it holds more than twice `most`.
void addBounded(std::vector<TimeRange> &stretches, TimeRange stretch, std::size_t most);

/// Returns the first of the coalesced `stretches` that shares an instant with `span`, or null.
const TimeRange *firstTouching(std::span<const TimeRange> stretches, TimeRange span);

} // namespace cpt
