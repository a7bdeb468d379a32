#pragma once

#include "app/report/draft.h"

// Each function adds one section's blocks. A section with no blocks is left out.
namespace cpt::report {

void addVerdict(Draft &draft);
void addComparison(Draft &draft);
void addHealth(Draft &draft);
void addAnalysis(Draft &draft, const Analysis &analysis, bool shortened);
void addChannels(Draft &draft);

void addMisses(Draft &draft);
void addWorstJobs(Draft &draft);
void addChains(Draft &draft);

void addTimeline(Draft &draft);
void addCharts(Draft &draft);
void addProfile(Draft &draft);
void addBookmarks(Draft &draft);

void addSettings(Draft &draft);
void addTerms(Draft &draft);

} // namespace cpt::report
