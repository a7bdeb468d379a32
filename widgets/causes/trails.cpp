#include "widgets/causes/trails.h"

#include "model/core/stand_ins.h"
#include "model/text/numbers.h"

#include <QCoreApplication>

namespace cpt {
namespace {

constexpr std::size_t kMostPathLanes = 7;

struct Trails {
    Q_DECLARE_TR_FUNCTIONS(Trails)
};

void addLaneOnce(Trail &trail, EntityId entity)
{
    if (entity != EntityId::None && std::ranges::count(trail.lanes, Lane::slicesOf(entity)) == 0)
        trail.lanes.push_back(Lane::slicesOf(entity));
}

} // namespace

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
