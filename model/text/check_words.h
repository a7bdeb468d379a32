#pragma once

#include "model/analysis/checks/comparison.h"
#include "model/text/analysis_titles.h"

// Checks and comparisons in words.
namespace cpt::text {

/// What was checked, in words that stay the same from run to run: "Brake: CET, p99".
QString checkName(const Check &check);

/// How it fared, or why that cannot be told, and how many jobs were left out.
QString checkSentence(const Check &check, TimeBase base);

/// Its name and that sentence.
QString checkFinding(const Check &check, const Capture &capture);

/// "Over budget, with CET 1.2 ms where it must be at most 1 ms"
QString breachWords(const Breach &breach, const Capture &capture);

/// "Passed: 3. Failed: 1. Not evaluated: 0."
QString checkTally(const Checks &checks);

/// Whether the deadlines were met; empty if there are none.
QString deadlineVerdict(const Checks &deadlines, TimeBase base);

/// Whether the budgets were kept; empty if there are none.
QString budgetVerdict(const Checks &budgets, TimeBase base);

/// The largest change in a sentence, and whether the limits were kept.
QString comparisonSummary(const Comparison &comparison, const ComparedRun &before,
                          const ComparedRun &after);

/// Which tasks are in only one of the captures; empty if none is.
QString unmatchedSentence(const Comparison &comparison);

QString rankingNote();
AnalysisWords checkTableWords();

} // namespace cpt::text
