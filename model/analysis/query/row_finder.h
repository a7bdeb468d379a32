#pragma once

#include "model/store/cursor.h"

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

    template <typename Visit>
    void forEachRow(Lane lane, TimeRange range, Visit visit)
    {
        m_cursors.try_emplace(lane, m_store, lane)
            .first->second.forEach(range, [&](const Columns &rows, std::size_t row) {
                if (rows.span(row).length() > Duration::zero())
                    visit(rows, row);
            });
    }

    Store &m_store;
    std::map<Lane, Cursor> m_cursors;
};

} // namespace cpt
