#pragma once

#include "model/core/time.h"

namespace cpt {

/// No span is longer than this, which is 146 years.
constexpr Duration kLongestTime{2 * kTimeLimitNs - 1};

/// Adds to a sum over rows that may overlap, as on several cores, and so may exceed any capture's
/// length. The sum stops at kLongestTime, so it is as safe to use as the length of a span.
constexpr void accumulate(Duration &sum, Duration more)
{
    sum = std::min(sum + more, kLongestTime);
}

} // namespace cpt
