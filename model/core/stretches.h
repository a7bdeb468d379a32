#pragma once

#include "model/core/time.h"

#include <span>
#include <vector>

// Lists of stretches of time, each of which includes both its ends.
namespace cpt {

/// Sorts them, and joins those that touch. If more than `most` remain, the nearest are joined too.
void coalesce(std::vector<TimeRange> &stretches, std::size_t most);

/// Adds one to a list that never holds more than twice `most`.
void addBounded(std::vector<TimeRange> &stretches, TimeRange stretch, std::size_t most);

/// The first of some coalesced stretches that has an instant in common with `span`, or null.
const TimeRange *firstTouching(std::span<const TimeRange> stretches, TimeRange span);

} // namespace cpt
