#pragma once

#include "model/analysis/job_walk.h"
#include "model/store/row_layout.h"

namespace cpt {

/// The measured lengths of a complete job.
struct JobTimes {
    Time start;
    Duration cet{};
    Duration get{};
    std::optional<Duration> rt;
};

/// As forEachMeasuredJob(), but in no order and many times quicker. It knows nothing of net times.
template <typename Visit>
JobTally forEachJobTimes(Store &store, EntityId entity, TimeRange range, Visit visit)
{
    namespace job = layout::job;
    const Entity &own = store.capture().entities[entity];
    const Duration deadline =
        store.capture().isIdle(entity) ? Duration::max() : own.deadline.value_or(Duration::max());
    JobTally tally;
    store.forEachChunk(Lane::jobsOf(entity), range, [&](const PackedChunk &rows) {
        const PackedColumn allFlags = rows.column(job::Flags);
        const PackedColumn ipts = rows.column(job::Ipt);
        const PackedColumn offCore = rows.column(job::OffCore);
        for (std::size_t row = 0; row < rows.rows(); ++row) {
            const TimeRange span = rows.span(row);
            if (!range.overlaps(span))
                continue;
            const std::int64_t flags = allFlags[row];
            const bool doubtful = job::isDoubtful(flags, own.migrates);
            JobTimes times{span.start, span.length() - Duration(offCore[row]), span.length()};
            if (!(flags & job::NoActivation))
                times.rt = span.length() + Duration(ipts[row]);
            tally.misses += !doubtful && times.rt > deadline ? 1 : 0;
            if (doubtful || (flags & (job::NotStarted | job::NotEnded)) || span.start < range.start
                || span.end > range.end) {
                ++tally.leftOut;
            } else {
                ++tally.measured;
                visit(times);
            }
        }
    });
    return tally;
}

} // namespace cpt
