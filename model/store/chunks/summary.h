#pragma once

#include "model/core/lane.h"
#include "model/store/chunks/packed_chunk.h"

#include <bit>
#include <bitset>

/// The pyramid that serves drawing. Level 0 holds a track's rows; each level above holds cells
/// that stand for runs of the level below.
///
/// Each chunk is reduced to a fixed number of cells at the finest resolution that allows. So the
/// levels follow the density of the rows, silences stay empty, and a view touches a bounded number
/// of chunks however bursty the capture is.
namespace cpt::summary {

enum : std::size_t {
    FirstChild = 2, ///< A row number in the level below.
    Children,
    Rows,
    Busy,
    Dominant,
    DominantTime,
    /// For jobs, Low is the complement of the value that High would have if the task migrates. Only
    /// the end of the import shows whether it does.
    Low,
    High,
    Lead,
    Flags,    ///< For slices, a mask of the doubtful counters. For other rows, Cell::marks.
    BusyRows, ///< The holds of older stores have 0 here, and no Busy or Dominant.
    Unread,   ///< A mask of the counters that some busy slice lacks.
    FirstCounter
};
enum : std::size_t { DeltaLow, DeltaHigh, RateLow, RateHigh, Sum, PerCounter };

/// An extent is kept as the top 16 bits of two floats, which order as the floats do. A high of 0
/// means that there is none, so highs are stored plus one.
constexpr unsigned kDroppedBits = 16;

/// Holds what the catalog says of a chunk's rows, so that another thread can summarise them.
struct RowFacts {
    std::bitset<Columns::kMaxRows> idle; ///< Set only in a core's lane.
};

/// Both functions merge a chunk, which starts at `firstRow` of its level, into up to `most` cells.
Columns reduceRows(const Columns &rows, LaneKind kind, const RowFacts &facts, std::int64_t firstRow,
                   std::size_t most);
Columns reduceCells(const Columns &cells, std::int64_t firstRow, std::size_t most);

} // namespace cpt::summary
