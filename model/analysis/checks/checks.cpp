#include "model/analysis/checks/checks.h"

#include "model/analysis/checks/bounded_values.h"
#include "model/analysis/query/display_order.h"
#include "model/analysis/settings/entity_matcher.h"
#include "model/analysis/settings/settings.h"

#include <cassert>

namespace cpt {
namespace {

Check blankCheck(std::string name, std::size_t line)
{
    return {.rule = Check::Rule::Deadline,
            .line = line,
            .name = std::move(name),
            .metricName = std::string(kParameterNames[indexOf(Parameter::Rt)]),
            .metric = Metric(Parameter::Rt),
            .unit = Unit::Nanoseconds};
}

Check deadlineCheck(std::string name, std::size_t line, Duration deadline, const Capture &capture)
{
    Check check = blankCheck(std::move(name), line);
    // A capture's own deadlines are on its own clock, but the config's are in seconds.
    if (capture.clockStandsStill || (line > 0 && !isInKnownSeconds(capture)))
        check.obstacle = Obstacle::NoClock;
    else
        check.bounds.max = static_cast<double>(toNs(deadline));
    return check;
}

void judgeDeadline(Check &check, const EntityStatistics &own)
{
    countJobs(check, own);
    const SummaryStats &rt = own[Parameter::Rt];
    if (rt.count > 0) {
        check.observed = Measured{rt.greatest};
        check.link = Link::toJob(check.entity, rt.greatestAt);
    }
    check.violations = own.misses.value_or(0);
    if (check.violations > 0)
        check.outcome = Outcome::Failed;
    else if (rt.count > 0)
        check.outcome = Outcome::Passed;
    else
        check.obstacle = whyNoValue(own, Parameter::Rt);
    weighCutJobs(check, own);
}

} // namespace

Checks checkDeadlines(ConfiguredStore &store, const Statistics &statistics)
{
    assert(statistics.entities.size() == store.capture().entities.size());
    const Capture &capture = store.capture();
    const Settings &settings = settingsOf(capture);
    Checks checks;
    IdVector<EntityId, std::size_t> lines;
    std::optional<EntityMatcher> matcher;
    for (const TaskRule &rule : settings.tasks) {
        if (!rule.deadline)
            continue;
        if (!matcher)
            matcher.emplace(store.storedCapture());
        const std::vector<EntityId> matches = matcher->ruleTargets(rule.pattern);
        for (const EntityId id : matches)
            lines.ensure(id) = rule.origin.line;
        if (!matches.empty())
            continue;
        checks.push_back(
            deadlineCheck(cleanName(rule.pattern), rule.origin.line, *rule.deadline, capture));
        checks.back().obstacle = Obstacle::UnknownTask;
        checks.back().nearest = nearestEntityName(store.storedCapture(), rule.pattern);
    }

    const auto labels = entityLabels(capture);
    for (const EntityId id : entityDisplayOrder(capture)) {
        const std::optional<Duration> deadline = capture.entities[id].deadline;
        if (lines.ensure(id) == 0 && (!deadline || capture.isIdle(id)))
            continue;
        Check &check = checks.emplace_back(
            deadlineCheck(labels[id], lines.ensure(id), deadline.value_or(Duration()), capture));
        check.entity = id;
        if (check.obstacle != Obstacle::None)
            continue;
        judgeDeadline(check, statistics.entities[id]);
        weighGaps(check, capture, statistics, settings.allowsGaps);
    }

    if (statistics.gaps.deadlineLost && !settings.allowsGaps) {
        Check &check = checks.emplace_back(blankCheck("*", 0));
        check.obstacle = Obstacle::DeadlineLost;
        check.gap = Gap{check.obstacle, statistics.window};
        check.passesAsSeen = true;
    }
    return checks;
}

Checks allChecks(const Statistics &statistics)
{
    Checks checks = statistics.deadlines;
    checks.insert(checks.end(), statistics.budgets.begin(), statistics.budgets.end());
    checks.insert(checks.end(), statistics.chainLimits.begin(), statistics.chainLimits.end());
    sortWorstFirst(checks);
    return checks;
}

void sortWorstFirst(Checks &checks)
{
    std::stable_sort(checks.begin(), checks.end(), [](const Check &left, const Check &right) {
        return left.outcome < right.outcome;
    });
}

bool hasBudget(const Capture &capture, EntityId entity)
{
    return std::ranges::any_of(settingsOf(capture).budgets, [&](const Budget &budget) {
        return std::ranges::binary_search(budget.targets, entity);
    });
}

bool hasBudgets(const Capture &capture)
{
    return !settingsOf(capture).budgets.empty();
}

} // namespace cpt
