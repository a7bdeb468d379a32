#pragma once

#include "model/analysis/timing/job_walk.h"
#include "model/store/row_layout.h"

namespace cpt {

/// The measured lengths of a complete job.
struct JobTimes {
    Time start;
    Duration cet{};
    Duration get{};
    std::optional<Duration> rt;

    bool misses(std::optional<Duration> deadline) const
    {
        return deadline && leastResponse(rt.value_or(get), false, false) > *deadline;
    }
};

/// As forEachJobIn(), but in no order and many times quicker. Measured jobs go to `visit`, and the
/// others to `visitOther`. It knows nothing of counts, net times or the next job.
template <typename Visit>
JobTally forEachJobTimes(
    Store &store, EntityId entity, TimeRange range, Visit visit,
    const JobVisitor &visitOther = [](const MeasuredJob &) {})
{
    namespace job = layout::job;
    const Capture &capture = store.capture();
    const bool migrates = capture.entities[entity].migrates;
    const std::optional<Duration> deadline = deadlineOf(capture, entity);
    JobTally tally;
    const auto addOther = [&](const MeasuredJob &other) {
        tally.addOther(other, capture, range);
        visitOther(other);
    };
    store.forEachChunk(Lane::jobsOf(entity), range, [&](const PackedChunk &rows) {
        const PackedColumn allFlags = rows.column(job::Flags);
        const PackedColumn ipts = rows.column(job::Ipt);
        const PackedColumn offCore = rows.column(job::OffCore);
        for (std::size_t row = 0; row < rows.rows(); ++row) {
            const TimeRange span = rows.span(row);
            if (!range.overlaps(span))
                continue;
            const std::int64_t flags = allFlags[row];
            JobTimes times{span.start, span.length() - Duration(offCore[row]), span.length()};
            if (!(flags & job::NoActivation))
                times.rt = span.length() + Duration(ipts[row]);
            if (job::isComplete(flags, migrates) && span.start >= range.start
                && span.end <= range.end) {
                ++tally.measured;
                tally.misses += times.misses(deadline) ? 1 : 0;
                visit(times);
                continue;
            }
            MeasuredJob other{job::withFlags(flags, span, Duration(ipts[row]), migrates)};
            other.entity = entity;
            other.cet = times.cet;
            other.measured = false;
            other.beyond = std::max(span.end - range.end, Duration::zero());
            addOther(other);
        }
    });
    forEachPendingJob(store, entity, range, addOther);
    return tally;
}

} // namespace cpt
