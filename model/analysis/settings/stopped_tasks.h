#pragma once

#include "model/analysis/settings/capture.h"

// Finds the tasks that have a period, but go without jobs up to the end of a run.
namespace cpt {

/// How many periods passed with no job. A task that is merely late with one is back within a period
/// of its last end, and half a period of its due time.
std::int64_t periodsLostIn(const Inactivity &inactivity, Duration period);

/// The rests that lose a period, other than while the whole run winds down.
std::vector<Inactivity> findStops(const Capture &capture);

} // namespace cpt
