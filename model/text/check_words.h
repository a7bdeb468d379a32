#pragma once

#include "model/analysis/checks/comparison.h"
#include "model/text/analysis_titles.h"

// These functions put checks and comparisons into words.
namespace cpt::text {

/// Brief names say "CET" for "Execution (CET)". CI servers track a case by them, so they stay.
enum class Wording : std::uint8_t { Full, Brief };

/// Names what was checked, in words that stay the same from run to run: "Brake: CET (p99)".
QString checkName(const Check &check, Wording wording = Wording::Full);

/// Says how the check fared, or why that cannot be told, and how many jobs were left out.
QString checkSentence(const Check &check, TimeScale scale);

/// Returns checkName() followed by checkSentence().
QString checkFinding(const Check &check, const Capture &capture);

/// Returns text such as "Over budget (CET is 1.2 ms, and must be at most 1 ms)".
QString breachWords(const Breach &breach, const Capture &capture);

/// Returns text such as "Passed: 3. Failed: 1. Not evaluated: 0."
QString checkTally(const Checks &checks);

/// Says whether the deadlines were met. Returns empty text if there are none.
QString deadlineVerdict(const Checks &deadlines, TimeScale scale);

/// Says whether the budgets were kept. Returns empty text if there are none.
QString chainVerdict(const Checks &limits, TimeScale scale);
QString budgetVerdict(const Checks &budgets, TimeScale scale);

/// Describes the largest change, and says whether the limits were kept.
QString comparisonSummary(const Comparison &comparison, const ComparedRun &before,
                          const ComparedRun &after);

/// Names the tasks that are in only one of the captures. Returns empty text if there are none.
QString unmatchedSentence(const Comparison &comparison);

QString rankingNote();
AnalysisWords checkTableWords();

/// Says why a check is not evaluated, without where.
QString obstacleSentence(const Check &check);

} // namespace cpt::text
