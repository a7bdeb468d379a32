#include "model/analysis/checks/bounded_values.h"

#include "model/analysis/settings/settings.h"
#include "model/core/problem_kinds.h"

#include <cmath>

namespace cpt {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

BoundedValue atLeast(double value, Obstacle doubt)
{
    return {Measured{value, Quality::Ambiguous}, value, kInfinity, doubt};
}

BoundedValue totalReading(const Capture &capture, Metric counter, const Totals &totals, bool lossy)
{
    const BoundedValue reading =
        boundedValueOf(counter, totalOf(capture, counter.counter(), totals));
    if (!reading.measured || isDerived(counter.counter()) || reading.doubt != Obstacle::None)
        return reading;
    return lossy || totals.slicesWithout(counter.counter()) > 0
        ? atLeast(reading.low, Obstacle::Incomplete)
        : reading;
}

bool isStuck(const Capture &capture, CounterId counter)
{
    const std::vector name{capture.counters[counter].name};
    return std::any_of(capture.problems.begin(), capture.problems.end(), [&](const Problem &each) {
        return each.kind == ProblemKind::CounterStuck && each.arguments == name;
    });
}

/// Returns a stretch whose jobs would exceed a limit on RT if they are really one cycle.
std::optional<Gap> lateSplitCycle(const TaskJobs &jobs, const SummaryStats &rt, TimeRange window,
                                  double limit)
{
    // Under a limit below the lead, every such cycle would be late, so none can have been meant.
    const auto lead = static_cast<double>(toNs(jobs.possibleLead));
    if (lead > 0 && limit > lead + lead / 100 && limit < lead + rt.greatest)
        return Gap{Obstacle::SplitCycle, window};
    for (const TimeRange &cycle : jobs.splitCycles) {
        if (window.overlaps(cycle) && static_cast<double>(toNs(cycle.length())) > limit)
            return Gap{Obstacle::SplitCycle, cycle};
    }
    return std::nullopt;
}

} // namespace

BoundedValue boundedValueOf(Metric metric, std::optional<Measured> value)
{
    if (!value)
        return {.doubt = Obstacle::NoValue};
    if (value->quality != Quality::Ambiguous)
        return {value, value->value, value->value};
    return {value, isDerived(metric.counter()) ? -kInfinity : value->value, kInfinity,
            Obstacle::Ambiguous};
}

BoundedValue percentileValue(Metric metric, const SummaryStats &stats, double value)
{
    constexpr double binWidth = 1.0 / 1024;
    BoundedValue reading = boundedValueOf(metric, Measured{value, stats.percentileQuality()});
    if (!stats.percentilesExact && reading.doubt == Obstacle::None) {
        // A binned percentile is rounded towards zero.
        (value < 0 ? reading.low : reading.high) += value * binWidth;
        reading.doubt = Obstacle::TooClose;
    }
    return reading;
}

BoundedValue jobValue(const Capture &capture, const MeasuredJob &job, Metric metric)
{
    if (const auto value = job.measured ? metric.of(job, capture) : std::nullopt)
        return boundedValueOf(metric, value);
    const std::optional<double> least = metric.leastOf(job, capture);
    return least ? atLeast(*least, Obstacle::Incomplete) : BoundedValue{.doubt = Obstacle::NoValue};
}

BoundedValue asSeen(BoundedValue reading, const std::optional<Gap> &gap)
{
    const bool isOfGap = reading.doubt == Obstacle::Incomplete
        || (reading.doubt == Obstacle::Ambiguous && gap && gap->cause == Obstacle::CounterWrong);
    if (reading.measured && isOfGap)
        reading.low = reading.high = reading.measured->value;
    return reading;
}

BoundedValue loadValue(std::optional<double> load, bool lossy)
{
    if (!load)
        return {.doubt = Obstacle::NoValue};
    return lossy ? atLeast(*load, Obstacle::Incomplete)
                 : BoundedValue{Measured{*load}, *load, *load};
}

BoundedValue entityValue(const Capture &capture, const Statistics &statistics, EntityId entity,
                         std::optional<Metric> metric, Statistic statistic)
{
    const EntityStatistics &own = statistics.entities[entity];
    const bool lossy = !statistics.lossy.empty();
    if (!metric)
        return loadValue(statistics.shareOf(own.totals.time()), lossy);
    if (isCounterTotal(*metric, statistic))
        return totalReading(capture, *metric, own.totals, lossy);

    const SummaryStats &stats = own[*metric];
    if (stats.count == 0)
        return {.doubt = whyNoValue(own, *metric)};
    switch (statistic) {
    case Statistic::P50:
        return percentileValue(*metric, stats, stats.p50);
    case Statistic::P90:
        return percentileValue(*metric, stats, stats.p90);
    case Statistic::P99:
        return percentileValue(*metric, stats, stats.p99);
    case Statistic::Every:
    case Statistic::Max:
        return boundedValueOf(*metric, Measured{stats.greatest, stats.quality});
    case Statistic::Total: {
        const double sum = std::round(stats.mean.value_or(0) * static_cast<double>(stats.count));
        return statistics.gaps.hiding(capture, metric) ? atLeast(sum, Obstacle::Incomplete)
                                                       : boundedValueOf(*metric, Measured{sum});
    }
    case Statistic::Mean:
        break;
    }
    return boundedValueOf(
        *metric, stats.mean ? std::optional(Measured{*stats.mean, stats.quality}) : std::nullopt);
}

BoundedValue coreValue(const Capture &capture, const Statistics &statistics, CoreId core,
                       std::optional<Metric> counter)
{
    const Totals &totals = statistics.cores[core];
    const bool lossy = statistics.lossy.contains(core);
    if (counter)
        return totalReading(capture, *counter, totals, lossy);
    BoundedValue load = loadValue(
        totals.slices() > 0 ? statistics.shareOf(totals.busyTime()) : std::nullopt, lossy);
    if (const Duration unknown = statistics.window.length() - totals.time();
        load.measured && unknown > Duration::zero()) {
        load.high += statistics.shareOf(unknown).value_or(0);
        load.doubt = Obstacle::Incomplete;
    }
    return load;
}

Obstacle whyNoValue(const EntityStatistics &own, Metric metric)
{
    constexpr std::array fromActivation{Parameter::Ipt, Parameter::Rt, Parameter::Per,
                                        Parameter::St, Parameter::Lateness};
    if (own.jobs == 0)
        return Obstacle::NoJobs;
    const bool needsActivation =
        std::find(fromActivation.begin(), fromActivation.end(), metric) != fromActivation.end();
    return needsActivation && own[Parameter::Rt].count == 0 ? Obstacle::NoActivations
                                                            : Obstacle::NoValue;
}

Obstacle brokenInstrumentOf(const Capture &capture, std::optional<Metric> metric)
{
    if (!metric || metric->isTiming())
        return capture.clockStandsStill ? Obstacle::NoClock : Obstacle::None;
    if (metric->usesTime(capture) && (capture.clockStandsStill || !isInKnownSeconds(capture)))
        return Obstacle::NoClock;
    bool stuck = false;
    forEachCounter(metric->inputs(capture), [&](std::size_t index) {
        stuck |= isStuck(capture, static_cast<CounterId>(index));
    });
    return stuck ? Obstacle::NoValue : Obstacle::None;
}

bool resolveMetric(Check &check, const Capture &capture)
{
    if (check.metricName == kLoadMetric || check.metricName == kPeakLoadMetric) {
        check.unit = Unit::Share;
        return true;
    }
    check.metric = Metric::named(check.metricName, capture);
    if (check.metric) {
        if (check.metric == Parameter::Jitter && !check.bounds.min)
            check.metric = Metric::jitterSize();
        check.metricName = check.metric->name(capture);
        check.unit = check.metric->unit(capture);
        return true;
    }
    std::vector<std::string> names{std::string(kLoadMetric), std::string(kPeakLoadMetric)};
    for (const Metric metric : Metric::allOf(capture))
        names.push_back(metric.name(capture));
    check.obstacle = Obstacle::UnknownCounter;
    check.nearest = nearestName(check.metricName, names);
    return false;
}

void countJobs(Check &check, const EntityStatistics &own)
{
    if (!check.metric || isCounterTotal(*check.metric, check.statistic))
        return;
    const std::int64_t measured = own[*check.metric].count;
    check.jobs = measured;
    check.jobsLeftOut = own.jobs + own.jobsLeftOut - measured;
}

void weighGaps(Check &check, const Capture &capture, const Statistics &statistics, bool allowsGaps)
{
    check.doubt(statistics.gaps.hiding(capture, check.metric, check.core), allowsGaps);
    if (check.entity == EntityId::None || !check.metric)
        return;
    const EntityStatistics &own = statistics.entities[check.entity];
    // A total is inferred as soon as a range cuts a slice, so the quality of the jobs decides for
    // totals too.
    if (own[*check.metric].quality == Quality::Inferred)
        check.doubt(Gap{Obstacle::Inferred, statistics.window}, allowsGaps);
    if (isCounterTotal(*check.metric, check.statistic))
        return;
    check.doubt(own.unmeasuredOf(*check.metric).gap, allowsGaps);
    // A job that was due while its task had stopped has no response time.
    const bool countsFromDue = check.metric == Parameter::Rt || check.metric == Parameter::Ipt
        || check.metric == Parameter::Lateness;
    if (countsFromDue)
        check.doubt(own.stop, allowsGaps);
    if (countsFromDue && std::ranges::binary_search(statistics.gaps.releasesUnseen, check.entity))
        check.doubt(Gap{Obstacle::ReleaseUnseen, statistics.window}, allowsGaps);
    // A loop that works first and waits last has its first job in its start-up.
    const bool boundsEachRt = check.metric == Parameter::Rt && check.bounds.max
        && (check.statistic == Statistic::Every || check.statistic == Statistic::Max);
    if (boundsEachRt && own.startUp
        && static_cast<double>(toNs(own.startUp->length)) > check.bounds.max)
        check.doubt(Gap{Obstacle::StartUp, own.startUp->span}, allowsGaps);
    if (boundsEachRt && capture.jobs)
        check.doubt(lateSplitCycle(capture.jobs->tasks[check.entity], own[Parameter::Rt],
                                   statistics.window, check.bounds.max.value_or(0)),
                    allowsGaps);
}

void weighCutJobs(Check &check, const EntityStatistics &own)
{
    if (!check.metric || isCounterTotal(*check.metric, check.statistic) || !check.bounds.max)
        return;
    const SummaryStats &stats = own[*check.metric];
    const Unmeasured &cut = own.unmeasuredOf(*check.metric);
    if (!cut.least)
        return;

    // The cut jobs are not over, so counting them gives only a lower bound.
    const double sum = stats.mean.value_or(0) * static_cast<double>(stats.count);
    const bool isLongest = *cut.least > stats.greatest;
    std::optional<double> least;
    if (check.statistic == Statistic::Total)
        least = sum + cut.sum;
    else if (check.statistic == Statistic::Mean && cut.least > stats.mean)
        least = (sum + *cut.least) / static_cast<double>(stats.count + 1);
    else if ((check.statistic == Statistic::Max || check.statistic == Statistic::Every)
             && isLongest)
        least = cut.least;

    if (least > check.bounds.max && (isLongest || check.outcome != Outcome::Failed)) {
        check.refusals = isNever(*cut.least) ? own.refusals : 0;
        if (check.refusals == 0)
            check.observed = Measured{*least, Quality::Ambiguous};
        check.outcome = Outcome::Failed;
        check.obstacle = Obstacle::None;
        check.violations = std::max<std::int64_t>(check.violations, 1);
        check.link = Link::toJob(check.entity, cut.job.start);
    } else if (isLongest && cut.least > check.bounds.max) {
        check.doubt(Gap{Obstacle::Unfinished, cut.job}, false);
    }
}

} // namespace cpt
