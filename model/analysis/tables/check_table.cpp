#include "model/analysis/checks/checks.h"
#include "model/analysis/tables/table_values.h"

#include <cmath>

namespace cpt {
namespace {

TableValue unlessEmpty(std::string_view text)
{
    return text.empty() ? TableValue{} : tableValue(text);
}

} // namespace

TableValue figureIn(Unit unit, std::optional<Measured> measured)
{
    constexpr double mostWhole = 9e18;
    if (!measured)
        return {};
    TableValue shown{measured->value, measured->quality, unit};
    if ((unit == Unit::Nanoseconds || unit == Unit::Amount)
        && std::abs(measured->value) < mostWhole)
        shown.value = std::int64_t{std::llround(measured->value)};
    return shown;
}

TableValue figureIn(Unit unit, std::optional<double> exact)
{
    return exact ? figureIn(unit, Measured{*exact}) : TableValue{};
}

ResultTable checkTable(const Checks &checks)
{
    const bool ofLimits = !checks.empty() && checks.front().rule == Check::Rule::Limit;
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
               figureIn(check.unit, check.bounds.min), figureIn(check.unit, check.bounds.max),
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

} // namespace cpt
