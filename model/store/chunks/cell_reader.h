#pragma once

#include "model/store/chunks/cell_marks.h"
#include "model/store/chunks/summary.h"
#include "model/store/track_reader.h"

// These make Cells of a chunk's rows. They are inline, as a frame needs hundreds of thousands.
namespace cpt {

class SliceCells {
public:
    SliceCells(const PackedChunk &rows, Lane lane, const Catalog &catalog, CellCounter counter)
        : m_rows(rows),
          m_lane(lane),
          m_catalog(catalog),
          m_counter(counter),
          m_inputs(counter.inputs()),
          m_entities(rows.column(layout::slice::Entity)),
          m_known(rows.column(layout::slice::Known)),
          m_inferred(rows.column(layout::slice::Inferred)),
          m_ambiguous(rows.column(layout::slice::Ambiguous)),
          m_counts(rows.column(layout::slice::FirstCounter + indexOf(counter.id)))
    {
    }

    [[gnu::always_inline]] Cell operator()(std::size_t row) const
    {
        Cell cell{.span = m_rows.span(row), .rows = 1};
        if (m_lane.kind == LaneKind::CoreSlices) {
            cell.dominant = static_cast<EntityId>(m_entities[row]);
            if (m_catalog.isIdle(cell.dominant))
                return cell;
        }
        cell.busy = cell.span.length();
        const auto known = static_cast<CounterMask>(m_known[row]) & m_inputs;
        cell.doubtful = ((m_inferred[row] | m_ambiguous[row]) & m_inputs) != 0;
        if (m_counter.formula) {
            Counts counts{.known = known};
            forEachCounter(known, [&](std::size_t counter) {
                counts.values[counter] = static_cast<std::uint64_t>(
                    m_rows.column(layout::slice::FirstCounter + counter)[row]);
            });
            m_counter.evaluateInto(cell, counts, 1);
        } else if (known != 0) {
            const auto delta = static_cast<float>(static_cast<std::uint64_t>(m_counts[row]));
            cell.delta = {delta, delta};
            if (cell.busy > Duration::zero())
                cell.rate.low = cell.rate.high = delta / static_cast<float>(toNs(cell.busy));
        }
        return cell;
    }

private:
    const PackedChunk &m_rows;
    Lane m_lane;
    const Catalog &m_catalog;
    CellCounter m_counter;
    CounterMask m_inputs;
    PackedColumn m_entities, m_known, m_inferred, m_ambiguous, m_counts;
};

class JobCells {
public:
    JobCells(const PackedChunk &rows, bool migrates)
        : m_rows(rows),
          m_migrates(migrates),
          m_flags(rows.column(layout::job::Flags)),
          m_ipts(rows.column(layout::job::Ipt))
    {
    }

    Cell operator()(std::size_t row) const
    {
        const TimeRange span = m_rows.span(row);
        return {.span = span,
                .rows = 1,
                .marks = layout::job::marks(m_flags[row]),
                .high = layout::job::leastRt(span, m_flags[row], m_ipts[row], m_migrates),
                .lead = Duration(layout::job::lead(m_flags[row], m_ipts[row]))};
    }

private:
    const PackedChunk &m_rows;
    bool m_migrates;
    PackedColumn m_flags, m_ipts;
};

/// Makes cells of all other rows, which have at most one value to draw.
class PlainCells {
public:
    /// `valueColumn` is that of the lane's RowKind.
    PlainCells(const PackedChunk &rows, std::size_t valueColumn)
        : m_rows(rows), m_values(valueColumn != 0 ? rows.column(valueColumn) : PackedColumn())
    {
    }

    Cell operator()(std::size_t row) const
    {
        return {.span = m_rows.span(row), .rows = 1, .low = m_values[row], .high = m_values[row]};
    }

private:
    const PackedChunk &m_rows;
    PackedColumn m_values;
};

class OperationCells {
public:
    OperationCells(const PackedChunk &rows, std::size_t levelColumn)
        : m_plain(rows, levelColumn),
          m_actors(rows.column(layout::operation::Actor)),
          m_kinds(rows.column(layout::operation::Kind)),
          m_outcomes(rows.column(layout::operation::Outcome))
    {
    }

    Cell operator()(std::size_t row) const
    {
        Cell cell = m_plain(row);
        cell.dominant = layout::lessOne<EntityId>(m_actors[row]);
        cell.marks = layout::operation::marks(m_kinds[row], m_outcomes[row]);
        return cell;
    }

private:
    PlainCells m_plain;
    PackedColumn m_actors, m_kinds, m_outcomes;
};

class HoldCells {
public:
    explicit HoldCells(const PackedChunk &rows)
        : m_rows(rows), m_holders(rows.column(layout::hold::Holder))
    {
    }

    Cell operator()(std::size_t row) const
    {
        const TimeRange span = m_rows.span(row);
        return {span, 1, span.length(), static_cast<EntityId>(m_holders[row])};
    }

private:
    const PackedChunk &m_rows;
    PackedColumn m_holders;
};

/// Makes cells of the levels above 0, whose stored values have not been checked.
class SummaryCells {
public:
    SummaryCells(const PackedChunk &cells, LaneKind kind, CellCounter counter, bool migrates)
        : m_cells(cells),
          m_kind(kind),
          m_migrates(migrates),
          m_counter(counter),
          m_inputs(counter.inputs())
    {
    }

    std::int64_t at(std::size_t column, std::size_t row) const
    {
        return m_cells.column(column)[row];
    }

    Cell operator()(std::size_t row) const
    {
        constexpr std::int64_t mostRows = std::int64_t{1} << 40;
        Cell cell{.span = m_cells.span(row),
                  .rows = std::clamp<std::int64_t>(at(summary::Rows, row), 1, mostRows)};
        if (!Lane{m_kind, 0}.holdsSlices() && m_kind != LaneKind::MutexHolds) {
            cell.marks = static_cast<std::uint16_t>(at(summary::Flags, row));
            if (m_kind == LaneKind::ObjectEvents)
                cell.dominant = layout::lessOne<EntityId>(at(summary::Dominant, row));
            cell.low = at(summary::Low, row);
            cell.high = m_migrates && cell.low < 0 ? ~cell.low : at(summary::High, row);
            cell.lead =
                Duration(std::clamp<std::int64_t>(at(summary::Lead, row), -1, kTimeLimitNs));
            return cell;
        }
        cell.busy =
            std::clamp(Duration(at(summary::Busy, row)), Duration::zero(), cell.span.length());
        if (m_kind != LaneKind::EntitySlices)
            cell.dominant = static_cast<EntityId>(at(summary::Dominant, row));
        cell.doubtful = (at(summary::Flags, row) & m_inputs) != 0;
        if (m_counter.formula) {
            addDerived(cell, row);
        } else if (m_inputs != 0) {
            const std::size_t first = firstColumnOf(indexOf(m_counter.id));
            cell.delta = extentAt(first + summary::DeltaLow, row);
            cell.rate = extentAt(first + summary::RateLow, row);
        }
        return cell;
    }

private:
    static std::size_t firstColumnOf(std::size_t counter)
    {
        return summary::FirstCounter + counter * summary::PerCounter;
    }

    Extent extentAt(std::size_t lowColumn, std::size_t row) const
    {
        const auto restored = [](std::int64_t stored) {
            constexpr std::int64_t largestFinite = 0x7F7F;
            const std::int64_t bits = std::clamp<std::int64_t>(stored, 0, largestFinite);
            return std::bit_cast<float>(static_cast<std::uint32_t>(bits) << summary::kDroppedBits);
        };
        const std::int64_t high = at(lowColumn + 1, row);
        return high <= 0 ? Extent{} : Extent{restored(at(lowColumn, row)), restored(high - 1)};
    }

    void addDerived(Cell &cell, std::size_t row) const
    {
        Counts sums{.known = m_inputs & ~static_cast<CounterMask>(at(summary::Unread, row))};
        forEachCounter(sums.known, [&](std::size_t counter) {
            sums.values[counter] =
                static_cast<std::uint64_t>(at(firstColumnOf(counter) + summary::Sum, row));
        });
        if (const std::int64_t slices = at(summary::BusyRows, row); slices > 0)
            m_counter.evaluateInto(cell, sums, slices);
    }

    const PackedChunk &m_cells;
    LaneKind m_kind;
    bool m_migrates;
    CellCounter m_counter;
    CounterMask m_inputs;
};

struct CellRequest {
    TimeRange range;
    Duration resolution;
    CellCounter counter;
};

/// Appends a track's cells, going down a level only where a cell is too wide for the resolution.
void walkPyramid(TrackReader &reader, const Catalog &catalog, const Track &track,
                 const CellRequest &request, std::vector<Cell> &cells);

} // namespace cpt
