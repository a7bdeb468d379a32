#include "model/analysis/checks/change_limits.h"

#include "model/analysis/checks/bounded_values.h"
#include "model/analysis/checks/chain_checks.h"
#include "model/analysis/checks/checks.h"
#include "model/analysis/checks/comparison.h"
#include "model/analysis/settings/entity_matcher.h"
#include "model/analysis/settings/settings.h"

#include <cmath>

namespace cpt {
namespace {

std::optional<double> moved(double baseline, const std::optional<Quantity> &by, double sign)
{
    if (!by)
        return std::nullopt;
    const bool relative = by->kind == Quantity::Kind::Percentage;
    return baseline + sign * by->value * (relative ? std::abs(baseline) : 1);
}

bool isInSeconds(const std::optional<Quantity> &quantity)
{
    return quantity && quantity->kind == Quantity::Kind::Nanoseconds;
}

/// `earlier` stands for the same figure in the baseline.
void judgePair(Check &check, Check earlier, const Limit &limit, const ComparedRun &before,
               const ComparedRun &after)
{
    const bool allowsGaps = settingsOf(*after.capture).allowsGaps;
    const auto read = [&](const ComparedRun &run, const Check &own) {
        const BoundedValue reading =
            entityValue(*run.capture, *run.statistics, own.entity, own.metric, limit.statistic);
        return allowsGaps ? asSeen(reading, run.statistics->gaps.hiding(*run.capture, own.metric))
                          : reading;
    };
    const EntityStatistics &own = after.statistics->entities[check.entity];
    countJobs(check, own);
    judgeChange(check, limit, read(before, earlier), read(after, check));
    // A cut job counts only if it has taken more than the limit allows over the baseline's cut job.
    const std::optional<double> earlierCut = earlier.metric
        ? before.statistics->entities[earlier.entity].unmeasuredOf(*earlier.metric).least
        : std::nullopt;
    if (!earlierCut
        || (check.metric
            && own.unmeasuredOf(*check.metric).least > moved(*earlierCut, limit.maxIncrease, 1)))
        weighCutJobs(check, own);
    weighGaps(check, *after.capture, *after.statistics, allowsGaps);

    earlier.outcome = Outcome::Passed;
    weighGaps(earlier, *before.capture, *before.statistics, allowsGaps);
    // A stop or hang in the baseline casts no doubt on the baseline's measured jobs.
    if (earlier.gap && !earlier.gap->isTargetsOwn() && !check.gap) {
        check.doubt(earlier.gap, allowsGaps);
        check.gapIsInBaseline = true;
    }
}

void addChecks(Checks &checks, const Limit &limit, const ComparedRun &before,
               const ComparedRun &after, const std::vector<Pairing> &pairings)
{
    Check blank{.rule = Check::Rule::Limit,
                .line = limit.line,
                .name = limit.pattern,
                .metricName = limit.metric,
                .statistic = limit.statistic};
    Check earlier = blank;
    const bool knownBefore = resolveMetric(earlier, *before.capture);
    if (resolveMetric(blank, *after.capture) != knownBefore
        || (blank.metric == Metric(Parameter::Cet) && onlyOneIsNet(before, after))) {
        blank.obstacle = Obstacle::OneSided;
        blank.nearest.clear();
    }
    if (blank.unit == Unit::Nanoseconds && !canCompareTimes(limit, *before.capture, *after.capture))
        blank.obstacle = Obstacle::NoClock;
    if (blank.obstacle == Obstacle::None)
        blank.obstacle = std::max(brokenInstrumentOf(*before.capture, earlier.metric),
                                  brokenInstrumentOf(*after.capture, blank.metric));

    const auto matchesIn = [&](const ComparedRun &run) {
        const std::vector<EntityId> ids = EntityMatcher(*run.capture).ruleTargets(limit.pattern);
        return std::set(ids.begin(), ids.end());
    };
    const std::set<EntityId> matchedBefore = matchesIn(before);
    const std::set<EntityId> matchedAfter = matchesIn(after);
    if (matchedBefore.empty() && matchedAfter.empty()) {
        blank.obstacle = Obstacle::UnknownTask;
        blank.nearest = nearestEntityName(*after.capture, limit.pattern);
    }
    if (blank.obstacle != Obstacle::None)
        return checks.push_back(blank);

    for (const Pairing &pair : pairings) {
        if (!matchedBefore.contains(pair.before) && !matchedAfter.contains(pair.after))
            continue;
        Check &check = checks.emplace_back(blank);
        check.name = pair.name;
        check.entity = pair.after;
        if (!pair.complete()) {
            check.obstacle = Obstacle::OneSided;
            continue;
        }
        earlier.entity = pair.before;
        judgePair(check, earlier, limit, before, after);
    }
}

} // namespace

void judgeChange(Check &check, const Limit &limit, const BoundedValue &before, BoundedValue after)
{
    check.baseline = before.measured;
    if (!before.measured) {
        check.observed = after.measured;
        check.obstacle = before.doubt;
        return;
    }
    const double baseline = before.measured->value;
    check.bounds = {moved(baseline, limit.maxDecrease, -1), moved(baseline, limit.maxIncrease, 1)};
    // Doubt about the baseline is doubt about the change.
    after.low -= before.high - baseline;
    after.high += baseline - before.low;
    after.doubt = after.doubt == Obstacle::None ? before.doubt : after.doubt;
    check.settle(after);
}

bool canCompareTimes(const Limit &limit, const Capture &before, const Capture &after)
{
    return isInKnownSeconds(before) == isInKnownSeconds(after)
        && (isInKnownSeconds(after)
            || (!isInSeconds(limit.maxIncrease) && !isInSeconds(limit.maxDecrease)));
}

Checks checkLimits(const ComparedRun &before, const ComparedRun &after,
                   const std::vector<Pairing> &pairings)
{
    Checks checks = checkChainsSince(before, after);
    // A baseline's folder may be the only one with a config.
    const std::vector<Limit> &own = settingsOf(*after.capture).limits;
    for (const Limit &limit : own.empty() ? settingsOf(*before.capture).limits : own) {
        if (limit.onChains)
            checkChainChanges(checks, limit, before, after);
        else
            addChecks(checks, limit, before, after, pairings);
    }
    sortWorstFirst(checks);
    return checks;
}

} // namespace cpt
