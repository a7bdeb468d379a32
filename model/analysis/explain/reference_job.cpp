#include "model/analysis/explain/reference_job.h"

#include "model/analysis/query/distribution.h"
#include "model/analysis/query/tick.h"
#include "model/core/error_codes.h"
#include "model/core/typed.h"

#include <cmath>
#include <utility>

namespace cpt {
namespace {

std::optional<Duration> measuredLength(Parameter basis, const Job &job)
{
    return basis == Parameter::Rt ? job.rt() : job.span.length();
}

/// Returns the first job of median length. The median of very many jobs is itself only right to a
/// thousandth, so any job that near will do.
std::optional<Job> medianJob(ConfiguredStore &store, EntityId entity, const Reference &reference,
                             Distribution &lengths, bool late)
{
    const std::optional<Duration> deadline = store.capture().entities[entity].deadline;
    const double median = lengths.percentile(0.5);
    const double nearEnough =
        std::cmp_greater(reference.candidates, Distribution::kMostExact) ? median / 1024 : 0;
    std::optional<Job> nearest;
    double least = std::numeric_limits<double>::infinity();
    for (const Job &job : store.scan<Job>(entity, reference.range, ScanColumns::Main)) {
        const std::optional<Duration> length = measuredLength(reference.basis, job);
        if (!length || !isMeasuredIn(job, reference.range) || job.misses(deadline) != late)
            continue;
        if (const double distance = std::abs(static_cast<double>(toNs(*length)) - median);
            distance < least) {
            least = distance;
            nearest = job;
        }
        if (least <= nearEnough)
            break;
    }
    return nearest ? std::optional(wholeJob(store, *nearest)) : std::nullopt;
}

} // namespace

Job wholeJob(ConfiguredStore &store, const Job &job)
{
    for (const Job &each : store.scan<Job>(job.entity, {job.span.start, job.span.start + kTick})) {
        if (each.span == job.span && each.activation == job.activation && each.core == job.core)
            return each;
    }
    return job;
}

Reference findReference(ConfiguredStore &store, EntityId entity, Parameter basis, TimeRange range)
{
    const std::optional<Duration> deadline = store.capture().entities[entity].deadline;
    Reference reference{.basis = basis, .range = range};
    std::array<Distribution, 2> lengths; // On-time jobs, then late jobs.
    std::array<std::int64_t, 2> counts{};
    reference.tally = skimJobs(store, entity, range, [&](const Job &job) {
        if (const std::optional<Duration> length = measuredLength(basis, job)) {
            const std::size_t side = job.misses(deadline) ? 1 : 0;
            lengths[side].add({static_cast<double>(toNs(*length))}, job.span.start);
            ++counts[side];
        }
    });
    std::optional<Job> typical;
    if (counts[0] + counts[1] >= 2) {
        const bool allLate = counts[0] == 0;
        reference.candidates = counts[allLate ? 1 : 0];
        typical = medianJob(store, entity, reference, lengths[allLate ? 1 : 0], allLate);
    }
    if (typical)
        reference.typical = profileOf(store, *typical);
    reference.habit = Habit(store, entity, basis, range, typical);
    PathFinder finder(store);
    reference.habit.addPaths(finder);
    return reference;
}

NumberedJob chooseJobAt(ConfiguredStore &store, EntityId entity, TimeRange range, Time time)
{
    std::optional<Job> chosen;
    std::optional<Job> next;
    for (const Job &job : store.scan<Job>(entity, {time - kTick, TimeRange::all().end})) {
        if (!isExplainable(job))
            continue;
        if (job.release() > time) {
            next = job;
            break;
        }
        // A job that ends at that very instant gives way to any that is still under way.
        const auto rankOf = [&](const Job &each) {
            return std::pair(each.span.end <= time, each.release());
        };
        if (job.span.end >= time && (!chosen || rankOf(job) < rankOf(*chosen)))
            chosen = job;
    }
    if (!chosen) {
        const auto earlier = store.find<Job>(entity, time, Direction::Earlier);
        if (earlier && isExplainable(*earlier)
            && (!next || time - earlier->span.end < next->release() - time))
            next = earlier;
        const std::string &name = store.capture().entities[entity].name;
        if (!next)
            throw Failure(ErrorCode::NoSuchJob, {name, "0"});
        throw Failure(ErrorCode::NoJobAt,
                      {name, spellDuration(time.time_since_epoch()),
                       spellDuration(next->release().time_since_epoch())});
    }
    if (!isMeasuredIn(*chosen, range))
        return {*chosen};
    std::int64_t number = 0;
    for (const Job &job :
         store.scan<Job>(entity, {range.start, chosen->span.start + kTick}, ScanColumns::Main))
        number += isMeasuredIn(job, range) ? 1 : 0;
    return {*chosen, number};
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
