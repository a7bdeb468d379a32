#pragma once

#include "model/core/catalog.h"
#include "model/core/formula.h"
#include "model/store/cell.h"
#include "model/store/columns.h"
#include "model/store/lane.h"

/// The pyramid that serves drawing. Level 0 holds a track's rows; each level above holds cells
/// that stand for runs of the level below.
///
/// Each chunk is reduced to a fixed number of cells at the finest resolution that allows. So the
/// levels follow the density of the rows, silences stay empty, and a view touches a bounded number
/// of chunks however bursty the capture is.
namespace cpt::summary {

enum : std::size_t {
    FirstChild = 2, ///< a row number in the level below
    Children,
    Rows,
    Busy,
    Dominant,
    DominantTime,
    Low,
    High,
    Lead,
    Doubtful,
    BusyRows,
    Unread, ///< a mask of the counters that some busy slice lacks
    FirstCounter
};
enum : std::size_t { DeltaLow, DeltaHigh, RateLow, RateHigh, Sum, PerCounter };

/// One cell for each of `rows`, with the extents of the counters in `wanted`.
Columns cellsOfRows(const Columns &rows, Lane lane, const Catalog &catalog, CounterMask wanted);

/// Merges `cells`, which start at row `firstRow` of their level, into at most `most` cells.
Columns reduce(const Columns &cells, std::int64_t firstRow, std::size_t most);

/// The same as reducing the cells of `rows` with all counters, in a fraction of the time.
Columns reduceRows(const Columns &rows, Lane lane, const Catalog &catalog, std::int64_t firstRow,
                   std::size_t most);

Cell cellAt(const Columns &cells, std::size_t row, CounterId counter);

/// With a derived counter for the cell's mean slice, as both its delta and its rate.
Cell cellAt(const Columns &cells, std::size_t row, const Formula &formula);

} // namespace cpt::summary
