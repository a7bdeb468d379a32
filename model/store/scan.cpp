#include "model/store/scan.h"

#include "model/store/track_reader.h"

#include <cassert>

namespace cpt {

TrackCursor::TrackCursor(TrackReader &reader, const Track &track, std::span<const ChunkRef> chunks,
                         const layout::RowKind *kind, ScanColumns columns, TimeRange range)
    : m_reader(&reader),
      m_track(&track),
      m_kind(kind),
      m_begin(chunks.data()),
      m_end(m_begin + chunks.size()),
      m_chunk(m_begin),
      m_columns(columns)
{
    start(range);
}

void TrackCursor::seek(TimeRange range)
{
    m_cachesAll = true;
    start(range);
}

void TrackCursor::start(TimeRange range)
{
    const auto isBefore = [&](const ChunkRef &chunk) { return chunk.span.end < range.start; };
    const bool staysInChunk =
        m_loaded && !isBefore(*m_loaded) && (m_loaded == m_begin || isBefore(m_loaded[-1]));
    m_chunk = staysInChunk ? m_loaded : std::partition_point(m_begin, m_end, isBefore);
    m_range = range;
    m_from = m_to = 0;
    m_atEnd = false;
}

/// A long scan would only flush the cache, so just its end chunks are kept, for nearby scans.
void TrackCursor::load()
{
    m_rows = m_reader->chunk(*m_track, 0, *m_chunk, m_cachesAll || !m_chunk->liesIn(m_range));
    m_loaded = m_chunk;
}

std::size_t TrackCursor::advance(std::size_t most)
{
    assert(most > 0 && !m_atEnd);
    const std::int64_t from = toNs(m_range.start);
    const std::int64_t to = toNs(m_range.end);
    for (; m_chunk != m_end && m_chunk->span.start < m_range.end; ++m_chunk, m_to = 0) {
        if (m_loaded != m_chunk)
            load();
        const std::span starts = m_rows->starts();
        const std::span ends = m_rows->ends();
        if (m_to == 0 && starts.front() < from) {
            m_to = static_cast<std::size_t>(std::ranges::lower_bound(ends, from) - ends.begin());
            if (m_to < ends.size() && !m_range.overlaps(m_rows->span(m_to)))
                ++m_to; // The row ends just where the range starts, or all rows are too late.
        }
        if (m_to == starts.size())
            continue;

        m_from = m_to;
        m_to = std::min(m_from + most, starts.size());
        if (starts[m_to - 1] >= to) {
            for (m_to = m_from; starts[m_to] < to;)
                ++m_to;
            m_atEnd = true;
        }
        return m_to - m_from;
    }
    m_from = m_to;
    m_atEnd = true;
    return 0;
}

void TrackCursor::read(void *rows) const
{
    if (m_from < m_to)
        m_reader->readRows(m_kind, run(), m_columns, rows);
}

layout::RowRun TrackCursor::run() const
{
    assert(m_from < m_to);
    return {*m_rows, m_track->lane, m_from, m_to - m_from};
}

} // namespace cpt
