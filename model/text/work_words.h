#pragma once

#include "model/analysis/explain/explanation.h"
#include "model/text/narration.h"

// Says what the counters show of a job's time on the core.
namespace cpt::text {

/// The cause must be more work, slower work, cache refills or page faults.
QString workCause(const Explanation &explanation, const Capture &capture);

void addWorkEvidence(const Explanation &explanation, const Capture &capture, Prose &prose);

} // namespace cpt::text
