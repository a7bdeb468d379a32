#include "app/report/pictures.h"
#include "app/report/sections.h"
#include "model/analysis/tables/chain_tables.h"
#include "model/analysis/tables/explanation_tables.h"
#include "model/text/causes/chain_words.h"
#include "model/text/causes/explanation_words.h"
#include "model/text/causes/miss_words.h"
#include "model/text/causes/root_words.h"
#include "model/text/check_words.h"
#include "model/text/narration.h"
#include "model/text/numbers.h"
#include "model/text/vocabulary.h"
#include "widgets/causes/chain_chart.h"
#include "widgets/causes/trails.h"

#include <QCoreApplication>

// These sections say why jobs and chains were late.
namespace cpt::report {
namespace {

constexpr std::size_t kMostListedCauses = 20;
constexpr std::size_t kMostListedOutliers = 5;
constexpr std::size_t kMostPicturedCauses = 8;
constexpr std::size_t kMostOtherTasks = 2;
constexpr std::size_t kMostChains = 10;

/// A narrower picture is scaled down less, so that the values in it can be read on paper.
constexpr int kCloseUpWidth = 860;

struct Causes {
    Q_DECLARE_TR_FUNCTIONS(Causes)
};

TimelinePicture::Options optionsFor(const std::shared_ptr<const Trail> &trail, std::set<Lane> lanes,
                                    const Capture &capture)
{
    ViewSettings settings = ViewSettings::initialFor(capture);
    raiseTrail(settings, *trail, capture);
    settings.headerWidth = kNarrowestHeader + 40;
    settings.overlays.clear();
    settings.collapsed.clear();
    lanes.insert(trail->lanes.begin(), trail->lanes.end());
    TimeRange range = trail->job ? padded(trail->setting(), 0.08) : padded(trail->span, 0.2);
    if (trail->job) // The label that says how late it was needs room after the job.
        range.end = padded(trail->setting(), 0.26).end;
    return {.range = range,
            .width = kCloseUpWidth,
            .settings = settings,
            .lanes = std::move(lanes),
            .trail = trail};
}

void addLongestJobs(Draft &draft)
{
    std::size_t shown = 0;
    for (const EntityId id : draft.ranking()) {
        const auto worst = shown < kMostOtherTasks ? draft.worstJobOf(id) : nullptr;
        if (worst) {
            addJob(draft, *worst, {text::nameInProse(id, draft.capture())});
            ++shown;
        }
    }
    if (shown == 0)
        draft.addText(Causes::tr("No complete job lies in this range, so none can be explained."));
    else
        draft.addNote(
            Causes::tr("No miss can be explained, so these are the longest jobs of the tasks "
                       "that came nearest to a deadline or ran most."));
}

void addChain(Draft &draft, const ChainResult &chain)
{
    const Capture &capture = draft.capture();
    draft.add(doc::Heading{text::from(chain.rule.name + ": " + joinSteps(chain.rule.steps))});
    draft.addText(text::chainWay(chain, capture) + u' '
                      + text::chainCounts(chain, capture.timeScale()),
                  chain.instances() > 0 ? doc::Style::Body : doc::Style::Doubt);
    if (chain.instances() == 0)
        return;
    draft.addTable(chainFigureTable(chain));
    const ChainMetric metric = foremostMetric(chain);
    const ChainMetric other =
        metric == ChainMetric::Latency ? ChainMetric::Reaction : ChainMetric::Latency;
    draft.add(chartPicture({chainChart(chain, metric, capture), chainChart(chain, other, capture)},
                           text::chainMetricDefinition(metric) + u' '
                               + text::chainMetricDefinition(other)));

    const ChainExplanation worst =
        explainInstance(draft.store(), chain, metric, chain[metric].longest.front(), draft.range());
    const text::InstanceText words = text::tell(worst, capture);
    draft.add(doc::Verdict{words.headline.plain(), words.cause.plain(), chain[metric].late > 0});
    draft.add(
        timelinePicture(draft, optionsFor(trailOf(worst, chain.rule.name), {}, capture),
                        Causes::tr("The longest instance. Its line is solid where a step ran, and "
                                   "dotted where the data waited."),
                        worst.span));
    draft.addTable(hopTableForPeople(worst, capture));
}

} // namespace

void addJob(Draft &draft, const Explanation &explanation, doc::Heading heading)
{
    const Capture &capture = draft.capture();
    const Job &job = explanation.job;
    text::ExplanationText story = text::tell(explanation, capture);
    story.root.append(story.evidence);
    heading.text = Causes::tr("%1, at %2")
                       .arg(heading.text, text::instant(job.span.start, capture.timeScale()));
    draft.add(std::move(heading));
    draft.add(doc::Verdict{story.headline.plain(), story.root.plain(),
                           job.misses(capture.entities[job.entity].deadline)
                               || !explanation.breaches.empty()});

    const TimeRange span = explanation.path.span;
    TimelinePicture::Options options = optionsFor(
        trailOf(explanation, capture), lanesAround(draft.store(), explanation, span), capture);
    options.highlighted = job.entity;
    draft.add(timelinePicture(
        draft, std::move(options),
        Causes::tr(
            "The job lies between the dashed lines, and the dark line is its critical path. %1 "
            "Only the lanes that had a part in it are shown, with their loads and misses over %2.")
            .arg(text::jobParts(job, capture), draft.textOf(draft.range())),
        span));
    draft.addTable(pathTable(explanation, capture));
    if (capture.counters.empty())
        draft.addTable(partiesTable(explanation, capture));
    draft.addTable(countersTable(explanation, capture, std::nullopt));
    draft.addNote(story.basis.plain() + u' '
                  + (hasDoubtfulCounts(explanation) ? text::qualityLegend() : QString()));
}

void addMisses(Draft &draft)
{
    const Misses &misses = draft.misses();
    if (misses.groups.empty() && misses.otherBreaches.empty())
        return;
    draft.addText(text::missSummary(misses));
    std::size_t listed = 0;
    std::size_t ofOutliers = 0;
    for (const MissGroup &group : misses.groups) {
        const bool isOutlier = group.kind == MissKind::Outlier;
        if (listed == kMostListedCauses
            || (isOutlier && (listed > ofOutliers || ++ofOutliers > kMostListedOutliers)))
            break;
        ++listed;
        const text::GroupText words = text::tell(group, draft.capture());
        draft.add(doc::Verdict{words.title,
                               (words.sentence.plain() + u' ' + words.evidence.plain()).trimmed(),
                               !isOutlier});
    }
    for (const Check &check : misses.otherBreaches)
        draft.addText(text::checkFinding(check, draft.capture()));
    if (listed < misses.groups.size())
        draft.addNote(Causes::tr("These are %1 of %2 groups. \"counterpoint misses\" has all.")
                          .arg(listed)
                          .arg(misses.groups.size()));
}

void addWorstJobs(Draft &draft)
{
    std::size_t causes = 0;
    for (const MissGroup &group : draft.misses().groups) {
        if (group.kind != MissKind::Outlier && group.explanation && ++causes <= kMostPicturedCauses)
            addJob(draft, *group.explanation, {text::worstOf(group, draft.capture()), causes > 1});
    }
    if (causes == 0)
        addLongestJobs(draft);
    else if (causes > kMostPicturedCauses)
        draft.addNote(Causes::tr("These are the worst jobs of %1 of the %2 causes. \"counterpoint "
                                 "explain\" covers any other.")
                          .arg(kMostPicturedCauses)
                          .arg(causes));
}

void addChains(Draft &draft)
{
    const std::vector<ChainResult> &chains = draft.statistics().chains;
    for (const ChainResult &chain : std::span(chains).first(std::min(chains.size(), kMostChains)))
        addChain(draft, chain);
    if (chains.size() > kMostChains)
        draft.addNote(Causes::tr("These are %1 of %2 chains. \"counterpoint chains\" has all.")
                          .arg(kMostChains)
                          .arg(chains.size()));
}

} // namespace cpt::report
