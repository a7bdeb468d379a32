#include "model/store/pyramid_walk.h"

namespace cpt {
namespace {

/// Opening a dense cell costs many rows and shows little more, so it may be a step of the
/// resolution longer for every kRowsForAStep that it has, up to kMostSteps.
constexpr std::int64_t kRowsForAStep = 8;
constexpr std::int64_t kMostSteps = 3;

class Walk {
public:
    Walk(TrackReader &reader, const Catalog &catalog, const Track &track,
         const CellRequest &request, std::vector<Cell> &cells)
        : m_reader(reader),
          m_catalog(catalog),
          m_track(track),
          m_request(request),
          m_cells(cells),
          m_first(cells.size()),
          m_levels(track.levels)
    {
    }

    void run()
    {
        visit(m_track.levels - 1, 0, Columns::kMaxRows);
        if (m_before)
            m_cells.insert(m_cells.begin() + static_cast<std::ptrdiff_t>(m_first), *m_before);
    }

private:
    /// The chunk that a level is being read from.
    struct Position {
        ChunkRef chunk;
        std::shared_ptr<const PackedChunk> rows;
        std::int64_t nextRow = 0; ///< keeps a damaged store from sending us round in circles
    };

    bool seek(std::size_t level, std::int64_t row)
    {
        Position &position = m_levels[level];
        if (row < position.chunk.firstRow + position.chunk.rows)
            return true;
        const std::span chunks = m_reader.index(m_track, level);
        const auto found =
            std::partition_point(chunks.begin(), chunks.end(), [&](const ChunkRef &chunk) {
                return chunk.firstRow + chunk.rows <= row;
            });
        if (found == chunks.end())
            return false;
        position.chunk = *found;
        position.rows = m_reader.packed(m_track, level, *found);
        return true;
    }

    /// A cell's children all lie in one chunk.
    // NOLINTNEXTLINE(misc-no-recursion): no deeper than the pyramid is high
    void visit(std::size_t level, std::int64_t firstRow, std::int64_t count)
    {
        Position &position = m_levels[level];
        if (firstRow < position.nextRow || count <= 0 || !seek(level, firstRow))
            return;
        const PackedChunk &rows = *position.rows;
        auto from = static_cast<std::size_t>(firstRow - position.chunk.firstRow);
        const std::size_t to = from + std::min(static_cast<std::size_t>(count), rows.rows() - from);
        position.nextRow = position.chunk.firstRow + static_cast<std::int64_t>(to);

        // Of all that lies before the range, only the nearest matters.
        while (from + 1 < to && rows.span(from + 1).end < m_request.range.start)
            ++from;
        if (level > 0)
            visitCells(level, rows, from, to);
        else if (m_track.lane.holdsSlices())
            addRows(SliceCells(rows, m_track.lane, m_catalog, m_request.counter), from, to);
        else if (m_track.lane.kind == LaneKind::Jobs)
            addRows(
                JobCells(rows,
                         m_catalog.entities[static_cast<EntityId>(m_track.lane.owner)].migrates),
                from, to);
        else
            addRows(PlainCells(rows, m_track.lane.kind), from, to);
    }

    // NOLINTNEXTLINE(misc-no-recursion): as visit()
    void visitCells(std::size_t level, const PackedChunk &chunk, std::size_t from, std::size_t to)
    {
        const SummaryCells cells(chunk, m_track.lane.kind, m_request.counter);
        for (std::size_t row = from; row < to && !m_done; ++row) {
            const TimeRange span = chunk.span(row);
            const std::int64_t rows = cells.at(summary::Rows, row);
            const std::int64_t steps = std::min(1 + rows / kRowsForAStep, kMostSteps);
            if (rows > 1 && span.end >= m_request.range.start
                && span.length() > m_request.resolution * steps)
                visit(level - 1, cells.at(summary::FirstChild, row),
                      cells.at(summary::Children, row));
            else
                add(cells(row));
        }
    }

    template <typename Cells>
    void addRows(const Cells &cells, std::size_t from, std::size_t to)
    {
        for (std::size_t row = from; row < to && !m_done; ++row)
            add(cells(row));
    }

    /// Folds a cell into the last one if both fit in the resolution.
    [[gnu::always_inline]] void add(const Cell &cell)
    {
        if (cell.span.end < m_request.range.start) {
            m_before = cell;
            return;
        }
        m_done = cell.span.start > m_request.range.end;
        if (cell.span.end > m_foldsUntil || cell.span.start < m_reached) {
            m_cells.push_back(cell);
            m_foldsUntil = cell.span.start + m_request.resolution;
            m_longestBusy = cell.busy;
            m_reached = cell.span.end;
            return;
        }
        Cell &last = m_cells.back();
        last.dominant = cell.busy > m_longestBusy ? cell.dominant : last.dominant;
        m_longestBusy = std::max(m_longestBusy, cell.busy);
        m_reached = last.span.end = cell.span.end;
        last.rows += cell.rows;
        last.busy += cell.busy;
        last.doubtful |= cell.doubtful;
        last.low = std::min(last.low, cell.low);
        last.high = std::max(last.high, cell.high);
        last.delta.widen(cell.delta);
        last.rate.widen(cell.rate);
    }

    TrackReader &m_reader;
    const Catalog &m_catalog;
    const Track &m_track;
    const CellRequest m_request;
    std::vector<Cell> &m_cells;
    std::size_t m_first;
    std::vector<Position> m_levels;
    std::optional<Cell> m_before;
    Time m_foldsUntil = Time::min();
    Time m_reached = Time::min(); ///< only a damaged store goes back from here
    Duration m_longestBusy{};
    bool m_done = false;
};

} // namespace

void walkPyramid(TrackReader &reader, const Catalog &catalog, const Track &track,
                 const CellRequest &request, std::vector<Cell> &cells)
{
    Walk(reader, catalog, track, request, cells).run();
}

} // namespace cpt
