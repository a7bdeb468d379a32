#pragma once

#include "model/core/time.h"

namespace cpt {

/// No span is longer: 146 years.
constexpr Duration kLongestTime{2 * kTimeLimitNs - 1};

/// For sums over rows that may overlap, as on several cores, which no capture's length bounds. They
/// stop at kLongestTime, so what is safe for the length of a span is safe for them.
constexpr void accumulate(Duration &sum, Duration more)
{
    sum = std::min(sum + more, kLongestTime);
}

} // namespace cpt
