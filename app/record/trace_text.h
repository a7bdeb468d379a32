#pragma once

#include "app/record/watch.h"

namespace cpt::record {

/// Returns the event and payload of a tracepoint's record, as `perf script` prints them.
std::string traceText(const Record &record, const WatchResult &watched);

/// Returns the state in which a Switch left its thread, such as "S", or "R+" for a preemption.
std::string stateText(const Record &record, const WatchResult &watched);

/// Returns a name such as "probe_PROGRAM:function" for each function. No two are the same.
std::vector<std::string> probeEvents(const std::vector<ProbedFunction> &functions);

} // namespace cpt::record
