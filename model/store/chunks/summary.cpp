#include "model/store/chunks/summary.h"

#include "model/store/chunks/cell_marks.h"

#include <numeric>

namespace cpt::summary {
namespace {

using Values = std::span<const std::int64_t>;

/// Fills `bounds` with the start of each run, and then the number of rows. No run of several rows
/// is longer than `resolution`. Gives up, and returns false, past `most` runs.
bool findRuns(const Columns &rows, std::int64_t resolution, std::size_t most,
              std::vector<std::size_t> &bounds)
{
    const Values starts = rows.column(Columns::kStart);
    const Values ends = rows.column(Columns::kEnd);
    bounds.clear();
    for (std::size_t row = 0; row < ends.size();) {
        if (bounds.size() == most)
            return false;
        bounds.push_back(row);
        const std::int64_t last = starts[row] + resolution;
        do
            ++row;
        while (row < ends.size() && ends[row] <= last);
    }
    bounds.push_back(ends.size());
    return true;
}

/// Returns the bounds at the finest resolution, a power of two, that gives at most `most` runs.
std::vector<std::size_t> runBounds(const Columns &rows, std::size_t most)
{
    const auto resolution = [](int exponent) { return (std::int64_t{1} << exponent) - 1; };
    const auto length =
        static_cast<std::uint64_t>(toNs(rows.span(rows.rows() - 1).end - rows.span(0).start));
    int tooFine = -1;
    int enough = static_cast<int>(std::bit_width(length));
    std::vector<std::size_t> best{0, rows.rows()};
    std::vector<std::size_t> tried;
    // For evenly spread rows the first guess is right, and the second confirms it.
    int guess = static_cast<int>(std::bit_width(length / most));
    for (int tries = 0; enough - tooFine > 1; ++tries) {
        guess =
            tries < 3 ? std::clamp(guess, tooFine + 1, enough - 1) : std::midpoint(tooFine, enough);
        if (findRuns(rows, resolution(guess), most, tried)) {
            enough = guess;
            best.swap(tried);
        } else {
            tooFine = guess;
        }
    }
    return best;
}

constexpr auto kFirst = [](std::int64_t left, std::int64_t) { return left; };
constexpr auto kLeast = [](std::int64_t left, std::int64_t right) { return std::min(left, right); };
constexpr auto kGreatest = [](std::int64_t left, std::int64_t right) {
    return std::max(left, right);
};
constexpr auto kWrappingSum = [](std::uint64_t left, std::uint64_t right) {
    return static_cast<std::int64_t>(left + right);
};

/// Makes a cell of each run of a chunk's rows, column by column.
class Reducer {
public:
    Reducer(const Columns &below, std::size_t width, std::int64_t firstRow, std::size_t most)
        : m_below(below), m_bounds(runBounds(below, most)), m_cells(width, m_bounds.size() - 1)
    {
        forEachRun([&](std::size_t run, std::size_t from, std::size_t to) {
            set(Columns::kStart, run, below.at(Columns::kStart, from));
            set(Columns::kEnd, run, below.at(Columns::kEnd, to - 1));
            set(FirstChild, run, firstRow + static_cast<std::int64_t>(from));
            set(Children, run, static_cast<std::int64_t>(to - from));
            set(Rows, run, static_cast<std::int64_t>(to - from));
        });
    }

    Columns take() { return std::move(m_cells); }

    void addValues(std::size_t column)
    {
        fold(Low, m_below.column(column), kLeast);
        fold(High, m_below.column(column), kGreatest);
    }

    void addJobs()
    {
        namespace job = layout::job;
        const Values flags = m_below.column(job::Flags);
        const Values ipts = m_below.column(job::Ipt);
        const auto leastRt = [&](std::size_t row, bool migrates) {
            return job::leastRt(m_below.span(row), flags[row], ipts[row], migrates);
        };
        for (std::size_t row = 0; row < flags.size(); ++row)
            m_scratch[row] = leastRt(row, false);
        fold(High, m_scratch, kGreatest);
        for (std::size_t row = 0; row < flags.size(); ++row)
            m_scratch[row] = ~leastRt(row, true);
        fold(Low, m_scratch, kLeast);
        forEachRun([&](std::size_t run, std::size_t from, std::size_t) {
            set(Lead, run, job::lead(flags[from], ipts[from]));
        });
        std::ranges::transform(flags, m_scratch.begin(), job::marks);
        fold(Flags, m_scratch, std::bit_or<>());
    }

    void addOperations()
    {
        namespace operation = layout::operation;
        std::ranges::transform(m_below.column(operation::Kind), m_below.column(operation::Outcome),
                               m_scratch.begin(), operation::marks);
        fold(Flags, m_scratch, std::bit_or<>());
        fold(Dominant, m_below.column(operation::Actor), kFirst);
    }

    void addHolds()
    {
        for (std::size_t row = 0; row < m_below.rows(); ++row)
            m_scratch[row] = toNs(m_below.span(row).length());
        fold(Busy, m_scratch, std::plus<>());
        electDominant(m_below.column(layout::hold::Holder), m_scratch);
        forEachRun([&](std::size_t run, std::size_t from, std::size_t to) {
            set(BusyRows, run, static_cast<std::int64_t>(to - from));
        });
    }

    void addSlices(const RowFacts &facts, bool onCore)
    {
        namespace slice = layout::slice;
        std::array<CounterMask, Columns::kMaxRows> counted; // NOLINT: all rows are written below
        std::array<float, Columns::kMaxRows> perNs;         // NOLINT: the same
        const Values known = m_below.column(slice::Known);
        const Values inferred = m_below.column(slice::Inferred);
        const Values ambiguous = m_below.column(slice::Ambiguous);
        forEachRun([&](std::size_t run, std::size_t from, std::size_t to) {
            std::int64_t busyRows = 0;
            std::int64_t doubtful = 0;
            std::int64_t unread = 0;
            for (std::size_t row = from; row < to; ++row) {
                const std::int64_t length = toNs(m_below.span(row).length());
                const std::int64_t ifBusy = facts.idle[row] ? 0 : -1;
                m_scratch[row] = length & ifBusy;
                perNs[row] = length > 0 ? 1 / static_cast<float>(length) : 0;
                counted[row] = static_cast<CounterMask>(known[row] & ifBusy);
                busyRows -= ifBusy;
                doubtful |= (inferred[row] | ambiguous[row]) & ifBusy;
                unread |= ~known[row] & ifBusy;
            }
            set(BusyRows, run, busyRows);
            set(Flags, run, doubtful);
            set(Unread, run, unread & kAllCounters);
        });
        fold(Busy, m_scratch, std::plus<>());
        if (onCore)
            electDominant(m_below.column(slice::Entity), m_scratch);
        for (std::size_t counter = 0; slice::FirstCounter + counter < m_below.width(); ++counter)
            addCounter(counter, counted, perNs);
    }

    void addCells()
    {
        const auto merge = [&](std::size_t column, auto combine) {
            fold(column, m_below.column(column), combine);
        };
        for (const std::size_t column : {Rows, Busy, BusyRows})
            merge(column, std::plus<>());
        merge(Low, kLeast);
        merge(High, kGreatest);
        merge(Lead, kFirst);
        merge(Flags, std::bit_or<>());
        merge(Unread, std::bit_or<>());
        electDominant(m_below.column(Dominant), m_below.column(DominantTime));
        for (std::size_t first = FirstCounter; first < m_below.width(); first += PerCounter) {
            mergeExtent(first + DeltaLow);
            mergeExtent(first + RateLow);
            merge(first + Sum, kWrappingSum);
        }
    }

private:
    void set(std::size_t column, std::size_t run, std::int64_t value)
    {
        m_cells.column(column)[run] = value;
    }

    template <typename Visit>
    void forEachRun(Visit visit)
    {
        for (std::size_t run = 0; run + 1 < m_bounds.size(); ++run)
            visit(run, m_bounds[run], m_bounds[run + 1]);
    }

    template <typename Combine>
    void fold(std::size_t column, Values values, Combine combine)
    {
        forEachRun([&](std::size_t run, std::size_t from, std::size_t to) {
            set(column, run,
                std::accumulate(values.data() + from + 1, values.data() + to, values[from],
                                combine));
        });
    }

    void electDominant(Values entities, Values times)
    {
        std::vector<std::pair<std::int64_t, std::int64_t>> votes; // Pairs of entity and time.
        forEachRun([&](std::size_t run, std::size_t from, std::size_t to) {
            votes.clear();
            std::pair<std::int64_t, std::int64_t> best{entities[from], 0};
            for (std::size_t row = from; row < to; ++row) {
                auto vote = std::ranges::find(votes, entities[row], &decltype(best)::first);
                if (vote == votes.end())
                    vote = votes.insert(vote, {entities[row], 0});
                vote->second += times[row];
                best = vote->second > best.second ? *vote : best;
            }
            set(Dominant, run, best.first);
            set(DominantTime, run, best.second);
        });
    }

    void addCounter(std::size_t counter, std::span<const CounterMask> counted,
                    std::span<const float> perNs)
    {
        const Values counts = m_below.column(layout::slice::FirstCounter + counter);
        const std::size_t first = FirstCounter + counter * PerCounter;
        forEachRun([&](std::size_t run, std::size_t from, std::size_t to) {
            Extent deltas;
            Extent rates;
            std::uint64_t sum = 0;
            for (std::size_t row = from; row < to; ++row) {
                if (!(counted[row] & maskOf(counter)))
                    continue;
                const auto count = static_cast<std::uint64_t>(counts[row]);
                const auto delta = static_cast<float>(count);
                sum += count;
                deltas.widen({delta, delta});
                if (perNs[row] > 0)
                    rates.widen({delta * perNs[row], delta * perNs[row]});
            }
            setExtent(first + DeltaLow, run, deltas);
            setExtent(first + RateLow, run, rates);
            set(first + Sum, run, static_cast<std::int64_t>(sum));
        });
    }

    void setExtent(std::size_t lowColumn, std::size_t run, Extent extent)
    {
        constexpr std::uint32_t roundingUp = (1U << kDroppedBits) - 1;
        if (extent.known()) {
            set(lowColumn, run, std::bit_cast<std::uint32_t>(extent.low) >> kDroppedBits);
            set(lowColumn + 1, run,
                ((std::bit_cast<std::uint32_t>(extent.high) + roundingUp) >> kDroppedBits) + 1);
        }
    }

    void mergeExtent(std::size_t lowColumn)
    {
        const Values lows = m_below.column(lowColumn);
        const Values highs = m_below.column(lowColumn + 1);
        forEachRun([&](std::size_t run, std::size_t from, std::size_t to) {
            std::int64_t lowest = std::numeric_limits<std::int64_t>::max();
            std::int64_t highest = 0;
            for (std::size_t row = from; row < to; ++row) {
                lowest = highs[row] != 0 ? std::min(lowest, lows[row]) : lowest;
                highest = std::max(highest, highs[row]);
            }
            set(lowColumn, run, std::min(lowest, highest));
            set(lowColumn + 1, run, highest);
        });
    }

    const Columns &m_below;
    std::vector<std::size_t> m_bounds;
    Columns m_cells;
    std::array<std::int64_t, Columns::kMaxRows> m_scratch{}; ///< A figure for each row below.
};

} // namespace

Columns reduceRows(const Columns &rows, LaneKind kind, const RowFacts &facts, std::int64_t firstRow,
                   std::size_t most)
{
    const bool ofSlices = Lane{kind, 0}.holdsSlices();
    const std::size_t counters = ofSlices ? rows.width() - layout::slice::FirstCounter : 0;
    Reducer reducer(rows, FirstCounter + counters * PerCounter, firstRow, most);
    if (ofSlices)
        reducer.addSlices(facts, kind == LaneKind::CoreSlices);
    else if (kind == LaneKind::Jobs)
        reducer.addJobs();
    else if (const std::size_t column = layout::kindOf(kind).valueColumn)
        reducer.addValues(column);
    if (kind == LaneKind::ObjectEvents)
        reducer.addOperations();
    else if (kind == LaneKind::MutexHolds)
        reducer.addHolds();
    return reducer.take();
}

Columns reduceCells(const Columns &cells, std::int64_t firstRow, std::size_t most)
{
    Reducer reducer(cells, cells.width(), firstRow, most);
    reducer.addCells();
    return reducer.take();
}

} // namespace cpt::summary
