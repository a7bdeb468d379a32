#pragma once

#include "model/analysis/explain/misses.h"
#include "widgets/summary/summary_line.h"

// These functions pick what is worth a look. They are safe on any thread.
namespace cpt {

/// Says how far the capture can be trusted.
SummaryLine trustLine(const Capture &capture);

/// Lists every deadline and limit on a chain, with the least margin first.
SummaryList marginList(const Statistics &statistics, const Capture &capture);

/// Lists the causes of late jobs and broken budgets or, if there are none, of outliers.
SummaryList causeList(const Misses &misses, const Capture &capture);

/// Points to a core that is nearly full, and to the longest wait for a core.
std::vector<SummaryLine> strainLines(const SummaryList &coreLoads, const SummaryList &wakeups);

// These lists have the greatest first, and at most `most` lines.
SummaryList responseList(const Statistics &statistics, const Capture &capture, std::size_t most);
SummaryList busiestTaskList(const Statistics &statistics, const Capture &capture, std::size_t most);
SummaryList coreLoadList(const Statistics &statistics, const Capture &capture, std::size_t most);
SummaryList wakeupList(ConfiguredStore &store, TimeRange range, std::size_t most);

} // namespace cpt
