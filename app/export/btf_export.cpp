#include "app/export/btf_scheduler.h"
#include "app/export/export.h"
#include "app/export/export_progress.h"
#include "app/export/lane_merge.h"
#include "model/analysis/timing/job_walk.h"
#include "model/core/problem_kinds.h"
#include "model/core/stretches.h"

namespace cpt {
namespace {

/// Writes all rows of a range as BTF, instant by instant.
class BtfExport {
public:
    BtfExport(ConfiguredStore &store, TimeRange range, std::ostream &out)
        : m_store(store),
          m_capture(store.capture()),
          m_range(range),
          m_window(range.clampedTo(m_capture.span)),
          m_rows(m_capture, store.storedCapture(), out),
          m_scheduler(m_capture, m_rows),
          m_starts(store, range),
          m_activations(store, range)
    {
        for (const CoreId core : m_capture.cores.ids()) {
            m_starts.add<Slice>(
                core, [this](const Slice &slice) { m_due.addSlice(clipped(slice, m_range)); });
            follow<CoreLoss>(core);
        }
        for (const EntityId entity : m_capture.entities.ids())
            addEntity(store, entity);
        for (const ObjectId id : m_capture.objects.ids()) {
            if (m_capture.objects[id].isLock())
                m_starts.add<MutexHold>(id, [this](const MutexUse &use) { take(use, true); });
        }
        for (const ChannelId channel : m_capture.channels.ids()) {
            if (m_rows.holds(channel))
                follow<Point>(channel);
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

    template <typename Row>
    void follow(LaneOrOwner lane)
    {
        m_starts.add<Row>(lane, [this](const Row &row) { take(row); });
    }

    void addEntity(ConfiguredStore &store, EntityId entity)
    {
        m_starts.add<Job>(
            entity, [this](const Job &job) { take(job); },
            [this](const Job &job) { return std::max(startOf(job), m_range.start); });
        follow<Dormancy>(entity);
        skimJobs(
            store, entity, m_range, [](const Job &) {},
            [&](const MeasuredJob &job) { planUnstarted(job); });
        if (m_capture.entities[entity].kind == EntityKind::Runnable)
            return m_starts.add<Slice>(entity, [this](const Slice &slice) {
                m_due.addRunnableSlice(clipped(slice, m_range));
            });
        follow<Wait>(entity);
        follow<WaitCall>(entity);
        m_starts.add<MutexWait>(entity, [this](const MutexUse &use) { take(use, false); });
        m_activations.add<Job>(
            entity, [this](const Job &job) { m_scheduler.activate(*writableJob(job)); },
            [this](const Job &job) { return writableJob(job).value_or(Job{}).activation; });
    }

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

    /// Schedules the events of a job that does not start in the range. The row of such a job lies
    /// where it was given up, which can be long after its activation.
    void planUnstarted(const MeasuredJob &job)
    {
        if (job.started && job.span.start < m_range.end)
            return;
        if (!job.activation)
            plan(job.span.start, [this, entity = job.entity] {
                m_rows.jobNote(CoreId::None, EntityId::None, entity, JobNote::Doubtful);
            });
        else if ((job.skipped || job.merged) && !job.started && job.span.end <= m_window.end)
            plan(job.span.end, [this, job = Job(job)] { m_rows.lostPeriod(job); });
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
        // Where a task's core is no longer recorded, the task must not seem to have stopped.
        for (const Inactivity &inactivity : m_capture.inactivities) {
            if (inactivity.span.end < m_window.end)
                plan(inactivity.span.end,
                     [this, entity = inactivity.entity] { m_rows.dormant(entity); });
        }
    }

    /// Writes the problems that a verdict depends on and that the rows do not show.
    void writeProblems(ConfiguredStore &store)
    {
        const bool hasLosses = std::ranges::any_of(m_capture.cores.ids(), [&](CoreId core) {
            return store.rowCount(Lane::lossesOn(core)) > 0;
        });
        for (const Problem &problem : store.storedCapture().problems) {
            const Hides hidden = hiddenBy(problem.kind);
            const bool inRange =
                problem.stretches.empty() || firstTouching(problem.stretches, m_window);
            const bool hides = hidden != Hides::Nothing && (hidden != Hides::Losses || !hasLosses)
                && problem.kind != ProblemKind::ClockStuck;
            const bool wrapped = (problem.kind == ProblemKind::RingWrapped
                                  || problem.kind == ProblemKind::JoinedLate)
                && m_window.start == m_capture.span.start;
            // BTF has only slices, so the time that jobs' figures leave out is execution there.
            if (hidden == Hides::OffCpu && inRange)
                m_rows.problem(
                    {.kind = ProblemKind::SchedulerUnseen, .stretches = problem.stretches});
            else if ((hides && inRange) || wrapped || problem.kind == ProblemKind::OnlySomeThreads
                     || problem.kind == ProblemKind::TimeUnitAssumed)
                m_rows.problem(problem);
        }
    }

    /// A start-up may be counted from a time at which its task was off its core. No start can be
    /// written there.
    Time startOf(const Job &job) const
    {
        if (!job.outsideLoop)
            return job.span.start;
        Scan<Slice> slices = m_store.scan<Slice>(job.entity, job.span, ScanColumns::Main);
        const Slice *first = slices.next();
        return first ? std::max(first->span.start, job.span.start) : job.span.start;
    }

    /// Returns the part of a started job that lies in the range. A runnable that the range's start
    /// cuts may have no caller on a core there, so its slices are written as part of no job.
    std::optional<Job> writableJob(Job job) const
    {
        if (!job.started || job.core == CoreId::None)
            return std::nullopt;
        job.span.start = startOf(job);
        if (job.outsideLoop)
            job.slices = std::min<std::int64_t>(job.slices, 1); // It may count earlier slices.
        job.ended &= job.span.end <= m_window.end;
        if (job.span.end >= m_window.end && !job.ended)
            job.span.end = Time::max(); // The end of the file cuts the job.
        // An activation before the range makes the file start early, so it is kept only for a miss.
        if (job.activation < m_window.start && !job.misses(m_capture.entities[job.entity].deadline))
            job.activation.reset();
        if (job.span.start < m_window.start) {
            if (m_capture.entities[job.entity].kind == EntityKind::Runnable)
                return std::nullopt;
            job.span.start = m_window.start;
            job.partial = true;
            job.slices = std::min<std::int64_t>(job.slices, 1); // The number left is unknown.
        }
        return job;
    }

    void writeInstant(Time now)
    {
        m_rows.setTime(now);
        m_due = {};
        m_starts.takeUpTo(now);
        writeDueEnds();
        m_scheduler.writeEnds(m_due);
        for (const Step &step : std::exchange(m_betweenSlices, {}))
            step();
        writeDueEnds();
        m_activations.takeUpTo(now);
        m_scheduler.writeStarts(m_due);
    }

    void writeDueEnds()
    {
        for (; !m_ends.empty() && m_ends.begin()->first <= m_rows.now();
             m_ends.erase(m_ends.begin()))
            m_ends.begin()->second();
    }

    void take(const Job &whole)
    {
        if (const std::optional<Job> job = writableJob(whole))
            m_due.addJob(*job, m_capture.entities[job->entity].kind);
    }

    void take(const Wait &wait)
    {
        m_due.addWait(wait);
        m_ends.emplace(wait.span.end, [this, wait] { m_scheduler.release(wait); });
    }

    void take(const WaitCall &call)
    {
        if (call.span.length() == Duration::zero())
            m_due.addSplit(call.entity);
    }

    void take(const Dormancy &dormancy)
    {
        m_betweenSlices.emplace_back([this, dormancy] {
            dormancy.deleted ? m_rows.deleted(dormancy.entity) : m_rows.dormant(dormancy.entity);
        });
    }

    void take(const Point &point) { m_rows.point(point); }

    void take(const CoreLoss &loss)
    {
        m_betweenSlices.emplace_back([this, core = loss.core, end = loss.span.end] {
            m_scheduler.lose(core);
            m_rows.stimulus(core, btf::dialect::kLossBegin);
            m_ends.emplace(end, [=, this] { m_rows.stimulus(core, btf::dialect::kLossEnd); });
        });
    }

    void take(const MutexUse &use, bool isHold)
    {
        if (use.span.start < m_window.start)
            return;
        m_betweenSlices.emplace_back([=, this] {
            m_rows.mutex(use.entity, use.mutex, isHold ? "assigned" : "waiting");
            // No hold of a partly seen lock is whole, yet none may be taken to last any longer.
            if (isHold && (use.ended || m_capture.objects[use.mutex].isPartlySeen))
                m_ends.emplace(use.span.end,
                               [=, this] { m_rows.mutex(use.entity, use.mutex, "released"); });
        });
    }

    ConfiguredStore &m_store;
    const Capture &m_capture;
    TimeRange m_range;
    TimeRange m_window;
    BtfRows m_rows;
    BtfScheduler m_scheduler;
    LaneMerge m_starts;
    LaneMerge m_activations;
    BtfStarts m_due;                   ///< The rows that start at this instant.
    std::vector<Step> m_betweenSlices; ///< The steps between this instant's ends and its starts.
    std::multimap<Time, Step> m_ends;
};

} // namespace

void writeBtf(ConfiguredStore &store, TimeRange range, std::ostream &out, const Progress &progress)
{
    BtfExport(store, range, out).write(progress);
}

} // namespace cpt
