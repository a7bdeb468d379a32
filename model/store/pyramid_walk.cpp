#include "model/store/pyramid_walk.h"

#include "model/store/summary.h"

namespace cpt {
namespace {

void merge(Extent &into, const Extent &other)
{
    into = {std::min(into.low, other.low), std::max(into.high, other.high)};
}

class Walk {
public:
    Walk(TrackReader &reader, const Track &track, const CellRequest &request,
         std::vector<Cell> &cells)
        : m_reader(reader),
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
        TrackReader::Chunk cells;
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
        position.cells = m_reader.cells(m_track, level, *found, m_request.counter);
        return static_cast<std::int64_t>(position.cells->rows()) == found->rows;
    }

    // NOLINTNEXTLINE(misc-no-recursion): no deeper than the pyramid is high
    void visit(std::size_t level, std::int64_t firstRow, std::int64_t count)
    {
        Position &position = m_levels[level];
        for (std::int64_t row = std::max(firstRow, position.nextRow);
             !m_done && row - firstRow < count && seek(level, row); position.nextRow = ++row) {
            const Columns &cells = *position.cells;
            const auto at = static_cast<std::size_t>(row - position.chunk.firstRow);
            const TimeRange span = cells.span(at);
            const bool before = span.end < m_request.range.start;
            const bool beyond = span.start > m_request.range.end;

            // Of all that lies before the range, only the nearest matters.
            if (before && row - firstRow + 1 < count && at + 1 < cells.rows()
                && cells.span(at + 1).end < m_request.range.start)
                continue;
            if (level > 0 && !before && cells.at(summary::Rows, at) > 1
                && span.length() > m_request.resolution) {
                visit(level - 1, std::max<std::int64_t>(cells.at(summary::FirstChild, at), 0),
                      cells.at(summary::Children, at));
            } else if (before) {
                m_before = cellAt(cells, at);
            } else {
                add(cellAt(cells, at));
                m_done = beyond;
            }
        }
    }

    Cell cellAt(const Columns &cells, std::size_t row) const
    {
        return m_request.formula ? summary::cellAt(cells, row, *m_request.formula)
                                 : summary::cellAt(cells, row, m_request.counter);
    }

    /// Folds a cell into the last one if both fit in the resolution.
    void add(const Cell &cell)
    {
        if (m_cells.size() == m_first
            || cell.span.end - m_cells.back().span.start > m_request.resolution) {
            m_cells.push_back(cell);
            m_longestBusy = cell.busy;
            return;
        }
        Cell &last = m_cells.back();
        if (cell.busy > m_longestBusy) {
            m_longestBusy = cell.busy;
            last.dominant = cell.dominant;
        }
        last.span.end = cell.span.end;
        last.rows += cell.rows;
        last.busy += cell.busy;
        last.doubtful |= cell.doubtful;
        last.low = std::min(last.low, cell.low);
        last.high = std::max(last.high, cell.high);
        merge(last.delta, cell.delta);
        merge(last.rate, cell.rate);
    }

    TrackReader &m_reader;
    const Track &m_track;
    const CellRequest &m_request;
    std::vector<Cell> &m_cells;
    std::size_t m_first;
    std::vector<Position> m_levels;
    std::optional<Cell> m_before;
    Duration m_longestBusy{};
    bool m_done = false;
};

} // namespace

void walkPyramid(TrackReader &reader, const Track &track, const CellRequest &request,
                 std::vector<Cell> &cells)
{
    Walk(reader, track, request, cells).run();
}

} // namespace cpt
