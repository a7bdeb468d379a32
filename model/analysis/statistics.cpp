#include "model/analysis/statistics.h"

namespace cpt {
namespace {

EntityStatistics statisticsOf(Store &store, EntityId entity, TimeRange range)
{
    EntityStatistics result{.totals = store.totals(Lane::slicesOf(entity), range)};
    const std::optional<Duration> deadline = store.capture().entities[entity].deadline;
    std::int64_t misses = 0;
    store.forEachJob(entity, range, [&](const Job &job) {
        misses += job.misses(deadline) ? 1 : 0;
        if (!job.complete() || job.span.clampedTo(range) != job.span) {
            ++result.jobsLeftOut;
            return;
        }
        ++result.jobs;
        result.cet.add(job.cet, job.span.start);
        if (const std::optional<Duration> rt = job.rt())
            result.rt.add(*rt, job.span.start);
    });
    // Jobs with no activation cannot be judged, so they are not "no miss".
    if (deadline && (misses > 0 || result.rt.count > 0))
        result.misses = misses;
    return result;
}

} // namespace

void Spread::add(Duration value, Time jobStart)
{
    ++count;
    sum += value;
    least = std::min(least, value);
    if (value > greatest) {
        greatest = value;
        greatestAt = jobStart;
    }
}

std::optional<Duration> Spread::mean() const
{
    return count > 0 ? std::optional((sum + Duration(count / 2)) / count) : std::nullopt;
}

std::optional<double> Statistics::shareOf(Duration time) const
{
    if (window.start == window.end)
        return std::nullopt;
    return static_cast<double>(toNs(time)) / static_cast<double>(toNs(window.length()));
}

std::optional<std::int64_t> Statistics::misses() const
{
    std::optional<std::int64_t> total;
    for (const EntityStatistics &entity : entities) {
        if (entity.misses)
            total = total.value_or(0) + *entity.misses;
    }
    return total;
}

Statistics computeStatistics(Store &store, TimeRange range)
{
    const Capture &capture = store.capture();
    Statistics statistics{.window = range.clampedTo(capture.span)};
    for (const EntityId entity : capture.entities.ids())
        statistics.entities.add(statisticsOf(store, entity, range));
    for (const CoreId core : capture.cores.ids()) {
        statistics.cores.add(store.totals(Lane::slicesOn(core), range));
        if (store.hasRows(Lane::lossesOn(core), range))
            statistics.lossy.insert(core);
    }
    return statistics;
}

} // namespace cpt
