#pragma once

#include "model/analysis/explain/explanation.h"

// An explanation as tables. The columns' keys are public: docs/guide/explain.md lists them.
namespace cpt {

/// The job's length and the parts that it adds up from, as this, typical and extra.
ResultTable partsTable(const Explanation &explanation);

/// Who had a part in it, with the most extra time first; then the first few on other cores.
ResultTable partiesTable(const Explanation &explanation, const Capture &capture);

/// The extra cycles and their two parts; no rows if they cannot be told.
ResultTable cyclesTable(const Explanation &explanation);

/// Each counter as this, typical and ratio, and for the `slice` if one is given.
ResultTable countersTable(const Explanation &explanation, const Capture &capture,
                          const std::optional<Slice> &slice = std::nullopt);

/// Without the columns that are empty, and that of qualities, which marks on the figures repeat.
ResultTable forPeople(ResultTable table);

/// The parts, parties and counters, as far as they have rows.
std::vector<ResultTable> tablesForPeople(const Explanation &explanation, const Capture &capture);

bool hasDoubtfulCounts(const Explanation &explanation);

/// Leads to the party's longest stretch in the job, or else to the party.
Link linkTo(const Contribution &contribution);

} // namespace cpt
