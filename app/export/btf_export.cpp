#include "app/export/btf_scheduler.h"
#include "app/export/export.h"
#include "app/export/export_progress.h"
#include "app/export/lane_merge.h"

namespace cpt {
namespace {

/// Goes through all rows of a range, instant by instant.
class BtfExport {
public:
    BtfExport(Store &store, TimeRange range, std::ostream &out)
        : m_capture(store.capture()),
          m_range(range),
          m_window(range.clampedTo(m_capture.span)),
          m_rows(m_capture, out),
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
    }

    void write(const Progress &progress)
    {
        ExportProgress done(progress, m_window);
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

    /// Other jobs' slices are written as part of no job, so that no reader makes up an end.
    std::optional<Job> writableJob(const Columns &rows, std::size_t row, Lane lane) const
    {
        Job job = layout::jobAt(rows, row, lane, m_capture);
        job.ended &= job.span.end <= m_window.end;
        if (job.activation < m_window.start)
            job.activation.reset();
        const bool writable = job.started && !job.doubtful && job.core != CoreId::None
            && job.span.start >= m_window.start && (job.ended || job.span.end >= m_window.end);
        return writable ? std::optional(job) : std::nullopt;
    }

    void writeInstant(Time now)
    {
        m_rows.setTime(now);
        BtfScheduler::Starts starts;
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

    void take(const Columns &rows, std::size_t row, Lane lane, BtfScheduler::Starts &starts)
    {
        switch (lane.kind) {
        case LaneKind::CoreSlices:
            return starts.slices.push_back(clipped(layout::sliceAt(rows, row, lane), m_range));
        case LaneKind::EntitySlices:
            return starts.runnableSlices.push_back(
                clipped(layout::sliceAt(rows, row, lane), m_range));
        case LaneKind::Jobs:
            if (const std::optional<Job> job = writableJob(rows, row, lane))
                starts.jobs.push_back(*job);
            return;
        case LaneKind::Waits:
            starts.waits.push_back(static_cast<EntityId>(lane.owner));
            m_ends.emplace(rows.span(row).end, [this, wait = layout::waitAt(rows, row, lane)] {
                m_scheduler.release(wait);
            });
            return;
        case LaneKind::Losses:
            return takeLoss(static_cast<CoreId>(lane.owner), rows.span(row).end);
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
