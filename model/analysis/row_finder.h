#pragma once

#include "model/store/row_layout.h"
#include "model/store/store.h"

#include <map>

namespace cpt {

/// Looks up slices and jobs by time. It keeps the last chunk of each track, so that look-ups near
/// each other are cheap. Rows of no length are never found.
class RowFinder {
public:
    explicit RowFinder(Store &store) : m_store(store) {}

    /// What is on `core` at `time`, if that is known.
    std::optional<Slice> sliceAt(CoreId core, Time time)
    {
        std::optional<Slice> found;
        forEachSlice(Lane::slicesOn(core), instant(time),
                     [&](const Slice &slice) { found = slice; });
        return found;
    }

    /// The job of the slice's entity that is under way at `time`. An ISR has one on each core.
    std::optional<Job> jobAt(const Slice &slice, Time time)
    {
        const Lane lane = Lane::jobsOf(slice.entity);
        std::optional<Job> found;
        forEachRow(lane, instant(time), [&](const Columns &rows, std::size_t row) {
            const Job job = layout::jobAt(rows, row, lane, m_store.capture());
            if (!found || job.core == slice.core)
                found = job;
        });
        return found;
    }

    /// Track by track, so not in order. `visit` may look up any lane but this one.
    template <typename Visit>
    void forEachSlice(Lane lane, TimeRange range, Visit visit)
    {
        forEachRow(lane, range, [&](const Columns &rows, std::size_t row) {
            visit(layout::sliceAt(rows, row, lane));
        });
    }

private:
    static TimeRange instant(Time time) { return {time, time + Duration(1)}; }

    static TimeRange spanOf(const Columns &rows)
    {
        return {rows.span(0).start, rows.span(rows.rows() - 1).end};
    }

    template <typename Visit>
    void forEachRow(Lane lane, TimeRange range, Visit visit)
    {
        const auto [known, isNew] = m_chunks.try_emplace(lane);
        std::vector<Store::Chunk> &chunks = known->second;
        if (isNew)
            chunks.resize(m_store.trackCount(lane));
        for (std::size_t track = 0; track < chunks.size(); ++track) {
            Store::Chunk &chunk = chunks[track];
            for (Time from = range.start; from < range.end; from = spanOf(*chunk).end) {
                if (!chunk || !spanOf(*chunk).contains(from))
                    chunk = m_store.chunkAfter(lane, track, from);
                if (!chunk || spanOf(*chunk).end <= from)
                    break;
                const std::span ends = chunk->column(Columns::kEnd);
                auto row = static_cast<std::size_t>(
                    std::upper_bound(ends.begin(), ends.end(), toNs(from)) - ends.begin());
                for (; row < ends.size() && chunk->span(row).start < range.end; ++row) {
                    if (chunk->span(row).length() > Duration::zero())
                        visit(*chunk, row);
                }
            }
        }
    }

    Store &m_store;
    std::map<Lane, std::vector<Store::Chunk>> m_chunks;
};

} // namespace cpt
