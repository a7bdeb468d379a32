#pragma once

#include "model/core/formula.h"

#include <cassert>
#include <limits>

namespace cpt {

/// Holds the least and the greatest of some figures, to within one part in 128.
struct Extent {
    float low = std::numeric_limits<float>::infinity();
    float high = -std::numeric_limits<float>::infinity();

    bool known() const { return low <= high; }

    void widen(Extent other)
    {
        low = std::min(low, other.low);
        high = std::max(high, other.high);
    }
};

/// Says what to draw for one row, or for a run of rows too close together to tell apart. It keeps
/// their extremes, so that no spike or miss vanishes. Figures never come from cells.
struct Cell {
    /// Says what kinds of row are among a cell's.
    enum Mark : std::uint16_t {
        // These repeat the flags of a Job.
        Inferred = 1,
        Merged = 2,
        Skipped = 4,
        OutsideLoop = 8,
        // Each operation has one of these. The first three are operations that were done.
        Supplied = 16,
        Consumed = 32,
        OtherOperation = 64,
        Blocked = 128,
        TimedOut = 256,
        Failed = 512
    };

    TimeRange span;
    std::int64_t rows = 0;
    /// Time on the core for slices, leaving out idleness in a core's lane. For holds, time held.
    Duration busy{};
    /// For a core's slices and for holds, the entity with most of the busy time. For a single
    /// operation, the entity that did it.
    EntityId dominant = EntityId::None;
    /// Whether the chosen counter is inferred or ambiguous anywhere in the cell.
    bool doubtful = false;
    std::uint16_t marks = 0;
    /// The extremes of points' values. For jobs only `high` counts: the greatest Job::leastRt().
    std::int64_t low = 0;
    std::int64_t high = 0;
    /// For jobs, how long before the span the first job was activated, or -1 if that is unknown.
    Duration lead{};
    Extent delta; ///< The chosen counter's advance over a slice.
    Extent rate;  ///< That advance for each nanosecond.

    bool has(unsigned anyOfMarks) const { return (marks & anyOfMarks) != 0; }
};

/// Names the counter whose extents the cells are to have.
struct CellCounter {
    /// A derived counter needs its formula, which must outlive this object.
    CellCounter(CounterId counter = CounterId::None, const Formula *derivation = nullptr)
        : id(counter), formula(derivation)
    {
        assert(formula || id == CounterId::None || indexOf(id) < kMaxCounters);
    }

    CounterId id;
    const Formula *formula;

    CounterMask inputs() const
    {
        if (formula)
            return formula->inputs();
        return indexOf(id) < kMaxCounters ? maskOf(indexOf(id)) : 0;
    }

    /// A derived counter's value for the mean slice is both its delta and its rate.
    void evaluateInto(Cell &cell, const Counts &sums, std::int64_t slices) const
    {
        if (const auto result = formula->evaluate(sums, cell.busy, static_cast<double>(slices)))
            cell.delta =
                cell.rate = {static_cast<float>(result->value), static_cast<float>(result->value)};
    }
};

} // namespace cpt
