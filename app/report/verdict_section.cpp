#include "app/report/sections.h"
#include "model/text/check_words.h"
#include "model/text/narration.h"
#include "model/text/numbers.h"
#include "widgets/summary/summary_lists.h"

#include <QCoreApplication>

// The first page says all that a reader who stops there must know.
namespace cpt::report {
namespace {

constexpr std::size_t kMostFirstCauses = 20;
constexpr std::size_t kMostCausesInFull = 4;
constexpr std::size_t kMostFirstOutliers = 3;
constexpr std::size_t kMostFirstChecks = 12;
constexpr std::size_t kMostFirstMargins = 200;
constexpr std::size_t kMostFirstTasks = 8;

struct FirstPage {
    Q_DECLARE_TR_FUNCTIONS(FirstPage)
};

void addTrust(Draft &draft)
{
    const Capture &capture = draft.capture();
    const SummaryLine trust = trustLine(capture);
    draft.addText(trust.label + u' ' + trust.detail,
                  trust.mood == SummaryLine::Mood::Plain ? doc::Style::Body : doc::Style::Doubt);
    QStringList notes{FirstPage::tr("The figures cover %1.").arg(draft.textOf(draft.range()))};
    if (capture.origin != Time())
        notes << FirstPage::tr(
                     "Times count from the capture's start, which is %1 on its own clock.")
                     .arg(text::instant(capture.origin, {capture.timeBase}));
    if (capture.simulated)
        notes << FirstPage::tr(
            "This capture is simulated. Nothing in it was measured on real hardware.");
    draft.addNote(notes.join(u' '));
}

void addCauses(Draft &draft)
{
    const SummaryList causes = causeList(draft.misses(), draft.capture());
    if (causes.lines.empty())
        return;
    const bool areViolations = causes.lines.front().mood == SummaryLine::Mood::Violation;
    const std::size_t count =
        std::min(causes.lines.size(), areViolations ? kMostFirstCauses : kMostFirstOutliers);
    draft.add(doc::Heading{causes.title});
    doc::Table table{{{FirstPage::tr("Cause")}, {FirstPage::tr("The worst job")}}};
    for (const SummaryLine &line : std::span(causes.lines).first(count)) {
        if (count <= kMostCausesInFull)
            draft.add(doc::Verdict{line.label, line.detail, areViolations});
        else
            table.rows.push_back({{line.label, doc::Style::Violation},
                                  {line.gist.isEmpty() ? line.detail : line.gist}});
    }
    if (!table.rows.empty())
        draft.add(std::move(table));
    if (count < causes.lines.size())
        draft.addNote(FirstPage::tr("These are %1 of %2 groups. \"counterpoint misses\" has all.")
                          .arg(count)
                          .arg(causes.lines.size()));
}

void addBars(Draft &draft, SummaryList list, const QString &key = {})
{
    if (list.lines.empty())
        return;
    const QString note = key.isEmpty() ? list.key : key;
    draft.add(std::move(list));
    draft.addNote(note);
}

void addMargins(Draft &draft)
{
    const Statistics &statistics = draft.statistics();
    SummaryList margins = marginList(statistics, draft.capture());
    if (margins.lines.empty()) {
        addBars(draft, busiestTaskList(statistics, draft.capture(), kMostFirstTasks));
        addBars(draft, responseList(statistics, draft.capture(), kMostFirstTasks));
        return addBars(draft, wakeupList(draft.store(), draft.range(), kMostFirstTasks));
    }
    QString key = FirstPage::tr("A bar is solid up to the mean and pale up to the worst that was "
                                "seen. The upright line is the deadline or the limit.");
    if (margins.lines.size() > kMostFirstMargins) {
        key += u' '
            + FirstPage::tr("These are the least %1 of %2 margins.")
                  .arg(kMostFirstMargins)
                  .arg(margins.lines.size());
        margins.lines.resize(kMostFirstMargins);
    }
    addBars(draft, std::move(margins), key);
}

} // namespace

void addVerdict(Draft &draft)
{
    const Statistics &statistics = draft.statistics();
    draft.add(doc::Verdict{text::verdict(statistics, draft.capture()),
                           {},
                           statistics.outcome().value_or(Outcome::Passed) != Outcome::Passed});
    if (const QString &conclusion = draft.request().cover.conclusion; !conclusion.isEmpty())
        draft.add(doc::Verdict{FirstPage::tr("The author's conclusion"), conclusion});
    addTrust(draft);
    addCauses(draft);
    addMargins(draft);

    // A bar cannot show a budget, nor say why a rule was not evaluated.
    Checks worded = statistics.budgets;
    for (const Checks *checks : {&statistics.deadlines, &statistics.chainLimits})
        std::ranges::copy_if(*checks, std::back_inserter(worded), [](const Check &check) {
            return check.outcome == Outcome::Unevaluated;
        });
    addChecks(draft, std::move(worded), QStringLiteral("check"), kMostFirstChecks,
              text::checkTally(allChecks(statistics)));
}

} // namespace cpt::report
