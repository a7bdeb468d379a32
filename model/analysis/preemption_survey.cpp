#include "model/analysis/preemption_survey.h"

#include "model/analysis/parallel.h"
#include "model/analysis/preemption.h"
#include "model/core/time_sums.h"

namespace cpt {
namespace {

void addJob(Preemptions::Victim &victim, const Job &job, std::span<const Preemptor> preemptors)
{
    const bool comparable = job.counts.known != 0 && job.waiting == Duration::zero();
    const auto join = [&](JobGroup &group) {
        ++group.jobs;
        accumulate(group.cet, job.cet);
        group.counts += job.counts;
    };
    if (comparable && preemptors.empty())
        join(victim.undisturbed);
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
            join(harm.comparable);
    }
}

Preemptions survey(Store &store, std::span<const TimeRange> stretches, Time end)
{
    const Capture &capture = store.capture();
    Preemptions found;
    for (const TimeRange stretch : stretches) {
        Schedule schedule(store);
        for (const EntityId id : capture.entities.ids()) {
            Preemptions::Victim &victim = found.victims.ensure(id);
            if (capture.entities[id].kind == EntityKind::Runnable)
                continue;
            schedule.forEachJobStartingIn(id, stretch, [&](const Job &job) {
                if (job.complete() && job.span.end <= end)
                    addJob(victim, job, preemptorsOf(schedule, job));
            });
        }
    }
    return found;
}

} // namespace

JobGroup &JobGroup::operator+=(const JobGroup &other)
{
    jobs += other.jobs;
    accumulate(cet, other.cet);
    counts += other.counts;
    return *this;
}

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

Preemptions surveyPreemptions(Store &store, TimeRange range)
{
    const std::vector<TimeRange> stretches = stretchesOf(store, range);
    constexpr std::size_t partsPerWorker = 4; // so that none waits long for the last
    const std::size_t parts = std::min(partsPerWorker * workersFor(store), stretches.size());
    Preemptions whole;
    for (const Preemptions &part : inParallel(store, parts, [&](Store &own, std::size_t index) {
             const std::size_t first = stretches.size() * index / parts;
             const std::size_t last = stretches.size() * (index + 1) / parts;
             return survey(own, std::span(stretches).subspan(first, last - first), range.end);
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

} // namespace cpt
