#include "widgets/tracks/close_up.h"

namespace cpt {
namespace {

// A lane must have this many pixels for each job or slice, before they are read one by one.
constexpr int kPixelsForAJob = 2;
constexpr int kPixelsForASlice = 24;
constexpr int kPixelsForARunnable = 2;

// A slice or a late job is labelled only if it is this many pixels wide.
constexpr int kNarrowestNamed = 40;
constexpr int kNarrowestLate = 120;

class CloseUpReader {
public:
    CloseUpReader(ConfiguredStore &store, const CloseUp::Request &request,
                  const CloseUp::Overview &overview)
        : m_store(store), m_capture(store.capture()), m_request(request), m_overview(overview)
    {
    }

    CloseUp read()
    {
        readJobs();
        readSlices();
        if (m_request.lane.kind == LaneKind::EntitySlices) {
            const Entity &entity = m_capture.entities[static_cast<EntityId>(m_request.lane.owner)];
            if (entity.deadline)
                readLateJobs(*entity.deadline);
            if (entity.migrates || !m_request.runnables.empty())
                readInsides();
        }
        return std::move(m_found);
    }

private:
    Lane jobs() const { return {LaneKind::Jobs, m_request.lane.owner}; }
    std::int64_t pixels() const
    {
        return m_overview.range.length() / std::max(m_overview.resolution, Duration(1));
    }

    bool isWide(TimeRange span, int least) const
    {
        return span.length() / least >= m_overview.resolution;
    }

    bool areFew(std::span<const Cell> cells, int pixelsForEach) const
    {
        const std::int64_t most = std::max<std::int64_t>(pixels() / pixelsForEach, 1);
        std::int64_t rows = 0;
        for (const Cell &cell : cells) {
            rows += m_overview.range.overlaps(cell.span) ? cell.rows : 0;
            if (rows > most)
                return false;
        }
        return rows > 0;
    }

    void readJobs()
    {
        std::vector<std::pair<CounterId, CloseUp::Readings>> found;
        for (const auto &[counter, mode] : m_request.counters) {
            if (mode == CounterMode::PerJob)
                found.emplace_back(counter, CloseUp::Readings());
        }
        if (found.empty() || !areFew(m_overview.jobs, kPixelsForAJob))
            return;
        bool anyIsWhole = false;
        for (const Job &job : m_store.scan<Job>(jobs(), m_overview.range)) {
            anyIsWhole |= job.complete();
            for (auto &[counter, readings] : found) {
                std::optional<Measured> value = m_capture.valueOf(counter, job.counts, job.cet);
                if (!value || !job.started)
                    continue;
                // Part of a job gives a lower bound of a count, and only a hint of a ratio.
                if (!job.ended || job.doubtful || job.partial)
                    value->quality =
                        std::max(value->quality,
                                 isDerived(counter) ? Quality::Inferred : Quality::Ambiguous);
                readings.values.push_back({job.span, *value});
            }
        }
        for (auto &[counter, readings] : found) {
            if (anyIsWhole && !readings.values.empty())
                m_found.readings.emplace(counter, std::move(readings));
        }
    }

    void readSlices()
    {
        std::vector<CounterId> counters;
        for (const auto &[counter, mode] : m_request.counters) {
            if (mode <= CounterMode::PerSlice && !m_found.readings.contains(counter))
                counters.push_back(counter);
        }
        if (counters.empty() || !areFew(m_overview.slices, kPixelsForASlice))
            return;
        for (const Slice &slice : m_store.scan<Slice>(m_request.lane, m_overview.range)) {
            for (const CounterId counter : counters) {
                CloseUp::Readings &readings = m_found.readings[counter];
                readings.mode = CounterMode::PerSlice;
                if (const auto value =
                        m_capture.valueOf(counter, slice.counts, slice.span.length()))
                    readings.values.push_back({slice.span, *value});
            }
        }
    }

    void readLateJobs(Duration deadline)
    {
        for (const Cell &cell : m_overview.jobs) {
            const Time release = cell.span.start - std::max(cell.lead, Duration::zero());
            if (cell.rows > 1 || Duration(cell.high) <= deadline
                || !isWide({release, cell.span.end}, kNarrowestLate))
                continue;
            const auto job = m_store.find<Job>(jobs(), cell.span.start, Direction::Later);
            if (job && !job->refused && job->misses(deadline))
                m_found.lateJobs.push_back(*job);
        }
    }

    void readInsides()
    {
        const auto hasRoom = [&](const Cell &cell) {
            return cell.rows == 1 && isWide(cell.span, kNarrowestNamed)
                && m_overview.range.overlaps(cell.span);
        };
        if (!std::ranges::any_of(m_overview.slices, hasRoom)
            || !areFew(m_overview.slices, kPixelsForARunnable))
            return;
        for (const Slice &slice :
             m_store.scan<Slice>(m_request.lane, m_overview.range, ScanColumns::Main))
            m_found.slices.push_back(slice);

        std::int64_t room = pixels() / kPixelsForARunnable;
        for (const EntityId id : m_request.runnables) {
            for (const Slice &slice :
                 m_store.scan<Slice>(id, m_overview.range, ScanColumns::Main)) {
                if (--room < 0)
                    return m_found.runnables.clear(); // Some of them would look like all of them.
                if (liesInTask(slice))
                    m_found.runnables.push_back(slice);
            }
        }
        std::ranges::sort(m_found.runnables, {}, [](const Slice &slice) {
            return std::pair(slice.span.start, -slice.span.length());
        });
    }

    /// Another task may call the same runnable.
    bool liesInTask(const Slice &runnable) const
    {
        const auto after =
            std::ranges::upper_bound(m_found.slices, runnable.span.start, {},
                                     [](const Slice &slice) { return slice.span.start; });
        return after != m_found.slices.begin() && std::prev(after)->core == runnable.core
            && std::prev(after)->span.end >= runnable.span.end;
    }

    ConfiguredStore &m_store;
    const Capture &m_capture;
    const CloseUp::Request &m_request;
    const CloseUp::Overview &m_overview;
    CloseUp m_found;
};

} // namespace

CloseUp CloseUp::read(ConfiguredStore &store, const Request &request, const Overview &overview)
{
    return CloseUpReader(store, request, overview).read();
}

} // namespace cpt
