#pragma once

#include "model/analysis/settings/capture.h"

namespace cpt {

/// Adds CPI, miss rates and the like, for which the capture has the counters and no such name.
void addStandardFormulas(Capture &capture);

/// The counter, real or derived, that plays a part such as "cycles" or "l1d_refill" under any of
/// its usual names. None if there is none.
CounterId standardCounter(const Capture &capture, std::string_view part);

} // namespace cpt
