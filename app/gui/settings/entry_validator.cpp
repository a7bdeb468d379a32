#include "app/gui/settings/entry_validator.h"

#include "model/analysis/settings/entity_matcher.h"
#include "model/core/error_codes.h"
#include "model/core/typed.h"
#include "model/text/check_words.h"
#include "model/text/job_rule_words.h"
#include "model/text/messages.h"
#include "model/text/numbers.h"

namespace cpt {
namespace {

using Level = ValidationMessage::Level;

constexpr std::size_t kMostNamed = 4;

/// Returns the label of `key`, which may be prefixed with its array, as in "task.deadline".
QString labelOf(const EntryForm &form, std::string_view key)
{
    key.remove_prefix(key.find('.') + 1); // With no dot, npos + 1 wraps to 0.
    const auto field = std::find_if(form.fields.begin(), form.fields.end(),
                                    [&](const KeyField &each) { return each.key == key; });
    return field == form.fields.end() ? text::from(key) : field->label;
}

QString suggestion(const std::string &nearest)
{
    return nearest.empty()
        ? QString()
        : u' ' + EntryValidator::tr("Did you mean \"%1\"?").arg(text::from(nearest));
}

} // namespace

EntryValidator::EntryValidator(const StoredCapture &stored, const Capture &shown,
                               std::optional<Totals> totals)
    : m_stored(stored), m_shown(shown), m_totals(totals)
{
}

ValidationMessage EntryValidator::judge(const EntryForm &form, const config::Keys &keys)
{
    if (form.array == config::kIdleTasks)
        return judgeIdle(keys);
    try {
        const Settings read = config::readEntry(form.array, keys);
        if (!read.tasks.empty())
            return judge(read.tasks.front());
        if (!read.chains.empty())
            return judge(read.chains.front());
        return read.formulas.empty() ? judge(read.budgets.front()) : judge(read.formulas.front());
    } catch (const Failure &failure) {
        return {Level::Wrong, describe(failure, form)};
    }
}

const Capture &EntryValidator::capture()
{
    return m_capture ? *m_capture : m_capture.emplace(applySettings(m_stored, m_settings));
}

ValidationMessage EntryValidator::judge(const TaskRule &rule)
{
    if (!rule.rename.empty()) {
        m_settings.tasks.push_back(rule);
        m_capture.reset();
    }
    ValidationMessage remark = matches(m_stored, rule.pattern);
    const std::vector<EntityId> found = EntityMatcher(m_stored).matching(rule.pattern);
    if (found.size() == 1)
        remark.inForce = valuesInForce(found.front());
    if (rule.jobs && rule.jobs->kind != JobRuleKind::Auto) {
        const ValidationMessage ofRule = judge(*rule.jobs);
        remark.level = std::max(remark.level, ofRule.level);
        remark.words += u' ' + ofRule.words;
    } else if (const JobRule *now = found.size() == 1 ? m_shown.jobRuleOf(found.front()) : nullptr;
               now && now->reason != JobRuleReason::Set) {
        remark.words += u' ' + tr("Now: %1").arg(text::jobRuleWords(found.front(), m_shown));
    }
    return remark;
}

/// Says what the rule would mean, or that the capture lacks what it names.
ValidationMessage EntryValidator::judge(const JobSetting &setting) const
{
    JobRule rule{setting.kind, JobRuleReason::Set};
    std::vector<std::string> names;
    if (setting.kind == JobRuleKind::Period)
        return {Level::Fine, tr("A job is due once a period, even if the task is still busy.")};
    if (setting.kind == JobRuleKind::Wait) {
        for (const ObjectId id : m_stored.objects.ids()) {
            if (matchesPattern(names.emplace_back(m_stored.objects[id].name), setting.name))
                rule.object = id;
        }
        if (rule.object == ObjectId::None)
            return {Level::Doubtful,
                    tr("This capture has no object \"%1\".").arg(text::from(setting.name))
                        + suggestion(nearestName(setting.name, names))};
    } else if (setting.kind == JobRuleKind::Runnable) {
        for (const EntityId id : m_stored.entities.ids()) {
            const Entity &entity = m_stored.entities[id];
            if (entity.kind == EntityKind::Runnable
                && matchesPattern(names.emplace_back(entity.name), setting.name))
                rule.runnable = id;
        }
        if (rule.runnable == EntityId::None)
            return {Level::Doubtful,
                    tr("This capture has no runnable \"%1\".").arg(text::from(setting.name))
                        + suggestion(nearestName(setting.name, names))};
        return {
            Level::Fine,
            tr("A job ends when %1 does.").arg(text::from(m_stored.entities[rule.runnable].name))};
    }
    return {Level::Fine, text::jobRuleSentence(rule, m_shown)};
}

config::Keys EntryValidator::valuesInForce(EntityId id) const
{
    const Entity &entity = m_shown.entities[id];
    const JobRule *rule = m_shown.jobRuleOf(id);
    config::Keys values;
    if (entity.priority)
        values["priority"] = std::to_string(*entity.priority);
    if (rule) {
        JobSetting setting{rule->kind};
        if (rule->kind == JobRuleKind::Wait && rule->object != ObjectId::None)
            setting.name = m_stored.objects[rule->object].name;
        else if (rule->runnable != EntityId::None)
            setting.name = m_stored.entities[rule->runnable].name;
        values["jobs"] = setting.spelling();
    }
    if (!isInKnownSeconds(m_shown))
        return values;
    if (entity.deadline)
        values["deadline"] = spellDuration(*entity.deadline);
    if (const auto period = rule && rule->period ? rule->period : entity.period)
        values["period"] = spellDuration(*period);
    return values;
}

ValidationMessage EntryValidator::judge(const FormulaRule &rule)
{
    const auto parsed = parseFormula(rule.text, capture());
    if (const auto *error = std::get_if<FormulaError>(&parsed)) {
        const QString place = text::from(error->pointedAtIn(rule.text));
        if (error->kind != FormulaError::Kind::UnknownName)
            return {Level::Wrong, tr("The formula is too long or too deep at ▸: %1").arg(place)};
        return {Level::Doubtful,
                tr("This capture has no counter \"%1\".").arg(text::from(error->name))
                    + suggestion(nearestCounterName(capture(), error->name)) + u'\n' + place};
    }
    if (const CounterId same = capture().counterNamed(rule.name);
        same != CounterId::None && !isDerived(same))
        return {Level::Doubtful, tr("The capture has a counter of this name. Choose another.")};

    m_settings.formulas.push_back(rule);
    m_capture.reset();
    const CounterId id = capture().counterNamed(cleanName(rule.name));
    if (id == CounterId::None)
        return {Level::Doubtful, tr("There are too many formulas, so this one is left out.")};
    if (!m_totals)
        return {Level::Fine, tr("Computing…")};
    const std::optional<Measured> value = totalOf(capture(), id, *m_totals);
    if (!value)
        return {Level::Fine,
                tr("It has no value over this capture: a counter was never read, or "
                   "a divisor is zero.")};
    return {Level::Fine,
            tr("Over the whole capture and all cores: %1")
                .arg(text::tableValue(Metric(id).tableValue(value, capture()), {},
                                      m_stored.timeScale()))};
}

ValidationMessage EntryValidator::judge(const Budget &budget)
{
    const bool isLoad = budget.metric == kLoadMetric || budget.metric == kPeakLoadMetric;
    if (!isLoad && !Metric::named(budget.metric, capture())) {
        std::vector<std::string> names{std::string(kLoadMetric), std::string(kPeakLoadMetric)};
        for (const Metric metric : Metric::allOf(capture()))
            names.push_back(metric.name(capture()));
        return {Level::Doubtful,
                tr("This capture has no metric \"%1\".").arg(text::from(budget.metric))
                    + suggestion(nearestName(budget.metric, names))};
    }
    if (!budget.onCores)
        return matches(capture(), budget.pattern);

    std::vector<std::string> cores;
    for (const auto &core : m_stored.cores) {
        if (matchesPattern(core.name, budget.pattern))
            return {};
        cores.push_back(core.name);
    }
    return {Level::Doubtful,
            tr("No core of this capture matches.")
                + suggestion(nearestName(budget.pattern, cores))};
}

ValidationMessage EntryValidator::judge(const ChainRule &chain)
{
    if (std::ranges::count(m_settings.chains, chain.name, &ChainRule::name) > 0)
        return {Level::Wrong, tr("Another chain has this name.")};
    m_settings.chains.push_back(chain);
    for (const std::string &step : chain.steps) {
        const std::size_t found = EntityMatcher(capture()).ruleTargets(step).size();
        if (found != 1)
            return {
                Level::Doubtful,
                text::obstacleSentence(
                    {.obstacle = found == 0 ? Obstacle::UnknownTask : Obstacle::AmbiguousTask,
                     .step = step,
                     .nearest = found == 0 ? nearestEntityName(capture(), step) : std::string()})};
    }
    return {Level::Fine, text::from(joinSteps(chain.steps))};
}

ValidationMessage EntryValidator::judgeIdle(const config::Keys &keys) const
{
    if (!keys.contains("name"))
        return {Level::Wrong, tr("Name a task.")};
    const std::string &pattern = keys.at("name");
    ValidationMessage remark = matches(m_stored, pattern.substr(pattern.starts_with('!') ? 1 : 0));
    remark.words += u' ' + tr("A change here imports the capture again.");
    return remark;
}

ValidationMessage EntryValidator::matches(const Catalog &catalog, const std::string &pattern)
{
    const std::vector<EntityId> found = EntityMatcher(catalog).matching(pattern);
    if (found.empty())
        return {Level::Doubtful,
                tr("No task of this capture matches.")
                    + suggestion(nearestEntityName(catalog, pattern))};
    QStringList names;
    for (std::size_t index = 0; index < std::min(found.size(), kMostNamed); ++index)
        names << text::from(catalog.entities[found[index]].name);
    const QString list = names.join(QStringLiteral(", "));
    if (found.size() <= kMostNamed)
        return {Level::Fine, tr("Applies to %1.").arg(list)};
    return {Level::Fine,
            tr("Applies to %1 and %2 more.")
                .arg(list, text::amount(static_cast<std::int64_t>(found.size() - kMostNamed)))};
}

/// Rewords a failure, since the usual messages name a file, line and key that the dialog hides.
QString EntryValidator::describe(const Failure &failure, const EntryForm &form)
{
    std::vector<std::string> arguments = failure.arguments();
    arguments.resize(6);
    const QString label = labelOf(form, arguments[2]);
    const QString place = text::from(arguments[2]);
    switch (failure.code()) {
    case ErrorCode::ConfigBadValue:
        return tr("\"%1\" cannot be used as it is. Write, for example, %2.")
            .arg(label, text::from(arguments[3]).remove(u'"'));
    case ErrorCode::ConfigAmbiguous:
        return tr("The comma in \"%1\" may start a fraction or separate thousands. Write %2 or %3.")
            .arg(label, text::from(arguments[4]), text::from(arguments[5]));
    case ErrorCode::ConfigNotATime:
        return tr("\"%1\" is no timing parameter, so a time cannot bound it. Use one of: %2.")
            .arg(text::from(arguments[3]), text::from(arguments[4]));
    case ErrorCode::ConfigChainLength:
        return tr("Name from 2 to %1 steps, with commas between them.")
            .arg(text::from(arguments[3]));
    case ErrorCode::ConfigMissingKey:
        return tr("Fill in \"%1\".").arg(label);
    case ErrorCode::ConfigConflict:
        return tr("\"%1\" does not go with this \"%2\".").arg(label, labelOf(form, arguments[3]));
    case ErrorCode::FormulaLacksValue:
        return tr("The formula needs a number, a name or a bracket at ▸: %1").arg(place);
    case ErrorCode::FormulaLacksOperator:
        return tr("The formula needs one of + - * / at ▸: %1").arg(place);
    case ErrorCode::FormulaUnclosed:
        return tr("The formula never closes what it opens at ▸: %1").arg(place);
    case ErrorCode::FormulaTooComplex:
        return tr("The formula is too long or too deep at ▸: %1").arg(place);
    default:
        return text::describe(failure);
    }
}

} // namespace cpt
