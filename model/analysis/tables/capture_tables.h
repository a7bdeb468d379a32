#pragma once

#include "model/analysis/checks/statistics.h"
#include "model/analysis/query/inspection.h"

// These return tables for the window, the command line and the report. The columns' keys are
// public, and docs/reference/command-line.md lists them.
namespace cpt {

ResultTable counterList(const Capture &capture);
ResultTable entityList(const Capture &capture);
ResultTable jobRuleList(const Capture &capture);
ResultTable objectList(ConfiguredStore &store);
ResultTable coreList(const Capture &capture);
ResultTable hookCostList(const Capture &capture);
ResultTable channelList(ConfiguredStore &store);

ResultTable problemTable(const Capture &capture,
                         const std::function<std::string(const Problem &)> &describe);

/// Returns a row for each counter, with its advance over the item's slice and over its job.
ResultTable countsTable(const Capture &capture, const Inspection &item);

/// Returns a row for each of the item's points, with the fields that suit their channel.
ResultTable pointTable(const Capture &capture, const Inspection &item);

} // namespace cpt
