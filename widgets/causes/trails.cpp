#include "widgets/causes/trails.h"

#include "model/analysis/settings/standard_formulas.h"
#include "model/core/stand_ins.h"
#include "model/text/numbers.h"

#include <QCoreApplication>

namespace cpt {
namespace {

constexpr std::size_t kMostPathLanes = 7;
constexpr std::size_t kCitedCounters = 2;

struct Trails {
    Q_DECLARE_TR_FUNCTIONS(Trails)
};

void addLaneOnce(Trail &trail, EntityId entity)
{
    if (entity != EntityId::None && std::ranges::count(trail.lanes, Lane::slicesOf(entity)) == 0)
        trail.lanes.push_back(Lane::slicesOf(entity));
}

/// Returns the counters that show why a job ran longer, with the most telling first.
std::vector<CounterId> citedBy(const WorkChange &work, const Capture &capture)
{
    std::vector<CounterId> counters;
    const auto add = [&](CounterId id) {
        if (id != CounterId::None && counters.size() < kCitedCounters
            && std::ranges::count(counters, id) == 0)
            counters.push_back(id);
    };
    if (work.cause == Cause::PageFaults)
        add(standardCounter(capture, "page_faults"));
    if (work.cause == Cause::MoreWork)
        add(standardCounter(capture, "instructions"));
    add(work.evidence);
    for (const MovedCounter &moved : work.moved)
        add(moved.counter);
    if (work.cause == Cause::SlowerWork)
        add(standardCounter(capture, "cycles"));
    return counters;
}

void addCited(Trail &trail, const Explanation &explanation, const Capture &capture)
{
    const auto cite = [&](EntityId entity, const std::vector<CounterId> &counters) {
        if (!counters.empty())
            trail.cited.try_emplace(Lane::slicesOf(entity), counters);
    };
    if (isOnCore(explanation.cause))
        cite(explanation.job.entity, citedBy(explanation.work, capture));
    for (const Finding &finding : explanation.findings) {
        if (!finding.work)
            continue;
        std::vector<CounterId> counters = citedBy(*finding.work, capture);
        counters.resize(std::min<std::size_t>(counters.size(), 1));
        cite(finding.culpritJob.value_or(finding.job).entity, counters);
    }
    if (explanation.rival && explanation.work.evidence != CounterId::None)
        cite(explanation.rival->entity, {explanation.work.evidence});
}

} // namespace

void raiseTrail(ViewSettings &settings, const Trail &trail, const Capture &capture)
{
    settings.raised = trail.lanes;
    settings.raisedTitle = trail.title;
    settings.cited = trail.cited;
    if (!trail.job || capture.counters.empty())
        return;

    // Even where the cause lies elsewhere, the job's own counters show that it worked as usual.
    std::vector<CounterId> &own = settings.cited[Lane::slicesOf(trail.job->entity)];
    std::vector<CounterId> others = settings.overlays;
    others.push_back(standardCounter(capture, "instructions"));
    std::ranges::copy(capture.counters.ids(), std::back_inserter(others));
    for (const CounterId id : others) {
        if (own.size() < kCitedCounters && capture.counters.contains(id)
            && std::ranges::count(own, id) == 0)
            own.push_back(id);
    }
}

std::shared_ptr<const Trail> trailOf(const Explanation &explanation, const Capture &capture)
{
    const CriticalPath &path = explanation.path;
    const Job &job = explanation.job;
    Trail trail{Trails::tr("Critical path"), path.span};
    if (const std::optional<Duration> deadline = capture.entities[job.entity].deadline)
        trail.due = job.release() + *deadline;
    for (const PathLeg &leg : path.legs) {
        const PathEnd end = path.steps[leg.step].end;
        trail.legs.push_back(
            {leg.span, end.entity,
             end.activity == Activity::Running || end.activity == Activity::EarlierJob});
    }

    const auto add = [&](EntityId entity) {
        if (entity != EntityId::None && !isStandIn(capture.entities[entity]))
            addLaneOnce(trail, entity);
    };
    add(job.entity);
    if (capture.cores.contains(job.core))
        trail.lanes.push_back(Lane::slicesOn(job.core));
    for (const Finding &finding : explanation.findings) {
        add(finding.job.entity);
        for (const PathStep &step : finding.route)
            add(step.end.entity);
    }
    if (explanation.rival)
        add(explanation.rival->entity);
    for (const PathShare &share : explanation.shares) {
        if (trail.lanes.size() < kMostPathLanes && share.time > path.span.length() / 100)
            add(share.end.entity);
    }
    addCited(trail, explanation, capture);
    trail.job = job;
    if (explanation.previous && explanation.previous->complete())
        trail.jobBefore = explanation.previous;
    return std::make_shared<const Trail>(std::move(trail));
}

std::shared_ptr<const Trail> trailOf(const ChainExplanation &explanation, const std::string &chain)
{
    Trail trail{Trails::tr("Chain %1").arg(text::from(chain)), explanation.span};
    if (explanation.limit)
        trail.due = explanation.span.start + *explanation.limit;
    for (const Hop &hop : explanation.hops) {
        addLaneOnce(trail, hop.entity);
        if (hop.stretches.empty())
            trail.legs.push_back({hop.span, hop.entity, false});
        for (const auto &[span, part] : hop.stretches) {
            const bool isRunning = part == HopPart::Execution;
            Trail::Leg *last = trail.legs.empty() ? nullptr : &trail.legs.back();
            if (last && last->entity == hop.entity && last->isRunning == isRunning)
                last->span.end = span.end;
            else
                trail.legs.push_back({span, hop.entity, isRunning});
        }
    }
    if (explanation.job)
        addLaneOnce(trail, explanation.job->root());
    return std::make_shared<const Trail>(std::move(trail));
}

} // namespace cpt
