#include "model/analysis/checks/checks.h"
#include "model/analysis/tables/figures.h"

#include <cmath>

namespace cpt {
namespace {

Figure unlessEmpty(std::string_view text)
{
    return text.empty() ? Figure{} : figure(text);
}

} // namespace

Figure figureIn(Unit unit, std::optional<Measured> measured)
{
    constexpr double mostWhole = 9e18;
    if (!measured)
        return {};
    Figure shown{measured->value, measured->quality, unit};
    if ((unit == Unit::Nanoseconds || unit == Unit::Amount)
        && std::abs(measured->value) < mostWhole)
        shown.value = std::int64_t{std::llround(measured->value)};
    return shown;
}

Figure figureIn(Unit unit, std::optional<double> exact)
{
    return exact ? figureIn(unit, Measured{*exact}) : Figure{};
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
        Figure name = figure(check.name);
        if (check.entity != EntityId::None)
            name.link = Link{check.entity};
        Figure outcome = figure(kOutcomeNames[indexOf(check.outcome)]);
        outcome.violation = check.outcome != Outcome::Passed;
        Figure observed = figureIn(check.unit, check.observed);
        observed.link = check.link;
        observed.violation = check.outcome == Outcome::Failed;
        const Figure allowed = check.allowed > 0 ? figure(check.allowed) : Figure{};

        append(table.rows.emplace_back(), name, outcome, Check::kRuleNames[indexOf(check.rule)],
               check.metricName, kStatisticNames[indexOf(check.statistic)],
               figureIn(check.unit, check.bounds.min), figureIn(check.unit, check.bounds.max),
               observed,
               check.outcome == Outcome::Unevaluated ? Figure{} : figure(check.violations),
               ofLimits ? figureIn(check.unit, check.baseline) : allowed, check.jobs,
               check.jobsLeftOut,
               check.line > 0 ? figure(static_cast<std::int64_t>(check.line)) : Figure{},
               unlessEmpty(kObstacleNames[indexOf(check.obstacle)]), unlessEmpty(check.nearest),
               check.gap ? figure(check.gap->span.start) : Figure{},
               check.gap ? figure(check.gap->span.end) : Figure{});
    }
    return table;
}

ResultTable checkTable(Subject &subject)
{
    return checkTable(allChecks(subject.summary()));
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
               gap.core == CoreId::None ? Figure{} : figure(capture.cores[gap.core].name),
               gap.counter == CounterId::None ? Figure{}
                                              : figure(capture.counterName(gap.counter)));
    return table;
}

} // namespace cpt
