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
    : m_id(id), m_lane(lane), m_catalog(catalog), m_chunks(chunks)
{
}

void TrackWriter::append(layout::Row row)
{
    m_end = timeAt(row[Columns::kEnd]);
    m_rows.waiting.append(row);
    if (m_rows.waiting.rows() == Columns::kMaxRows)
        flush(0);
}

void TrackWriter::spill()
{
    flush(0);
    m_rows.waiting = {};
}

std::size_t TrackWriter::finish()
{
    for (std::size_t level = 0;; ++level) {
        if (levelAt(level).written == 0 && levelAt(level).waiting.rows() <= kTopRows) {
            writeChunk(level, true);
            return level + 1;
        }
        flush(level);
    }
}

Columns TrackWriter::writeChunk(std::size_t level, bool isTop)
{
    const Columns &rows = m_chunks.take(levelAt(level).waiting);
    const std::int64_t firstRow = levelAt(level).written;

    if (level == 0 && m_lane.holdsSlices()) {
        m_totals.add(rows, m_lane, m_catalog);
        m_chunks.write(m_id, level, firstRow, rows, m_totals.toBlob());
    } else {
        m_chunks.write(m_id, level, firstRow, rows, std::nullopt);
    }

    Columns cells;
    if (!isTop && level == 0)
        cells =
            summary::reduceRows(rows, m_lane, m_catalog, firstRow, rows.rows() / kRowsPerCell + 1);
    else if (!isTop)
        cells = summary::reduce(rows, firstRow, rows.rows() / kCellsPerCell + 1);
    levelAt(level).written += static_cast<std::int64_t>(rows.rows());
    return cells;
}

void TrackWriter::flush(std::size_t level)
{
    for (bool due = levelAt(level).waiting.rows() > 0; due; ++level) {
        const Columns cells = writeChunk(level, false);
        m_cells.resize(std::max(m_cells.size(), level + 1));
        RowQueue &above = levelAt(level + 1).waiting;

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
