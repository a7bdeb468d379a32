#include "model/text/work_words.h"

#include "model/analysis/settings/standard_formulas.h"
#include "model/text/numbers.h"
#include "model/text/vocabulary.h"

#include <QCoreApplication>

namespace cpt::text {
namespace {

class WorkTeller {
    Q_DECLARE_TR_FUNCTIONS(WorkTeller)

public:
    WorkTeller(const Explanation &explanation, const Capture &capture)
        : m_facts(explanation), m_capture(capture)
    {
    }

    QString cause() const
    {
        const QString longer = duration(m_facts.part(Parameter::Cet).extra(), m_capture.timeBase);
        if (m_facts.cause == Cause::PageFaults)
            return tr("it ran %1 longer, with %2").arg(longer, faults());
        const CycleSplit split = m_facts.cycles.value_or(CycleSplit{});
        if (m_facts.cause == Cause::MoreWork)
            return tr("it ran %1 longer, executing %2 more instructions")
                .arg(longer, percent(split.instructions / split.typicalInstructions - 1));
        if (m_facts.cause == Cause::CacheRefills)
            return tr("it ran %1 longer with more cache refills").arg(longer);
        return tr("it ran %1 longer, at a slower pace").arg(longer);
    }

    void addEvidence(Prose &prose) const
    {
        if (m_facts.cause == Cause::PageFaults)
            return prose.append(tr("The faults are counted, but not timed. Memory that is locked "
                                   "with mlockall() and touched beforehand does not fault."));
        addCycles(prose);
        if (m_facts.faults && m_facts.cause != Cause::None)
            prose.append(tr("It also had %1.").arg(faults()));
    }

private:
    static QString signOf(Quality quality)
    {
        return quality == Quality::Exact ? QString() : QStringLiteral("≈");
    }

    QString faults() const
    {
        const ExtraFaults counts = m_facts.faults.value_or(ExtraFaults{});
        const QString own =
            signOf(counts.quality) + tr("%Ln page fault(s)", nullptr, plural(counts.own));
        return counts.typical == 0 ? tr("%1 (typically none)").arg(own)
                                   : tr("%1 (typically %2)").arg(own, amount(counts.typical));
    }

    void addCycles(Prose &prose) const
    {
        const ComparedLength &cet = m_facts.part(Parameter::Cet);
        // The cycles get a sentence only if CET accounts for at least a tenth of the extra time.
        if (!m_facts.typical || m_facts.cause == Cause::None || !m_facts.job.complete()
            || 10 * cet.extra() < m_facts.whole.extra())
            return;
        if (!m_facts.cycles)
            return prose.append(whyNoCycles());

        const CycleSplit &split = *m_facts.cycles;
        const auto cycles = [&](std::int64_t count) {
            return signOf(split.quality) + (count > 0 ? QStringLiteral("+") : QString())
                + brief(static_cast<double>(count));
        };
        prose.append(tr("Cycles: %1 from more work and %2 from slower work (CPI %3, typically %4).")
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
        prose.append(tr("%2 per 1,000 instructions: %1, typically %3 (a count, not a time).")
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

    const Explanation &m_facts;
    const Capture &m_capture;
};

} // namespace

QString workCause(const Explanation &explanation, const Capture &capture)
{
    return WorkTeller(explanation, capture).cause();
}

void addWorkEvidence(const Explanation &explanation, const Capture &capture, Prose &prose)
{
    WorkTeller(explanation, capture).addEvidence(prose);
}

} // namespace cpt::text
