#include "model/text/check_words.h"

#include "model/analysis/checks/checks.h"
#include "model/text/net_wording.h"
#include "model/text/numbers.h"
#include "model/text/vocabulary.h"

#include <QCoreApplication>
#include <QLocale>
#include <QStringList>

namespace cpt::text {
namespace {

struct CheckWords {
    Q_DECLARE_TR_FUNCTIONS(CheckWords)
};

QString valueIn(Unit unit, Measured value, TimeScale scale)
{
    const TableValue shown = figureIn(unit, value);
    const auto *whole = std::get_if<std::int64_t>(&shown.value);
    // A rounded time could look the same as the bound that it breaks.
    if (whole && unit == Unit::Nanoseconds && value.quality == Quality::Exact)
        return exactDuration(Duration(*whole), scale);
    return tableValue(shown, {}, scale);
}

QString quantityName(const std::string &metric, Statistic statistic,
                     Wording wording = Wording::Full)
{
    constexpr std::array abbreviations{"ipt", "cet", "get", "rt", "dt", "per", "st"};
    QString name = wording == Wording::Brief && std::ranges::count(abbreviations, metric) > 0
        ? from(metric).toUpper()
        : term({"metric"}, metric);
    if (statistic == Statistic::Every || metric == kLoadMetric || metric == kPeakLoadMetric)
        return name;
    return CheckWords::tr("%1 (%2)").arg(name,
                                         term({"statistic"}, kStatisticNames[indexOf(statistic)]));
}

QString boundsOf(const Check &check, TimeScale scale)
{
    const auto &[min, max] = check.bounds;
    const auto shown = [&](double bound) { return valueIn(check.unit, {bound}, scale); };
    if (min && max)
        return CheckWords::tr("%1 to %2").arg(shown(*min), shown(*max));
    return max ? CheckWords::tr("at most %1").arg(shown(*max))
               : CheckWords::tr("at least %1").arg(shown(min.value_or(0)));
}

QString obstacleWords(Obstacle obstacle)
{
    return term({"obstacle"}, kObstacleNames[indexOf(obstacle)]);
}

QString placeOf(const Check &check, const Gap &gap, TimeScale scale)
{
    const QString from = instant(gap.span.start, scale);
    const QString place = gap.span.length() == Duration::zero()
        ? CheckWords::tr("at %1").arg(from)
        : CheckWords::tr("from %1 to %2").arg(from, instant(gap.span.end, scale));
    return check.gapIsInBaseline ? CheckWords::tr("%1 in the baseline").arg(place) : place;
}

/// Says why a check is not evaluated, and where a breach could be hidden.
QString doubtOf(const Check &check, TimeScale scale)
{
    QString why = obstacleSentence(check);
    if (!check.nearest.empty() || !check.gap || check.obstacle == Obstacle::DeadlineLost)
        return why;
    return CheckWords::tr("%1 A breach could lie hidden %2.")
        .arg(why, placeOf(check, *check.gap, scale));
}

QString findingOf(const Check &check, TimeScale scale)
{
    if (check.outcome == Outcome::Unevaluated)
        return doubtOf(check, scale);
    const QString observed =
        check.observed ? valueIn(check.unit, *check.observed, scale) : unknown();
    if (check.baseline)
        return CheckWords::tr("It went from %1 to %2, and must be %3.")
            .arg(valueIn(check.unit, *check.baseline, scale), observed, boundsOf(check, scale));
    if (check.statistic != Statistic::Every)
        return CheckWords::tr("It is %1, and must be %2.").arg(observed, boundsOf(check, scale));
    if (check.rule == Check::Rule::Chain)
        return CheckWords::tr("The worst instance has %1, and must have %2. Violations: %3.")
            .arg(observed, boundsOf(check, scale), amount(check.violations));
    return CheckWords::tr("The worst job has %1, and must have %2. Violations: %3, allowed: %4.")
        .arg(observed, boundsOf(check, scale), amount(check.violations), amount(check.allowed));
}

QString shortList(QStringList names)
{
    constexpr qsizetype mostNamed = 5;
    names.removeDuplicates();
    if (names.size() > mostNamed + 1)
        names = names.first(mostNamed)
            << CheckWords::tr("%1 others").arg(amount(names.size() - mostNamed));
    return QLocale().createSeparatedList(names);
}

QString subjectOf(const Check &check)
{
    return check.obstacle == Obstacle::DeadlineLost ? CheckWords::tr("unknown tasks")
                                                    : from(check.name);
}

QString namesWith(const Checks &checks, Outcome outcome)
{
    QStringList names;
    for (const Check &check : checks) {
        if (check.outcome == outcome)
            names << subjectOf(check);
    }
    return shortList(names);
}

/// Returns the verdict on `checks`. In `broken` and `unevaluated`, %1 becomes the names concerned.
QString verdictOn(const Checks &checks, const QString &kept, const QString &broken,
                  const QString &unevaluated, TimeScale scale)
{
    if (allPass(checks))
        return checks.empty() ? QString() : kept;
    QStringList sentences;
    if (countOf(checks, Outcome::Failed) > 0)
        sentences << broken.arg(namesWith(checks, Outcome::Failed));
    if (const auto first = std::ranges::find(checks, Outcome::Unevaluated, &Check::outcome);
        first != checks.end())
        sentences << unevaluated.arg(namesWith(checks, Outcome::Unevaluated))
                  << doubtOf(*first, scale);
    return sentences.join(u' ');
}

QString changeOfMisses(const Comparison &comparison, TimeScale scale)
{
    const auto shown = [&](Measured value) {
        return tableValue(figureIn(Unit::Amount, value), {}, scale);
    };
    QStringList tasks;
    for (const Change &change : comparison.changes) {
        if (change.isOfMisses())
            tasks << CheckWords::tr("from %1 to %2 in %3")
                         .arg(shown(change.before.value), shown(change.after.value),
                              from(change.name));
    }
    return tasks.isEmpty() ? QString()
                           : CheckWords::tr("Deadline misses went %1.").arg(shortList(tasks));
}

QString largestChange(const Comparison &comparison, TimeScale scale)
{
    const auto first = std::ranges::find_if_not(comparison.changes, &Change::isOfMisses);
    const bool afterMisses = first != comparison.changes.begin();
    if (first == comparison.changes.end())
        return afterMisses ? QString() : CheckWords::tr("No figure changed.");
    const Change &top = *first;
    if (!top.standsOut())
        return afterMisses ? QString() : CheckWords::tr("No change stands out from the spread.");
    const auto shown = [&](Measured value) {
        return tableValue(figureIn(top.unit, value), {}, scale);
    };
    const std::optional<double> relative = top.relative();
    const QString by = relative ? QStringLiteral(" (%1%2)").arg(
                           *relative > 0 ? QLocale().positiveSign() : QString(), percent(*relative))
                                : QString();
    return CheckWords::tr("The largest change is in %1: %2 went from %3 to %4%5.")
        .arg(from(top.name), quantityName(top.metric, top.statistic), shown(top.before.value),
             shown(top.after.value), by);
}

} // namespace

QString obstacleSentence(const Check &check)
{
    QString why = obstacleWords(check.obstacle);
    if (!check.step.empty())
        why = CheckWords::tr("Step \"%1\": %2").arg(from(check.step), why);
    return check.nearest.empty()
        ? why
        : CheckWords::tr("%1 Did you mean \"%2\"?").arg(why, from(check.nearest));
}

QString checkName(const Check &check, Wording wording)
{
    return CheckWords::tr("%1: %2").arg(
        subjectOf(check),
        check.rule == Check::Rule::Deadline
            ? CheckWords::tr("deadline")
            : quantityName(check.metricName, check.statistic, wording));
}

QString checkSentence(const Check &check, TimeScale scale)
{
    QString words = findingOf(check, scale);
    if (check.refusals > 0)
        words += u' '
            + CheckWords::tr("Activations that were refused or skipped: %1.")
                  .arg(amount(check.refusals));
    if (check.gap && check.outcome == Outcome::Passed)
        words += u' '
            + CheckWords::tr("That is only of what was seen: there is a gap %1.")
                  .arg(placeOf(check, *check.gap, scale));
    if (const std::int64_t leftOut = check.jobsLeftOut.value_or(0); leftOut > 0)
        words += u' '
            + (chainMetricNamed(check.metricName) && !check.metric
                   ? CheckWords::tr("Instances measured: %1, left out: %2.")
                   : CheckWords::tr("Jobs measured: %1, left out: %2."))
                  .arg(amount(check.jobs.value_or(0)), amount(leftOut));
    return words;
}

QString checkFinding(const Check &check, const Capture &capture)
{
    return CheckWords::tr("%1. %2").arg(checkName(check),
                                        checkSentence(check, capture.timeScale()));
}

QString breachWords(const Breach &breach, const Capture &capture)
{
    const Check check{.unit = breach.metric.unit(capture), .bounds = breach.bounds};
    return CheckWords::tr("Over budget (%1 is %2, and must be %3)")
        .arg(term({"metric"}, breach.metric.name(capture)),
             valueIn(check.unit, breach.value, capture.timeScale()),
             boundsOf(check, capture.timeScale()));
}

QString checkTally(const Checks &checks)
{
    return CheckWords::tr("Passed: %1. Failed: %2. Not evaluated: %3.")
        .arg(amount(countOf(checks, Outcome::Passed)), amount(countOf(checks, Outcome::Failed)),
             amount(countOf(checks, Outcome::Unevaluated)));
}

QString deadlineVerdict(const Checks &deadlines, TimeScale scale)
{
    std::int64_t misses = 0;
    for (const Check &check : deadlines)
        misses += check.violations;
    return verdictOn(deadlines, CheckWords::tr("Every deadline is met."),
                     CheckWords::tr("%Ln deadline(s) missed, by %1.", nullptr, plural(misses)),
                     CheckWords::tr("A deadline cannot be evaluated for %1."), scale);
}

QString budgetVerdict(const Checks &budgets, TimeScale scale)
{
    return verdictOn(budgets, CheckWords::tr("Every budget is kept."),
                     CheckWords::tr("A budget is broken by %1."),
                     CheckWords::tr("A budget cannot be evaluated for %1."), scale);
}

QString chainVerdict(const Checks &limits, TimeScale scale)
{
    return verdictOn(limits, CheckWords::tr("Every chain keeps its limits."),
                     CheckWords::tr("A limit is broken by the chain %1."),
                     CheckWords::tr("A limit cannot be evaluated for the chain %1."), scale);
}

QString comparisonSummary(const Comparison &comparison, const ComparedRun &before,
                          const ComparedRun &after)
{
    QStringList sentences{changeOfMisses(comparison, after.capture->timeScale()),
                          largestChange(comparison, after.capture->timeScale()),
                          verdictOn(comparison.limits, CheckWords::tr("Every limit is kept."),
                                    CheckWords::tr("A limit is broken by %1."),
                                    CheckWords::tr("A limit cannot be evaluated for %1."),
                                    after.capture->timeScale())};
    if (!before.statistics->lossy.empty() || !after.statistics->lossy.empty())
        sentences << CheckWords::tr("Events are missing, so loads and totals are lower bounds.");
    sentences << (onlyOneIsNet(before, after)
                      ? CheckWords::tr("Only one side has net times, so CET is not compared.")
                      : netNotice(*after.capture));
    if (before.capture->clockStandsStill || after.capture->clockStandsStill)
        sentences << CheckWords::tr("A clock stands still, so times are not compared.");
    if (before.capture->simulated)
        sentences << CheckWords::tr("The baseline is simulated.");
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

QString unmatchedSentence(const Comparison &comparison)
{
    QStringList gone;
    QStringList added;
    for (const Pairing &pair : comparison.pairings) {
        if (!pair.complete())
            (pair.after == EntityId::None ? gone : added) << from(pair.name);
    }
    QStringList sentences;
    if (!gone.isEmpty())
        sentences << CheckWords::tr("Only before: %1.").arg(shortList(gone));
    if (!added.isEmpty())
        sentences << CheckWords::tr("Only after: %1.").arg(shortList(added));
    return sentences.join(u' ');
}

QString rankingNote()
{
    return CheckWords::tr(
        "Changes in misses come first. Others are ranked by their relative size × the task's "
        "load, and a figure that is tiny on both sides counts for little. Those that the spread "
        "of the jobs explains come last.");
}

AnalysisWords checkTableWords()
{
    return {
        CheckWords::tr("Deadlines and budgets"),
        CheckWords::tr("A rule passes only if the capture shows that it held. Jobs that are left "
                       "out are judged by what was seen of them."),
        CheckWords::tr("There is no deadline and no budget.")};
}

} // namespace cpt::text
