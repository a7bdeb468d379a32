#include "app/cli/table_output.h"
#include "app/cli/terminal.h"
#include "model/analysis/tables.h"
#include "widgets/text/narration.h"
#include "widgets/text/numbers.h"
#include "widgets/text/vocabulary.h"

#include <QCoreApplication>

#include <iostream>

namespace cpt::cli {
namespace {

void printForPeople(const Capture &capture, const Statistics &statistics)
{
    const auto print = [&](const ResultTable &table) {
        if (table.rows.empty())
            return;
        printLine();
        printTable(std::cout, table, capture.timeBase);
    };
    if (capture.simulated)
        printLine(text::simulatedLabel());
    printLine(QCoreApplication::translate("Stats", "Over %1. %2")
                  .arg(text::range(statistics.window, capture.span, capture.timeBase),
                       text::verdict(statistics, capture)));
    print(loadTable(capture, statistics));
    print(entityTable(capture, statistics, StatisticsPart::Timing));
    if (!capture.counters.empty()) {
        print(entityTable(capture, statistics, StatisticsPart::Counters));
        printLine(u'\n' + text::qualityLegend());
    }
}

} // namespace

void runStats(const Invocation &invocation)
{
    OpenStore open(invocation);
    const Capture &capture = open.capture();
    printProblems(capture);
    const Statistics statistics = computeStatistics(open.store(), invocation.range);

    if (invocation.format == OutputFormat::Table) {
        printForPeople(capture, statistics);
    } else if (invocation.format == OutputFormat::Csv) {
        CsvWriter csv(std::cout);
        entityTable(capture, statistics, StatisticsPart::All).writeTo(csv);
    } else {
        printJsonObject(std::cout,
                        {{"simulated", {std::int64_t{capture.simulated ? 1 : 0}}},
                         {"time_base", {std::string(kTimeBaseNames[indexOf(capture.timeBase)])}},
                         {"from_ns", {toNs(statistics.window.start)}},
                         {"to_ns", {toNs(statistics.window.end)}}},
                        {{"cores", loadTable(capture, statistics)},
                         {"entities", entityTable(capture, statistics, StatisticsPart::All)}});
    }
}

} // namespace cpt::cli
