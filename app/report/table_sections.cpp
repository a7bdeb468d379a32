#include "app/report/sections.h"
#include "model/analysis/checks/checks.h"
#include "model/analysis/checks/comparison.h"
#include "model/analysis/tables/capture_tables.h"
#include "model/analysis/tables/check_tables.h"
#include "model/analysis/tables/interference_tables.h"
#include "model/core/short_names.h"
#include "model/text/analysis_titles.h"
#include "model/text/check_words.h"
#include "model/text/messages.h"
#include "model/text/narration.h"
#include "model/text/numbers.h"
#include "model/text/vocabulary.h"

#include <QCoreApplication>

#include <numeric>

namespace cpt::report {
namespace {

constexpr std::size_t kMostRows = Draft::kMostRows;

struct Tables {
    Q_DECLARE_TR_FUNCTIONS(Tables)
};

QString amountOf(std::size_t count)
{
    return text::amount(static_cast<std::int64_t>(count));
}

/// Adds the first kMostRows rows. If there are more, a note names `command`, which prints all.
void addFirstRows(Draft &draft, ResultTable table, const QString &command)
{
    const std::size_t count = table.rows.size();
    table.rows.resize(std::min(count, kMostRows));
    draft.addTable(std::move(table));
    if (count > kMostRows)
        draft.addNote(Tables::tr("These are the first %1 of %2 rows. \"counterpoint %3\" has all.")
                          .arg(amountOf(kMostRows), amountOf(count), command));
}

/// Returns the rank of each row's task, or else of its core, in order of interest.
std::vector<std::size_t> ranksOf(Draft &draft, const ResultTable &table)
{
    std::map<EntityId, std::size_t> entities;
    for (const EntityId id : draft.ranking())
        entities.emplace(id, entities.size());

    std::vector<CoreId> busiest = draft.capture().cores.ids();
    std::ranges::stable_sort(busiest, std::greater(),
                             [&](CoreId id) { return draft.statistics().cores[id].busyTime(); });
    std::map<TableValue::Value, std::size_t> cores;
    for (const CoreId id : busiest)
        cores.emplace(draft.capture().cores[id].name, cores.size() + 1);

    // Any other row, such as a total, ranks first.
    std::vector<std::size_t> ranks;
    for (const std::vector<TableValue> &row : table.rows) {
        const TableValue &name = row.front();
        ranks.push_back(name.link ? entities[name.link->entity] : cores[name.value]);
    }
    return ranks;
}

/// Adds the top-ranked rows, in their own order. `isPart` means that `table` already lacks some.
void addForemostRows(Draft &draft, ResultTable table, const QString &command, bool isPart)
{
    const std::size_t count = table.rows.size();
    const bool ofCores = table.columns.front().key == "core";
    const bool ofTasks = table.columns.front().key == "name";
    if (count <= kMostRows || (!ofCores && !ofTasks)) {
        addFirstRows(draft, std::move(table), command);
        return;
    }
    const std::vector<std::size_t> ranks = ranksOf(draft, table);
    std::vector<std::size_t> kept(count);
    std::iota(kept.begin(), kept.end(), 0);
    std::ranges::stable_sort(kept, {}, [&](std::size_t row) { return ranks[row]; });
    kept.resize(kMostRows);
    std::sort(kept.begin(), kept.end());

    ResultTable shown;
    shown.columns = table.columns;
    for (const std::size_t row : kept)
        shown.addRow(std::move(table.rows[row]));
    draft.addTable(std::move(shown));
    if (isPart)
        return draft.addNote(
            Tables::tr("These are the %1 foremost rows: tasks that broke a rule or came nearest to "
                       "a deadline, then the busiest. \"counterpoint %2\" has all.")
                .arg(amountOf(kMostRows), command));
    const QString cut = ofCores
        ? Tables::tr("These are %1 of %2 rows: the busiest cores. \"counterpoint %3\" has all.")
        : Tables::tr("These are %1 of %2 rows: tasks that broke a rule or came nearest to a "
                     "deadline, then the busiest. \"counterpoint %3\" has all.");
    draft.addNote(cut.arg(amountOf(kMostRows), amountOf(count), command));
}

} // namespace

void addChecks(Draft &draft, Checks checks, const QString &command, std::size_t most, QString tally)
{
    if (checks.empty())
        return;
    sortWorstFirst(checks);
    QString note = tally.isEmpty() ? text::checkTally(checks) : std::move(tally);
    if (checks.size() > most) {
        note += u' '
            + Tables::tr("The first %1 are listed. \"counterpoint %2\" has all.")
                  .arg(amountOf(most), command);
        checks.resize(most);
    }
    doc::Table table{{{Tables::tr("Rule")}, {Tables::tr("Outcome")}, {Tables::tr("Finding")}}};
    constexpr std::array styles{doc::Style::Violation, doc::Style::Doubt, doc::Style::Body};
    for (const Check &check : checks) {
        const std::size_t outcome = indexOf(check.outcome);
        table.rows.push_back({{text::checkName(check)},
                              {text::term({"outcome"}, kOutcomeNames[outcome]), styles[outcome]},
                              {text::checkSentence(check, draft.capture().timeScale())}});
    }
    draft.add(std::move(table));
    draft.addNote(note);
}

void addAllChecks(Draft &draft)
{
    addChecks(draft, allChecks(draft.statistics()), QStringLiteral("check"), kMostRows);
}

void addComparison(Draft &draft)
{
    const std::optional<ReportSource> &baseline = draft.request().baseline;
    if (!baseline)
        return;
    const ComparedRun before{baseline->store.sharedCapture(),
                             AnalysisContext(baseline->store, baseline->range).sharedStatistics()};
    const ComparedRun after{draft.store().sharedCapture(), draft.context().sharedStatistics()};
    const Comparison comparison = compare(before, after);
    const Capture &earlier = *before.capture;
    const QString command = QStringLiteral("compare");

    draft.add(doc::Verdict{
        text::comparisonSummary(comparison, before, after), {}, !allPass(comparison.limits)});
    draft.addText(Tables::tr("\"Before\" is %1, over %2: %3. Capture health: %4.")
                      .arg(text::from(earlier.source),
                           text::range(baseline->range, earlier.span, earlier.timeScale()),
                           text::overview(earlier), text::health(earlier)));
    addChecks(draft, comparison.limits, command, kMostRows);
    addFirstRows(draft, unmatchedTable(comparison), command);
    addFirstRows(draft, changeTable(comparison), command);
    if (!comparison.changes.empty())
        draft.addNote(text::rankingNote());
}

void addHealth(Draft &draft)
{
    const Capture &capture = draft.capture();
    if (capture.problems.empty())
        draft.addText(Tables::tr("No problem was found in this capture."));
    addFirstRows(draft, problemTable(capture, text::describeInUtf8), QStringLiteral("info"));
    if (!capture.hookCosts.empty()) {
        draft.add(doc::Heading{Tables::tr("What the agent itself costs")});
        addFirstRows(draft, hookCostList(capture), QStringLiteral("info"));
        draft.addNote(Tables::tr("Each slice includes about one hook."));
    }
}

void addAnalysis(Draft &draft, const Analysis &analysis, bool shortened)
{
    const text::AnalysisWords words = text::wordsFor(analysis, draft.capture());
    const bool isPart = shortened && analysis.key.starts_with("preemption");
    const auto rowsOf = analysis.key == "preemptions" ? preemptionRows : preemptionCostRows;
    ResultTable table = isPart ? rowsOf(draft.foremostPreemptions(), draft.capture())
                               : analysis.compute(draft.context());
    if (table.rows.empty()) {
        draft.addText(words.whenEmpty);
        return;
    }
    if (shortened)
        addForemostRows(draft, std::move(table),
                        QStringLiteral("stats --table ") + text::from(analysis.key), isPart);
    else
        draft.addTable(std::move(table));
    draft.addNote(words.note);
}

void addChannels(Draft &draft)
{
    addFirstRows(draft, channelList(draft.store()), QStringLiteral("info"));
    draft.addNote(Tables::tr("Points are counted over the whole capture."));
}

} // namespace cpt::report
