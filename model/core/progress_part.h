#pragma once

#include "model/core/progress.h"

namespace cpt {

/// Returns a Progress that covers the part of `whole` between two fractions.
inline Progress partOf(const Progress &whole, double from, double to)
{
    return {whole.cancellation,
            [=](double fraction) { whole.report(from + fraction * (to - from)); }};
}

} // namespace cpt
