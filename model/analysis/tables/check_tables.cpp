#include "model/analysis/tables/check_tables.h"

#include "model/analysis/checks/checks.h"
#include "model/analysis/query/table_values.h"

namespace cpt {
namespace {

TableValue boundIn(Unit unit, std::optional<double> exact)
{
    return exact ? figureIn(unit, Measured{*exact}) : TableValue{};
}

void appendSummary(std::vector<TableValue> &row, const SummaryStats &stats, Unit unit,
                   std::optional<Link> worstJob)
{
    const auto inUnit = [&](bool known, double value, Quality quality) {
        return known ? figureIn(unit, Measured{value, quality}) : TableValue{};
    };
    TableValue greatest = inUnit(stats.count > 0, stats.greatest, stats.quality);
    greatest.link = greatest.known() ? worstJob : std::nullopt;
    append(row, stats.count > 0 ? tableValue(stats.count) : TableValue{},
           inUnit(stats.count > 1, stats.deviation, std::min(stats.quality, Quality::Inferred)),
           greatest);
}

} // namespace

ResultTable checkTable(const Checks &checks)
{
    const bool ofLimits = std::ranges::any_of(checks, [](const Check &check) {
        return check.rule == Check::Rule::Limit || check.baseline;
    });
    ResultTable table;
    table.columns = {{"name"},
                     {"outcome"},
                     {"rule"},
                     {"metric"},
                     {"statistic"},
                     {"at_least"},
                     {"at_most"},
                     {"observed"},
                     {"violations", Unit::Amount},
                     {ofLimits ? "before" : "allowed", Unit::Amount},
                     {"jobs", Unit::Amount},
                     {"jobs_left_out", Unit::Amount},
                     {"line"},
                     {"obstacle"},
                     {"nearest"},
                     {"gap_start_ns", Unit::Instant},
                     {"gap_end_ns", Unit::Instant}};
    for (const Check &check : checks) {
        TableValue name = tableValue(check.name);
        if (check.entity != EntityId::None)
            name.link = Link{check.entity};
        TableValue outcome = tableValue(kOutcomeNames[indexOf(check.outcome)]);
        outcome.violation = check.outcome != Outcome::Passed;
        TableValue observed = figureIn(check.unit, check.observed);
        observed.link = check.link;
        observed.violation = check.outcome == Outcome::Failed;
        const TableValue allowed = check.allowed > 0 ? tableValue(check.allowed) : TableValue{};

        append(table.rows.emplace_back(), name, outcome, Check::kRuleNames[indexOf(check.rule)],
               check.metricName, kStatisticNames[indexOf(check.statistic)],
               boundIn(check.unit, check.bounds.min), boundIn(check.unit, check.bounds.max),
               observed,
               check.outcome == Outcome::Unevaluated ? TableValue{} : tableValue(check.violations),
               ofLimits ? figureIn(check.unit, check.baseline) : allowed, check.jobs,
               check.jobsLeftOut,
               check.line > 0 ? tableValue(static_cast<std::int64_t>(check.line)) : TableValue{},
               unlessEmpty(kObstacleNames[indexOf(check.obstacle)]), unlessEmpty(check.nearest),
               check.gap ? tableValue(check.gap->span.start) : TableValue{},
               check.gap ? tableValue(check.gap->span.end) : TableValue{});
    }
    return table;
}

ResultTable checkTable(AnalysisContext &context)
{
    return checkTable(allChecks(context.summary()));
}

ResultTable gapTable(const Capture &capture, const Gaps &gaps)
{
    ResultTable table;
    table.columns = {{"obstacle"},
                     {"start_ns", Unit::Instant},
                     {"end_ns", Unit::Instant},
                     {"core"},
                     {"counter"}};
    for (const Gap &gap : gaps.all)
        append(table.rows.emplace_back(), kObstacleNames[indexOf(gap.cause)], gap.span.start,
               gap.span.end,
               gap.core == CoreId::None ? TableValue{} : tableValue(capture.cores[gap.core].name),
               gap.counter == CounterId::None ? TableValue{}
                                              : tableValue(capture.counterName(gap.counter)));
    return table;
}

ResultTable changeTable(const Comparison &comparison)
{
    ResultTable table;
    table.columns = {{"name"},
                     {"kind"},
                     {"metric"},
                     {"statistic"},
                     {"before"},
                     {"after"},
                     {"change"},
                     {"relative", Unit::Share},
                     {"spread"},
                     {"jobs_before", Unit::Amount},
                     {"stddev_before"},
                     {"max_before"},
                     {"jobs_after", Unit::Amount},
                     {"stddev_after"},
                     {"max_after"},
                     {"quality"}};
    for (const Change &change : comparison.changes) {
        const Quality quality = std::max(change.before.value.quality, change.after.value.quality);
        // The difference of two lower bounds is no bound.
        const Measured difference{change.difference(), std::min(quality, Quality::Inferred)};
        std::vector<TableValue> &row = table.rows.emplace_back();
        append(row,
               change.entity == EntityId::None ? tableValue(change.name)
                                               : linked(change.name, {change.entity}),
               change.kind, change.metric, kStatisticNames[indexOf(change.statistic)],
               figureIn(change.unit, change.before.value),
               figureIn(change.unit, change.after.value), figureIn(change.unit, difference),
               change.relative(), kSignificanceNames[indexOf(change.significance)]);
        appendSummary(row, change.before.stats, change.unit, std::nullopt);
        appendSummary(row, change.after.stats, change.unit,
                      Link::toJob(change.entity, change.after.stats.greatestAt));
        append(row, nameOf(quality));
    }
    return table;
}

ResultTable unmatchedTable(const Comparison &comparison)
{
    ResultTable table;
    table.columns = {{"name"}, {"kind"}, {"only_in"}};
    for (const Pairing &pair : comparison.pairings) {
        if (!pair.complete())
            append(table.rows.emplace_back(), pair.name, kEntityKindNames[indexOf(pair.kind)],
                   std::string_view(pair.after == EntityId::None ? "before" : "after"));
    }
    return table;
}

} // namespace cpt
