#include "model/analysis/explain/reference_job.h"

#include "model/analysis/query/distribution.h"
#include "model/analysis/query/tick.h"
#include "model/core/error_codes.h"

#include <cmath>

namespace cpt {

Parameter basisFor(const Job &job)
{
    return job.activation ? Parameter::Rt : Parameter::Get;
}

Duration lengthBy(Parameter basis, const Job &job)
{
    return basis == Parameter::Rt ? job.elapsed().value_or(job.span.length()) : job.span.length();
}

Reference findReference(ConfiguredStore &store, EntityId entity, Parameter basis, TimeRange range)
{
    const std::optional<Duration> deadline = store.capture().entities[entity].deadline;
    const auto lengthOf = [&](const Job &job) {
        return basis == Parameter::Rt ? job.rt() : job.span.length();
    };

    Reference reference{.basis = basis};
    std::array<Distribution, 2> lengths; // On-time jobs, then late jobs.
    std::array<std::int64_t, 2> counts{};
    reference.tally = skimJobs(store, entity, range, [&](const Job &job) {
        if (const std::optional<Duration> length = lengthOf(job)) {
            const std::size_t side = job.misses(deadline) ? 1 : 0;
            lengths[side].add({static_cast<double>(toNs(*length))}, job.span.start);
            ++counts[side];
        }
    });
    if (counts[0] + counts[1] < 2)
        return reference;

    // The median of very many jobs is approximate, so the real job nearest to it is taken.
    const bool allLate = counts[0] == 0;
    const double median = lengths[allLate ? 1 : 0].percentile(0.5);
    TimeRange typical;
    double least = std::numeric_limits<double>::infinity();
    skimJobs(store, entity, range, [&](const Job &job) {
        const std::optional<Duration> length = lengthOf(job);
        if (!length || job.misses(deadline) != allLate)
            return;
        const double distance = std::abs(static_cast<double>(toNs(*length)) - median);
        if (std::pair(distance, job.span.start) < std::pair(least, typical.start)) {
            least = distance;
            typical = job.span;
        }
    });
    reference.candidates = counts[allLate ? 1 : 0];
    for (const Job &job : store.scan<Job>(entity, {typical.start, typical.start + kTick})) {
        if (!reference.typical && job.complete() && job.span == typical)
            reference.typical = profileOf(store, job);
    }
    return reference;
}

NumberedJob chooseJob(ConfiguredStore &store, EntityId entity, TimeRange range,
                      std::optional<std::int64_t> number)
{
    const std::optional<Duration> deadline = store.capture().entities[entity].deadline;
    const auto rankOf = [&](const Job &job) {
        // An on-time job whose activation is unknown cannot be ranked with the others.
        const bool comparable = job.activation || job.misses(deadline);
        return std::pair(comparable, lengthBy(basisFor(job), job));
    };
    std::optional<NumberedJob> chosen;
    std::optional<Job> longestCut;
    std::int64_t seen = 0;
    forEachJobIn(store, entity, range, [&](const MeasuredJob &job) {
        if (job.measured) {
            ++seen;
            if (number ? seen == *number : !chosen || rankOf(job) > rankOf(chosen->job))
                chosen = {job, seen};
        } else if (isExplainable(job) && job.beyond == Duration::zero()
                   && (!longestCut || job.leastRt() > longestCut->leastRt())) {
            longestCut = job;
        }
    });
    if (!number && longestCut
        && longestCut->leastRt() > (chosen ? chosen->job.leastRt() : deadline.value_or(kNever)))
        chosen = {*longestCut};
    if (!chosen)
        throw Failure(ErrorCode::NoSuchJob,
                      {store.capture().entities[entity].name, std::to_string(seen)});
    return *chosen;
}

} // namespace cpt
