#include "app/cli/print_table.h"
#include "app/cli/terminal.h"
#include "app/export/table_writers.h"
#include "model/analysis/tables/capture_tables.h"
#include "model/analysis/tables/explanation_tables.h"
#include "model/text/messages.h"
#include "model/text/narration.h"
#include "model/text/numbers.h"

#include <QCoreApplication>
#include <QStringList>

#include <iostream>

namespace cpt::cli {
namespace {

struct Info {
    Q_DECLARE_TR_FUNCTIONS(Info)
};

Facts factsOf(const Capture &capture)
{
    return {{"source", {capture.source}},
            {"format", {capture.format}},
            flagFact("simulated", capture.simulated),
            timeBaseFact(capture),
            {"start_ns", {toNs(capture.span.start)}},
            {"end_ns", {toNs(capture.span.end)}},
            {"events", {capture.events}},
            configFact(capture)};
}

/// CSV holds one table, so each list gives a row for each of its names.
void printAsCsv(const Facts &facts, const NamedTables &tables)
{
    CsvWriter csv(std::cout);
    csv.begin({{"key"}, {"value"}});
    for (const auto &[key, value] : facts)
        csv.addRow({{key}, value});
    for (const auto &[key, table] : tables) {
        if (key == "hook_costs" || key == "job_rules")
            continue;
        for (const std::vector<TableValue> &row : table.rows)
            csv.addRow({{key}, row[key == "problems" ? 1 : 0]});
    }
}

void printForPeople(const Capture &capture, const NamedTables &tables)
{
    printLine(Info::tr("%1, in the format \"%2\"")
                  .arg(text::from(capture.source), text::from(capture.format)));
    printIfSimulated(capture);
    printLine(text::overview(capture));
    printLine(Info::tr("From %1 to %2")
                  .arg(text::instant(capture.span.start, capture.timeScale()),
                       text::instant(capture.span.end, capture.timeScale())));
    printConfig(capture);

    const QStringList titles{Info::tr("Cores"),
                             Info::tr("Tasks, ISRs and runnables"),
                             Info::tr("Job rules"),
                             Info::tr("Kernel objects"),
                             Info::tr("Counters"),
                             Info::tr("Channels"),
                             Info::tr("Measured by the agent"),
                             Info::tr("Problems")};
    qsizetype index = 0;
    for (const auto &[key, table] : tables) {
        const QString &title = titles[index++];
        if (table.rows.empty())
            continue;
        printLine(u'\n' + title);
        printTable(key == "job_rules" ? forPeople(table) : table, capture.timeScale());
    }
    if (capture.problems.empty())
        printLine(u'\n' + text::health(capture));
}

} // namespace

void runInfo(const Invocation &invocation)
{
    OpenStore open(invocation);
    const Capture &capture = open.capture();
    const NamedTables tables{{"cores", coreList(capture)},
                             {"entities", entityList(capture)},
                             {"job_rules", jobRuleList(capture)},
                             {"objects", objectList(open.store())},
                             {"counters", counterList(capture)},
                             {"channels", channelList(open.store())},
                             {"hook_costs", hookCostList(capture)},
                             {"problems", problemTable(capture, text::describeInUtf8)}};
    switch (invocation.format) {
    case OutputFormat::Table:
        return printForPeople(capture, tables);
    case OutputFormat::Csv:
        return printAsCsv(factsOf(capture), tables);
    case OutputFormat::Json:
        return printJson(factsOf(capture), tables);
    }
}

} // namespace cpt::cli
