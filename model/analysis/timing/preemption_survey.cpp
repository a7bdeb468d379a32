#include "model/analysis/timing/preemption_survey.h"

#include "model/analysis/query/parallel.h"
#include "model/analysis/timing/preemption.h"
#include "model/core/time_sums.h"

namespace cpt {
namespace {

bool isComparable(const Job &job)
{
    return job.counts.known != 0 && job.waiting == Duration::zero();
}

void forEachSurveyedJob(Schedule &schedule, EntityId id, TimeRange stretch, Time end,
                        const std::function<void(const Job &)> &visit)
{
    if (schedule.capture().entities[id].kind == EntityKind::Runnable)
        return;
    schedule.forEachJobStartingIn(id, stretch, [&](const Job &job) {
        if (job.complete() && job.span.end <= end)
            visit(job);
    });
}

void addJob(Preemptions::Victim &victim, const Job &job, std::span<const Preemptor> preemptors)
{
    const bool comparable = isComparable(job);
    if (comparable && preemptors.empty())
        victim.undisturbed.add(job);
    for (const Preemptor &each : preemptors) {
        Preemptions::Harm &harm = victim.byPreemptor[each.entity];
        harm.count += each.count;
        ++harm.jobs;
        accumulate(harm.time, each.time);
        if (each.longest > harm.longest) {
            harm.longest = each.longest;
            harm.longestIn = job.span.start;
        }
        if (comparable)
            harm.comparable.add(job);
    }
}

Preemptions survey(ConfiguredStore &store, std::span<const EntityId> victims,
                   std::span<const TimeRange> stretches, Time end)
{
    Preemptions found;
    for (const TimeRange stretch : stretches) {
        Schedule schedule(store);
        for (const EntityId id : victims) {
            Preemptions::Victim &victim = found.victims.ensure(id);
            forEachSurveyedJob(schedule, id, stretch, end, [&](const Job &job) {
                addJob(victim, job, preemptorsOf(schedule, job));
            });
        }
    }
    return found;
}

Preemptions surveyInParallel(ConfiguredStore &store, std::span<const EntityId> victims,
                             std::span<const TimeRange> stretches, Time end)
{
    constexpr std::size_t partsPerWorker = 4; // Keeps workers from waiting long for the last.
    const std::size_t parts = std::min(partsPerWorker * workersFor(store), stretches.size());
    Preemptions whole;
    for (const EntityId id : store.capture().entities.ids())
        whole.victims.ensure(id);
    for (const Preemptions &part :
         inParallel(store, parts, [&](ConfiguredStore &own, std::size_t index) {
             const std::size_t first = stretches.size() * index / parts;
             const std::size_t last = stretches.size() * (index + 1) / parts;
             return survey(own, victims, stretches.subspan(first, last - first), end);
         })) {
        for (const EntityId id : part.victims.ids()) {
            Preemptions::Victim &victim = whole.victims.ensure(id);
            victim.undisturbed += part.victims[id].undisturbed;
            for (const auto &[preemptor, harm] : part.victims[id].byPreemptor)
                victim.byPreemptor[preemptor] += harm;
        }
    }
    return whole;
}

} // namespace

Preemptions::Harm &Preemptions::Harm::operator+=(const Harm &later)
{
    count += later.count;
    jobs += later.jobs;
    accumulate(time, later.time);
    longestIn = later.longest > longest ? later.longestIn : longestIn;
    longest = std::max(longest, later.longest);
    comparable += later.comparable;
    return *this;
}

Preemptions surveyPreemptions(ConfiguredStore &store, TimeRange range)
{
    return surveyInParallel(store, store.capture().entities.ids(), stretchesOf(store, range),
                            range.end);
}

Preemptions surveyForemost(ConfiguredStore &store, TimeRange range,
                           std::span<const EntityId> candidates, std::size_t leastRows)
{
    const std::vector<TimeRange> stretches = stretchesOf(store, range);
    const bool hasCounters = !store.capture().counters.empty();
    std::vector<EntityId> victims;
    std::size_t rows = 0;
    std::size_t costRows = hasCounters ? 0 : leastRows;
    for (const EntityId id : candidates) {
        if (rows >= leastRows && costRows >= leastRows)
            break;
        // A victim has at least as many rows as any one of its jobs has preemptors.
        std::size_t own = 0;
        std::size_t ownCost = 0;
        Schedule schedule(store);
        for (const TimeRange stretch : stretches) {
            if (ownCost > 0 || (own > 0 && costRows >= leastRows))
                break;
            forEachSurveyedJob(schedule, id, stretch, range.end, [&](const Job &job) {
                if (own == 0 && rows < leastRows)
                    own = preemptorsOf(schedule, job).size();
                if (ownCost == 0 && costRows < leastRows && isComparable(job))
                    ownCost = preemptorsOf(schedule, job).size();
            });
        }
        rows += own;
        costRows += ownCost;
        if (own + ownCost > 0)
            victims.push_back(id);
    }
    return surveyInParallel(store, victims, stretches, range.end);
}

} // namespace cpt
