#include "model/analysis/checks/statistics.h"

#include "model/analysis/checks/chain_checks.h"
#include "model/analysis/checks/checks.h"
#include "model/analysis/checks/violations.h"

namespace cpt {

std::optional<Outcome> Statistics::outcome() const
{
    for (const Outcome each : {Outcome::Failed, Outcome::Unevaluated, Outcome::Passed}) {
        if (countOf(deadlines, each) + countOf(budgets, each) + countOf(chainLimits, each) > 0)
            return each;
    }
    return std::nullopt;
}

std::optional<std::int64_t> Statistics::misses() const
{
    std::optional<std::int64_t> total;
    for (const EntityStatistics &entity : entities) {
        if (entity.misses)
            total = total.value_or(0) + *entity.misses;
    }
    return total;
}

Statistics computeStatistics(ConfiguredStore &store, TimeRange range, Detail detail)
{
    // A budget may be on any metric and percentile.
    Statistics statistics{
        measure(store, range, hasBudgets(store.capture()) ? Detail::Full : detail)};
    statistics.deadlines = checkDeadlines(store, statistics);
    statistics.budgets = checkBudgets(store, range, statistics);
    statistics.chains = measureChains(store, settingsOf(store.capture()).chains, range);
    statistics.chainLimits = checkChains(store.capture(), statistics);
    for (const Check &check : statistics.deadlines) {
        if (check.entity != EntityId::None && check.outcome == Outcome::Unevaluated)
            statistics.entities[check.entity].misses.reset();
    }
    for (const Checks *checks : {&statistics.deadlines, &statistics.budgets}) {
        for (const Check &check : *checks) {
            if (check.violations > 0)
                statistics.violations[laneOf(check)] += check.violations;
        }
    }
    return statistics;
}

} // namespace cpt
