#include "model/text/causes/work_words.h"

#include "model/analysis/settings/standard_formulas.h"
#include "model/text/numbers.h"
#include "model/text/vocabulary.h"

#include <QCoreApplication>
#include <QLocale>

namespace cpt::text {
namespace {

class WorkTeller {
    Q_DECLARE_TR_FUNCTIONS(WorkTeller)

public:
    WorkTeller(const WorkChange &work, const Capture &capture) : m_work(work), m_capture(capture) {}

    QString cause() const
    {
        return withCause(tr("it ran %1 longer").arg(duration(m_work.extraCet, m_capture.timeBase)));
    }

    QString withCause(const QString &clause) const
    {
        const CycleSplit split = m_work.cycles.value_or(CycleSplit{});
        switch (m_work.cause) {
        case Cause::PageFaults:
            return tr("%1, with %2").arg(clause, faults());
        case Cause::MoreWork:
            return tr("%1, executing %2 more instructions")
                .arg(clause, percent(split.instructions / split.typicalInstructions - 1));
        case Cause::CacheRefills:
            return tr("%1 with more cache refills").arg(clause);
        case Cause::SlowerWork:
            return tr("%1, at a slower pace").arg(clause);
        default:
            return clause;
        }
    }

    void addMoved(const QString &name, Prose &prose) const
    {
        constexpr qsizetype mostNamed = 4;
        QStringList counts;
        if (m_work.faults && m_work.cause != Cause::PageFaults)
            counts << faults();
        for (const MovedCounter &each : m_work.moved) {
            if (counts.size() < mostNamed)
                counts << tr("%1 %2 (usually at most %3)")
                              .arg(signOf(each.own.quality) + brief(each.own.value),
                                   from(m_capture.counterName(each.counter)),
                                   brief(each.mostUsual));
        }
        if (!counts.isEmpty())
            prose.append(tr("%1 had %2.").arg(name, QLocale().createSeparatedList(counts)));
    }

    void addEvidence(const Explanation &facts, Prose &prose) const
    {
        if (facts.cause == Cause::PageFaults)
            return prose.append(tr("The faults are counted, but not timed. Memory that is locked "
                                   "with mlockall() and touched beforehand does not fault."));
        // The cycles get a sentence only if CET accounts for at least a tenth of the extra time.
        if (!facts.typical || facts.cause == Cause::None || !facts.job.complete()
            || 10 * m_work.extraCet < facts.whole.extra())
            return;
        if (!m_work.cycles)
            return prose.append(whyNoCycles());

        const CycleSplit &split = *m_work.cycles;
        const auto cycles = [&](std::int64_t count) {
            return signOf(split.quality) + (count > 0 ? QStringLiteral("+") : QString())
                + brief(static_cast<double>(count));
        };
        prose.append(tr("Cycles: %1 from more work and %2 from slower work (CPI %3, typically %4).")
                         .arg(cycles(split.moreWork), cycles(split.slowerWork), ratio(split.cpi),
                              ratio(split.typicalCpi)));
        if (m_work.evidence == CounterId::None || !isOnCore(facts.cause))
            return;
        const auto rate = [&](const Job &job, double instructions) {
            return brief(
                1000
                * m_capture.valueOf(m_work.evidence, job.counts, job.cet).value_or(Measured{}).value
                / instructions);
        };
        prose.append(tr("%2 per 1,000 instructions: %1, typically %3 (a count, not a time).")
                         .arg(rate(facts.job, split.instructions),
                              from(m_capture.counterName(m_work.evidence)),
                              rate(*facts.typical, split.typicalInstructions)));
    }

private:
    static QString signOf(Quality quality)
    {
        return quality == Quality::Exact ? QString() : QStringLiteral("≈");
    }

    QString faults() const
    {
        const ExtraFaults counts = m_work.faults.value_or(ExtraFaults{});
        const QString own =
            signOf(counts.quality) + tr("%Ln page fault(s)", nullptr, plural(counts.own));
        return counts.typical == 0 ? tr("%1 (typically none)").arg(own)
                                   : tr("%1 (typically %2)").arg(own, amount(counts.typical));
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

    const WorkChange &m_work;
    const Capture &m_capture;
};

} // namespace

QString workCause(const WorkChange &work, const Capture &capture)
{
    return WorkTeller(work, capture).cause();
}

QString withWorkCause(const QString &clause, const WorkChange &work, const Capture &capture)
{
    return WorkTeller(work, capture).withCause(clause);
}

void addMovedCounters(const WorkChange &work, const QString &name, const Capture &capture,
                      Prose &prose)
{
    WorkTeller(work, capture).addMoved(name, prose);
}

void addWorkEvidence(const Explanation &explanation, const Capture &capture, Prose &prose)
{
    WorkTeller(explanation.work, capture).addEvidence(explanation, prose);
}

} // namespace cpt::text
