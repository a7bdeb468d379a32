#include "app/export/btf_scheduler.h"
#include "app/export/export.h"
#include "app/export/export_progress.h"
#include "app/export/lane_merge.h"
#include "model/analysis/timing/gaps.h"
#include "model/analysis/timing/job_times.h"
#include "model/core/problem_kinds.h"
#include "model/core/stretches.h"

namespace cpt {
namespace {

/// Goes through all rows of a range, instant by instant.
class BtfExport {
public:
    BtfExport(Store &store, TimeRange range, std::ostream &out)
        : m_capture(store.capture()),
          m_range(range),
          m_window(range.clampedTo(m_capture.span)),
          m_rows(m_capture, store.storedCapture(), out),
          m_scheduler(m_capture, m_rows),
          m_starts(store, range),
          m_activations(store, range, [this](const Columns &rows, std::size_t row, Lane lane) {
              const std::optional<Job> job = writableJob(rows, row, lane);
              return job ? job->activation : std::nullopt;
          })
    {
        for (const CoreId core : m_capture.cores.ids()) {
            m_starts.add(Lane::slicesOn(core));
            m_starts.add(Lane::lossesOn(core));
        }
        for (const EntityId entity : m_capture.entities.ids()) {
            m_starts.add(Lane::jobsOf(entity));
            m_starts.add(Lane::dormancyOf(entity));
            forEachJobTimes(
                store, entity, range, [](const JobTimes &) {},
                [&](const MeasuredJob &job) { planUnstarted(job); });
            if (m_capture.entities[entity].kind == EntityKind::Runnable) {
                m_starts.add(Lane::slicesOf(entity));
                continue;
            }
            m_starts.add(Lane::waitsOf(entity));
            m_starts.add(Lane::mutexWaitsOf(entity));
            m_activations.add(Lane::jobsOf(entity));
        }
        for (const MutexId mutex : m_capture.mutexes.ids())
            m_starts.add(Lane::holdsOf(mutex));
        for (const ChannelId channel : m_capture.channels.ids()) {
            if (m_rows.holds(channel))
                m_starts.add(Lane::pointsOf(channel));
        }
        planEndsOfSight();
        writeProblems(store);
    }

    void write(const Progress &progress)
    {
        ExportProgress done(progress, m_window);
        while (nextTime() < m_window.start)
            writeInstant(nextTime());
        m_rows.setTime(m_window.start);
        m_rows.stimulus(CoreId::None, btf::dialect::kEdge);
        for (Time now = nextTime(); now <= m_window.end; now = nextTime()) {
            writeInstant(now);
            done.reach(now);
        }
        m_rows.setTime(m_window.end);
        m_rows.stimulus(CoreId::None, btf::dialect::kEdge);
    }

private:
    using Step = std::function<void()>;

    Time nextTime() const
    {
        return std::min({m_starts.nextTime(), m_activations.nextTime(), m_scheduler.nextEnd(),
                         m_ends.empty() ? Time::max() : m_ends.begin()->first});
    }

    void plan(Time time, Step step)
    {
        if (time >= m_window.start && time <= m_window.end)
            m_ends.emplace(time, std::move(step));
    }

    /// The rows of these jobs lie where they were given up, which can be long after their
    /// activations.
    void planUnstarted(const MeasuredJob &job)
    {
        if (job.started && job.span.start < m_range.end)
            return;
        if (!job.activation)
            plan(job.span.start, [this, entity = job.entity] {
                m_rows.jobNote(CoreId::None, EntityId::None, entity, JobNote::Doubtful);
            });
        else if (job.activation >= m_window.start
                 || job.misses(m_capture.entities[job.entity].deadline))
            m_ends.emplace(*job.activation,
                           [this, job = Job(job)] { m_scheduler.activateInVain(job); });
    }

    void planEndsOfSight()
    {
        for (const TimeRange between : restartsOf(m_capture)) {
            if (between.start >= m_window.start)
                plan(between.end,
                     [this] { m_rows.stimulus(CoreId::None, btf::dialect::kRestart); });
        }
        // A task has not stopped where its core is no longer recorded.
        for (const Inactivity &rest : m_capture.rests) {
            if (rest.span.end < m_window.end)
                plan(rest.span.end, [this, entity = rest.entity] { m_rows.dormant(entity); });
        }
    }

    /// Writes those that a verdict depends on, and that the rows do not show.
    void writeProblems(Store &store)
    {
        const bool hasLosses = std::ranges::any_of(m_capture.cores.ids(), [&](CoreId core) {
            return store.rowCount(Lane::lossesOn(core)) > 0;
        });
        for (const Problem &problem : store.storedCapture().problems) {
            const Hides hidden = hiddenBy(problem.kind);
            const bool inRange =
                problem.stretches.empty() || firstTouching(problem.stretches, m_window);
            const bool hides = hidden != Hides::Nothing && !(hidden == Hides::Losses && hasLosses)
                && problem.kind != ProblemKind::ClockStuck;
            const bool wrapped =
                problem.kind == ProblemKind::RingWrapped && m_window.start == m_capture.span.start;
            if ((hides && inRange) || wrapped || problem.kind == ProblemKind::OnlySomeThreads
                || problem.kind == ProblemKind::TimeUnitAssumed)
                m_rows.problem(problem);
        }
    }

    /// The part of a started job that lies in the range. A runnable that the range's start cuts may
    /// have no caller on a core there, so its slices are written as part of no job.
    std::optional<Job> writableJob(const Columns &rows, std::size_t row, Lane lane) const
    {
        Job job = layout::jobAt(rows, row, lane, m_capture);
        if (!job.started || job.core == CoreId::None)
            return std::nullopt;
        job.ended &= job.span.end <= m_window.end;
        if (job.span.end >= m_window.end && !job.ended)
            job.span.end = Time::max(); // the end of the file cuts it
        // An earlier activation makes the file start early, which only a miss is worth.
        if (job.activation < m_window.start && !job.misses(m_capture.entities[job.entity].deadline))
            job.activation.reset();
        if (job.span.start < m_window.start) {
            if (m_capture.entities[job.entity].kind == EntityKind::Runnable)
                return std::nullopt;
            job.span.start = m_window.start;
            job.partial = true;
            job.slices = std::min<std::int64_t>(job.slices, 1); // how many are left is not known
        }
        return job;
    }

    void writeInstant(Time now)
    {
        m_rows.setTime(now);
        BtfStarts starts;
        m_starts.takeUpTo(now, [&](const Columns &rows, std::size_t row, Lane lane) {
            take(rows, row, lane, starts);
        });
        writeDueEnds();
        m_scheduler.writeEnds(starts);
        for (const Step &step : std::exchange(m_betweenSlices, {}))
            step();
        writeDueEnds();
        m_activations.takeUpTo(now, [&](const Columns &rows, std::size_t row, Lane lane) {
            m_scheduler.activate(*writableJob(rows, row, lane));
        });
        m_scheduler.writeStarts(starts);
    }

    void writeDueEnds()
    {
        for (; !m_ends.empty() && m_ends.begin()->first <= m_rows.now();
             m_ends.erase(m_ends.begin()))
            m_ends.begin()->second();
    }

    void take(const Columns &rows, std::size_t row, Lane lane, BtfStarts &starts)
    {
        switch (lane.kind) {
        case LaneKind::CoreSlices:
            return starts.addSlice(clipped(layout::sliceAt(rows, row, lane), m_range));
        case LaneKind::EntitySlices:
            return starts.addRunnableSlice(clipped(layout::sliceAt(rows, row, lane), m_range));
        case LaneKind::Jobs:
            if (const std::optional<Job> job = writableJob(rows, row, lane))
                starts.addJob(*job, m_capture.entities[job->entity].kind);
            return;
        case LaneKind::Waits:
            starts.addWait(static_cast<EntityId>(lane.owner));
            m_ends.emplace(rows.span(row).end, [this, wait = layout::waitAt(rows, row, lane)] {
                m_scheduler.release(wait);
            });
            return;
        case LaneKind::Losses:
            return takeLoss(static_cast<CoreId>(lane.owner), rows.span(row).end);
        case LaneKind::Dormancy:
            m_betweenSlices.emplace_back(
                [this, lane] { m_rows.dormant(static_cast<EntityId>(lane.owner)); });
            return;
        case LaneKind::Points:
            return m_rows.point(layout::pointAt(rows, row, lane));
        default:
            return takeMutexUse(layout::mutexUseAt(rows, row, lane),
                                lane.kind == LaneKind::MutexHolds);
        }
    }

    void takeLoss(CoreId core, Time end)
    {
        m_betweenSlices.emplace_back([=, this] {
            m_scheduler.lose(core);
            m_rows.stimulus(core, btf::dialect::kLossBegin);
            m_ends.emplace(end, [=, this] { m_rows.stimulus(core, btf::dialect::kLossEnd); });
        });
    }

    void takeMutexUse(const MutexUse &use, bool isHold)
    {
        if (use.span.start < m_window.start)
            return;
        m_betweenSlices.emplace_back([=, this] {
            m_rows.mutex(use.entity, use.mutex, isHold ? "assigned" : "waiting");
            if (isHold && use.ended)
                m_ends.emplace(use.span.end,
                               [=, this] { m_rows.mutex(use.entity, use.mutex, "released"); });
        });
    }

    const Capture &m_capture;
    TimeRange m_range;
    TimeRange m_window;
    BtfRows m_rows;
    BtfScheduler m_scheduler;
    LaneMerge m_starts;
    LaneMerge m_activations;
    std::vector<Step> m_betweenSlices; ///< due after this instant's ends, and before its starts
    std::multimap<Time, Step> m_ends;
};

} // namespace

void writeBtf(Store &store, TimeRange range, std::ostream &out, const Progress &progress)
{
    BtfExport(store, range, out).write(progress);
}

} // namespace cpt
