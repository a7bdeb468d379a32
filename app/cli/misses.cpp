#include "app/cli/print_table.h"
#include "app/cli/terminal.h"
#include "app/export/table_writers.h"
#include "model/analysis/query/table_values.h"
#include "model/analysis/tables/miss_tables.h"
#include "model/text/causes/miss_words.h"
#include "model/text/check_words.h"
#include "model/text/narration.h"
#include "model/text/numbers.h"

#include <QCoreApplication>

#include <iostream>

namespace cpt::cli {
namespace {

struct MissPrinter {
    Q_DECLARE_TR_FUNCTIONS(MissPrinter)

public:
    static void printGroup(const MissGroup &group, const Capture &capture)
    {
        const text::GroupText words = text::tell(group, capture);
        const QString indent = QStringLiteral("  ");
        printLine(u'\n' + words.title);
        printLine(indent
                  + (group.jobs > 1 ? tr("The worst, at %1: %2") : tr("At %1: %2"))
                        .arg(text::instant(group.worst.release(), capture.timeScale()),
                             plainly(words.sentence)));
        if (const QString evidence = plainly(words.evidence); !evidence.isEmpty())
            printLine(indent + evidence);
    }

    static void print(const Misses &misses, const Statistics &statistics, TimeRange range,
                      const Capture &capture)
    {
        printIfSimulated(capture);
        printLine(tr("Over %1. %2")
                      .arg(text::range(range, capture.span, capture.timeScale()),
                           text::verdict(statistics, capture)));
        printLine(text::missSummary(misses));
        printConfig(capture);
        for (const Check &check : misses.otherBreaches)
            printLine(u'\n' + text::checkFinding(check, capture));
        // Outliers are mostly the wake of real misses, so they give way to those.
        const bool hasMisses =
            !misses.groups.empty() && misses.groups.front().kind != MissKind::Outlier;
        const std::int64_t mostOfOutliers = hasMisses ? 0 : 10;
        std::int64_t ofOutliers = 0;
        for (const MissGroup &group : misses.groups) {
            if (group.kind != MissKind::Outlier || ++ofOutliers <= mostOfOutliers)
                printGroup(group, capture);
        }
        if (ofOutliers > mostOfOutliers)
            printLine(u'\n'
                      + tr("Groups of outliers that are not shown: %1. --task shows those of one "
                           "task, and "
                           "--format json has all.")
                            .arg(text::amount(ofOutliers - mostOfOutliers)));
    }
};

} // namespace

void runMisses(const Invocation &invocation)
{
    OpenStore open(invocation);
    const Capture &capture = open.capture();
    printProblems(capture);
    const EntityId only =
        invocation.task.empty() ? EntityId::None : entityNamed(capture, invocation.task);
    const Statistics statistics = computeStatistics(open.store(), invocation.range, Detail::Brief);
    const Misses misses = findMisses(open.store(), invocation.range, statistics, only);
    if (invocation.format == OutputFormat::Table)
        return MissPrinter::print(misses, statistics, invocation.range, capture);

    // An empty list must not pass for "no misses" where the capture could hide some.
    for (const Checks *checks : {&statistics.deadlines, &statistics.budgets}) {
        for (const Check &check : *checks) {
            if (check.outcome == Outcome::Unevaluated)
                printNotice(text::checkFinding(check, capture));
        }
    }
    const auto writeJobs = [&](TableSink &sink) { writeMisses(misses, capture, sink); };
    if (invocation.format == OutputFormat::Csv) {
        CsvWriter csv(std::cout, capture.timeBase);
        return writeJobs(csv);
    }
    const std::optional<Outcome> outcome = statistics.outcome();
    printJson({flagFact("simulated", capture.simulated),
               timeBaseFact(capture),
               configFact(capture),
               {"outcome", outcome ? tableValue(kOutcomeNames[indexOf(*outcome)]) : TableValue{}}},
              {{"groups", text::groupsInWords(misses, capture)}}, {"misses", writeJobs});
}

} // namespace cpt::cli
