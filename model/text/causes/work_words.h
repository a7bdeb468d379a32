#pragma once

#include "model/analysis/explain/explanation.h"
#include "model/text/prose.h"

// Says what the counters show of a job's time on the core.
namespace cpt::text {

/// The cause must be more work, slower work, cache refills or page faults.
QString workCause(const WorkChange &work, const Capture &capture);

/// Ends `clause`, which says that a job ran longer, with why it did. Adds nothing if that is
/// unknown.
QString withWorkCause(const QString &clause, const WorkChange &work, const Capture &capture);

/// Adds the page faults that are not the cause, and the other counters that moved.
void addMovedCounters(const WorkChange &work, const QString &name, const Capture &capture,
                      Prose &prose);

void addWorkEvidence(const Explanation &explanation, const Capture &capture, Prose &prose);

} // namespace cpt::text
