#pragma once

#include "app/record/linux/sieve.h"
#include "app/record/watch.h"

namespace cpt::record {

/// Gives `sink` the spool's records in order of time, each once, with their calls and timers named.
/// It adds to `result` what they show of problems, and of the end of the attached process `pid`.
void replayInOrder(Spool &spool, Findings &findings, std::uint32_t pid, WatchResult &result,
                   const RecordSink &sink);

} // namespace cpt::record
