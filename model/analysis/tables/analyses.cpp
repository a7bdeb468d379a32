#include "model/analysis/tables/analyses.h"

#include "model/analysis/checks/checks.h"
#include "model/analysis/tables/check_tables.h"
#include "model/analysis/tables/interference_tables.h"
#include "model/analysis/tables/statistics_tables.h"
#include "model/analysis/timing/net_times.h"

#include <utility>

namespace cpt {
namespace {

bool hasEntities(const Capture &capture)
{
    return !capture.entities.empty();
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
    return !capture.mutexes.empty();
}

constexpr std::array kAnalyses{
    Analysis{"checks", hasBudgets, checkTable},
    Analysis{"tasks", hasEntities, taskTable},
    Analysis{"timing", hasEntities, timingTable},
    Analysis{"overheads", hasOverheadRules, overheadTable},
    Analysis{"counters", hasCounters, counterTable},
    Analysis{"job-counters", hasCounters, jobCounterTable},
    Analysis{"preemptions", hasEntities, preemptionTable},
    Analysis{"preemption-cost", hasCounters, preemptionCostTable},
    Analysis{"mutexes", hasMutexes, mutexTable},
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
