#pragma once

#include "model/analysis/checks/statistics.h"
#include "model/analysis/query/inspection.h"
#include "model/text/prose.h"

#include <QString>

// These functions put findings into sentences, for the window, the command line and the report.
namespace cpt::text {

/// Says how a job fared: "Late by 400 µs: the job took 3.400 ms against a deadline of 3.000 ms."
QString jobSentence(const Job &job, const Capture &capture);

/// Says that a job is merged or inferred, or else is empty. jobSentence() ends with this.
QString jobCaveat(const Job &job);

/// Lists the parts that add up to a complete job's response time.
QString jobParts(const Job &job, const Capture &capture);

/// Says where and for how long a slice ran.
QString sliceSentence(const Slice &slice, const Capture &capture);

/// Sums up an entity's load and jobs over the whole capture, with a link to its longest job.
Prose tellEntity(EntityId id, const EntityStatistics &own, const Capture &capture);

/// Says whether deadlines were met and budgets kept, or that this cannot be told.
QString verdict(const Statistics &statistics, const Capture &capture);

/// Says from when all cores are seen, which must be after the start of the range.
QString wrapNotice(const Statistics &statistics, const Capture &capture);

/// Returns text such as "No problems", "2 problems" or "1 note".
QString health(const Capture &capture);

/// Describes the capture's length and contents in one line.
QString overview(const Capture &capture);

} // namespace cpt::text
