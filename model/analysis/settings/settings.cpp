#include "model/analysis/settings/settings.h"

#include "model/analysis/settings/entity_matcher.h"
#include "model/analysis/settings/standard_formulas.h"
#include "model/analysis/settings/stopped_tasks.h"
#include "model/core/problem_kinds.h"
#include "model/core/typed.h"
#include "model/platform/local_paths.h"

#include <unordered_set>

namespace cpt {
namespace {

Problem problemAt(ProblemKind kind, const Origin &origin, std::string_view name,
                  std::string_view nearest)
{
    return {kind,
            {cleanName(withoutFolder(origin.file)), std::to_string(origin.line), cleanName(name),
             nearest.empty() ? std::string() : cleanName(nearest)}};
}

/// Reports a problem if `rule` gives a deadline or period that differs from the capture's own.
void reportOverruled(ProblemLog &problems, const Entity &own, const TaskRule *rule, bool isDeadline)
{
    if (!rule)
        return;
    const std::optional<Duration> declared = isDeadline ? own.deadline : own.period;
    const std::optional<Duration> given = isDeadline ? rule->deadline : rule->period;
    if (!declared || !given || *given == *declared)
        return;
    problems.report(
        {isDeadline && *given > *declared ? ProblemKind::DeadlineRelaxed
                                          : ProblemKind::TimingOverruled,
         {rule->origin.file, std::to_string(rule->origin.line), own.name, spellDuration(*declared),
          spellDuration(*given), isDeadline ? "deadline" : "period"}});
}

void applyTaskRules(const Catalog &original, Capture &capture, Settings &settings)
{
    const EntityMatcher matcher(original);
    // Times in seconds say nothing of a capture in ticks, so no job may be called late by them.
    const bool inSeconds = isInKnownSeconds(capture);
    settings.overheads.categories.clear();
    IdVector<EntityId, const TaskRule *> periodRules;
    IdVector<EntityId, const TaskRule *> deadlineRules;
    for (const TaskRule &rule : settings.tasks) {
        const std::vector<EntityId> matches = matcher.matching(rule.pattern);
        if (matches.empty())
            capture.problems.push_back(problemAt(ProblemKind::UnknownTaskInConfig, rule.origin,
                                                 rule.pattern,
                                                 nearestEntityName(original, rule.pattern)));
        for (const EntityId id : matches) {
            Entity &entity = capture.entities[id];
            entity.name = rule.rename.empty() ? entity.name : cleanName(rule.rename);
            if (rule.category && entity.kind == EntityKind::Isr)
                settings.overheads.categories[id] = *rule.category;
            if (rule.jobs)
                capture.jobSettings.ensure(id) = *rule.jobs;
            entity.priority = rule.priority ? rule.priority : entity.priority;
            if (!inSeconds)
                continue;
            entity.period = rule.period ? rule.period : entity.period;
            entity.deadline = rule.deadline ? rule.deadline : entity.deadline;
            if (rule.period)
                periodRules.ensure(id) = &rule;
            if (rule.deadline)
                deadlineRules.ensure(id) = &rule;
        }
    }

    ProblemLog overruled;
    for (const EntityId id : original.entities.ids()) {
        reportOverruled(overruled, original.entities[id], deadlineRules.ensure(id), true);
        reportOverruled(overruled, original.entities[id], periodRules.ensure(id), false);
    }
    std::ranges::move(overruled.problems(), std::back_inserter(capture.problems));
}

void findTargets(const Capture &capture, std::vector<Budget> &budgets)
{
    if (budgets.empty())
        return;
    const EntityMatcher matcher(capture);
    for (Budget &budget : budgets)
        budget.targets =
            budget.onCores ? std::vector<EntityId>() : matcher.ruleTargets(budget.pattern);
}

void adoptJobs(Capture &capture)
{
    ProblemLog problems;
    for (const EntityId id : capture.jobs->tasks.ids()) {
        const TaskJobs &own = capture.jobs->tasks[id];
        if (Entity &entity = capture.entities[id];
            !entity.period && own.rule.reason == JobRuleReason::KernelPeriod)
            entity.period = own.rule.period;
        // The kernel's own threads often wake on a grid, and nobody asks for their cycles.
        const bool isBystander = own.rule.reason == JobRuleReason::Grid
            && !capture.entities[id].deadline && capture.entities[id].processId;
        for (const Problem &problem : own.problems) {
            if (!isBystander || problem.kind != ProblemKind::CyclesMerged)
                problems.report(problem);
        }
    }
    std::ranges::move(problems.problems(), std::back_inserter(capture.problems));
    std::erase_if(capture.inactivities, [&](const Inactivity &inactivity) {
        return std::ranges::binary_search(capture.jobs->tasks[inactivity.entity].unended,
                                          inactivity.span.start);
    });
}

/// Stops can be found only here, once the settings have given every period.
void reportStoppedTasks(Capture &capture)
{
    capture.stops = findStops(capture);
    ProblemLog stopped;
    for (const Inactivity &stop : capture.stops) {
        const Entity &entity = capture.entities[stop.entity];
        const std::int64_t lost = periodsLostIn(stop, entity.period.value_or(Duration()));
        stopped.report(
            {ProblemKind::TaskStopped, {entity.name, std::to_string(lost)}, stop.span.start});
    }
    for (Problem &problem : stopped.problems())
        capture.problems.push_back(std::move(problem));
}

void addFormula(Capture &capture, const FormulaRule &rule)
{
    auto parsed = parseFormula(rule.text, capture);
    if (const auto *error = std::get_if<FormulaError>(&parsed)) {
        capture.problems.push_back(
            error->kind == FormulaError::Kind::UnknownName
                ? problemAt(ProblemKind::UnknownCounterInConfig, rule.origin, error->name,
                            nearestCounterName(capture, error->name))
                : problemAt(ProblemKind::FormulaLeftOut, rule.origin, rule.name, {}));
        return;
    }
    DerivedCounter derived{cleanName(rule.name), printable(rule.text),
                           std::get<Formula>(std::move(parsed)), rule.isShare, rule.perEntity};
    const CounterId same = capture.counterNamed(rule.name);
    if (isDerived(same))
        capture.derived[indexOf(same) - kMaxCounters] = std::move(derived);
    else if (same == CounterId::None && capture.derived.size() < kMaxDerivedCounters)
        capture.derived.push_back(std::move(derived));
    else
        capture.problems.push_back(
            problemAt(ProblemKind::FormulaLeftOut, rule.origin, rule.name, {}));
}

} // namespace

Capture applySettings(const StoredCapture &stored, Settings settings,
                      std::shared_ptr<const RuledJobs> jobs)
{
    Capture capture{stored};
    capture.jobs = std::move(jobs);
    std::ranges::copy(settings.problems, std::back_inserter(capture.problems));
    applyTaskRules(stored, capture, settings);
    findTargets(capture, settings.budgets);
    if (capture.jobs)
        adoptJobs(capture);
    reportStoppedTasks(capture);
    std::unordered_set<std::string_view> names;
    for (const Entity &entity : capture.entities) {
        if (!names.insert(entity.name).second)
            capture.sharedNames.insert(entity.name);
    }
    // A user's formula may use the standard ones, or give them a counter that they lacked.
    addStandardFormulas(capture);
    for (const FormulaRule &rule : settings.formulas)
        addFormula(capture, rule);
    addStandardFormulas(capture);

    std::stable_sort(capture.problems.begin(), capture.problems.end(),
                     [](const Problem &left, const Problem &right) {
                         return severityOf(left.kind) > severityOf(right.kind);
                     });
    capture.settings = std::make_shared<const Settings>(std::move(settings));
    return capture;
}

const Settings &settingsOf(const Capture &capture)
{
    static const Settings defaults;
    return capture.settings ? *capture.settings : defaults;
}

std::variant<Formula, FormulaError> parseFormula(std::string_view text, const Capture &capture)
{
    return Formula::parse(text, [&](std::string_view name) -> std::optional<Formula> {
        const CounterId id = capture.counterNamed(name);
        if (id == CounterId::None)
            return std::nullopt;
        return capture.formulaOf(id);
    });
}

std::string nearestEntityName(const Catalog &catalog, std::string_view name)
{
    std::vector<std::string> names;
    for (const Entity &entity : catalog.entities)
        names.push_back(entity.name);
    return nearestName(name, names);
}

std::string nearestCounterName(const Capture &capture, std::string_view name)
{
    std::vector<std::string> names;
    for (const CounterId id : capture.allCounters())
        names.push_back(capture.counterName(id));
    return nearestName(name, names);
}

} // namespace cpt
