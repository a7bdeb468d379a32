#include "model/analysis/tables/analyses.h"

#include "model/analysis/checks/checks.h"
#include "model/analysis/tables/capture_tables.h"
#include "model/analysis/tables/check_tables.h"
#include "model/analysis/tables/interference_tables.h"
#include "model/analysis/tables/object_tables.h"
#include "model/analysis/tables/statistics_tables.h"
#include "model/analysis/tables/wakeup_table.h"
#include "model/analysis/timing/net_times.h"

#include <utility>

namespace cpt {
namespace {

bool hasEntities(const Capture &capture)
{
    return !capture.entities.empty();
}

bool hasChecks(const Capture &capture)
{
    return hasBudgets(capture) || !settingsOf(capture).chains.empty();
}

bool hasCores(const Capture &capture)
{
    return !capture.cores.empty();
}

bool hasCounters(const Capture &capture)
{
    return hasEntities(capture) && !capture.counters.empty();
}

bool hasMutexes(const Capture &capture)
{
    return capture.hasLocks();
}

bool hasTasks(const Capture &capture)
{
    return std::ranges::count(capture.entities, EntityKind::Task, &Entity::kind) > 0;
}

bool mayHaveWakeups(const Capture &capture)
{
    return std::ranges::any_of(capture.entities, [](const Entity &entity) {
        return entity.kind == EntityKind::Task && !entity.marksJobs;
    });
}

bool hasObjects(const Capture &capture)
{
    return !capture.objects.empty();
}

bool hasFlows(const Capture &capture)
{
    return std::ranges::any_of(capture.objects, canHaveFlows);
}

ResultTable jobRuleTable(AnalysisContext &context)
{
    return jobRuleList(context.capture());
}

constexpr std::array kAnalyses{
    Analysis{"checks", hasChecks, checkTable},
    Analysis{"tasks", hasEntities, taskTable},
    Analysis{"job-rules", hasTasks, jobRuleTable},
    Analysis{"timing", hasEntities, timingTable},
    Analysis{"overheads", hasOverheadRules, overheadTable},
    Analysis{"counters", hasCounters, counterTable},
    Analysis{"job-counters", hasCounters, jobCounterTable},
    Analysis{"preemptions", hasEntities, preemptionTable},
    Analysis{"preemption-cost", hasCounters, preemptionCostTable},
    Analysis{"wakeups", mayHaveWakeups, wakeupTable},
    Analysis{"mutexes", hasMutexes, mutexTable},
    Analysis{"objects", hasObjects, objectTable},
    Analysis{"flows", hasFlows, flowTable},
    Analysis{"load", hasCores, loadTable},
    Analysis{"load-over-time", hasCores, loadHistoryTable},
    Analysis{"core-counters", hasCounters, coreCounterTable},
};

} // namespace

const std::shared_ptr<const Statistics> &AnalysisContext::sharedStatistics()
{
    if (!m_statistics || m_statistics->detail != Detail::Full)
        m_superseded = std::exchange(
            m_statistics, std::make_shared<const Statistics>(computeStatistics(m_store, m_range)));
    return m_statistics;
}

const std::shared_ptr<const Statistics> &AnalysisContext::sharedSummary()
{
    if (!m_statistics)
        m_statistics =
            std::make_shared<const Statistics>(computeStatistics(m_store, m_range, Detail::Brief));
    return m_statistics;
}

const Preemptions &AnalysisContext::preemptions()
{
    if (!m_preemptions)
        m_preemptions = std::make_shared<const Preemptions>(surveyPreemptions(m_store, m_range));
    return *m_preemptions;
}

const Traffic &AnalysisContext::traffic()
{
    if (!m_traffic)
        m_traffic = std::make_shared<const Traffic>(surveyTraffic(m_store, m_range));
    return *m_traffic;
}

std::span<const Analysis> analyses()
{
    return kAnalyses;
}

const Analysis *analysisNamed(std::string_view key)
{
    const auto *found = std::find_if(kAnalyses.begin(), kAnalyses.end(), [&](const Analysis &each) {
        return equalsIgnoringCase(each.key, key);
    });
    return found == kAnalyses.end() ? nullptr : found;
}

} // namespace cpt
