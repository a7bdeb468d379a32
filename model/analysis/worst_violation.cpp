#include "model/analysis/worst_violation.h"

#include "model/analysis/inspection.h"

#include <cmath>

namespace cpt {
namespace {

std::optional<Link> latestJob(const Statistics &statistics)
{
    std::optional<Link> link;
    double most = 0;
    for (const EntityId id : statistics.entities.ids()) {
        const Spread &lateness = statistics.entities[id][Parameter::Lateness];
        if (lateness.count > 0 && lateness.greatest > most) {
            most = lateness.greatest;
            link = Link::toJob(id, lateness.greatestAt);
        }
    }
    return link;
}

/// Budgets have different units, so only shares can be ranked.
double excessOf(double observed, const Bounds &bounds)
{
    const bool above = bounds.max && observed > *bounds.max;
    const double bound = above ? *bounds.max : bounds.min.value_or(observed);
    return bound == 0 ? std::numeric_limits<double>::infinity()
                      : std::abs((observed - bound) / bound);
}

std::optional<Link> worstBreach(const Checks &budgets)
{
    std::optional<Link> link;
    double most = -1;
    for (const Check &check : budgets) {
        if (check.outcome != Outcome::Failed || !check.link || !check.observed)
            continue;
        if (const double excess = excessOf(check.observed->value, check.bounds); excess > most) {
            most = excess;
            link = check.link;
        }
    }
    return link;
}

} // namespace

std::optional<Link> worstViolation(Store &store, const Statistics &statistics)
{
    if (const std::optional<Link> link = latestJob(statistics))
        return link;
    if (statistics.misses() > 0) {
        const Inspection unfinished =
            inspectNextMiss(store, statistics.window.end + Duration(1), Direction::Earlier);
        if (unfinished.job)
            return Link::toJob(unfinished.entity, unfinished.job->span.start);
    }
    return worstBreach(statistics.budgets);
}

} // namespace cpt
