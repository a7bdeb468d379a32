#include "model/analysis/tables/explanation_tables.h"

#include "model/analysis/query/display_order.h"
#include "model/analysis/query/table_values.h"
#include "model/core/problem_kinds.h"

namespace cpt {
namespace {

constexpr int kMostOnOtherCores = 3;

std::vector<Column> withContrast(std::vector<Column> columns)
{
    for (const char *key : {"this_ns", "typical_ns", "extra_ns"})
        columns.push_back({key, Unit::Nanoseconds});
    return columns;
}

void appendContrast(std::vector<TableValue> &row, const ComparedLength &contrast,
                    const Explanation &explanation)
{
    const bool compares = explanation.typical.has_value();
    append(row, contrast.own, compares ? tableValue(contrast.typical) : TableValue{},
           compares ? tableValue(contrast.extra()) : TableValue{});
}

/// Returns the tasks through which the job waited for the end of `route`, or nothing if it did so
/// directly.
TableValue throughOf(const std::vector<PathStep> &route,
                     const IdVector<EntityId, std::string> &labels)
{
    std::vector<std::string> names;
    for (const PathStep &step : route) {
        if (step.end.entity != route.back().end.entity && step.end.entity != EntityId::None)
            names.push_back(labels[step.end.entity]);
    }
    return unlessEmpty(joinSteps(names));
}

TableValue nameUnlessUnknown(EntityId entity, const IdVector<EntityId, std::string> &labels)
{
    return entity == EntityId::None ? TableValue{} : linkedName(entity, labels);
}

} // namespace

ResultTable partsTable(const Explanation &explanation)
{
    ResultTable table;
    table.columns = withContrast({{"parameter"}});
    const auto addRow = [&](Parameter parameter, const ComparedLength &contrast) {
        append(table.rows.emplace_back(), kParameterNames[indexOf(parameter)]);
        appendContrast(table.rows.back(), contrast, explanation);
    };
    for (const Parameter part : kResponseParts) {
        if (part != Parameter::Ipt || explanation.basis == Parameter::Rt)
            addRow(part, explanation.part(part));
    }
    addRow(explanation.basis, explanation.whole);
    return table;
}

ResultTable partiesTable(const Explanation &explanation, const Capture &capture)
{
    ResultTable table;
    table.columns = withContrast({{"role"}, {"name"}, {"mutex"}, {"object"}});
    table.columns.insert(table.columns.end(), {{"waited_for"}, {"timed_out"}});
    const auto labels = entityLabels(capture);
    const auto nameOfObject = [&](ObjectId id) {
        return id == ObjectId::None ? TableValue{}
                                    : linked(capture.objects[id].name, Link::toObject(id));
    };
    int onOtherCores = 0;
    std::vector<Contribution> ranked = explanation.contributions;
    // With no wake-ups, a runnable's thread may have slept while other tasks had its core.
    if (capture.entities[explanation.job.entity].kind == EntityKind::Runnable
        && std::ranges::count(capture.problems, ProblemKind::NoWakeups, &Problem::kind) > 0)
        std::erase_if(ranked, [&](const Contribution &each) {
            return each.party.role == Role::Preemptor && each.party.entity != EntityId::None
                && capture.entities[each.party.entity].kind != EntityKind::Isr;
        });
    const auto rankOf = [](const Contribution &each) {
        return std::pair(each.party.role == Role::OtherCore, -each.extra());
    };
    std::stable_sort(ranked.begin(), ranked.end(),
                     [&](const Contribution &left, const Contribution &right) {
                         return rankOf(left) < rankOf(right);
                     });
    for (const Contribution &each : ranked) {
        const auto [role, entity, object, awaited, timedOut] = each.party;
        if (role == Role::OtherCore
            && (each.extra() <= Duration::zero() || ++onOtherCores > kMostOnOtherCores))
            continue;
        std::vector<TableValue> &row = table.rows.emplace_back();
        append(row, kRoleNames[indexOf(role)],
               entity == EntityId::None ? tableValue(kUnknownEntity)
                                        : linked(labels[entity], linkTo(each)),
               nameOfObject(each.party.lock()), nameOfObject(object));
        appendContrast(row, each, explanation);
        append(row, unlessEmpty(kAwaitedNames[indexOf(awaited)]),
               unlessEmpty(timedOut ? "yes" : ""));
    }
    return table;
}

ResultTable pathTable(const Explanation &explanation, const Capture &capture)
{
    ResultTable table;
    table.columns = {{"name"},
                     {"activity"},
                     {"through"},
                     {"this_ns", Unit::Nanoseconds},
                     {"usual_median_ns", Unit::Nanoseconds},
                     {"usual_max_ns", Unit::Nanoseconds},
                     {"usual_share", Unit::Share}};
    const auto labels = entityLabels(capture);
    for (const PathShare &share : explanation.shares) {
        std::vector<TableValue> &row = table.rows.emplace_back();
        append(row, linkedName(share.end.entity, labels),
               kActivityNames[indexOf(share.end.activity)],
               throughOf(explanation.path.routeTo(share.step), labels), share.time);
        if (row.front().link && share.end.activity == Activity::Running)
            row.front().link = Link{share.end.entity, explanation.path.steps[share.step].longest};
        if (const Spread &usual = share.usual; usual.jobs > 0)
            append(row, usual.median, usual.greatest,
                   static_cast<double>(usual.jobsWithAny) / static_cast<double>(usual.jobs));
        row.resize(table.columns.size());
    }
    return table;
}

ResultTable legsTable(const Explanation &explanation, const Capture &capture)
{
    ResultTable table;
    table.columns = {{"start_ns", Unit::Instant},
                     {"end_ns", Unit::Instant},
                     {"name"},
                     {"activity"},
                     {"through"}};
    const auto labels = entityLabels(capture);
    for (const PathLeg &leg : explanation.path.legs) {
        const PathEnd end = explanation.path.steps[leg.step].end;
        append(table.rows.emplace_back(), leg.span.start, leg.span.end,
               nameUnlessUnknown(end.entity, labels), kActivityNames[indexOf(end.activity)],
               throughOf(explanation.path.routeTo(leg.step), labels));
    }
    return table;
}

ResultTable findingsTable(const Explanation &explanation, const Capture &capture)
{
    ResultTable table;
    table.columns = {{"name"},    {"activation_ns", Unit::Instant}, {"culprit"},     {"activity"},
                     {"through"}, {"this_ns", Unit::Nanoseconds},   {"culprit_was"}, {"work"}};
    const auto labels = entityLabels(capture);
    for (const Finding &finding : explanation.findings)
        append(table.rows.emplace_back(), labels[finding.job.entity], finding.job.release(),
               nameUnlessUnknown(finding.end.entity, labels),
               kActivityNames[indexOf(finding.end.activity)], throughOf(finding.route, labels),
               finding.time, unlessEmpty(kMannerNames[indexOf(finding.manner)]),
               finding.work ? tableValue(kCauseNames[indexOf(finding.work->cause)]) : TableValue{});
    return table;
}

ResultTable cyclesTable(const Explanation &explanation)
{
    ResultTable table;
    table.columns = {{"work"}, {"extra_cycles", Unit::Amount}, {"quality"}};
    if (const auto &split = explanation.work.cycles) {
        const auto addRow = [&](std::string_view name, std::int64_t cycles) {
            append(table.rows.emplace_back(), name, TableValue{cycles, split->quality},
                   nameOf(split->quality));
        };
        addRow("more", split->moreWork);
        addRow("slower", split->slowerWork);
        addRow("all", split->moreWork + split->slowerWork);
    }
    return table;
}

ResultTable countersTable(const Explanation &explanation, const Capture &capture,
                          const std::optional<Slice> &slice)
{
    ResultTable table;
    table.columns = {{"counter"}, {"this"}, {"typical"}, {"ratio", Unit::Ratio}, {"quality"}};
    if (slice)
        table.columns.push_back({"slice"});
    for (const Metric metric : Metric::allOf(capture)) {
        if (metric.isTiming())
            continue;
        const auto valueIn = [&](const Job &job) {
            return capture.valueOf(metric.counter(), job.counts, job.cet);
        };
        const std::optional<Measured> own = valueIn(explanation.job);
        const auto typical = explanation.typical ? valueIn(*explanation.typical) : std::nullopt;
        const Quality quality =
            std::max(own.value_or(Measured{}).quality, typical.value_or(Measured{}).quality);

        std::vector<TableValue> &row = table.rows.emplace_back();
        append(row, metric.name(capture), metric.tableValue(own, capture),
               metric.tableValue(typical, capture),
               own && typical && typical->value != 0
                   ? TableValue{own->value / typical->value, quality, Unit::Ratio}
                   : TableValue{},
               own || typical ? tableValue(nameOf(quality)) : TableValue{});
        if (slice)
            append(row,
                   metric.tableValue(
                       capture.valueOf(metric.counter(), slice->counts, slice->span.length()),
                       capture));
    }
    return table;
}

ResultTable forPeople(ResultTable table)
{
    const bool namesObjects = std::ranges::count(table.columns, "object", &Column::key) > 0;
    for (std::size_t column = table.columns.size(); column-- > 0;) {
        const std::string &key = table.columns[column].key;
        const bool repeats = key == "quality" || (key == "mutex" && namesObjects);
        const auto isKnown = [&](const std::vector<TableValue> &row) {
            return row[column].known();
        };
        if (!repeats && std::any_of(table.rows.begin(), table.rows.end(), isKnown))
            continue;
        const auto offset = static_cast<std::ptrdiff_t>(column);
        table.columns.erase(table.columns.begin() + offset);
        for (std::vector<TableValue> &row : table.rows)
            row.erase(row.begin() + offset);
    }
    return table;
}

std::vector<ResultTable> tablesForPeople(const Explanation &explanation, const Capture &capture)
{
    std::vector tables{forPeople(partsTable(explanation)),
                       explanation.shares.size() > 1 ? forPeople(pathTable(explanation, capture))
                                                     : ResultTable(),
                       forPeople(partiesTable(explanation, capture)),
                       forPeople(countersTable(explanation, capture))};
    std::erase_if(tables, [](const ResultTable &table) { return table.columns.size() < 2; });
    return tables;
}

bool hasDoubtfulCounts(const Explanation &explanation)
{
    const auto isDoubtful = [](const Job &job) {
        return (job.counts.known & (job.counts.inferred | job.counts.ambiguous)) != 0;
    };
    return isDoubtful(explanation.job) || (explanation.typical && isDoubtful(*explanation.typical));
}

Link linkTo(const Contribution &contribution)
{
    const bool seen = contribution.longest.length() > Duration::zero();
    return {contribution.party.entity, seen ? std::optional(contribution.longest) : std::nullopt};
}

} // namespace cpt
