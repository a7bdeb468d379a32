#include "model/text/narration.h"

#include "model/analysis/checks/checks.h"
#include "model/analysis/query/display_order.h"
#include "model/text/check_words.h"
#include "model/text/net_wording.h"
#include "model/text/numbers.h"

#include <QCoreApplication>
#include <QLocale>

#include <cassert>

namespace cpt::text {
namespace {

struct Narration {
    Q_DECLARE_TR_FUNCTIONS(Narration)
};

QString jobOutcome(const Job &job, const Capture &capture)
{
    const auto time = [&](Duration value) { return duration(value, capture.timeBase); };
    const std::optional<Duration> deadline = capture.entities[job.entity].deadline;
    const std::optional<Duration> rt = job.rt();

    if (job.skipped)
        return Narration::
            tr("The task overran and skipped the period that was due at %1, so no job ran for it.")
                .arg(instant(job.release(), capture.timeScale()));
    if (job.outsideLoop)
        return Narration::tr("This is the task's start-up or its way out of its loop. It was seen "
                             "for %1, and is left out of statistics.")
            .arg(time(job.span.length()));
    if (job.refused)
        return Narration::tr("The OS refused this activation, so the job never ran.");
    if (job.doubtful)
        return Narration::tr(
            "Events around this job are missing, so it is left out of statistics.");
    if (job.misses(deadline) && (!job.complete() || !rt))
        return Narration::tr("Late by at least %1.").arg(time(job.leastRt() - *deadline));
    if (!job.ended)
        return Narration::tr("The capture does not show the end of this job.");
    if (job.partial)
        return Narration::tr("The job took at least %1; the capture may show only a part of it.")
            .arg(time(job.leastRt()));
    if (!rt)
        return Narration::tr("The job took %1 from its start; its activation is not known.")
            .arg(time(job.span.length()));
    if (job.misses(deadline))
        return Narration::tr("Late by %1: the job took %2 against a deadline of %3.")
            .arg(time(*rt - *deadline), time(*rt), time(*deadline));
    // Only an explanation checks budgets, so a job that has a budget is not called on time here.
    if (!deadline || hasBudget(capture, job.entity)
        || isInDoubt(capture, {job.span.end - *rt, job.span.end}))
        return Narration::tr("The job took %1 from its activation.").arg(time(*rt));
    return Narration::tr("On time with %1 to spare: the job took %2 against a deadline of %3.")
        .arg(time(*deadline - *rt), time(*rt), time(*deadline));
}

} // namespace

QString jobSentence(const Job &job, const Capture &capture)
{
    return (jobOutcome(job, capture) + u' ' + jobCaveat(job)).trimmed();
}

QString jobCaveat(const Job &job)
{
    if (job.merged)
        return Narration::tr("Several jobs ran with nothing in the capture to part them, so their "
                             "figures are only bounds.");
    if (job.inferred)
        return Narration::tr("The capture has only switches, so this job's start and end are "
                             "inferred from what ran next.");
    return {};
}

QString jobParts(const Job &job, const Capture &capture)
{
    const auto time = [&](Duration value) { return duration(value, capture.timeBase); };
    return Narration::tr("Before start %1, running %2, preempted %3, waiting %4.")
        .arg(job.ipt() ? time(*job.ipt()) : unknown(), time(job.cet), time(job.preempted()),
             time(job.waiting));
}

QString sliceSentence(const Slice &slice, const Capture &capture)
{
    return Narration::tr("This slice ran for %1 on %2, from %3.")
        .arg(exactDuration(slice.span.length(), capture.timeBase),
             from(capture.cores[slice.core].name), instant(slice.span.start, capture.timeScale()));
}

Prose tellEntity(EntityId id, const EntityStatistics &own, const Capture &capture)
{
    Prose prose;
    const auto share = static_cast<double>(toNs(own.totals.time()))
        / static_cast<double>(std::max<std::int64_t>(toNs(capture.span.length()), 1));
    prose.append(Narration::tr("It ran for %1 in %Ln slice(s), which is %2 of one core.", nullptr,
                               plural(own.totals.slices()))
                     .arg(duration(own.totals.time(), capture.timeBase), percent(share)));
    if (own.migrations > 0)
        prose.append(Narration::tr("It moved to another core %Ln time(s).", nullptr,
                                   plural(own.migrations)));
    prose.append(Narration::tr("Complete jobs: %1. Left out: %2.")
                     .arg(amount(own.jobs), amount(own.jobsLeftOut)));
    if (own.misses > 0)
        prose.append(Narration::tr("Missed deadlines: %1.").arg(amount(own.misses.value_or(0))));
    if (const std::optional<Time> slowest = own.slowestJob())
        prose.append(Narration::tr("The longest job started at %1.")
                         .arg(prose.mention(instant(*slowest, capture.timeScale()),
                                            Link::toJob(id, *slowest))));
    return prose;
}

QString verdict(const Statistics &statistics, const Capture &capture)
{
    QStringList verdicts{deadlineVerdict(statistics.deadlines, capture.timeScale()),
                         budgetVerdict(statistics.budgets, capture.timeScale()),
                         chainVerdict(statistics.chainLimits, capture.timeScale())};
    verdicts.removeAll(QString());
    QString words = statistics.outcome()
        ? verdicts.join(u' ')
        : Narration::tr("No job could be checked against a deadline.");
    if (statistics.outcome() && statistics.gaps.seenFrom > statistics.window.start)
        words += u' ' + wrapNotice(statistics, capture);
    if (!statistics.lossy.empty())
        words += u' '
            + Narration::tr("Events are missing, so misses, loads and totals are lower bounds.");
    if (capture.timeBase == TimeBase::Order)
        words += u' '
            + Narration::tr("The capture gives only an order, so lengths and loads count packets, "
                            "not time.");
    return (words + u' ' + netNotice(capture)).trimmed();
}

QString wrapNotice(const Statistics &statistics, const Capture &capture)
{
    assert(statistics.gaps.seenFrom > statistics.window.start);
    return Narration::tr("The rings have wrapped, so all cores are seen only from %1.")
        .arg(instant(statistics.gaps.seenFrom, capture.timeScale()));
}

QString health(const Capture &capture)
{
    const auto serious =
        std::count_if(capture.problems.begin(), capture.problems.end(),
                      [](const Problem &each) { return severityOf(each.kind) != Severity::Note; });
    if (serious > 0)
        return Narration::tr("%Ln problem(s)", nullptr, plural(serious));
    if (!capture.problems.empty())
        return Narration::tr("%Ln note(s)", nullptr, plural(capture.problems.size()));
    return Narration::tr("No problems");
}

QString overview(const Capture &capture)
{
    const auto countOf = [&](EntityKind kind) {
        return plural(std::ranges::count(capture.entities, kind, &Entity::kind));
    };
    QStringList parts{Narration::tr("%Ln event(s)", nullptr, plural(capture.events))};
    parts.prepend(capture.timeBase == TimeBase::Order
                      ? Narration::tr("order only")
                      : duration(capture.span.length(), capture.timeBase));
    if (!capture.cores.empty())
        parts << Narration::tr("%Ln core(s)", nullptr, plural(capture.cores.size()));
    if (const int tasks = countOf(EntityKind::Task))
        parts << Narration::tr("%Ln task(s)", nullptr, tasks);
    if (const int isrs = countOf(EntityKind::Isr))
        parts << Narration::tr("%Ln ISR(s)", nullptr, isrs);
    if (!capture.counters.empty())
        parts << Narration::tr("%Ln counter(s)", nullptr, plural(capture.counters.size()));
    if (const int channels = plural(channelDisplayOrder(capture).size()))
        parts << Narration::tr("%Ln channel(s)", nullptr, channels);
    return parts.join(QStringLiteral(" · "));
}

} // namespace cpt::text
