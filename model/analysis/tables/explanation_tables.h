#pragma once

#include "model/analysis/explain/explanation.h"

// These show an explanation as tables. docs/guide/explain.md lists the columns' public keys.
namespace cpt {

/// Returns the job's length and its parts, each for this job, a typical job and the difference.
ResultTable partsTable(const Explanation &explanation);

/// Returns the participants, with the most extra time first, and then a few on other cores.
ResultTable partiesTable(const Explanation &explanation, const Capture &capture);

/// Returns each end of the critical path, with how its time is spread over the usual jobs.
ResultTable pathTable(const Explanation &explanation, const Capture &capture);

/// Returns the critical path in order of time.
ResultTable legsTable(const Explanation &explanation, const Capture &capture);

/// Returns a row for each question that was asked on the way to the root.
ResultTable findingsTable(const Explanation &explanation, const Capture &capture);

/// Returns the extra cycles and their two parts, or no rows if they are unknown.
ResultTable cyclesTable(const Explanation &explanation);

/// Returns each counter for this job and a typical one, their ratio, and any `slice`'s count.
ResultTable countersTable(const Explanation &explanation, const Capture &capture,
                          const std::optional<Slice> &slice = std::nullopt);

/// Removes the empty columns, and those that only repeat: the quality, which the figures' marks
/// show, and the lock where the object is named.
ResultTable forPeople(ResultTable table);

/// Returns those of the tables of parts, path, parties and counters that have figures.
std::vector<ResultTable> tablesForPeople(const Explanation &explanation, const Capture &capture);

bool hasDoubtfulCounts(const Explanation &explanation);

/// Returns a link to the party's longest stretch in the job, or else to the party.
Link linkTo(const Contribution &contribution);

} // namespace cpt
