#pragma once

#include "model/analysis/checks/statistics.h"
#include "model/analysis/query/inspection.h"

#include <QString>

// Findings as plain sentences, for the window, the command line and the report alike.
namespace cpt::text {

/// How a job fared: "Late by 400 µs: it took 3.400 ms against a deadline of 3.000 ms."
QString jobSentence(const Job &job, const Capture &capture);

/// The parts that a complete job's response time adds up from.
QString jobParts(const Job &job, const Capture &capture);

/// Where and for how long a slice ran.
QString sliceSentence(const Slice &slice, const Capture &capture);

/// Whether deadlines were met and budgets kept, or that this cannot be told.
QString verdict(const Statistics &statistics, const Capture &capture);

/// Says from when all cores are seen, which must be after the start of the range.
QString wrapNotice(const Statistics &statistics, const Capture &capture);

/// "No problems", "2 warnings" and so on.
QString health(const Capture &capture);

/// Its format, length and what it holds, in one line.
QString overview(const Capture &capture);

} // namespace cpt::text
