#include "model/store/track_writer.h"

#include "model/store/summary.h"

namespace cpt {
namespace {

constexpr std::size_t kRowsPerCell = 16;
constexpr std::size_t kCellsPerCell = 4;

/// A level with no more rows than this needs none above it.
constexpr std::size_t kTopRows = 256;

} // namespace

ChunkWriter::ChunkWriter(const sqlite::Database &database)
    : m_insertChunk(database, "INSERT INTO chunk VALUES(?, ?, ?, ?, ?, ?, ?, ?)"),
      m_insertData(database, "INSERT INTO chunk_data VALUES(?, ?)")
{
}

void ChunkWriter::write(std::int64_t track, std::size_t level, std::int64_t firstRow,
                        const Columns &rows, std::optional<Bytes> prefixSums)
{
    rows.pack(m_blob);
    m_insertData.with(m_nextDataId, Bytes(m_blob)).step();
    m_insertChunk
        .with(track, level, firstRow, rows.rows(), toNs(rows.span(0).start),
              toNs(rows.span(rows.rows() - 1).end), m_nextDataId, prefixSums)
        .step();
    ++m_nextDataId;
}

const Columns &ChunkWriter::take(RowQueue &waiting)
{
    waiting.moveTo(m_taken);
    return m_taken;
}

TrackWriter::TrackWriter(std::int64_t id, Lane lane, const Catalog &catalog, ChunkWriter &chunks)
    : m_id(id), m_lane(lane), m_catalog(catalog), m_chunks(chunks), m_levels(1)
{
}

void TrackWriter::append(layout::Row row)
{
    m_end = timeAt(row[Columns::kEnd]);
    m_levels.front().waiting.append(row);
    if (m_levels.front().waiting.rows() == Columns::kMaxRows)
        flush(0);
}

void TrackWriter::spill()
{
    flush(0);
    m_levels.front().waiting = {};
}

std::size_t TrackWriter::finish()
{
    for (std::size_t level = 0;; ++level) {
        if (m_levels[level].written == 0 && m_levels[level].waiting.rows() <= kTopRows) {
            writeChunk(level, true);
            return level + 1;
        }
        flush(level);
    }
}

Columns TrackWriter::writeChunk(std::size_t level, bool isTop)
{
    const Columns &rows = m_chunks.take(m_levels[level].waiting);
    const std::int64_t firstRow = m_levels[level].written;

    if (level == 0 && m_lane.holdsSlices()) {
        m_totals.add(rows, m_lane, m_catalog);
        m_chunks.write(m_id, level, firstRow, rows, m_totals.toBlob());
    } else {
        m_chunks.write(m_id, level, firstRow, rows, std::nullopt);
    }

    Columns cells;
    if (!isTop && level == 0)
        cells = summary::reduce(summary::cellsOfRows(rows, m_lane, m_catalog, kAllCounters),
                                firstRow, rows.rows() / kRowsPerCell + 1);
    else if (!isTop)
        cells = summary::reduce(rows, firstRow, rows.rows() / kCellsPerCell + 1);
    m_levels[level].written += static_cast<std::int64_t>(rows.rows());
    return cells;
}

void TrackWriter::flush(std::size_t level)
{
    for (bool due = m_levels[level].waiting.rows() > 0; due; ++level) {
        const Columns cells = writeChunk(level, false);
        m_levels.resize(std::max(m_levels.size(), level + 2));
        RowQueue &above = m_levels[level + 1].waiting;

        layout::RowBuffer buffer;
        for (std::size_t row = 0; row < cells.rows(); ++row) {
            for (std::size_t column = 0; column < cells.width(); ++column)
                buffer[column] = cells.at(column, row);
            above.append({buffer.data(), cells.width()});
        }
        // Leave room for the most cells that the next chunk below can bring.
        due = above.rows() + Columns::kMaxRows / kCellsPerCell + 1 > Columns::kMaxRows;
    }
}

} // namespace cpt
