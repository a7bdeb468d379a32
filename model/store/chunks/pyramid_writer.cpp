#include "model/store/chunks/pyramid_writer.h"

#include "model/store/chunks/checksum.h"
#include "model/store/row_kinds.h"

namespace cpt {
namespace {

constexpr std::size_t kRowsPerCell = 8;
constexpr std::size_t kCellsPerCell = 4;

/// A level with at most this many rows needs no level above it. Chunks of cells are no larger,
/// since a zoomed-in view needs only a few cells of each.
constexpr std::size_t kTopRows = 256;

constexpr std::size_t kFewestCellsToSpill = 16;

} // namespace

ChunkWriter::ChunkWriter(const sqlite::Database &database, std::int64_t firstId)
    : m_insertChunk(database, "INSERT INTO chunk VALUES(?, ?, ?)"),
      m_insertLevel(database, "INSERT INTO level VALUES(?, ?, ?)"),
      m_insertTrack(database, "INSERT INTO track VALUES(?, ?, ?, ?)"),
      m_nextId(firstId)
{
}

std::int64_t ChunkWriter::write(const Columns &rows, const Totals *prefixSums)
{
    PackedChunk::pack(rows, m_blob);
    appendChecksum(m_blob);
    std::vector<std::uint8_t> sums;
    if (prefixSums)
        appendChecksum(sums = prefixSums->toBlob());
    m_insertChunk
        .with(m_nextId, prefixSums ? std::optional<Bytes>(sums) : std::nullopt, Bytes(m_blob))
        .step();
    return m_nextId++;
}

void ChunkWriter::writeLevel(std::int64_t track, std::size_t level,
                             std::span<const ChunkRef> chunks)
{
    const auto *bytes = reinterpret_cast<const std::uint8_t *>(chunks.data());
    m_blob.assign(bytes, bytes + chunks.size_bytes());
    appendChecksum(m_blob);
    m_insertLevel.with(track, level, Bytes(m_blob)).step();
}

void ChunkWriter::writeTrack(std::int64_t id, Lane lane, std::size_t levels)
{
    m_insertTrack.with(id, layout::kindOf(lane.kind).name, lane.owner, levels).step();
}

const Columns &ChunkWriter::take(RowQueue &waiting)
{
    waiting.copyTo(m_taken);
    waiting.clear();
    return m_taken;
}

PyramidWriter::PyramidWriter(std::int64_t id, Lane lane, ChunkWriter &chunks)
    : m_id(id), m_lane(lane), m_chunks(chunks)
{
}

void PyramidWriter::add(RowQueue &rows, const summary::RowFacts &facts)
{
    if (rows.rows() == 0)
        return;
    const std::int64_t firstRow = m_levels[0].written();
    const Columns &taken = m_chunks.take(rows);
    writeRows(taken, facts);
    queue(
        1,
        summary::reduceRows(taken, m_lane.kind, facts, firstRow, taken.rows() / kRowsPerCell + 1));
}

void PyramidWriter::spill(RowQueue &rows, const summary::RowFacts &facts)
{
    add(rows, facts);
    for (std::size_t level = 1; level < m_levels.size(); ++level) {
        if (m_levels[level].waiting.rows() >= kFewestCellsToSpill) {
            flush(level);
            m_levels[level].waiting = {};
        }
    }
}

void PyramidWriter::finish(RowQueue &rows, const summary::RowFacts &facts)
{
    if (m_levels.size() == 1 && rows.rows() <= kTopRows) {
        writeRows(m_chunks.take(rows), facts);
    } else {
        add(rows, facts);
        for (std::size_t level = 1; level + 1 < m_levels.size(); ++level)
            flush(level);
        write(m_levels.size() - 1, m_chunks.take(m_levels.back().waiting));
    }
    for (std::size_t level = 0; level < m_levels.size(); ++level)
        m_chunks.writeLevel(m_id, level, m_levels[level].chunks);
    m_chunks.writeTrack(m_id, m_lane, m_levels.size());
    m_levels = {};
}

void PyramidWriter::overview(const RowQueue &rows, const summary::RowFacts &facts,
                             std::vector<Cell> &cells) const
{
    const auto append = [&](const auto &source) {
        for (std::size_t row = 0; row < source.rows(); ++row)
            cells.push_back(
                {{timeAt(source.at(Columns::kStart, row)), timeAt(source.at(Columns::kEnd, row))},
                 source.at(summary::Rows, row),
                 Duration(source.at(summary::Busy, row)),
                 static_cast<EntityId>(source.at(summary::Dominant, row))});
    };
    for (std::size_t level = m_levels.size(); level-- > 1;)
        append(m_levels[level].waiting);
    if (rows.rows() > 0) {
        Columns latest;
        rows.copyTo(latest);
        append(summary::reduceRows(latest, m_lane.kind, facts, 0, kTopRows));
    }
}

void PyramidWriter::writeRows(const Columns &rows, const summary::RowFacts &facts)
{
    if (!m_lane.holdsSlices())
        return write(0, rows);
    Duration idle{};
    for (std::size_t row = 0; m_lane.kind == LaneKind::CoreSlices && row < rows.rows(); ++row)
        idle += facts.idle[row] ? rows.span(row).length() : Duration::zero();
    m_totals.add(rows, idle);
    write(0, rows, &m_totals);
}

void PyramidWriter::write(std::size_t level, const Columns &rows, const Totals *prefixSums)
{
    m_levels[level].chunks.push_back({{rows.span(0).start, rows.span(rows.rows() - 1).end},
                                      m_levels[level].written(),
                                      static_cast<std::int64_t>(rows.rows()),
                                      m_chunks.write(rows, prefixSums)});
}

void PyramidWriter::queue(std::size_t level, const Columns &cells)
{
    m_levels.resize(std::max(m_levels.size(), level + 1));
    if (m_levels[level].waiting.rows() + cells.rows() > kTopRows)
        flush(level);
    RowQueue &waiting = m_levels[level].waiting;
    for (std::size_t row = 0; row < cells.rows(); ++row) {
        const std::span place = waiting.reserve(cells.width());
        for (std::size_t column = 0; column < place.size(); ++column)
            place[column] = cells.column(column)[row];
        waiting.commit(place.size());
    }
}

void PyramidWriter::flush(std::size_t level)
{
    if (m_levels[level].waiting.rows() == 0)
        return;
    const std::int64_t firstRow = m_levels[level].written();
    const Columns &cells = m_chunks.take(m_levels[level].waiting);
    write(level, cells);
    queue(level + 1, summary::reduceCells(cells, firstRow, cells.rows() / kCellsPerCell + 1));
}

} // namespace cpt
