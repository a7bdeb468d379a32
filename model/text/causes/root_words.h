#pragma once

#include "model/analysis/explain/diagnosis.h"
#include "model/text/prose.h"

namespace cpt::text {

/// Adds the way from a job's first hold-up, which a headline tells, to the root.
void addRoot(std::span<const Finding> findings, const Capture &capture, Prose &prose);

/// Returns text such as "1.9 ms (up to 410 µs in 21 of 44 on-time jobs)".
QString againstUsual(Duration own, const Spread &usual, EntityId task, const Capture &capture);

/// Returns an entity's name as a sentence shows it.
QString nameInProse(EntityId entity, const Capture &capture);

} // namespace cpt::text
