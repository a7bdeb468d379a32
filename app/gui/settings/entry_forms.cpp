#include "app/gui/settings/entry_forms.h"

#include "model/analysis/query/display_order.h"
#include "model/analysis/settings/metric.h"
#include "model/text/numbers.h"

#include <QCoreApplication>

namespace cpt {
namespace {

template <typename Names>
QStringList listOf(const Names &names)
{
    QStringList list;
    for (const std::string_view name : names)
        list << text::from(name);
    return list;
}

QStringList coresOf(const Capture &capture)
{
    QStringList names;
    for (const CoreId id : coreDisplayOrder(capture))
        names << text::from(capture.cores[id].name);
    return names;
}

QStringList metricsOf(const Capture &capture)
{
    QStringList names = listOf(kParameterNames) + listOf(std::array{kLoadMetric, kPeakLoadMetric});
    for (const CounterId id : capture.allCounters())
        names << text::from(capture.counterName(id));
    return names;
}

QStringList termsOf(const Capture &capture)
{
    QStringList terms{QStringLiteral("time_ns")};
    for (const CounterId id : capture.allCounters()) {
        const std::string &name = capture.counterName(id);
        const auto parsed = parseFormula(name, capture);
        const bool plain = std::holds_alternative<Formula>(parsed)
            && name.find_first_of("+-*/() ") == std::string::npos && !isDigit(name.front());
        terms << text::from(plain ? name : '`' + name + '`');
    }
    return terms;
}

/// Returns the values that the key `jobs` can have in this capture.
QStringList jobSettingsOf(const Catalog &catalog)
{
    QStringList plain;
    for (const JobRuleKind kind :
         {JobRuleKind::Auto, JobRuleKind::Period, JobRuleKind::Marks, JobRuleKind::Wakeups})
        plain << text::from(JobSetting{kind}.spelling());
    QStringList waits;
    for (const KernelObject &object : catalog.objects) {
        if (object.kind != ObjectKind::Mutex && object.kind != ObjectKind::Heap
            && object.kind != ObjectKind::Signal)
            waits << text::from(JobSetting{JobRuleKind::Wait, object.name}.spelling());
    }
    QStringList runnables;
    for (const Entity &entity : catalog.entities) {
        if (entity.kind == EntityKind::Runnable)
            runnables << text::from(JobSetting{JobRuleKind::Runnable, entity.name}.spelling());
    }
    waits.sort(Qt::CaseInsensitive);
    runnables.sort(Qt::CaseInsensitive);
    QStringList all = plain + waits + runnables;
    all.removeDuplicates();
    return all;
}

struct EntryForms {
    Q_DECLARE_TR_FUNCTIONS(EntryForms)

public:
    using Kind = KeyField::Kind;

    static EntryForm tasks(const Catalog &stored)
    {
        return {"task",
                tr("&Tasks"),
                tr("Add an entry to give a task a deadline, a period, a job rule or another name. "
                   "What the capture itself says holds until then."),
                {{"name", tr("Task"), tr("a name, or a pattern with * and ?"),
                  listOf(entityLabels(stored))},
                 {"deadline", tr("Deadline"), tr("such as 1.5ms, from the activation")},
                 {"period", tr("Period"), tr("such as 10ms")},
                 {"jobs", tr("Job rule"), tr("auto; Down lists the rules"), jobSettingsOf(stored),
                  Kind::Choice},
                 {"priority", tr("Priority"), tr("higher is more urgent")},
                 {"rename", tr("Shown as"), tr("its own name")}}};
    }

    static EntryForm budgets(const Capture &capture)
    {
        return {"budget",
                tr("&Budgets"),
                tr("Add a budget to bound a time, a load or a counter. Jobs that break it are "
                   "marked in red, and fail the check command."),
                {{"task", tr("Task"), tr("a name or a pattern"), listOf(entityLabels(capture))},
                 {"core", tr("Core"), tr("instead of a task"), coresOf(capture)},
                 {"metric", tr("Metric"), tr("cet, rt, load or a counter"), metricsOf(capture)},
                 {"statistic", tr("Statistic"), tr("every job; or mean, p99…"),
                  listOf(kStatisticNames)},
                 {"max", tr("At most"), tr("such as 800us, 70% or 1200")},
                 {"min", tr("At least"), tr("no lower bound")},
                 {"allow", tr("Exceptions"), tr("how many jobs may break it")},
                 {"window", tr("Window"), tr("for peak_load, such as 10ms")}}};
    }

    static EntryForm formulas(const Capture &capture)
    {
        return {"formula",
                tr("&Formulas"),
                tr("Add a formula to compute a counter from others, such as cache misses for each "
                   "thousand instructions."),
                {{"name", tr("Name"), tr("such as mpki")},
                 {"value", tr("Formula"), tr("such as 1000 * l1d_refill / instructions"),
                  termsOf(capture), Kind::Formula},
                 {"percent", tr("Percent"), tr("Show it as a percentage"), {}, Kind::Flag},
                 {"per_task", tr("By task"), tr("Also for single tasks"), {}, Kind::Flag, true}}};
    }

    static EntryForm chains()
    {
        const QString time = tr("such as 5ms");
        return {
            "chain",
            tr("&Chains"),
            tr("Add a chain to measure the time from a sensor to an actuator, and to bound it."),
            {{"name", tr("Name"), tr("such as Brake")},
             {"steps", tr("Steps"), tr("such as Sensor, Filter, Actuator")},
             {"communication", tr("Communication"), tr("auto: what the capture shows"),
              listOf(kCommunicationNames), Kind::Choice},
             {"max_latency", tr("Max latency"), time},
             {"max_age", tr("Max age"), time},
             {"max_reaction", tr("Max reaction"), time}}};
    }

    static EntryForm idleTasks(const QStringList &names)
    {
        return {
            std::string(config::kIdleTasks),
            tr("&Idle Tasks"),
            tr("Add a task whose time is idleness, so that it counts as no load. With ! before its "
               "name, a task counts as load though it is called idle."),
            {{"name", tr("Task"), tr("a name or a pattern; with ! before it, not idle"), names}}};
    }
};

} // namespace

std::vector<EntryForm> entryForms(const StoredCapture &stored, const Capture &shown)
{
    QStringList tasks;
    for (const Entity &entity : stored.entities) {
        if (entity.kind == EntityKind::Task)
            tasks << text::from(entity.name);
        else if (entity.kind == EntityKind::Idle)
            tasks << u'!' + text::from(entity.name);
    }
    return {EntryForms::tasks(stored), EntryForms::budgets(shown), EntryForms::formulas(shown),
            EntryForms::idleTasks(tasks), EntryForms::chains()};
}

} // namespace cpt
