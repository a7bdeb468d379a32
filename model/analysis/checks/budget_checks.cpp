// Checks a capture against its budgets.
#include "model/analysis/checks/bounded_values.h"
#include "model/analysis/checks/checks.h"
#include "model/analysis/checks/violations.h"
#include "model/analysis/query/display_order.h"
#include "model/analysis/query/tick.h"
#include "model/analysis/settings/settings.h"
#include "model/analysis/timing/load.h"

#include <cassert>

namespace cpt {
namespace {

std::optional<double> valueOf(const std::optional<Quantity> &quantity)
{
    return quantity ? std::optional(quantity->value) : std::nullopt;
}

/// Returns the obstacle, if any, to comparing the budget's numbers with figures in `unit`.
Obstacle mismatchOf(const Budget &budget, Unit unit, const Capture &capture)
{
    for (const std::optional<Quantity> &bound : {budget.min, budget.max}) {
        if (bound && bound->value != 0
            && (bound->kind == Quantity::Kind::Percentage) != (unit == Unit::Share))
            return Obstacle::WrongUnit;
    }
    const bool inSeconds = unit == Unit::Nanoseconds || budget.metric == kPeakLoadMetric;
    const bool lacksClock = inSeconds
        ? !isInKnownSeconds(capture)
        : budget.metric == kLoadMetric && capture.timeBase == TimeBase::Order;
    return lacksClock ? Obstacle::NoClock : Obstacle::None;
}

/// Returns what all checks of a budget share. It has an obstacle if no check can be evaluated.
Check blankBudgetCheck(const Budget &budget, const Capture &capture)
{
    Check check{.line = budget.line,
                .name = budget.pattern,
                .metricName = budget.metric,
                .statistic = budget.statistic,
                .bounds = {valueOf(budget.min), valueOf(budget.max)},
                .allowed = budget.allowed};
    if (resolveMetric(check, capture))
        check.obstacle = mismatchOf(budget, check.unit, capture);
    if (check.obstacle == Obstacle::None)
        check.obstacle = brokenInstrumentOf(capture, check.metric);
    return check;
}

/// Returns loads and totals from when every core is seen, as rings wrap at different times.
Statistics totalsFrom(ConfiguredStore &store, TimeRange range, const Statistics &statistics)
{
    const TimeRange seen{statistics.gaps.seenFrom, range.end};
    Statistics totals{{.window = {seen.start, statistics.window.end}, .gaps = statistics.gaps}};
    for (const EntityId entity : store.capture().entities.ids())
        totals.entities.add({.totals = store.totals(Lane::slicesOf(entity), seen)});
    measureCores(store, seen, totals);
    return totals;
}

class BudgetChecker {
public:
    BudgetChecker(ConfiguredStore &store, TimeRange range, const Statistics &statistics)
        : m_store(store),
          m_capture(store.capture()),
          m_range(range),
          m_statistics(statistics),
          m_allowsGaps(settingsOf(m_capture).allowsGaps),
          m_labels(entityLabels(m_capture))
    {
        if (statistics.gaps.seenFrom > statistics.window.start)
            m_seenTotals = totalsFrom(store, range, statistics);
    }

    void add(const Budget &budget)
    {
        const Check check = blankBudgetCheck(budget, m_capture);
        if (check.obstacle != Obstacle::None)
            addUnevaluated(check, budget);
        else if (budget.onCores)
            addCores(check, budget);
        else
            addEntities(check, budget.targets);
    }

    Checks take() { return std::move(m_checks); }

private:
    /// Adds a check whose bounds, if shown at all, are in the unit that they were written in.
    void addUnevaluated(Check check, const Budget &budget)
    {
        if (check.obstacle == Obstacle::NoClock && check.unit == Unit::Nanoseconds)
            check.bounds = {};
        const bool percentage =
            budget.max.value_or(budget.min.value_or(Quantity{})).kind == Quantity::Kind::Percentage;
        check.unit = percentage ? Unit::Share : Unit::Ratio;
        m_checks.push_back(std::move(check));
    }

    void addUnmatched(Check check, Obstacle obstacle, std::string nearest)
    {
        check.obstacle = obstacle;
        check.nearest = std::move(nearest);
        m_checks.push_back(std::move(check));
    }

    const Statistics &totals() const { return m_seenTotals ? *m_seenTotals : m_statistics; }

    void settle(Check &check, const BoundedValue &reading) const
    {
        check.settle(m_allowsGaps
                         ? asSeen(reading, m_statistics.gaps.hiding(m_capture, check.metric))
                         : reading);
    }

    void addEntities(const Check &blank, const std::vector<EntityId> &matches)
    {
        if (matches.empty())
            addUnmatched(blank, Obstacle::UnknownTask, nearestEntityName(m_capture, blank.name));
        for (const EntityId id : matches) {
            Check &check = m_checks.emplace_back(blank);
            check.entity = id;
            check.name = m_labels[id];
            countJobs(check, m_statistics.entities[id]);
            if (!check.metric || isCounterTotal(*check.metric, check.statistic))
                settle(check, entityValue(m_capture, totals(), id, check.metric, check.statistic));
            else if (check.statistic == Statistic::Every)
                judgeEveryJob(check, *check.metric);
            else
                judgeStatistic(check, *check.metric);
            weighGaps(check, m_capture, m_statistics, m_allowsGaps);
        }
    }

    void judgeStatistic(Check &check, Metric metric) const
    {
        const EntityStatistics &own = m_statistics.entities[check.entity];
        settle(check, entityValue(m_capture, m_statistics, check.entity, metric, check.statistic));
        if (check.statistic == Statistic::Max && check.observed)
            check.link = Link::toJob(check.entity, own[metric].greatestAt);
        weighCutJobs(check, own);
    }

    void judgeEveryJob(Check &check, Metric metric)
    {
        constexpr double infinity = std::numeric_limits<double>::infinity();
        const std::optional<Gap> gap = m_statistics.gaps.hiding(m_capture, metric);
        const bool excusesDoubt = m_allowsGaps && gap && gap->cause == Obstacle::CounterWrong;
        double worstExcess = -infinity;
        std::int64_t doubtful = 0;
        std::optional<Gap> firstDoubtful;
        forEachJudgedJob(
            m_store, check, m_range, [&](TimeRange job, Measured value, Outcome outcome) {
                const double excess = std::max(value.value - check.bounds.max.value_or(infinity),
                                               check.bounds.min.value_or(-infinity) - value.value);
                if (metric.isTiming() && isNever(value.value)) {
                    ++check.refusals;
                    check.link = check.link.value_or(Link::toJob(check.entity, job.start));
                } else if (excess > worstExcess) {
                    worstExcess = excess;
                    check.observed = value;
                    check.link = Link::toJob(check.entity, job.start);
                }
                if (outcome == Outcome::Unevaluated && !excusesDoubt && doubtful++ == 0)
                    firstDoubtful = Gap{Obstacle::Ambiguous, job};
                if (outcome == Outcome::Failed) {
                    ++check.violations;
                    check.marks.add(job);
                }
            });
        check.marks.finish();

        const EntityStatistics &own = m_statistics.entities[check.entity];
        if (check.violations > check.allowed) {
            check.outcome = Outcome::Failed;
        } else if (own[metric].count == 0) {
            check.obstacle = whyNoValue(own, metric);
        } else if (check.violations + doubtful > check.allowed) {
            check.obstacle = Obstacle::Ambiguous;
            check.gap = gap ? gap : firstDoubtful;
        } else {
            check.outcome = Outcome::Passed;
        }
    }

    void addCores(const Check &blank, const Budget &budget)
    {
        const std::size_t before = m_checks.size();
        std::vector<std::string> names;
        for (const CoreId core : coreDisplayOrder(m_capture)) {
            names.push_back(m_capture.cores[core].name);
            if (!matchesPattern(names.back(), budget.pattern))
                continue;
            Check &check = m_checks.emplace_back(blank);
            check.core = core;
            check.name = names.back();
            if (budget.metric == kPeakLoadMetric)
                judgePeak(check, budget.window);
            else
                judgeCore(check);
            weighGaps(check, m_capture, m_statistics, m_allowsGaps);
        }
        if (m_checks.size() == before)
            addUnmatched(blank, Obstacle::UnknownCore, nearestName(budget.pattern, names));
    }

    void judgeCore(Check &check) const
    {
        const Totals &own = totals().cores[check.core];
        // A load that counted the gaps as idleness would be less than the one that was seen.
        if (m_allowsGaps && !check.metric && own.time() > Duration::zero())
            return check.settle(loadValue(static_cast<double>(toNs(own.busyTime()))
                                              / static_cast<double>(toNs(own.time())),
                                          false));
        settle(check, coreValue(m_capture, totals(), check.core, check.metric));
    }

    void judgePeak(Check &check, Duration window)
    {
        const std::optional<PeakLoad> peak =
            peakLoad(m_store, check.core, {totals().window.start, m_range.end}, window);
        // A range shorter than the window holds no window at all.
        if (!peak || peak->window.length() < window)
            return check.settle(loadValue(std::nullopt, false));
        BoundedValue load = loadValue(peak->load(), totals().lossy.contains(check.core));
        if (const Duration unknown = totals().window.length() - totals().cores[check.core].time();
            unknown > Duration::zero()) {
            load.high = std::min(
                load.high + static_cast<double>(toNs(unknown)) / static_cast<double>(toNs(window)),
                1.0);
            load.doubt = Obstacle::Incomplete;
        }
        settle(check, load);
        check.link = Link::toRange(peak->window);
        if (check.outcome == Outcome::Failed)
            check.marks.add(peak->window);
    }

    ConfiguredStore &m_store;
    const Capture &m_capture;
    TimeRange m_range;
    const Statistics &m_statistics;
    std::optional<Statistics> m_seenTotals;
    bool m_allowsGaps;
    IdVector<EntityId, std::string> m_labels;
    Checks m_checks;
};

} // namespace

Checks checkBudgets(ConfiguredStore &store, TimeRange range, const Statistics &statistics)
{
    assert(statistics.entities.size() == store.capture().entities.size());
    if (!hasBudgets(store.capture()))
        return {};
    BudgetChecker checker(store, range, statistics);
    for (const Budget &budget : settingsOf(store.capture()).budgets)
        checker.add(budget);
    return checker.take();
}

std::vector<Breach> breachesOf(ConfiguredStore &store, const Job &job)
{
    const Capture &capture = store.capture();
    std::vector<Breach> breaches;
    for (const Budget &budget : settingsOf(capture).budgets) {
        if ((budget.statistic != Statistic::Every && budget.statistic != Statistic::Max)
            || !std::ranges::binary_search(budget.targets, job.entity))
            continue;
        const Check check = blankBudgetCheck(budget, capture);
        if (!check.metric || check.obstacle != Obstacle::None)
            continue;
        // Some metrics need the next job.
        const auto next = store.find<Job>(job.entity, job.span.start + kTick, Direction::Later);
        const TimeRange range{job.span.start,
                              next ? std::max(job.span.end, next->span.end) + kTick
                                   : TimeRange::all().end};
        forEachJobIn(store, job.entity, range, [&](const MeasuredJob &each) {
            const BoundedValue reading = jobValue(capture, each, *check.metric);
            // A lower bound on the maximum says nothing about single jobs.
            const Bounds bounds{budget.statistic == Statistic::Every ? check.bounds.min
                                                                     : std::nullopt,
                                check.bounds.max};
            if (each.span == job.span && each.activation == job.activation && !job.refused
                && reading.measured && bounds.judge(reading) == Outcome::Failed)
                breaches.push_back({*check.metric, *reading.measured, bounds});
        });
    }
    return breaches;
}

} // namespace cpt
