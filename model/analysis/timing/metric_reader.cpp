#include "model/analysis/timing/metric_reader.h"

#include "model/analysis/query/parallel.h"
#include "model/analysis/query/tick.h"
#include "model/analysis/timing/net_times.h"

#include <cmath>

namespace cpt {

double roundStep(double least)
{
    if (!(least > 0))
        return 1;
    const double decade = std::pow(10, std::floor(std::log10(least)));
    for (const double multiple : {1, 2, 5}) {
        if (decade * multiple >= least)
            return decade * multiple;
    }
    return decade * 10;
}

MetricReader::MetricReader(ConfiguredStore &store, EntityId entity, TimeRange range)
    : m_store(store), m_entity(entity), m_range(range)
{
    // This looks at the whole capture, so that a narrow range does not turn jobs into slices. The
    // first complete job may have been activated before the capture began, so it looks at a few.
    int wanted = 3;
    for (auto job = store.find<Job>(entity, TimeRange::all().start, Direction::Later);
         job && wanted > 0;
         job = store.find<Job>(entity, job->span.start + kTick, Direction::Later)) {
        if (!job->complete())
            continue;
        --wanted;
        m_bySlice = false;
        m_activated = m_activated || job->activation;
    }
}

JobTally MetricReader::forEach(const std::function<void(const MeasuredJob &)> &visit) const
{
    if (!m_bySlice)
        return forEachMeasuredJob(m_store, m_entity, m_range, visit);

    JobTally tally;
    MeasuredJob job;
    job.entity = m_entity;
    job.slices = 1;
    for (const Slice &slice : m_store.scan<Slice>(m_entity, m_range)) {
        if (slice.span.clampedTo(m_range) != slice.span) {
            ++tally.leftOut;
            continue;
        }
        ++tally.measured;
        job.core = slice.core;
        job.span = slice.span;
        job.cet = slice.span.length();
        job.counts = slice.counts;
        visit(job);
    }
    return tally;
}

MetricReader MetricReader::around(TimeRange window) const
{
    const Lane lane = m_bySlice ? Lane::slicesOf(m_entity) : Lane::jobsOf(m_entity);
    // The last job may end beyond the window, and some of its parameters need the one after it.
    const auto before = m_store.find<TimeRange>(lane, window.start, Direction::Earlier);
    const auto after = m_store.find<TimeRange>(lane, window.end + kTick, Direction::Later);
    MetricReader narrowed = *this;
    narrowed.m_range =
        TimeRange{before ? before->start : window.start, after ? after->end + kTick : m_range.end}
            .clampedTo(m_range);
    return narrowed;
}

std::optional<MeasuredJob> MetricReader::jobAt(Time start) const
{
    std::optional<MeasuredJob> found;
    around({start, start}).forEach([&](const MeasuredJob &job) {
        if (!found && job.span.start == start)
            found = job;
    });
    return found;
}

std::optional<MetricSample> MetricReader::sampleOf(const MeasuredJob &job, Metric metric) const
{
    if (m_bySlice && metric.isTiming() && metric.parameter() != Parameter::Cet)
        return std::nullopt;
    const std::optional<Measured> measured = metric.of(job, capture());
    if (!measured || !std::isfinite(measured->value))
        return std::nullopt;
    return MetricSample{job.span.start, measured->value,
                        job.misses(capture().entities[m_entity].deadline),
                        measured->quality != Quality::Exact};
}

Coverage MetricReader::forEach(Metric metric,
                               const std::function<void(const MetricSample &)> &visit) const
{
    Coverage coverage{.bySlice = m_bySlice};
    coverage.tally = forEach([&](const MeasuredJob &job) {
        if (const std::optional<MetricSample> sample = sampleOf(job, metric))
            visit(*sample);
        else
            ++coverage.withoutValue;
    });
    return coverage;
}

std::pair<SummaryStats, Coverage> MetricReader::statsOf(Metric metric) const
{
    Distribution distribution;
    if (metric == Parameter::Cet && !m_bySlice && !showsNetTimes(capture())) {
        const JobTally tally = skimJobs(m_store, m_entity, m_range, [&](const Job &job) {
            distribution.add({static_cast<double>(toNs(job.cet))}, job.span.start);
        });
        return {distribution.stats(), {.tally = tally}};
    }
    const Coverage coverage = forEach(metric, [&](const MetricSample &sample) {
        distribution.add({sample.value, sample.doubtful ? Quality::Inferred : Quality::Exact},
                         sample.start);
    });
    return {distribution.stats(), coverage};
}

std::vector<TaskStats> statsAcrossTasks(ConfiguredStore &store, Metric metric, TimeRange range)
{
    std::vector<TaskStats> all = inParallel(
        store, store.capture().entities.size(), [&](ConfiguredStore &own, std::size_t index) {
            TaskStats task{static_cast<EntityId>(index)};
            if (!own.capture().isIdle(task.entity))
                std::tie(task.stats, task.coverage) =
                    MetricReader(own, task.entity, range).statsOf(metric);
            return task;
        });
    std::erase_if(all, [](const TaskStats &task) { return task.stats.count == 0; });
    std::stable_sort(all.begin(), all.end(), [](const TaskStats &left, const TaskStats &right) {
        return left.stats.p50 > right.stats.p50;
    });
    return all;
}

EntityId mostNotableEntity(ConfiguredStore &store, TimeRange range)
{
    const Capture &capture = store.capture();
    EntityId notable = EntityId::None;
    std::pair<std::int64_t, Duration> most{-1, {}};
    for (const EntityId entity : capture.entities.ids()) {
        // A runnable's time is also that of the tasks that call it.
        if (capture.isIdle(entity) || capture.entities[entity].caller != EntityId::None)
            continue;
        std::pair weight{std::int64_t{0}, store.totals(Lane::slicesOf(entity), range).time()};
        if (capture.entities[entity].deadline)
            weight.first = skimJobs(store, entity, range, [](const Job &) {}).misses;
        if (weight > most) {
            most = weight;
            notable = entity;
        }
    }
    return notable;
}

} // namespace cpt
