#include "model/analysis/checks/checks.h"
#include "model/analysis/checks/violations.h"

#include <cmath>

namespace cpt {
namespace {

std::optional<Link> latestJob(const Checks &deadlines)
{
    std::optional<Link> link;
    double most = -std::numeric_limits<double>::infinity();
    for (const Check &check : deadlines) {
        const double lateness =
            check.observed.value_or(Measured{}).value - check.bounds.max.value_or(0);
        if (check.outcome == Outcome::Failed && lateness > most) {
            most = lateness;
            link = check.link;
        }
    }
    return link;
}

/// Returns the excess as a share of the bound, so that budgets in different units can be ranked.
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
        if (check.outcome != Outcome::Failed || !check.link)
            continue;
        if (const double excess = excessOf(check.observed.value_or(Measured{}).value, check.bounds);
            excess > most) {
            most = excess;
            link = check.link;
        }
    }
    return link;
}

} // namespace

std::optional<Link> worstViolation(const Statistics &statistics)
{
    if (const std::optional<Link> link = latestJob(statistics.deadlines))
        return link;
    if (const std::optional<Link> link = worstBreach(statistics.budgets))
        return link;
    if (const std::optional<Link> link = worstBreach(statistics.chainLimits))
        return link;
    for (const Check &check : allChecks(statistics)) {
        if (check.outcome == Outcome::Unevaluated && check.gap)
            return Link::toRange(check.gap->span);
    }
    return std::nullopt;
}

} // namespace cpt
