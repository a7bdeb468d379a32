#include "model/analysis/checks/chain_checks.h"

#include "model/analysis/checks/bounded_values.h"
#include "model/analysis/checks/change_limits.h"
#include "model/core/typed.h"

namespace cpt {
namespace {

double asFigure(Duration duration)
{
    return static_cast<double>(toNs(duration));
}

Check blankChainCheck(const std::string &name, ChainMetric metric, std::size_t line)
{
    return {.rule = Check::Rule::Chain,
            .line = line,
            .name = name,
            .metricName = std::string(kChainMetricNames[indexOf(metric)]),
            .unit = Unit::Nanoseconds};
}

/// Returns false, and says why, if the chain has no value for the figure.
bool hasFigure(Check &check, const ChainResult &chain, ChainMetric metric)
{
    check.obstacle = chain.obstacle();
    check.step = chain.plan.faultyStep;
    check.nearest = chain.plan.nearest;
    if (check.obstacle == Obstacle::None && chain[metric].stats.count == 0)
        check.obstacle = Obstacle::NoInstances;
    return check.obstacle == Obstacle::None;
}

/// Withdraws a pass if the capture could hide an instance, or the chain has stopped answering.
void weighChainGaps(Check &check, const Capture &capture, const Statistics &statistics,
                    const ChainResult &chain, ChainMetric metric, bool allowsGaps)
{
    check.doubt(statistics.gaps.hiding(capture, Metric(Parameter::Get)), allowsGaps);
    const bool countsFromRelease = chain.plan.atStart() == Communication::Messages
        || chain.plan.atStart() == Communication::Let;
    for (const ChainStep &step : chain.plan.steps) {
        const EntityStatistics &own = statistics.entities[step.entity];
        check.doubt(own.unmeasuredOf(Parameter::Get).gap, allowsGaps);
        check.doubt(statistics.entities[step.thread].stop, allowsGaps);
        const bool needsRelease = chain.plan.wanted == Communication::Let
            || (countsFromRelease && &step == &chain.plan.steps.front());
        if (!needsRelease || capture.entities[step.entity].kind != EntityKind::Task)
            continue;
        check.doubt(own.unmeasuredOf(Parameter::Rt).gap, allowsGaps);
        if (std::ranges::binary_search(statistics.gaps.releasesUnseen, step.entity))
            check.doubt(Gap{Obstacle::ReleaseUnseen, statistics.window}, allowsGaps);
    }
    if (chain.untraced)
        check.doubt(Gap{Obstacle::HandoverUnseen, *chain.untraced}, allowsGaps);
    const ChainFigures &figures = chain[metric];
    for (const TimeRange span : {figures.stalled, figures.cut}) {
        const double length = asFigure(span.length());
        if (check.bounds.max && length > check.bounds.max && length > figures.stats.greatest)
            check.doubt(Gap{Obstacle::ChainStalled, span}, allowsGaps);
    }
}

void judgeChain(Check &check, const ChainResult &chain, ChainMetric metric)
{
    const ChainFigures &figures = chain[metric];
    check.observed = Measured{figures.stats.greatest};
    check.link = Link::toRange(figures.longest.front().span);
    check.jobs = figures.stats.count;
    check.jobsLeftOut = chain.leftOut;
    check.violations = figures.late;
    // The whole of an instance is no shorter than the part that is seen.
    if (const double least = asFigure(figures.cut.length()); least > check.bounds.max) {
        ++check.violations;
        if (least > figures.stats.greatest) {
            check.observed = Measured{least, Quality::Ambiguous};
            check.link = Link::toRange(figures.cut);
        }
    }
    check.outcome = check.violations > 0 ? Outcome::Failed : Outcome::Passed;
}

BoundedValue statisticOf(const SummaryStats &stats, Statistic statistic)
{
    if (statistic == Statistic::Mean || statistic == Statistic::Max) {
        const double value = statistic == Statistic::Max ? stats.greatest : stats.mean.value_or(0);
        return {Measured{value}, value, value};
    }
    return percentileValue(Parameter::Rt, stats,
                           statistic == Statistic::P50       ? stats.p50
                               : statistic == Statistic::P90 ? stats.p90
                                                             : stats.p99);
}

void judgeChainChange(Check &check, const Limit &limit, ChainMetric metric,
                      const ComparedRun &before, const ComparedRun &after)
{
    const ChainResult *earlier = chainNamed(*before.statistics, check.name);
    const ChainResult *later = chainNamed(*after.statistics, check.name);
    if (!earlier || !later) {
        check.obstacle = Obstacle::OneSided;
        return;
    }
    if (!canCompareTimes(limit, *before.capture, *after.capture)) {
        check.obstacle = Obstacle::NoClock;
        return;
    }
    if (!hasFigure(check, *later, metric) || !hasFigure(check, *earlier, metric))
        return;
    check.jobs = (*later)[metric].stats.count;
    check.jobsLeftOut = later->leftOut;
    check.link = Link::toRange((*later)[metric].longest.front().span);
    judgeChange(check, limit, statisticOf((*earlier)[metric].stats, limit.statistic),
                statisticOf((*later)[metric].stats, limit.statistic));
    const bool allowsGaps = settingsOf(*after.capture).allowsGaps;
    weighChainGaps(check, *after.capture, *after.statistics, *later, metric, allowsGaps);

    Check baseline{.outcome = Outcome::Passed};
    weighChainGaps(baseline, *before.capture, *before.statistics, *earlier, metric, allowsGaps);
    if (baseline.gap && !baseline.gap->isTargetsOwn() && !check.gap) {
        check.doubt(baseline.gap, allowsGaps);
        check.gapIsInBaseline = true;
    }
}

} // namespace

const ChainResult *chainNamed(const Statistics &statistics, std::string_view name)
{
    const auto found = std::ranges::find_if(
        statistics.chains, [&](const ChainResult &chain) { return chain.rule.name == name; });
    return found == statistics.chains.end() ? nullptr : &*found;
}

Checks checkChains(const Capture &capture, const Statistics &statistics)
{
    Checks checks;
    for (const ChainResult &chain : statistics.chains) {
        for (const ChainMetric metric : kChainMetrics) {
            const std::optional<Duration> limit = chain.rule.limits[indexOf(metric)];
            if (!limit)
                continue;
            Check &check =
                checks.emplace_back(blankChainCheck(chain.rule.name, metric, chain.rule.line));
            if (!isInKnownSeconds(capture)) {
                check.obstacle = Obstacle::NoClock;
                continue;
            }
            check.bounds.max = asFigure(*limit);
            if (!hasFigure(check, chain, metric))
                continue;
            judgeChain(check, chain, metric);
            weighChainGaps(check, capture, statistics, chain, metric,
                           settingsOf(capture).allowsGaps);
        }
    }
    return checks;
}

void checkChainChanges(Checks &checks, const Limit &limit, const ComparedRun &before,
                       const ComparedRun &after)
{
    const ChainMetric metric = chainMetricNamed(limit.metric).value_or(ChainMetric::Latency);
    std::vector<std::string> names;
    for (const ComparedRun *run : {&after, &before}) {
        for (const ChainResult &chain : run->statistics->chains) {
            if (std::ranges::count(names, chain.rule.name) == 0)
                names.push_back(chain.rule.name);
        }
    }
    const auto add = [&](const std::string &name) -> Check & {
        Check &check = checks.emplace_back(blankChainCheck(name, metric, limit.line));
        check.rule = Check::Rule::Limit;
        check.statistic = limit.statistic;
        return check;
    };
    const std::size_t first = checks.size();
    for (const std::string &name : names) {
        if (name == limit.pattern || matchesPattern(name, limit.pattern))
            judgeChainChange(add(name), limit, metric, before, after);
    }
    if (checks.size() == first) {
        Check &check = add(limit.pattern);
        check.obstacle = Obstacle::UnknownChain;
        check.nearest = nearestName(limit.pattern, names);
    }
}

Checks checkChainsSince(const ComparedRun &before, const ComparedRun &after)
{
    Checks checks = after.statistics->chainLimits;
    for (Check &check : checks) {
        const ChainMetric metric =
            chainMetricNamed(check.metricName).value_or(ChainMetric::Latency);
        if (const ChainResult *earlier = chainNamed(*before.statistics, check.name);
            earlier && (*earlier)[metric].stats.count > 0)
            check.baseline = Measured{(*earlier)[metric].stats.greatest};
    }
    return checks;
}

} // namespace cpt
