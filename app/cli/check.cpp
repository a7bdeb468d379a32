#include "app/cli/print_table.h"
#include "app/cli/terminal.h"
#include "app/report/junit.h"
#include "app/session/paths.h"
#include "model/analysis/checks/checks.h"
#include "model/analysis/checks/comparison.h"
#include "model/analysis/settings/settings.h"
#include "model/analysis/tables/check_tables.h"
#include "model/analysis/timing/net_times.h"
#include "model/core/error_codes.h"
#include "model/platform/destination.h"
#include "model/text/check_words.h"
#include "model/text/narration.h"
#include "model/text/net_wording.h"
#include "model/text/numbers.h"

#include <QCoreApplication>

// This file holds the two commands that judge, `check` and `compare`.
namespace cpt::cli {
namespace {

struct Judging {
    Q_DECLARE_TR_FUNCTIONS(Judging)
};

/// Prints `table` without its empty columns and those that `omitted` names.
void printNarrowed(ResultTable table, TimeScale scale, const std::set<std::string> &omitted)
{
    for (std::size_t column = table.columns.size(); column-- > 0;) {
        if (!omitted.contains(table.columns[column].key)
            && std::ranges::any_of(table.rows,
                                   [&](const auto &row) { return row[column].known(); }))
            continue;
        const auto offset = static_cast<std::ptrdiff_t>(column);
        table.columns.erase(table.columns.begin() + offset);
        for (std::vector<TableValue> &row : table.rows)
            row.erase(row.begin() + offset);
    }
    printLine();
    printTable(table, scale);
}

void printChecks(const Checks &checks, const Capture &capture)
{
    const auto isNews = [](const Check &check) {
        return check.outcome != Outcome::Passed || check.gap;
    };
    printNarrowed(checkTable(checks), capture.timeScale(),
                  {"obstacle", "nearest", "gap_start_ns", "gap_end_ns"});
    if (std::ranges::any_of(checks, isNews))
        printLine();
    for (const Check &check : checks) {
        if (isNews(check))
            printLine(text::checkFinding(check, capture));
    }
    if (std::ranges::any_of(checks, &Check::passesAsSeen))
        printLine(Judging::tr("To judge only what was seen, add --allow-gaps, or choose a range "
                              "with --from and --to."));
}

void printComparison(const Comparison &comparison, const ComparedRun &before,
                     const ComparedRun &after)
{
    const TimeScale scale = after.capture->timeScale();
    printLine(text::comparisonSummary(comparison, before, after));
    printConfigs(*before.capture, *after.capture);
    printIfSimulated(*after.capture);
    if (!comparison.changes.empty()) {
        printNarrowed(changeTable(comparison), scale, {"quality"});
        printLine(text::rankingNote());
    }
    if (const ResultTable unmatched = unmatchedTable(comparison); !unmatched.rows.empty())
        printNarrowed(unmatched, scale, {});
    if (!comparison.limits.empty())
        printChecks(comparison.limits, *after.capture);
}

/// Prints CSV or JSON. CSV holds only the first table.
void printForPrograms(OutputFormat format, const Capture &capture, bool simulated,
                      const Checks &checks, const NamedTables &tables)
{
    if (format == OutputFormat::Csv)
        return printCsv(tables.front().second, capture.timeBase, showsNetTimes(capture));
    Facts facts{flagFact("simulated", simulated), flagFact("net", showsNetTimes(capture)),
                timeBaseFact(capture), configFact(capture)};
    for (const Outcome outcome : {Outcome::Passed, Outcome::Failed, Outcome::Unevaluated})
        facts.emplace_back(kOutcomeNames[indexOf(outcome)], TableValue{countOf(checks, outcome)});
    printJson(facts, tables);
}

ExitStatus conclude(const Invocation &invocation, const Checks &checks, const Capture &capture)
{
    if (!invocation.output.empty())
        writeFile(invocation.output, junitReport(checks, capture));
    return allPass(checks) ? Done : RuleNotMet;
}

/// Opens `input` in place of the invocation's own, as one side of a comparison.
ComparedRun measureRun(Invocation invocation, const Path &input)
{
    invocation.request = invocation.request.forSide(input);
    OpenStore open(invocation);
    if (!open.capture().problems.empty())
        printNotice(Judging::tr("In %1:").arg(toQString(input)));
    printProblems(open.capture());
    return {open.store().sharedCapture(),
            AnalysisContext(open.store(), invocation.range).sharedStatistics()};
}

} // namespace

ExitStatus runCheck(const Invocation &invocation)
{
    OpenStore open(invocation);
    const Capture &capture = open.capture();
    printProblems(capture);
    AnalysisContext context(open.store(), invocation.range);
    const Statistics &statistics = context.summary();
    const Checks checks = allChecks(statistics);
    if (checks.empty()) {
        const Path &config = open.config().path;
        throw Failure(ErrorCode::NoRules,
                      {config.empty() ? std::string(kConfigName) : config.string()});
    }

    if (invocation.format == OutputFormat::Table) {
        printIfSimulated(capture);
        printLine(Judging::tr("Over %1. %2")
                      .arg(text::range(invocation.range, capture.span, capture.timeScale()),
                           text::checkTally(checks)));
        printConfig(capture);
        if (statistics.gaps.seenFrom > statistics.window.start)
            printLine(text::wrapNotice(statistics, capture));
        if (showsNetTimes(capture))
            printLine(text::netNotice(capture));
        printChecks(checks, capture);
    } else {
        printForPrograms(
            invocation.format, capture, capture.simulated, checks,
            {{"checks", checkTable(checks)}, {"gaps", gapTable(capture, statistics.gaps)}});
    }
    return conclude(invocation, checks, capture);
}

ExitStatus runCompare(const Invocation &invocation)
{
    const ComparedRun before = measureRun(invocation, invocation.request.inputs.front());
    const ComparedRun after = measureRun(invocation, invocation.request.inputs.back());
    const Comparison comparison = compare(before, after);
    if (invocation.format == OutputFormat::Table)
        printComparison(comparison, before, after);
    else
        printForPrograms(invocation.format, *after.capture,
                         before.capture->simulated || after.capture->simulated, comparison.limits,
                         {{"changes", changeTable(comparison)},
                          {"unmatched", unmatchedTable(comparison)},
                          {"limits", checkTable(comparison.limits)}});
    if (comparison.limits.empty() && !invocation.output.empty())
        printNotice(Judging::tr("The config has no [[limit]], so the JUnit file has no test."));
    return conclude(invocation, comparison.limits, *after.capture);
}

} // namespace cpt::cli
