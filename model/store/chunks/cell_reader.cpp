#include "model/store/chunks/cell_reader.h"

namespace cpt {
namespace {

/// Opening a dense cell costs many rows and shows little more. A cell may therefore be one step of
/// the resolution longer for every kRowsForAStep rows that it has, up to kMostSteps.
constexpr std::int64_t kRowsForAStep = 4;
constexpr std::int64_t kMostSteps = 3;

/// Where rows have had to be merged anyway, the run may go on for this many steps.
constexpr std::int64_t kFoldedSteps = 2;

class Walk {
public:
    Walk(TrackReader &reader, const Catalog &catalog, const Track &track,
         const CellRequest &request, std::vector<Cell> &cells)
        : m_reader(reader),
          m_catalog(catalog),
          m_track(track),
          m_request(request),
          m_cells(cells),
          m_valueColumn(layout::kindOf(track.lane.kind).valueColumn),
          m_first(cells.size()),
          m_levels(track.levels)
    {
    }

    void run()
    {
        std::size_t level = m_track.levels - 1;
        while (level > 0 && isWorthReadingWhole(level - 1))
            --level;
        const std::span all = m_reader.index(m_track, level);
        auto chunk = firstReaching(all);
        if (chunk != all.begin()
            && (chunk == all.end() || chunk->span.start >= m_request.range.start))
            --chunk; // It may hold the nearest cell before the range.
        for (; chunk != all.end() && !m_done; ++chunk)
            visit(level, chunk->firstRow, chunk->rows);
        if (m_before)
            m_cells.insert(m_cells.begin() + static_cast<std::ptrdiff_t>(m_first), *m_before);
    }

private:
    /// Holds the chunk that a level is being read from.
    struct Position {
        ChunkRef chunk;
        std::shared_ptr<const PackedChunk> rows;
        std::int64_t nextRow = 0; ///< This keeps a damaged store from causing an endless loop.
    };

    std::span<const ChunkRef>::iterator firstReaching(std::span<const ChunkRef> chunks) const
    {
        return std::partition_point(chunks.begin(), chunks.end(), [&](const ChunkRef &chunk) {
            return chunk.span.end < m_request.range.start;
        });
    }

    /// Returns whether the range has so few rows in a level that most cells above would be opened.
    bool isWorthReadingWhole(std::size_t level)
    {
        const std::span chunks = m_reader.index(m_track, level);
        const auto first = firstReaching(chunks);
        const auto last = std::partition_point(first, chunks.end(), [&](const ChunkRef &chunk) {
            return chunk.span.end < m_request.range.end;
        });
        if (last - first < 2)
            return true;
        const std::int64_t between =
            std::prev(last)->firstRow + std::prev(last)->rows - std::next(first)->firstRow;
        const std::int64_t steps =
            m_request.range.length() / std::max(m_request.resolution, Duration(1));
        return between / (level == 0 ? kRowsForAStep - 1 : 1) < steps;
    }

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
        // A dense view goes through many small chunks, which would only flush the cache. It is
        // quicker to read each into the memory that the last has left warm.
        const bool keep =
            found->span.length() >= m_request.range.length() / 2 || chunks.size() <= 2;
        position.rows.reset();
        position.rows = m_reader.chunk(m_track, level, *found, keep);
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
        if (const std::span ends = rows.ends().subspan(from + 1, to - from - 1);
            !ends.empty() && ends.front() < toNs(m_request.range.start))
            from += static_cast<std::size_t>(
                std::ranges::lower_bound(ends, toNs(m_request.range.start)) - ends.begin());
        if (level > 0)
            visitCells(level, rows, from, to);
        else if (m_track.lane.holdsSlices())
            addRows(SliceCells(rows, m_track.lane, m_catalog, m_request.counter), from, to);
        else if (m_track.lane.kind == LaneKind::Jobs)
            addRows(JobCells(rows, ownerMigrates()), from, to);
        else if (m_track.lane.kind == LaneKind::ObjectEvents)
            addRows(OperationCells(rows, m_valueColumn), from, to);
        else if (m_track.lane.kind == LaneKind::MutexHolds)
            addRows(HoldCells(rows), from, to);
        else
            addRows(PlainCells(rows, m_valueColumn), from, to);
    }

    bool ownerMigrates() const
    {
        return m_track.lane.kind == LaneKind::Jobs
            && m_catalog.entities[static_cast<EntityId>(m_track.lane.owner)].migrates;
    }

    // NOLINTNEXTLINE(misc-no-recursion): as visit()
    void visitCells(std::size_t level, const PackedChunk &chunk, std::size_t from, std::size_t to)
    {
        const SummaryCells cells(chunk, m_track.lane.kind, m_request.counter, ownerMigrates());
        for (std::size_t row = from; row < to && !m_done; ++row) {
            const TimeRange span = chunk.span(row);
            const std::int64_t rows = cells.at(summary::Rows, row);
            const std::int64_t steps = std::min(1 + rows / kRowsForAStep, kMostSteps);
            const bool lacksHolders =
                m_track.lane.kind == LaneKind::MutexHolds && cells.at(summary::BusyRows, row) == 0;
            if (span.end >= m_request.range.start
                && (lacksHolders || (rows > 1 && span.length() > m_request.resolution * steps)))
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
        m_foldsUntil = last.span.start + m_request.resolution * kFoldedSteps;
        last.dominant = cell.busy > m_longestBusy ? cell.dominant : last.dominant;
        m_longestBusy = std::max(m_longestBusy, cell.busy);
        m_reached = last.span.end = cell.span.end;
        last.rows += cell.rows;
        last.busy += cell.busy;
        last.doubtful |= cell.doubtful;
        last.marks |= cell.marks;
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
    std::size_t m_valueColumn;
    std::size_t m_first;
    std::vector<Position> m_levels;
    std::optional<Cell> m_before;
    Time m_foldsUntil = Time::min();
    Time m_reached = Time::min(); ///< Only a damaged store has a cell that starts before this.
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
