#include "model/text/causes/root_words.h"

#include "model/core/short_names.h"
#include "model/text/causes/work_words.h"
#include "model/text/numbers.h"
#include "model/text/vocabulary.h"

#include <QCoreApplication>
#include <QLocale>

namespace cpt::text {
namespace {

class RootTeller {
    Q_DECLARE_TR_FUNCTIONS(RootTeller)

public:
    RootTeller(const Capture &capture, Prose &prose) : m_capture(capture), m_prose(prose) {}

    void tell(std::span<const Finding> findings)
    {
        for (const Finding &finding : findings) {
            if (&finding == &findings.front())
                addFurtherHops(finding);
            else
                addWholeRoute(finding);
            addManner(finding);
            if (finding.met != EntityId::None)
                m_prose.append(
                    tr("So %1 ran into %2, which took another %3.")
                        .arg(name(finding.job.entity), name(finding.met), time(finding.metFor)));
        }
    }

    static QString against(const QString &own, const Spread &usual, bool hasDeadline, TimeBase base)
    {
        if (usual.jobs == 0)
            return own;
        if (usual.jobsWithAny == 0)
            return tr("%1 (typically not at all)").arg(own);
        if (usual.jobsWithAny == usual.jobs)
            return tr("%1 (typically %2)").arg(own, duration(usual.median, base));
        return (hasDeadline ? tr("%1 (up to %2 in %3 of %4 on-time jobs)")
                            : tr("%1 (up to %2 in %3 of %4 usual jobs)"))
            .arg(own, duration(usual.greatest, base), amount(usual.jobsWithAny),
                 amount(usual.jobs));
    }

private:
    QString time(Duration length) const { return duration(length, m_capture.timeBase); }

    QString name(EntityId entity, TimeRange span = {})
    {
        return m_prose.mention(
            nameInProse(entity, m_capture),
            {entity, span.length() > Duration::zero() ? std::optional(span) : std::nullopt});
    }

    QString name(ObjectId id)
    {
        const KernelObject &object = m_capture.objects[id];
        return objectPhrase(object.kind, m_prose.mention(from(object.name), Link::toObject(id)));
    }

    QString when(const Job &job)
    {
        return m_prose.mention(instant(job.release(), m_capture.timeScale()),
                               Link::toJob(job.entity, job.span.start));
    }

    QString timeOf(const Finding &finding) const
    {
        return againstUsual(finding.time, finding.usual, finding.job.entity, m_capture);
    }

    QString sleep(const QString &waiter, const Participant &via)
    {
        if (via.awaited == Awaited::Resumption)
            return tr("%1 was suspended").arg(waiter);
        if (via.awaited == Awaited::Delay)
            return tr("%1 slept in a delay").arg(waiter);
        if (via.awaited == Awaited::Period)
            return tr("%1 waited for its next period").arg(waiter);
        if (via.object == ObjectId::None)
            return tr("%1 slept").arg(waiter);
        if (via.role == Role::MutexHolder && via.entity != EntityId::None)
            return tr("%1 waited for %2, held by %3")
                .arg(waiter, name(via.object), name(via.entity));
        return (via.timedOut ? tr("%1 waited for %2, and timed out") : tr("%1 waited for %2"))
            .arg(waiter, name(via.object));
    }

    /// Says how `step` held up `held`.
    QString hop(EntityId held, const PathStep &step)
    {
        const QString waiter = name(held);
        const Participant &via = step.via;
        switch (step.end.activity) {
        case Activity::Unknown:
            return tr("%1 was held up by something that the capture does not show").arg(waiter);
        case Activity::Lost:
            return tr("%1 waited while events were lost").arg(waiter);
        case Activity::Ready:
            return tr("%1 was ready while its core idled").arg(waiter);
        case Activity::EarlierJob:
            return tr("%1 was still in an earlier job").arg(waiter);
        case Activity::Sleeping:
            return sleep(waiter, via);
        case Activity::Awaited:
            return tr("%1 waited for %2 to come").arg(waiter, name(step.end.entity));
        case Activity::Running:
            break;
        }
        const QString other = name(step.end.entity, step.longest);
        if (via.role == Role::BeforeStart || via.role == Role::Preemptor)
            return tr("%1 was kept off its core by %2").arg(waiter, other);
        if (via.role == Role::SpunOn)
            return tr("%1 spun on %2, held by %3").arg(waiter, name(via.object), other);
        if (via.role == Role::MutexHolder)
            return tr("%1 waited for %2, held by %3").arg(waiter, name(via.object), other);
        return via.object == ObjectId::None
            ? tr("%1 waited for %2").arg(waiter, other)
            : tr("%1 waited at %2 for %3").arg(waiter, name(via.object), other);
    }

    QString hops(const Finding &finding, std::size_t first)
    {
        QStringList clauses;
        for (std::size_t index = first; index < finding.route.size(); ++index)
            clauses << hop(index == 0 ? finding.job.entity : finding.route[index - 1].end.entity,
                           finding.route[index]);
        return clauses.join(QStringLiteral("; "));
    }

    void addFurtherHops(const Finding &finding)
    {
        if (finding.route.size() > 1)
            m_prose.append(tr("Meanwhile %1, for %2.").arg(hops(finding, 1), timeOf(finding)));
        else if (finding.end.activity == Activity::Lost)
            m_prose.append(tr("Events were lost meanwhile, so that is not followed further."));
    }

    void addWholeRoute(const Finding &finding)
    {
        if (!finding.route.empty())
            return m_prose.append(tr("There %1, for %2.").arg(hops(finding, 0), timeOf(finding)));
        const QString ran =
            tr("There %1 itself ran for %2").arg(name(finding.job.entity), timeOf(finding));
        addWork(ran, finding);
    }

    void addWork(const QString &clause, const Finding &finding)
    {
        const WorkChange work = finding.work.value_or(WorkChange{});
        m_prose.append(tr("%1.").arg(withWorkCause(clause, work, m_capture)));
        addMovedCounters(work, nameInProse(finding.end.entity, m_capture), m_capture, m_prose);
    }

    void addManner(const Finding &finding)
    {
        if (finding.manner == Manner::None)
            return;
        const Job job = finding.culpritJob.value_or(finding.job);
        const QString usual = time(finding.usualLength);
        const QString culprit = name(
            finding.end.entity, finding.route.empty() ? TimeRange{} : finding.route.back().longest);
        switch (finding.manner) {
        case Manner::Longer:
            return addWork(
                tr("%1 ran for %2 instead of its usual %3").arg(culprit, time(job.cet), usual),
                finding);
        case Manner::Frequent:
            return m_prose.append(
                tr("%1 came %2 times meanwhile, where its mean rate gives %3.")
                    .arg(culprit, amount(finding.jobs), brief(finding.jobsAtMeanRate)));
        case Manner::Delayed:
            return m_prose.append(
                (job.entity == finding.end.entity
                     ? tr("%1 came late, since its job of %2 took %3 instead of %4.")
                           .arg(culprit, when(job), time(lengthBy(basisFor(job), job)), usual)
                     : tr("%1 came late, since the job of %5 at %2, which set it off, took %3 "
                          "instead of %4.")
                           .arg(culprit, when(job), time(lengthBy(basisFor(job), job)), usual,
                                name(job.entity))));
        case Manner::Phased:
            return m_prose.append(
                (finding.usual.jobs > 0
                     ? tr("%1 ran about as long and as often as usual, but at a worse time.")
                     : tr("%1 ran about as long and as often as usual."))
                    .arg(culprit));
        case Manner::Overran:
            return m_prose.append(tr("Most of the backlog comes from the job of %1, which took %2.")
                                      .arg(when(job), time(finding.stretch)));
        case Manner::Outpaced:
            if (finding.stretch == Duration::zero())
                return m_prose.append(
                    tr("Its jobs took no longer than usual, %1 each, but came all at once.")
                        .arg(usual));
            return m_prose.append(
                tr("Its jobs took no longer than usual, %1 each, but came every %2.")
                    .arg(usual, time(finding.stretch / finding.jobs)));
        case Manner::Unknown:
            return m_prose.append(
                tr("%1 has too few jobs to tell what is usual for it.").arg(culprit));
        case Manner::None:
            break;
        }
    }

    const Capture &m_capture;
    Prose &m_prose;
};

} // namespace

void addRoot(std::span<const Finding> findings, const Capture &capture, Prose &prose)
{
    RootTeller(capture, prose).tell(findings);
}

QString againstUsual(Duration own, const Spread &usual, EntityId task, const Capture &capture)
{
    return RootTeller::against(duration(own, capture.timeBase), usual,
                               capture.entities[task].deadline.has_value(), capture.timeBase);
}

QString nameInProse(EntityId entity, const Capture &capture)
{
    const Entity &own = capture.entities[entity];
    if (own.kind != EntityKind::Runnable && own.osId && capture.sharedNames.contains(own.name))
        return from(own.name) + QStringLiteral(" #%1").arg(*own.osId);
    // Only among the other runnables can a short name say which of its namesakes it is.
    return from(shortName(own) == own.name ? own.name : shortEntityLabels(capture)[entity]);
}

} // namespace cpt::text
