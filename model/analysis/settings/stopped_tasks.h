#pragma once

#include "model/analysis/settings/capture.h"

// Finds the tasks that have a period, but go without jobs up to the end of a run.
namespace cpt {

/// Returns how many periods passed with no job. A task that is merely late is back within a period
/// of its last end, or within half a period of its due time, and has lost none.
std::int64_t periodsLostIn(const Inactivity &inactivity, Duration period);

/// Returns the inactivities that lose a period, except while the whole run winds down.
std::vector<Inactivity> findStops(const Capture &capture);

} // namespace cpt
