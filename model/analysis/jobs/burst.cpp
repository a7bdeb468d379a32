#include "model/analysis/jobs/burst.h"

#include "model/core/time_sums.h"

namespace cpt::jobs {

void addWait(Job &job, const Pause &pause, Time end, EntityId releaser, JobSink &sink)
{
    const TimeRange span{std::max(pause.since, job.span.end), end};
    if (!pause.waited || span.start >= span.end)
        return;
    job.waiting += span.length();
    sink.add(Wait{job.entity, span, releaser, pause.object, pause.reason});
}

void extend(Job &job, const Burst &burst, JobSink &sink)
{
    const Job &run = burst.run;
    const bool staysOnCore = burst.pause && !burst.pause->waited && run.slices > 0 && job.slices > 0
        && run.span.start == job.span.end;
    if (burst.pause)
        addWait(job, *burst.pause, run.release(), run.activator, sink);
    if (job.slices == 0) {
        job.counts = run.counts;
        job.core = run.core;
    } else if (run.slices > 0) {
        job.counts += run.counts;
    }
    job.span.end = std::max(job.span.end, run.span.end);
    job.cet = std::min(job.cet + run.cet, job.span.length());
    job.slices += run.slices - (staysOnCore ? 1 : 0);
    job.ended = run.ended;
    job.doubtful |= run.doubtful;
    job.exposed |= run.exposed;
}

Job jobOpenedBy(const Burst &burst)
{
    Job job = burst.run;
    job.activation = burst.due;
    if (burst.pause->sender != EntityId::None)
        job.activator = burst.pause->sender;
    // A timer that has already expired is no task's doing.
    if (burst.pause->isOverrun)
        job.activator = EntityId::None;
    return job;
}

void addSlice(Job &job, const Slice &slice, TimeRange range)
{
    const TimeRange part = slice.span.clampedTo(range);
    Counts counts = slice.counts;
    if (part != slice.span) {
        // The shares of a slice's parts are rounded so that they add up to the whole.
        const auto upTo = [&](std::uint64_t whole, Time time) {
            return scaled(whole, static_cast<std::uint64_t>(toNs(time - slice.span.start)),
                          static_cast<std::uint64_t>(toNs(slice.span.length())));
        };
        counts.inferred = counts.known;
        forEachCounter(counts.known, [&](std::size_t counter) {
            std::uint64_t &value = counts.values[counter];
            value = upTo(value, part.end) - upTo(value, part.start);
        });
    }
    if (job.slices == 0) {
        job.counts = counts;
        job.core = slice.core;
    } else {
        job.counts += counts;
    }
    accumulate(job.cet, part.length());
    ++job.slices;
}

} // namespace cpt::jobs
