#include "model/text/causes/explanation_words.h"

#include "model/analysis/tables/explanation_tables.h"
#include "model/analysis/timing/gaps.h"
#include "model/core/problem_kinds.h"
#include "model/text/causes/root_words.h"
#include "model/text/causes/work_words.h"
#include "model/text/check_words.h"
#include "model/text/narration.h"
#include "model/text/numbers.h"
#include "model/text/vocabulary.h"

#include <QCoreApplication>

namespace cpt::text {
namespace {

class Teller {
    Q_DECLARE_TR_FUNCTIONS(Teller)

public:
    Teller(const Explanation &explanation, const Capture &capture)
        : m_facts(explanation), m_capture(capture)
    {
    }

    ExplanationText tell()
    {
        const QString why = cause();
        m_story.headline.append(why.isEmpty() ? tr("%1.").arg(outcome())
                                              : tr("%1: %2.").arg(outcome(), why));
        addRootAndCounters();
        addBreaches();
        addStartDelay();
        addOtherWaits();
        addWorkEvidence(m_facts, m_capture, m_story.evidence);
        addCircumstances();
        addBasis();
        return m_story;
    }

private:
    QString time(Duration length) const { return duration(length, m_capture.timeBase); }

    /// Returns text such as "800 µs (typically 200 µs)".
    QString against(const ComparedLength &contrast) const
    {
        if (!m_facts.typical)
            return time(contrast.own);
        return contrast.typical == Duration::zero()
            ? tr("%1 (typically not at all)").arg(time(contrast.own))
            : tr("%1 (typically %2)").arg(time(contrast.own), time(contrast.typical));
    }

    QString name(const Contribution &who, Prose &prose) const
    {
        if (who.party.entity == EntityId::None)
            return tr("something that the capture does not show");
        return prose.mention(nameInProse(who.party.entity, m_capture), linkTo(who));
    }

    QString name(ObjectId id, Prose &prose) const
    {
        const KernelObject &object = m_capture.objects[id];
        return objectPhrase(object.kind, prose.mention(from(object.name), Link::toObject(id)));
    }

    QString culprit() { return name(m_facts.culprit.value_or(Contribution{}), m_story.headline); }
    QString culpritLength() const
    {
        return againstAll(m_facts.culprit ? ComparedLength(*m_facts.culprit)
                                          : m_facts.part(m_facts.mainPart));
    }

    /// One typical job would misstate a culprit that holds up only some of the usual jobs.
    QString againstAll(const ComparedLength &contrast) const
    {
        const Spread &usual = m_facts.culpritSpread;
        const bool varies = usual.jobsWithAny < usual.jobs || contrast.typical == Duration::zero();
        return usual.jobsWithAny > 0 && varies
            ? againstUsual(contrast.own, usual, m_facts.job.entity, m_capture)
            : against(contrast);
    }

    QString againstFor(const Participant &party, const ComparedLength &contrast) const
    {
        const bool isCulprit = m_facts.culprit && m_facts.culprit->party == party;
        return isCulprit && party.entity != EntityId::None ? againstAll(contrast)
                                                           : against(contrast);
    }

    bool culpritIsIdle() const
    {
        return m_facts.culprit && m_capture.isIdle(m_facts.culprit->party.entity);
    }

    bool hidesAbsence() const
    {
        return hasProblemIn(m_capture, ProblemKind::SchedulerUnseen, m_facts.job.span);
    }

    QString outcome() const
    {
        const std::optional<Duration> deadline = m_capture.entities[m_facts.job.entity].deadline;
        const Duration extra = m_facts.whole.extra();
        const Job &job = m_facts.job;
        if (job.misses(deadline))
            return (job.complete() && job.activation ? tr("Late by %1") : tr("Late by at least %1"))
                .arg(time(m_facts.whole.own - *deadline));
        if (!m_facts.breaches.empty())
            return breachWords(m_facts.breaches.front(), m_capture);
        if (job.outsideLoop && job.ended)
            return tr("This work took %1").arg(time(m_facts.whole.own));
        if (!job.complete())
            return tr("The job took at least %1").arg(time(m_facts.whole.own));
        const bool onTime = deadline && job.activation && !m_facts.releaseUnseen
            && !isInDoubt(m_capture, {*job.activation, job.span.end});
        if (m_facts.typical && m_facts.cause != Cause::None)
            return (onTime ? tr("On time, but %1 slower than typical")
                           : tr("%1 slower than typical"))
                .arg(time(extra));

        QString took = onTime
            ? tr("On time with %1 to spare").arg(time(*deadline - m_facts.whole.own))
            : m_facts.job.activation
            ? tr("The job took %1 from its activation").arg(time(m_facts.whole.own))
            : tr("The job took %1 from its start").arg(time(m_facts.whole.own));
        if (!m_facts.typical)
            return took;
        if (m_facts.typical->span == m_facts.job.span)
            return tr("%1; this is the typical job").arg(took);
        return (extra < -m_facts.whole.typical / 20 ? tr("%1, quicker than a typical job")
                                                    : tr("%1, much like a typical job"))
            .arg(took);
    }

    QString cause()
    {
        const ComparedLength &part = m_facts.part(m_facts.mainPart);
        switch (m_facts.cause) {
        case Cause::None:
            return {};
        case Cause::LateStart:
            return lateStartCause();
        case Cause::Backlog:
            return m_facts.start.jobsAhead > 0
                ? backlog(m_story.headline)
                : tr("its start was delayed while its own earlier work held the core for %1")
                      .arg(culpritLength());
        case Cause::Preemption:
            if (culpritIsIdle())
                return tr("it was ready while its core idled for %1").arg(culpritLength());
            return tr("%1 preempted it for %2").arg(culprit(), culpritLength());
        case Cause::OffCpu:
            return tr("it was off the CPU for %1, either preempted or blocked")
                .arg(against(m_facts.part(Parameter::Preempted)));
        case Cause::Interrupts:
            return tr("the ISR %1 interrupted it for %2").arg(culprit(), culpritLength());
        case Cause::Mutex:
        case Cause::Blocked:
            return m_facts.culprit ? wait(*m_facts.culprit, m_story.headline)
                                   : tr("it was blocked for %1").arg(against(part));
        default:
            break;
        }
        const QString work = m_facts.cause == Cause::Execution
            ? (hidesAbsence() ? tr("it ran or was off the CPU for %1")
                              : tr("it was on the core for %1"))
                  .arg(against(m_facts.part(Parameter::Cet)))
            : workCause(m_facts.work, m_capture);
        return m_facts.culprit ? tr("%1, mostly in %2").arg(work, culprit()) : work;
    }

    QString lateStartCause()
    {
        const QString length = culpritLength();
        if (m_facts.culprit && m_facts.culprit->party.awaited == Awaited::Resumption)
            return tr("it was suspended for %1 before it could start").arg(length);
        if (culpritIsIdle())
            return tr("its start was delayed while the core idled for %1").arg(length);
        // The core may as well have idled until a late timer.
        if (m_facts.culprit.value_or(Contribution{}).party.entity == EntityId::None
            && has(m_capture, ProblemKind::OnlySomeThreads))
            return tr("its start was delayed for %1 by something that the capture does not show")
                .arg(length);
        return (m_facts.culpritRanksLower
                    ? tr("its start was delayed while %1, of lower priority, held the core for %2")
                    : tr("its start was delayed while %1 held the core for %2"))
            .arg(culprit(), length);
    }

    QString backlog(Prose &prose) const
    {
        const StartDelay &start = m_facts.start;
        const QString length = against({start.behind, m_facts.typicalBehind});
        const JobRule *rule = m_capture.jobRuleOf(m_facts.job.entity);
        const ObjectId input = rule ? rule->object : ObjectId::None;
        if (start.jobsQueued > 0 && input != ObjectId::None
            && m_capture.objects[input].kind == ObjectKind::Queue)
            return tr("its start was delayed for %1 behind earlier messages in %2 (%3 before it)")
                .arg(length, name(input, prose), amount(start.jobsQueued));
        if (start.jobsAhead > 1)
            return tr("its start was delayed for %1 behind %2 earlier jobs of the task")
                .arg(length, amount(start.jobsAhead));
        return tr("its start was delayed for %1 because the task's previous job had not ended")
            .arg(length);
    }

    /// Says what the job waited for, for how long, and how the wait ended.
    QString wait(const Contribution &who, Prose &prose) const
    {
        const Participant &party = who.party;
        if (party.lock() != ObjectId::None) {
            const QString clause =
                (party.role == Role::SpunOn ? tr("it spun for %1 on %2, held by %3")
                                            : tr("it waited %1 for %2, held by %3"))
                    .arg(againstFor(party, who), name(party.object, prose), name(who, prose));
            return party.timedOut ? tr("%1, and timed out").arg(clause) : clause;
        }
        const bool named = party.entity != EntityId::None && !m_capture.isIdle(party.entity);
        const QString length = againstFor(party, {who.own, typicalWaitLike(party)});
        if (party.awaited == Awaited::Resumption)
            return named
                ? tr("it was suspended for %1 until %2 resumed it").arg(length, name(who, prose))
                : tr("it was suspended for %1").arg(length);
        if (party.awaited == Awaited::Delay && party.object != ObjectId::None)
            return tr("SCHED_DEADLINE throttled it for %1, after it had used up its runtime")
                .arg(length);
        if (party.awaited == Awaited::Delay)
            return tr("it slept in a delay for %1").arg(length);
        if (party.object == ObjectId::None && party.awaited == Awaited::Period)
            return tr("it waited %1 for its next period").arg(length);
        if (party.object == ObjectId::None)
            return named
                ? tr("it was blocked for %1 until %2 released it").arg(length, name(who, prose))
                : tr("it was blocked for %1").arg(length);

        const QString clause = (party.awaited == Awaited::Room ? tr("it waited %1 for room in %2")
                                                               : tr("it waited %1 for %2"))
                                   .arg(length, name(party.object, prose));
        if (party.timedOut)
            return tr("%1, and timed out").arg(clause);
        return named ? tr("%1, until %2 ended the wait").arg(clause, name(who, prose)) : clause;
    }

    /// Returns how long the typical job waited for the same thing, however that wait ended.
    Duration typicalWaitLike(const Participant &party) const
    {
        const bool isNamed = party.object != ObjectId::None || party.awaited != Awaited::Unknown;
        Duration sum{};
        for (const Contribution &each : m_facts.contributions) {
            if (each.party.role == party.role && each.party.object == party.object
                && each.party.awaited == party.awaited
                && (isNamed || each.party.entity == party.entity))
                sum += each.typical;
        }
        return sum;
    }

    void addRootAndCounters()
    {
        if (m_facts.cause == Cause::None)
            return;
        const bool isOwnWork = isOnCore(m_facts.cause);
        addRoot(m_facts.findings, m_capture, m_story.root);
        addMovedCounters(m_facts.work, nameInProse(m_facts.job.entity, m_capture), m_capture,
                         isOwnWork || m_facts.work.faults ? m_story.root : m_story.evidence);
    }

    /// No capture records a locked scheduler, so that is offered only as the likely reason.
    void addStartDelay()
    {
        Prose &prose = m_story.evidence;
        const StartDelay &start = m_facts.start;
        if (m_facts.cause != Cause::Backlog && matters(start.behind))
            prose.append(tr("Also, %1.").arg(backlog(prose)));
        if (m_facts.cause != Cause::LateStart || !m_facts.culprit)
            return;
        const Contribution &holder = *m_facts.culprit;
        const bool isTask = holder.party.entity != EntityId::None
            && m_capture.entities[holder.party.entity].kind == EntityKind::Task;
        const bool wokeLate = 2 * start.dueButAsleep > m_facts.part(Parameter::Ipt).own;
        if (wokeLate)
            prose.append(tr("The kernel made it ready only %1 after it was due.")
                             .arg(time(start.dueButAsleep)));
        if (isTask && wokeLate)
            prose.append(
                tr("%1 probably had the scheduler or interrupts locked.").arg(name(holder, prose)));
        else if (m_facts.culpritRanksLower)
            prose.append(tr("%1 probably had the scheduler locked, or cannot be preempted.")
                             .arg(name(holder, prose)));
    }

    /// Adds the longest waits for something known that the headline does not name.
    void addOtherWaits()
    {
        constexpr std::size_t mostWaits = 2;
        std::vector<Contribution> waits = m_facts.contributions;
        std::erase_if(waits, [&](const Contribution &each) {
            const Participant &party = each.party;
            const bool isWait = party.role == Role::Releaser || party.role == Role::MutexHolder;
            const bool isNamed =
                party.object != ObjectId::None || party.awaited != Awaited::Unknown;
            const bool isTold = m_facts.culprit && m_facts.culprit->party == party;
            const bool timedOut = party.timedOut && each.own > Duration::zero();
            return !isWait || !isNamed || isTold || !(matters(each.own) || timedOut);
        });
        std::ranges::stable_sort(waits, std::greater(), &Contribution::own);
        waits.resize(std::min(waits.size(), mostWaits));
        for (const Contribution &each : waits)
            m_story.evidence.append(tr("Also, %1.").arg(wait(each, m_story.evidence)));
    }

    /// Returns whether a part of the job is long enough for a sentence of its own.
    bool matters(Duration length) const { return length > m_facts.whole.own / 20; }

    /// Adds the breaches that the headline has no room for.
    void addBreaches()
    {
        const bool late = m_facts.job.misses(m_capture.entities[m_facts.job.entity].deadline);
        for (std::size_t index = late ? 0 : 1; index < m_facts.breaches.size(); ++index)
            m_story.evidence.append(tr("%1.").arg(breachWords(m_facts.breaches[index], m_capture)));
    }

    void addCircumstances()
    {
        Prose &prose = m_story.evidence;
        if (const auto inverter = m_facts.foremost(Role::Inverter))
            prose.append(
                (m_capture.objects[inverter->party.object].kind == ObjectKind::Semaphore
                     ? tr("Priority inversion: %1, of lower priority, kept the semaphore's holder "
                          "off its core for %2.")
                     : tr("Priority inversion: %1, of lower priority, kept the mutex's holder "
                          "off its core for %2."))
                    .arg(name(*inverter, prose), time(inverter->own)));
        if (m_facts.periodsSkipped > 0)
            prose.append(tr("The task skipped %Ln period(s) meanwhile.", nullptr,
                            plural(m_facts.periodsSkipped)));
        if (m_facts.cause != Cause::CacheRefills && m_facts.cause != Cause::SlowerWork)
            return;
        if (const std::optional<CacheContender> &rival = m_facts.rival)
            return prose.append(tr("Since the previous job, %1 had %2 refills, typically %3.")
                                    .arg(prose.mention(from(m_capture.entities[rival->entity].name),
                                                       {rival->entity, rival->span}),
                                         count(rival->refills), count(rival->typicalRefills)));
        if (!m_facts.previous)
            return prose.append(
                tr("It is the first job in the capture, so the caches may have been cold."));
        for (const PathShare &share : m_facts.shares) {
            if (isSuspect(share))
                return prose.append(
                    tr("%1 also preempted it for %2.")
                        .arg(name({{},
                                   {Role::Preemptor, share.end.entity},
                                   m_facts.path.steps[share.step].longest},
                                  prose),
                             againstUsual(share.time, share.usual, m_facts.job.entity, m_capture)));
        }
    }

    /// An entity that preempts usual jobs as well, and merely runs longer in a longer job, is not a
    /// suspect.
    bool isSuspect(const PathShare &share) const
    {
        return m_facts.path.partOf(share.step) == Parameter::Preempted
            && share.end.activity == Activity::Running && share.time > 2 * share.usual.p90;
    }

    void addBasis()
    {
        Prose &prose = m_story.basis;
        if (m_facts.typical) {
            const Job &typical = *m_facts.typical;
            const QString at = prose.mention(instant(typical.span.start, m_capture.timeScale()),
                                             Link::toJob(typical.entity, typical.span.start));
            const bool allLate = typical.misses(m_capture.entities[typical.entity].deadline);
            const int jobs = plural(m_facts.candidates);
            prose.append(
                (allLate ? tr("No job is on time, so the typical one, at %1, is the median of %Ln "
                              "late one(s).",
                              nullptr, jobs)
                     : m_facts.tally.misses > 0
                     ? tr("The typical job, at %1, is the median of %Ln on-time job(s).", nullptr,
                          jobs)
                     : tr("The typical job, at %1, is the median of %Ln job(s).", nullptr, jobs))
                    .arg(at));
        } else {
            prose.append(m_facts.candidates > 0
                             ? tr("No job is on time, so there is none to compare it with.")
                             : tr("There is no other complete job to compare it with."));
        }
        if (m_facts.deleted)
            prose.append(tr("The task was deleted before the job could end."));
        else if (!m_facts.job.started)
            prose.append(tr("It had not started when the capture lost sight of it."));
        else if (!m_facts.job.ended && !m_facts.job.merged)
            prose.append(tr("It had not ended when the capture lost sight of it."));
        if (m_facts.job.partial && !m_facts.job.merged && !m_facts.job.outsideLoop)
            prose.append(tr("The capture may show only a part of it."));
        if (m_facts.job.outsideLoop)
            prose.append(tr("It is the task's start-up or its way out of its loop, so it is left "
                            "out of statistics."));
        prose.append(jobCaveat(m_facts.job));
        if (hidesAbsence())
            prose.append(tr("Its CET may include time off the CPU."));
        if (m_facts.basis == Parameter::Get)
            prose.append(
                tr("Its activation is not known, so lengths are from start to end (GET)."));
        if (const std::int64_t others = m_facts.tally.leftOut - (m_facts.job.complete() ? 0 : 1);
            others > 0)
            prose.append(tr("%Ln incomplete job(s) left out.", nullptr, plural(others)));
    }

    const Explanation &m_facts;
    const Capture &m_capture;
    ExplanationText m_story;
};

} // namespace

ExplanationText tell(const Explanation &explanation, const Capture &capture)
{
    return Teller(explanation, capture).tell();
}

} // namespace cpt::text
