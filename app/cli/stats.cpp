#include "app/cli/print_table.h"
#include "app/cli/terminal.h"
#include "model/analysis/tables/statistics_tables.h"
#include "model/analysis/timing/net_times.h"
#include "model/text/analysis_titles.h"
#include "model/text/narration.h"
#include "model/text/numbers.h"

#include <QCoreApplication>

namespace cpt::cli {
namespace {

using Analyses = std::vector<const Analysis *>;

Analyses chosenBy(const std::vector<std::string> &keys, const Capture &capture)
{
    const std::vector<std::string> usual{"load", "tasks", "counters"};
    Analyses chosen;
    for (const std::string &key : keys.empty() ? usual : keys) {
        for (const Analysis &analysis : analyses()) {
            const bool named = equalsIgnoringCase(key, analysis.key);
            const bool wanted =
                analysis.applies(capture) ? named || key == kAllTables : named && !keys.empty();
            if (wanted && std::ranges::find(chosen, &analysis) == chosen.end())
                chosen.push_back(&analysis);
        }
    }
    return chosen;
}

void printForPeople(AnalysisContext &context, const Analyses &chosen)
{
    const Capture &capture = context.capture();
    printIfSimulated(capture);
    printLine(QCoreApplication::translate("Stats", "Over %1. %2")
                  .arg(text::range(context.range(), capture.span, capture.timeScale()),
                       text::verdict(context.summary(), capture)));
    printConfig(capture);
    for (const Analysis *analysis : chosen) {
        const text::AnalysisWords words = text::wordsFor(*analysis, capture);
        const ResultTable table = analysis->compute(context);
        printLine(u'\n' + words.title);
        if (!table.rows.empty())
            printTable(table, capture.timeScale());
        printLine(table.rows.empty() ? words.whenEmpty : words.note);
    }
}

void printAsJson(AnalysisContext &context, const NamedTables &tables)
{
    const Capture &capture = context.capture();
    const TimeRange window = context.range().clampedTo(capture.span);
    printJson({flagFact("simulated", capture.simulated),
               flagFact("net", showsNetTimes(capture)),
               timeBaseFact(capture),
               configFact(capture),
               {"from_ns", {toNs(window.start)}},
               {"to_ns", {toNs(window.end)}}},
              tables);
}

} // namespace

void runStats(const Invocation &invocation)
{
    OpenStore open(invocation);
    printProblems(open.capture());
    AnalysisContext context(open.store(), invocation.range);
    const Analyses chosen = chosenBy(invocation.tables, open.capture());
    if (invocation.format == OutputFormat::Table)
        return printForPeople(context, chosen);

    NamedTables tables;
    if (invocation.tables.empty()) {
        if (invocation.format == OutputFormat::Json)
            tables.emplace_back("cores", loadTable(context));
        tables.emplace_back("entities", entityTable(context));
    } else {
        for (const Analysis *analysis : chosen)
            tables.emplace_back(analysis->key, analysis->compute(context));
    }
    if (invocation.format == OutputFormat::Json)
        return printAsJson(context, tables);
    const auto &[key, table] = tables.front();
    printCsv(table, open.capture().timeBase,
             showsNetTimes(open.capture()) && key != "preemption-cost");
}

} // namespace cpt::cli
