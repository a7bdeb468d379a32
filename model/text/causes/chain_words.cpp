#include "model/text/causes/chain_words.h"

#include "model/text/causes/explanation_words.h"
#include "model/text/causes/root_words.h"
#include "model/text/check_words.h"
#include "model/text/numbers.h"
#include "model/text/vocabulary.h"

#include <QCoreApplication>
#include <QLocale>

namespace cpt::text {
namespace {

struct ChainTeller {
    Q_DECLARE_TR_FUNCTIONS(ChainTeller)

public:
    static QStringList objects(const std::vector<ObjectId> &ids, const Capture &capture)
    {
        constexpr qsizetype mostNamed = 3;
        QStringList names;
        for (const ObjectId id : ids)
            names << objectPhrase(capture.objects[id].kind, from(capture.objects[id].name));
        return names.size() > mostNamed ? names.first(mostNamed) << tr("others") : names;
    }

    static QString handover(const Handover &handover, const Capture &capture)
    {
        if (handover.kind == Communication::Let)
            return tr("by LET");
        if (handover.kind == Communication::Implicit)
            return tr("implicitly");
        if (handover.objects.empty())
            return tr("by activation");
        return tr("through %1")
            .arg(QLocale().createSeparatedList(objects(handover.objects, capture)));
    }

    static QString way(const ChainResult &chain, const Capture &capture)
    {
        const ChainPlan &plan = chain.plan;
        if (plan.obstacle != Obstacle::None)
            return {};
        const QString first = nameInProse(plan.steps.front().entity, capture);
        if (plan.communication() == Communication::Let)
            return tr("Under LET, each job reads at its release and writes at its deadline.");
        if (plan.wanted == Communication::Implicit)
            return tr("Each job is taken to read when it starts, and to write when it ends.");

        QStringList hops;
        for (std::size_t index = 0; index < plan.handovers.size(); ++index)
            hops << tr("%2 to %1")
                        .arg(nameInProse(plan.steps[index + 1].entity, capture),
                             handover(plan.handovers[index], capture));
        const bool fromActivation = plan.atStart() == Communication::Messages
            && capture.entities[plan.steps.front().entity].kind == EntityKind::Task;
        QString words =
            (fromActivation            ? tr("Counted from the activation of %1. The data goes %2.")
                 : plan.inputs.empty() ? tr("Counted from the start of %1. The data goes %2.")
                                       : tr("Counted from the first read of %1. The data goes %2."))
                .arg(first, QLocale().createSeparatedList(hops));
        if (!plan.outputs.empty() && plan.steps.back().entity == plan.steps.back().thread)
            words += u' '
                + tr("Only a job of %1 that writes %2 has an output.")
                      .arg(nameInProse(plan.steps.back().entity, capture),
                           objects(plan.outputs, capture).join(QStringLiteral(" / ")));
        if (std::ranges::count(plan.handovers, Communication::Implicit, &Handover::kind) > 0)
            words += u' '
                + tr("The capture does not show an implicit handover. It is assumed to go from a "
                     "job's end to the next step's start.");
        return words;
    }

    static QString counts(const ChainResult &chain, TimeScale scale)
    {
        if (chain.obstacle() != Obstacle::None)
            return obstacleSentence({.obstacle = chain.obstacle(),
                                     .step = chain.plan.faultyStep,
                                     .nearest = chain.plan.nearest});
        QString words =
            tr("Inputs that got through: %1. Lost on the way: %2. Used more than once: %3.")
                .arg(amount(chain.instances()), amount(chain.lost), amount(chain.reused));
        if (chain.leftOut > 0)
            words += u' ' + tr("Not seen from end to end: %1.").arg(amount(chain.leftOut));
        for (const ChainMetric metric : kChainMetrics) {
            const TimeRange cut = chain[metric].cut;
            if (chain[metric].isJudged && cut.length() > chain.rule.limits[indexOf(metric)])
                words += u' '
                    + tr("%1 of at least %2 from %3 is over the limit, but is not seen whole.")
                          .arg(chainMetricName(metric), duration(cut.length(), scale),
                               instant(cut.start, scale));
        }
        return words;
    }

    static QString excess(const ChainExplanation &facts, const ChainExplanation::Excess &excess,
                          const Capture &capture, Prose &prose)
    {
        const Hop &hop = facts.hops[excess.hop];
        const std::array<QString, kHopPartNames.size()> patterns{
            tr("the data waited %2 for the next job of %1"),
            tr("the start of %1 was delayed for %2"),
            tr("%1 was preempted for %2"),
            tr("%1 was blocked for %2"),
            tr("%1 ran for %2"),
            tr("the output of %1 was held for %2")};
        QString length = duration(excess.own, capture.timeBase);
        if (!facts.typical.empty())
            length = excess.typical == Duration::zero()
                ? tr("%1 (typically not at all)").arg(length)
                : tr("%1 (typically %2)").arg(length, duration(excess.typical, capture.timeBase));
        return patterns[indexOf(excess.part)].arg(
            prose.mention(nameInProse(hop.entity, capture),
                          Link::toJob(hop.entity, hop.job.span.start)),
            length);
    }

    static InstanceText tell(const ChainExplanation &facts, const Capture &capture)
    {
        const auto time = [&](Duration length) { return duration(length, capture.timeBase); };
        const Duration length = facts.span.length();
        InstanceText words;
        QString outcome =
            tr("%1 of %2 from %3")
                .arg(chainMetricName(facts.metric), time(length),
                     words.headline.mention(instant(facts.span.start, capture.timeScale()),
                                            Link::toRange(facts.span)));
        if (facts.limit)
            outcome = length > *facts.limit
                ? tr("%1, late by %2").arg(outcome, time(length - *facts.limit))
                : tr("%1, with %2 to spare").arg(outcome, time(*facts.limit - length));

        QStringList clauses;
        for (const ChainExplanation::Excess &each : facts.excesses)
            clauses << excess(facts, each, capture, words.headline);
        words.headline.append(
            clauses.isEmpty() ? tr("%1, much like a typical instance.").arg(outcome)
                              : tr("%1: %2.").arg(outcome, QLocale().createSeparatedList(clauses)));
        if (facts.job) {
            const ExplanationText story = text::tell(*facts.job, capture);
            words.cause.append(
                tr("That job of %1:").arg(nameInProse(facts.job->job.entity, capture)));
            words.cause.append(story.headline);
            words.cause.append(story.root);
        }
        return words;
    }
};

} // namespace

QString chainWay(const ChainResult &chain, const Capture &capture)
{
    return ChainTeller::way(chain, capture);
}

QString chainCounts(const ChainResult &chain, TimeScale scale)
{
    return ChainTeller::counts(chain, scale);
}

QString suggestionCaveat(const ChainSuggestion &suggestion, const Capture &capture)
{
    if (suggestion.sharedLock == ObjectId::None)
        return {};
    return ChainTeller::tr(
               "The last handover is a guess: %1 writes an output, and shares the lock %2 with %3.")
        .arg(from(suggestion.rule.steps.back()), from(capture.objects[suggestion.sharedLock].name),
             from(suggestion.rule.steps.front()));
}

QString chainMetricName(ChainMetric metric)
{
    return term({"metric"}, kChainMetricNames[indexOf(metric)]);
}

QString chainMetricDefinition(ChainMetric metric)
{
    const std::array<QString, kChainMetrics.size()> definitions{
        ChainTeller::tr(
            "Latency runs from an input to the first output that uses it (last-to-first)."),
        ChainTeller::tr(
            "Age runs from an input to the last output that uses it (last-to-last, MRDA)."),
        ChainTeller::tr(
            "Reaction runs from one input that gets through to the first output of the next "
            "(first-to-first, MRT).")};
    return definitions[indexOf(metric)];
}

InstanceText tell(const ChainExplanation &explanation, const Capture &capture)
{
    return ChainTeller::tell(explanation, capture);
}

} // namespace cpt::text
