#pragma once

#include "model/analysis/query/configured_store.h"
#include "model/analysis/settings/metric.h"
#include "model/core/time_sums.h"

namespace cpt {

/// Counts what became of an entity's jobs in a range.
struct JobTally {
    std::int64_t measured = 0;
    std::int64_t leftOut = 0; ///< The jobs cut by a loss, the capture's ends or the range.
    std::int64_t misses = 0;  ///< Includes jobs that are left out, but already late.
    std::int64_t refusals = 0;

    void addMeasured(const Job &job, std::optional<Duration> deadline)
    {
        ++measured;
        misses += job.misses(deadline) ? 1 : 0;
    }

    /// Counts a job that is not measured.
    void addOther(const MeasuredJob &job, const Capture &capture, TimeRange range);
};

/// Holds sums over jobs.
struct JobGroup {
    std::int64_t jobs = 0;
    Duration cet{};
    Counts counts{.known = kAllCounters};

    JobGroup &operator+=(const JobGroup &other)
    {
        jobs += other.jobs;
        accumulate(cet, other.cet);
        counts += other.counts;
        return *this;
    }

    void add(const Job &job)
    {
        ++jobs;
        accumulate(cet, job.cet);
        counts += job.counts;
    }

    /// Returns the formula's value for the mean job.
    std::optional<Measured> meanOf(const Formula &formula) const
    {
        return formula.evaluate(counts, cet, static_cast<double>(jobs));
    }
};

/// Returns whether a job counts in statistics: it is complete, and lies wholly in `range`.
inline bool isMeasuredIn(const Job &job, TimeRange range)
{
    return job.complete() && range.start <= job.span.start && job.span.end <= range.end;
}

using JobVisitor = std::function<void(const MeasuredJob &)>;

/// Visits every job that has a part in `range`, even if that is only its activation. The jobs come
/// roughly in the order of their starts.
JobTally forEachJobIn(ConfiguredStore &store, EntityId entity, TimeRange range,
                      const JobVisitor &visit);

/// Visits the jobs that count in statistics, which are complete and lie wholly in `range`. They
/// come in the order of their starts, but for an ISR or a runnable only within each core.
JobTally forEachMeasuredJob(ConfiguredStore &store, EntityId entity, TimeRange range,
                            const JobVisitor &visit);

/// Visits the jobs that are activated before the end of `range`, and start after it.
void forEachPendingJob(ConfiguredStore &store, EntityId entity, TimeRange range,
                       const JobVisitor &visit);

/// Returns the deadline that an entity's jobs are held to. Idleness has none, since it is activated
/// like any task but never starts a job.
inline std::optional<Duration> deadlineOf(const Capture &capture, EntityId entity)
{
    return capture.isIdle(entity) ? std::nullopt : capture.entities[entity].deadline;
}

/// Does as forEachJobIn(), but many times quicker, since it reads only ScanColumns::Main and knows
/// nothing of net times or the next job. Measured jobs go to `visit`, and the rest to `visitOther`.
template <typename Visit>
JobTally skimJobs(
    ConfiguredStore &store, EntityId entity, TimeRange range, Visit visit,
    const JobVisitor &visitOther = [](const MeasuredJob &) {})
{
    const std::optional<Duration> deadline = deadlineOf(store.capture(), entity);
    JobTally tally;
    const auto addOther = [&](const MeasuredJob &other) {
        tally.addOther(other, store.capture(), range);
        visitOther(other);
    };
    for (const Job &job : store.scan<Job>(entity, range, ScanColumns::Main)) {
        if (isMeasuredIn(job, range)) {
            tally.addMeasured(job, deadline);
            visit(job);
        } else {
            addOther(MeasuredJob::cutAt(job, range.end));
        }
    }
    forEachPendingJob(store, entity, range, addOther);
    return tally;
}

/// Returns one entity's part of a capture's inactivities or stops.
std::span<const Inactivity> inactivitiesOf(std::span<const Inactivity> all, EntityId entity);

} // namespace cpt
