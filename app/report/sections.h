#pragma once

#include "app/report/draft.h"

// Each function adds one section's blocks. A section with no blocks is left out.
namespace cpt::report {

void addVerdict(Draft &draft);
void addComparison(Draft &draft);
void addAllChecks(Draft &draft);
void addHealth(Draft &draft);
void addAnalysis(Draft &draft, const Analysis &analysis, bool shortened);
void addChannels(Draft &draft);

void addMisses(Draft &draft);
void addWorstJobs(Draft &draft);
void addChains(Draft &draft);

void addTimeline(Draft &draft);
void addLoadGraph(Draft &draft);
void addCharts(Draft &draft);
void addAcrossTasks(Draft &draft);
void addExhibits(Draft &draft);
void addProfile(Draft &draft);
void addBookmarks(Draft &draft);

void addSettings(Draft &draft);
void addTerms(Draft &draft);

// Several sections use these.
void addChecks(Draft &draft, Checks checks, const QString &command, std::size_t most,
               QString tally = {});
void addJob(Draft &draft, const Explanation &explanation, doc::Heading heading);

} // namespace cpt::report
