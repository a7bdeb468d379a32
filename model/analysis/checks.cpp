#include "model/analysis/checks.h"

#include "model/analysis/instruments.h"
#include "model/analysis/lineup.h"
#include "model/analysis/load.h"
#include "model/analysis/readings.h"
#include "model/analysis/settings.h"
#include "model/analysis/violations.h"

namespace cpt {
namespace {

std::optional<double> valueOf(const std::optional<Quantity> &quantity)
{
    return quantity ? std::optional(quantity->value) : std::nullopt;
}

/// Whether the budget's numbers can be held against figures in `unit`.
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

class BudgetChecker {
public:
    BudgetChecker(Store &store, TimeRange range, const Statistics &statistics)
        : m_store(store),
          m_capture(store.capture()),
          m_range(range),
          m_statistics(statistics),
          m_labels(entityLabels(m_capture))
    {
    }

    void add(const Budget &budget)
    {
        Check check{.line = budget.line,
                    .name = budget.pattern,
                    .metricName = budget.metric,
                    .statistic = budget.statistic,
                    .bounds = {valueOf(budget.min), valueOf(budget.max)},
                    .allowed = budget.allowed};
        if (resolveMetric(check, m_capture))
            check.obstacle = mismatchOf(budget, check.unit, m_capture);
        if (check.obstacle == Obstacle::None)
            check.obstacle = brokenInstrumentOf(m_capture, check.metric);
        if (check.obstacle != Obstacle::None)
            addUnevaluated(check, budget);
        else if (budget.onCores)
            addCores(check, budget);
        else
            addEntities(check);
    }

    Checks take() { return std::move(m_checks); }

private:
    /// The bounds are shown in the unit that they were written in, if at all.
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

    void addEntities(const Check &blank)
    {
        const std::vector<EntityId> matches = subjectsMatching(m_capture, blank.name);
        if (matches.empty())
            addUnmatched(blank, Obstacle::UnknownTask, nearestEntityName(m_capture, blank.name));
        for (const EntityId id : matches) {
            Check &check = m_checks.emplace_back(blank);
            const EntityStatistics &own = m_statistics.entities[id];
            check.entity = id;
            check.name = m_labels[id];
            countJobs(check, own);
            if (check.metric && check.statistic == Statistic::Every)
                judgeEveryJob(check, *check.metric);
            else
                check.settle(
                    entityReading(m_capture, m_statistics, id, check.metric, check.statistic));
            if (check.metric && check.statistic == Statistic::Max && check.observed)
                check.link = Link::toJob(id, own[*check.metric].greatestAt);
        }
    }

    void judgeEveryJob(Check &check, Metric metric)
    {
        constexpr double infinity = std::numeric_limits<double>::infinity();
        double worstExcess = -infinity;
        std::int64_t doubtful = 0;
        forEachJudgedJob(
            m_store, check, m_range, [&](TimeRange job, Measured value, Outcome outcome) {
                const double excess = std::max(value.value - check.bounds.max.value_or(infinity),
                                               check.bounds.min.value_or(-infinity) - value.value);
                if (excess > worstExcess) {
                    worstExcess = excess;
                    check.observed = value;
                    check.link = Link::toJob(check.entity, job.start);
                }
                doubtful += outcome == Outcome::Unevaluated ? 1 : 0;
                if (outcome == Outcome::Failed) {
                    ++check.violations;
                    check.marks.add(job);
                }
            });
        check.marks.finish();

        if (check.violations > check.allowed)
            check.outcome = Outcome::Failed;
        else if (!check.observed)
            check.obstacle = whyNoValue(m_statistics.entities[check.entity], metric);
        else if (check.violations + doubtful > check.allowed)
            check.obstacle = Obstacle::Ambiguous;
        else
            check.outcome = Outcome::Passed;
    }

    void addCores(const Check &blank, const Budget &budget)
    {
        const std::size_t before = m_checks.size();
        std::vector<std::string> names;
        for (const CoreId core : coreLineup(m_capture)) {
            names.push_back(m_capture.cores[core].name);
            if (!matchesPattern(names.back(), budget.pattern))
                continue;
            Check &check = m_checks.emplace_back(blank);
            check.core = core;
            check.name = names.back();
            if (budget.metric == kPeakLoadMetric)
                judgePeak(check, budget.window);
            else
                check.settle(coreReading(m_capture, m_statistics, core, check.metric));
        }
        if (m_checks.size() == before)
            addUnmatched(blank, Obstacle::UnknownCore, nearestName(budget.pattern, names));
    }

    void judgePeak(Check &check, Duration window)
    {
        const std::optional<PeakLoad> peak = peakLoad(m_store, check.core, m_range, window);
        // A range shorter than the window holds no window at all.
        if (!peak || peak->window.length() < window)
            return check.settle(loadReading(std::nullopt, false));
        Reading load = loadReading(peak->load(), m_statistics.lossy.contains(check.core));
        if (const Duration unknown =
                m_statistics.window.length() - m_statistics.cores[check.core].time();
            unknown > Duration::zero()) {
            load.high = std::min(
                load.high + static_cast<double>(toNs(unknown)) / static_cast<double>(toNs(window)),
                1.0);
            load.doubt = Obstacle::Incomplete;
        }
        check.settle(load);
        check.link = Link::toRange(peak->window);
        if (check.outcome == Outcome::Failed)
            check.marks.add(peak->window);
    }

    Store &m_store;
    const Capture &m_capture;
    TimeRange m_range;
    const Statistics &m_statistics;
    IdVector<EntityId, std::string> m_labels;
    Checks m_checks;
};

Check deadlineCheck(std::string name, std::size_t line, Duration deadline, const Capture &capture)
{
    Check check{.rule = Check::Rule::Deadline,
                .line = line,
                .name = std::move(name),
                .metricName = std::string(kParameterNames[indexOf(Parameter::Rt)]),
                .metric = Metric(Parameter::Rt),
                .unit = Unit::Nanoseconds};
    // A capture's own deadlines are on its own clock, but the config's are in seconds.
    if (clockStandsStill(capture) || (line > 0 && !isInKnownSeconds(capture)))
        check.obstacle = Obstacle::NoClock;
    else
        check.bounds.max = static_cast<double>(toNs(deadline));
    return check;
}

void judgeDeadline(Check &check, const EntityStatistics &own)
{
    countJobs(check, own);
    if (const Spread &rt = own[Parameter::Rt]; rt.count > 0) {
        check.observed = Measured{rt.greatest};
        check.link = Link::toJob(check.entity, rt.greatestAt);
    }
    check.violations = own.misses.value_or(0);
    if (own.misses)
        check.outcome = check.violations > 0 ? Outcome::Failed : Outcome::Passed;
    else
        check.obstacle = whyNoValue(own, Parameter::Rt);
}

Checks checkDeadlines(Subject &subject)
{
    const Capture &capture = subject.capture();
    const Capture &stored = subject.store().storedCapture();
    Checks checks;
    IdVector<EntityId, std::size_t> lines;
    for (const TaskRule &rule : settingsOf(capture).tasks) {
        if (!rule.deadline)
            continue;
        const std::vector<EntityId> matches = subjectsMatching(stored, rule.pattern);
        for (const EntityId id : matches)
            lines.ensure(id) = rule.origin.line;
        if (!matches.empty())
            continue;
        checks.push_back(
            deadlineCheck(cleanName(rule.pattern), rule.origin.line, *rule.deadline, capture));
        checks.back().obstacle = Obstacle::UnknownTask;
        checks.back().nearest = nearestEntityName(stored, rule.pattern);
    }

    const auto labels = entityLabels(capture);
    for (const EntityId id : entityLineup(capture)) {
        const std::optional<Duration> deadline = capture.entities[id].deadline;
        if (!deadline || (capture.isIdle(id) && lines.ensure(id) == 0))
            continue;
        Check &check =
            checks.emplace_back(deadlineCheck(labels[id], lines.ensure(id), *deadline, capture));
        check.entity = id;
        if (check.obstacle == Obstacle::None)
            judgeDeadline(check, subject.summary().entities[id]);
    }
    return checks;
}

} // namespace

Checks checkBudgets(Store &store, TimeRange range, const Statistics &statistics)
{
    BudgetChecker checker(store, range, statistics);
    for (const Budget &budget : settingsOf(store.capture()).budgets)
        checker.add(budget);
    return checker.take();
}

Checks allChecks(Subject &subject)
{
    Checks checks = checkDeadlines(subject);
    const Checks &budgets = subject.summary().budgets;
    checks.insert(checks.end(), budgets.begin(), budgets.end());
    sortWorstFirst(checks);
    return checks;
}

void sortWorstFirst(Checks &checks)
{
    std::stable_sort(checks.begin(), checks.end(), [](const Check &left, const Check &right) {
        return left.outcome < right.outcome;
    });
}

bool hasBudgets(const Capture &capture)
{
    return !settingsOf(capture).budgets.empty();
}

} // namespace cpt
