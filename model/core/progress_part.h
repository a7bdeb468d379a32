#pragma once

#include "model/core/progress.h"

namespace cpt {

/// The stretch of `whole` between two fractions, as a progress of its own.
inline Progress partOf(const Progress &whole, double from, double to)
{
    return {whole.cancellation,
            [=](double fraction) { whole.report(from + fraction * (to - from)); }};
}

} // namespace cpt
