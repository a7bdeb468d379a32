#pragma once

#include "model/analysis/settings/capture.h"

namespace cpt {

/// Adds CPI, miss rates and the like, where the capture has the inputs and the name is free.
void addStandardFormulas(Capture &capture);

/// Returns the real or derived counter that plays a part such as "cycles" or "l1d_refill", under
/// any of its usual names. Returns None if there is none.
CounterId standardCounter(const Capture &capture, std::string_view part);

} // namespace cpt
