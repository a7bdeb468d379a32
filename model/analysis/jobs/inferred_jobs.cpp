#include "model/analysis/jobs/inferred_jobs.h"

#include "model/analysis/settings/capture.h"
#include "model/core/stretches.h"

#include <map>

namespace cpt::jobs {
namespace {

class GapJudge {
public:
    GapJudge(StoreReader &store, const Catalog &catalog, EntityId task, bool byPriority)
        : m_store(store), m_catalog(catalog), m_task(task), m_byPriority(byPriority)
    {
    }

    bool isUnseen(CoreId core, TimeRange gap)
    {
        return firstTouching(restartsOf(m_store.storedCapture()), gap)
            || m_store.hasRows(Lane::lossesOn(core), {gap.start, gap.end + Duration(1)});
    }

    /// Returns whether the task cannot have been ready throughout a gap that began on `core`.
    bool hasBlocked(CoreId core, TimeRange gap)
    {
        // The slices of a long gap are not all read, but their sums show any idleness.
        constexpr int mostSlices = 64;
        auto scan = m_scans.find(core);
        if (scan == m_scans.end())
            scan = m_scans.emplace(core, m_store.scan<Slice>(core, gap, ScanColumns::Main)).first;
        const std::optional<std::int64_t> own = priorityAt(m_task, gap.start);
        int read = 0;
        for (const Slice &slice : scan->second.seek(gap)) {
            const EntityKind kind = m_catalog.entities[slice.entity].kind;
            if (kind == EntityKind::Idle)
                return true;
            const auto other = own && kind == EntityKind::Task
                ? priorityAt(slice.entity, slice.span.start)
                : std::nullopt;
            if (other && other < own)
                return true;
            if (++read == mostSlices) {
                const Totals totals = m_store.totals(Lane::slicesOn(core), gap);
                return totals.busyTime() < totals.time();
            }
        }
        return false;
    }

private:
    std::optional<std::int64_t> priorityAt(EntityId id, Time time)
    {
        const Entity &entity = m_catalog.entities[id];
        if (!m_byPriority || !m_catalog.channels.contains(entity.priorityChannel))
            return m_byPriority ? entity.priority : std::nullopt;
        const auto change =
            m_store.find<Point>(entity.priorityChannel, time + Duration(1), Direction::Earlier);
        return change ? change->value : entity.priority;
    }

    StoreReader &m_store;
    const Catalog &m_catalog;
    EntityId m_task;
    bool m_byPriority;
    std::map<CoreId, Scan<Slice>> m_scans;
};

} // namespace

bool inferJobs(StoreReader &store, const Catalog &catalog, EntityId task, bool byPriority,
               JobSink &sink)
{
    GapJudge judge(store, catalog, task, byPriority);
    std::optional<Job> job;
    CoreId core = CoreId::None;
    bool any = false;
    bool isStartSeen = false;
    const auto pauseUntil = [&](Time next, bool isLast) {
        const TimeRange gap{job->span.end, std::max(next, job->span.end)};
        const bool isUnseen = judge.isUnseen(core, gap);
        job->ended = !isUnseen && gap.start < gap.end && judge.hasBlocked(core, gap);
        if (!job->ended && !isUnseen && !isLast)
            return;
        any |= job->ended;
        if (any)
            sink.add(*job);
        isStartSeen = job->ended;
        job.reset();
    };
    for (const Slice &slice : store.scan<Slice>(task)) {
        if (job)
            pauseUntil(slice.span.start, false);
        else if (const TimeRange before{store.storedCapture().span.start, slice.span.start};
                 core == CoreId::None)
            isStartSeen =
                !judge.isUnseen(slice.core, before) && judge.hasBlocked(slice.core, before);
        if (!job)
            job =
                Job{.entity = task, .span = slice.span, .partial = !isStartSeen, .inferred = true};
        const bool staysOnCore =
            job->slices > 0 && slice.core == core && slice.span.start == job->span.end;
        addSlice(*job, slice, slice.span);
        job->slices -= staysOnCore ? 1 : 0;
        job->span.end = std::max(job->span.end, slice.span.end);
        job->cet = std::min(job->cet, job->span.length());
        core = slice.core;
    }
    if (job)
        pauseUntil(store.storedCapture().span.end, true);
    return any;
}

} // namespace cpt::jobs
