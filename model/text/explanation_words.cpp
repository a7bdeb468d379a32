#include "model/text/explanation_words.h"

#include "model/analysis/settings/standard_formulas.h"
#include "model/analysis/tables/explanation_tables.h"
#include "model/analysis/timing/gaps.h"
#include "model/text/check_words.h"
#include "model/text/numbers.h"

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
        addBreaches();
        addCycles();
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
        return prose.mention(from(m_capture.entities[who.party.entity].name), linkTo(who));
    }

    QString culprit() { return name(m_facts.culprit.value_or(Contribution{}), m_story.headline); }
    ComparedLength culpritTime() const
    {
        return m_facts.culprit ? ComparedLength(*m_facts.culprit) : m_facts.part(m_facts.mainPart);
    }
    bool culpritIsIdle() const
    {
        return m_facts.culprit && m_capture.isIdle(m_facts.culprit->party.entity);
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
        if (!job.complete())
            return tr("The job took at least %1").arg(time(m_facts.whole.own));
        const bool onTime =
            deadline && job.activation && !isInDoubt(m_capture, {*job.activation, job.span.end});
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
            if (culpritIsIdle())
                return tr("its start was delayed while the core idled for %1")
                    .arg(against(culpritTime()));
            return tr("its start was delayed while %1 held the core for %2")
                .arg(culprit(), against(culpritTime()));
        case Cause::Backlog:
            return tr("its start was delayed while its own earlier work held the core for %1")
                .arg(against(culpritTime()));
        case Cause::Preemption:
            if (culpritIsIdle())
                return tr("it was ready while its core idled for %1").arg(against(culpritTime()));
            return tr("%1 preempted it for %2").arg(culprit(), against(culpritTime()));
        case Cause::Interrupts:
            return tr("the ISR %1 interrupted it for %2").arg(culprit(), against(culpritTime()));
        case Cause::Mutex:
            return mutexCause();
        case Cause::Blocked:
            if (!m_facts.culprit || m_facts.culprit->party.entity == EntityId::None)
                return tr("it was blocked for %1").arg(against(part));
            return tr("it was blocked for %1 until %2 released it")
                .arg(against(culpritTime()), culprit());
        default:
            return m_facts.culprit ? tr("%1, mostly in %2").arg(causeOnCore(), culprit())
                                   : causeOnCore();
        }
    }

    QString mutexCause()
    {
        const Participant party = m_facts.culprit.value_or(Contribution{}).party;
        const QString mutex =
            party.mutex == MutexId::None ? unknown() : from(m_capture.mutexes[party.mutex].name);
        return (party.role == Role::SpunOn ? tr("it spun for %1 on the mutex %2, held by %3")
                                           : tr("it waited %1 for the mutex %2, held by %3"))
            .arg(against(culpritTime()), mutex, culprit());
    }

    QString causeOnCore() const
    {
        const ComparedLength &cet = m_facts.part(Parameter::Cet);
        if (m_facts.cause == Cause::Execution)
            return tr("it was on the core for %1").arg(against(cet));
        const CycleSplit split = m_facts.cycles.value_or(CycleSplit{});
        if (m_facts.cause == Cause::MoreWork)
            return tr("it ran %1 longer, executing %2 more instructions")
                .arg(time(cet.extra()),
                     percent(split.instructions / split.typicalInstructions - 1));
        if (m_facts.cause == Cause::CacheRefills)
            return tr("it ran %1 longer with more cache refills").arg(time(cet.extra()));
        return tr("it ran %1 longer, at a slower pace").arg(time(cet.extra()));
    }

    /// Adds the breaches that the headline has no room for.
    void addBreaches()
    {
        const bool late = m_facts.job.misses(m_capture.entities[m_facts.job.entity].deadline);
        for (std::size_t index = late ? 0 : 1; index < m_facts.breaches.size(); ++index)
            m_story.evidence.append(tr("%1.").arg(breachWords(m_facts.breaches[index], m_capture)));
    }

    void addCycles()
    {
        const ComparedLength &cet = m_facts.part(Parameter::Cet);
        // The cycles get a sentence only if CET accounts for at least a tenth of the extra time.
        if (!m_facts.typical || m_facts.cause == Cause::None || !m_facts.job.complete()
            || 10 * cet.extra() < m_facts.whole.extra())
            return;
        if (!m_facts.cycles)
            return m_story.evidence.append(whyNoCycles());

        const CycleSplit &split = *m_facts.cycles;
        const auto cycles = [&](std::int64_t count) {
            return (split.quality == Quality::Exact ? QString() : QStringLiteral("≈"))
                + (count > 0 ? QStringLiteral("+") : QString()) + brief(static_cast<double>(count));
        };
        m_story.evidence.append(
            tr("Cycles: %1 from more work and %2 from slower work (CPI %3, typically %4).")
                .arg(cycles(split.moreWork), cycles(split.slowerWork), ratio(split.cpi),
                     ratio(split.typicalCpi)));
        if (m_facts.evidence == CounterId::None || !m_facts.typical)
            return;
        const auto rate = [&](const Job &job, double instructions) {
            return brief(1000
                         * m_capture.valueOf(m_facts.evidence, job.counts, job.cet)
                               .value_or(Measured{})
                               .value
                         / instructions);
        };
        m_story.evidence.append(
            tr("%2 per 1,000 instructions: %1, typically %3 (a count, not a time).")
                .arg(rate(m_facts.job, split.instructions),
                     from(m_capture.counterName(m_facts.evidence)),
                     rate(*m_facts.typical, split.typicalInstructions)));
    }

    QString whyNoCycles() const
    {
        const bool counted = standardCounter(m_capture, "cycles") != CounterId::None
            && standardCounter(m_capture, "instructions") != CounterId::None;
        return counted ? tr("Whether it did more work or slower work cannot be told: the counts of "
                            "cycles or instructions are missing, or may have wrapped unseen.")
                       : tr("Whether it did more work or slower work cannot be told without "
                            "counters of cycles and instructions.");
    }

    void addCircumstances()
    {
        Prose &prose = m_story.evidence;
        if (const auto inverter = m_facts.foremost(Role::Inverter))
            prose.append(tr("Priority inversion: %1, of lower priority, kept the mutex's holder "
                            "off its core for %2.")
                             .arg(name(*inverter, prose), time(inverter->own)));
        if (m_facts.cause != Cause::CacheRefills && m_facts.cause != Cause::SlowerWork)
            return;
        if (const std::optional<CacheContender> &rival = m_facts.rival)
            return prose.append(tr("Since the previous job, %1 had %2 refills, typically %3.")
                                    .arg(prose.mention(from(m_capture.entities[rival->entity].name),
                                                       {rival->entity, rival->span}),
                                         count(rival->refills), count(rival->typicalRefills)));
        if (const auto preemptor = m_facts.foremost(Role::Preemptor);
            preemptor && isSuspect(*preemptor))
            prose.append(tr("%1 also preempted it for %2.")
                             .arg(name(*preemptor, prose), against(*preemptor)));
    }

    /// An entity that runs in every job, and merely runs longer in a longer job, is not a suspect.
    bool isSuspect(const Contribution &who) const
    {
        return who.party.entity != EntityId::None && !m_capture.isIdle(who.party.entity)
            && who.own > 2 * who.typical;
    }

    void addBasis()
    {
        Prose &prose = m_story.basis;
        if (m_facts.typical) {
            const Job &typical = *m_facts.typical;
            const QString at = prose.mention(instant(typical.span.start, m_capture.timeBase),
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
        if (!m_facts.job.started)
            prose.append(tr("It had not started when the capture lost sight of it."));
        else if (!m_facts.job.ended)
            prose.append(tr("It had not ended when the capture lost sight of it."));
        if (m_facts.job.partial)
            prose.append(tr("The capture may show only a part of it."));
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
