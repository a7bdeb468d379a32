#include "model/store/summary.h"

#include "model/store/row_layout.h"

#include <numeric>

namespace cpt::summary {
namespace {

// An extent is kept as the top 16 bits of a float, which order as the floats do. A high of 0 means
// that there is none, so highs are stored plus one.
constexpr unsigned kDroppedBits = 16;

std::int64_t roundedDown(float value)
{
    return std::bit_cast<std::uint32_t>(value) >> kDroppedBits;
}

std::int64_t roundedUp(float value)
{
    return ((std::bit_cast<std::uint32_t>(value) + 0xFFFFU) >> kDroppedBits) + 1;
}

Extent extentAt(const Columns &cells, std::size_t row, std::size_t lowColumn)
{
    const auto restored = [](std::int64_t stored) {
        constexpr std::int64_t largestFinite = 0x7F7F;
        const std::int64_t bits = std::clamp<std::int64_t>(stored, 0, largestFinite);
        return std::bit_cast<float>(static_cast<std::uint32_t>(bits) << kDroppedBits);
    };
    const std::int64_t high = cells.at(lowColumn + 1, row);
    return high <= 0 ? Extent{} : Extent{restored(cells.at(lowColumn, row)), restored(high - 1)};
}

void describeSlices(Columns &cells, const Columns &rows, Lane lane, const Catalog &catalog)
{
    for (std::size_t row = 0; row < rows.rows(); ++row) {
        const bool busy = layout::isBusy(rows, row, lane, catalog);
        const std::int64_t length = toNs(rows.span(row).length());
        cells.column(Busy)[row] = busy ? length : 0;
        if (lane.kind == LaneKind::CoreSlices) {
            cells.column(Dominant)[row] = rows.at(layout::slice::Other, row);
            cells.column(DominantTime)[row] = busy ? length : 0;
        }
        if (!busy)
            continue;
        cells.column(Doubtful)[row] =
            rows.at(layout::slice::Inferred, row) | rows.at(layout::slice::Ambiguous, row);
        cells.column(BusyRows)[row] = 1;
        cells.column(Unread)[row] = ~rows.at(layout::slice::Known, row) & kAllCounters;
    }
}

void widen(Extent &extent, float value)
{
    extent.low = std::min(extent.low, value);
    extent.high = std::max(extent.high, value);
}

void putExtent(Columns &cells, std::size_t row, std::size_t lowColumn, Extent extent)
{
    if (extent.known()) {
        cells.column(lowColumn)[row] = roundedDown(extent.low);
        cells.column(lowColumn + 1)[row] = roundedUp(extent.high);
    }
}

/// Gives each cell the extents of the slices from its bound to the next.
void describeCounters(Columns &cells, std::span<const std::size_t> bounds, const Columns &rows,
                      Lane lane, const Catalog &catalog, CounterMask wanted)
{
    if (wanted == 0)
        return;
    std::array<CounterMask, Columns::kMaxRows> counted{};
    std::array<float, Columns::kMaxRows> perNs{};
    for (std::size_t row = 0; row < rows.rows(); ++row) {
        const std::int64_t length = toNs(rows.span(row).length());
        perNs[row] = length > 0 ? 1 / static_cast<float>(length) : 0;
        if (layout::isBusy(rows, row, lane, catalog))
            counted[row] = static_cast<CounterMask>(rows.at(layout::slice::Known, row));
    }
    forEachCounter(wanted, [&](std::size_t counter) {
        for (std::size_t cell = 0; cell < cells.rows(); ++cell) {
            Extent deltas;
            Extent rates;
            std::uint64_t sum = 0;
            for (std::size_t row = bounds[cell]; row < bounds[cell + 1]; ++row) {
                if (!(counted[row] & maskOf(counter)))
                    continue;
                const auto count =
                    static_cast<std::uint64_t>(rows.at(layout::slice::FirstCounter + counter, row));
                const auto delta = static_cast<float>(count);
                sum += count;
                widen(deltas, delta);
                if (perNs[row] > 0)
                    widen(rates, delta * perNs[row]);
            }
            putExtent(cells, cell, FirstCounter + counter * PerCounter + DeltaLow, deltas);
            putExtent(cells, cell, FirstCounter + counter * PerCounter + RateLow, rates);
            cells.column(FirstCounter + counter * PerCounter + Sum)[cell] =
                static_cast<std::int64_t>(sum);
        }
    });
}

void describeJobs(Columns &cells, const Columns &rows, Lane lane, const Catalog &catalog)
{
    for (std::size_t row = 0; row < rows.rows(); ++row) {
        const Job job = layout::jobTimesAt(rows, row, lane, catalog);
        cells.column(Lead)[row] = job.activation ? toNs(job.span.start - *job.activation) : -1;
        cells.column(Low)[row] = cells.column(High)[row] =
            job.doubtful ? 0 : toNs(job.elapsed().value_or(Duration::zero()));
    }
}

/// Where each run starts if no run of several cells may be longer than `resolution`. Gives up, and
/// returns false, past `most` runs.
bool findRuns(const Columns &cells, std::int64_t resolution, std::size_t most,
              std::vector<std::size_t> &starts)
{
    const std::span begins = cells.column(Columns::kStart);
    const std::span ends = cells.column(Columns::kEnd);
    starts.assign(1, 0);
    for (std::size_t row = 1; row < cells.rows() && starts.size() <= most; ++row) {
        if (ends[row] - begins[starts.back()] > resolution)
            starts.push_back(row);
    }
    return starts.size() <= most;
}

/// The runs' starts at the finest resolution, a power of two, that gives at most `most`; then the
/// number of cells.
std::vector<std::size_t> runBounds(const Columns &cells, std::size_t most)
{
    const auto resolution = [](int exponent) { return (std::int64_t{1} << exponent) - 1; };
    const Duration length = cells.span(cells.rows() - 1).end - cells.span(0).start;
    int tooFine = -1;
    int enough = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(toNs(length))));
    std::vector<std::size_t> bounds;
    while (enough - tooFine > 1) {
        const int middle = std::midpoint(tooFine, enough);
        (findRuns(cells, resolution(middle), most, bounds) ? enough : tooFine) = middle;
    }
    findRuns(cells, resolution(enough), most, bounds);
    bounds.push_back(cells.rows());
    return bounds;
}

using Votes = std::vector<std::pair<std::int64_t, std::int64_t>>; // entity, time

std::pair<std::int64_t, std::int64_t> dominantOf(const Columns &cells, std::size_t from,
                                                 std::size_t to, Votes &votes)
{
    votes.clear();
    std::pair<std::int64_t, std::int64_t> best{cells.at(Dominant, from), 0};
    for (std::size_t row = from; row < to; ++row) {
        const std::int64_t entity = cells.at(Dominant, row);
        auto vote = std::find_if(votes.begin(), votes.end(),
                                 [&](const auto &each) { return each.first == entity; });
        if (vote == votes.end())
            vote = votes.insert(vote, {entity, 0});
        vote->second += cells.at(DominantTime, row);
        best = vote->second > best.second ? *vote : best;
    }
    return best;
}

CounterMask countersOf(Lane lane, const Catalog &catalog)
{
    return lane.holdsSlices() ? maskOf(catalog.counters.size()) - 1 : 0;
}

std::size_t widthFor(CounterMask counters)
{
    return FirstCounter + PerCounter * static_cast<std::size_t>(std::bit_width(counters));
}

/// One cell for each of `rows`, all but the extents.
Columns describeRows(const Columns &rows, Lane lane, const Catalog &catalog, std::size_t width)
{
    Columns cells(width, rows.rows());
    for (const std::size_t column : {Columns::kStart, Columns::kEnd})
        std::copy_n(rows.column(column).begin(), rows.rows(), cells.column(column).begin());
    std::fill_n(cells.column(Rows).begin(), rows.rows(), 1);

    if (lane.holdsSlices()) {
        describeSlices(cells, rows, lane, catalog);
    } else if (lane.kind == LaneKind::Jobs) {
        describeJobs(cells, rows, lane, catalog);
    } else if (lane.kind == LaneKind::Points) {
        for (std::size_t row = 0; row < rows.rows(); ++row)
            cells.column(Low)[row] = cells.column(High)[row] = rows.at(layout::point::Value, row);
    }
    return cells;
}

Columns merge(const Columns &cells, std::int64_t firstRow, std::span<const std::size_t> bounds,
              std::size_t width)
{
    Columns merged(width, bounds.size() - 1);

    const auto fold = [&](std::size_t column, auto combine) {
        const std::int64_t *values = cells.column(column).data();
        for (std::size_t run = 0; run < merged.rows(); ++run)
            merged.column(column)[run] = std::accumulate(
                values + bounds[run] + 1, values + bounds[run + 1], values[bounds[run]], combine);
    };
    const auto first = [](std::int64_t left, std::int64_t) { return left; };
    const auto least = [](std::int64_t left, std::int64_t right) { return std::min(left, right); };
    const auto greatest = [](std::int64_t left, std::int64_t right) {
        return std::max(left, right);
    };

    fold(Columns::kStart, first);
    fold(Columns::kEnd, greatest);
    fold(Rows, std::plus<>());
    fold(Busy, std::plus<>());
    fold(Low, least);
    fold(High, greatest);
    fold(Lead, first);
    fold(Doubtful, std::bit_or<>());
    fold(BusyRows, std::plus<>());
    fold(Unread, std::bit_or<>());
    const auto foldExtent = [&](std::size_t low) {
        const std::span lows = cells.column(low);
        const std::span highs = cells.column(low + 1);
        for (std::size_t run = 0; run < merged.rows(); ++run) {
            std::int64_t lowest = std::numeric_limits<std::int64_t>::max();
            std::int64_t highest = 0;
            for (std::size_t row = bounds[run]; row < bounds[run + 1]; ++row) {
                lowest = highs[row] != 0 ? std::min(lowest, lows[row]) : lowest;
                highest = std::max(highest, highs[row]);
            }
            merged.column(low)[run] = std::min(lowest, highest);
            merged.column(low + 1)[run] = highest;
        }
    };
    for (std::size_t start = FirstCounter; start < cells.width(); start += PerCounter) {
        foldExtent(start + DeltaLow);
        foldExtent(start + RateLow);
        fold(start + Sum, [](std::uint64_t left, std::uint64_t right) {
            return static_cast<std::int64_t>(left + right);
        });
    }

    Votes votes;
    for (std::size_t run = 0; run < merged.rows(); ++run) {
        merged.column(FirstChild)[run] = firstRow + static_cast<std::int64_t>(bounds[run]);
        merged.column(Children)[run] = static_cast<std::int64_t>(bounds[run + 1] - bounds[run]);
        std::tie(merged.column(Dominant)[run], merged.column(DominantTime)[run]) =
            dominantOf(cells, bounds[run], bounds[run + 1], votes);
    }
    return merged;
}

} // namespace

Columns cellsOfRows(const Columns &rows, Lane lane, const Catalog &catalog, CounterMask wanted)
{
    wanted &= countersOf(lane, catalog);
    Columns cells = describeRows(rows, lane, catalog, widthFor(wanted));
    std::vector<std::size_t> bounds(rows.rows() + 1);
    std::iota(bounds.begin(), bounds.end(), 0);
    describeCounters(cells, bounds, rows, lane, catalog, wanted);
    return cells;
}

Columns reduceRows(const Columns &rows, Lane lane, const Catalog &catalog, std::int64_t firstRow,
                   std::size_t most)
{
    const CounterMask counters = countersOf(lane, catalog);
    const std::vector<std::size_t> bounds = runBounds(rows, most);
    Columns cells =
        merge(describeRows(rows, lane, catalog, widthFor(0)), firstRow, bounds, widthFor(counters));
    describeCounters(cells, bounds, rows, lane, catalog, counters);
    return cells;
}

Columns reduce(const Columns &cells, std::int64_t firstRow, std::size_t most)
{
    return merge(cells, firstRow, runBounds(cells, most), cells.width());
}

Cell cellAt(const Columns &cells, std::size_t row, CounterId counter)
{
    Cell cell{.span = cells.span(row),
              .rows = cells.at(Rows, row),
              .busy = Duration(cells.at(Busy, row)),
              .dominant = static_cast<EntityId>(cells.at(Dominant, row)),
              .low = cells.at(Low, row),
              .high = cells.at(High, row),
              .lead = Duration(std::clamp<std::int64_t>(cells.at(Lead, row), -1, kTimeLimitNs))};
    if (counter != CounterId::None) {
        const std::size_t first = FirstCounter + indexOf(counter) * PerCounter;
        cell.doubtful = (cells.at(Doubtful, row) & maskOf(indexOf(counter))) != 0;
        cell.delta = extentAt(cells, row, first + DeltaLow);
        cell.rate = extentAt(cells, row, first + RateLow);
    }
    return cell;
}

Cell cellAt(const Columns &cells, std::size_t row, const Formula &formula)
{
    Cell cell = cellAt(cells, row, CounterId::None);
    Counts sums{.known = formula.inputs() & ~static_cast<CounterMask>(cells.at(Unread, row))};
    forEachCounter(sums.known, [&](std::size_t counter) {
        sums.values[counter] =
            static_cast<std::uint64_t>(cells.at(FirstCounter + counter * PerCounter + Sum, row));
    });
    const std::int64_t slices = cells.at(BusyRows, row);
    if (const auto value = slices > 0
            ? formula.evaluate(sums, cell.busy, static_cast<double>(slices))
            : std::nullopt)
        cell.delta =
            cell.rate = {static_cast<float>(value->value), static_cast<float>(value->value)};
    cell.doubtful = (cells.at(Doubtful, row) & formula.inputs()) != 0;
    return cell;
}

} // namespace cpt::summary
