#include "app/cli/print_table.h"
#include "app/cli/terminal.h"
#include "model/analysis/explain/reference_job.h"
#include "model/analysis/query/table_values.h"
#include "model/analysis/tables/profile_tables.h"
#include "model/text/numbers.h"
#include "model/text/profile_words.h"
#include "model/text/vocabulary.h"

#include <QCoreApplication>

#include <iostream>

namespace cpt::cli {
namespace {

constexpr std::size_t kMostRowsForPeople = 40;

ProfileScope scopeOf(const Invocation &invocation, ConfiguredStore &store)
{
    if (invocation.task.empty())
        return {.range = invocation.range};
    const EntityId entity = entityNamed(store.capture(), invocation.task);
    if (!invocation.job)
        return {entity, invocation.range};
    return ProfileScope::of(chooseJob(store, entity, invocation.range, invocation.job).job);
}

NamedTables::value_type tableOf(const Profile &profile, const Invocation::Profiling &options)
{
    if (!options.function.empty())
        return {"calls",
                relativesTable(profile,
                               relativesOf(profile, functionNamed(profile, options.function)))};
    if (options.byLine)
        return {"lines", linesTable(profile)};
    return {"functions", functionsTable(profile, hotFunctions(profile))};
}

void printForPeople(const Profile &profile, ResultTable table, const Capture &capture,
                    const std::string &function)
{
    printIfSimulated(capture);
    printLine(text::weightName(profile.weight, capture) + QStringLiteral(". ")
              + text::profileBasis(profile, capture));
    if (profile.total() == 0)
        return;
    const std::size_t rows = table.rows.size();
    table.rows.resize(std::min(rows, kMostRowsForPeople));
    printLine();
    // A name without parameters may fit several functions.
    if (!function.empty())
        printLine(QCoreApplication::translate("Profile", "Callers and callees of %1:")
                      .arg(text::from(profile.functions[functionNamed(profile, function)].label)));
    printTable(std::move(table), capture.timeScale());
    if (rows > kMostRowsForPeople)
        printLine(QCoreApplication::translate("Profile",
                                              "These are %1 of %2 rows; --format csv gives all.")
                      .arg(kMostRowsForPeople)
                      .arg(rows));
    if (profile.quality != Quality::Exact)
        printLine(text::qualityLegend());
}

} // namespace

void runProfile(const Invocation &invocation)
{
    OpenStore open(invocation);
    const Capture &capture = open.capture();
    printProblems(capture);
    const Invocation::Profiling &options = invocation.profiling;
    const ProfileWeight weight =
        profileWeightNamed(open.store(), options.event, options.ofRunnables);
    const Profile profile = buildProfile(open.store(), weight, scopeOf(invocation, open.store()));
    if (options.folded) {
        std::cout << foldedStacks(profile);
        return;
    }

    auto table = tableOf(profile, options);
    if (invocation.format == OutputFormat::Table) {
        printForPeople(profile, std::move(table.second), capture, options.function);
    } else if (invocation.format == OutputFormat::Csv) {
        printCsv(std::move(table.second),
                 profile.weighsTime() ? capture.timeBase : TimeBase::Nanoseconds);
    } else {
        printJson(
            {flagFact("simulated", capture.simulated),
             {"event", tableValue(weight.name)},
             {"source", tableValue(std::string_view(weight.isSampled() ? "samples" : "runnables"))},
             {"unit",
              tableValue(profile.weighsTime()        ? kTimeBaseNames[indexOf(capture.timeBase)]
                             : profile.countsSamples ? "samples"
                                                     : "events")},
             {"total", tableValue(static_cast<std::int64_t>(profile.total()))},
             {"quality", tableValue(nameOf(profile.quality))},
             {"samples", weight.isSampled() ? tableValue(profile.samples) : TableValue{}},
             {"left_out", tableValue(profile.leftOut)},
             {"kernel_share", tableValue(profile.kernelShare())}},
            {std::move(table)});
    }
}

} // namespace cpt::cli
