#include "widgets/tracks/level_steps.h"

#include "model/analysis/query/object_inspection.h"
#include "model/analysis/query/tick.h"

namespace cpt {
namespace {

/// Reading this many changes for their means takes about a millisecond.
constexpr std::int64_t kMostAveraged = 50'000;

/// Returns the value or the level that a cell's last row left.
std::int64_t valueAfter(ConfiguredStore &store, Lane lane, const Cell &cell)
{
    const Time end = cell.span.end + kTick;
    if (lane.kind == LaneKind::Points)
        return store.find<Point>(lane, end, Direction::Earlier).value_or(Point{}).value;
    return levelAt(store, static_cast<ObjectId>(lane.owner), cell.span.end);
}

/// Returns `span` up to the first loss on any core.
TimeRange untilLoss(ConfiguredStore &store, TimeRange span)
{
    for (const CoreId core : store.capture().cores.ids()) {
        if (const auto loss = store.spanAfter(Lane::lossesOn(core), span.start))
            span.end = std::clamp(loss->start, span.start, span.end);
    }
    return span;
}

std::optional<std::int64_t> levelOf(const Point &point)
{
    return point.value;
}

std::optional<std::int64_t> levelOf(const ObjectEvent &event)
{
    return event.level < 0 ? std::nullopt : std::optional(event.level);
}

/// A cell keeps only extremes, which say nothing of how long each lasted.
template <typename Change>
void addMeans(ConfiguredStore &store, Lane lane, std::vector<Step> &steps)
{
    const auto varies = [](const Step &step) { return step.low != step.high; };
    const auto first = std::ranges::find_if(steps, varies);
    if (first == steps.end())
        return;
    Scan<Change> changes =
        store.scan<Change>(lane, {first->span.start, steps.back().span.end + kTick});
    const Change *next = changes.next();
    std::optional<std::int64_t> level;
    for (Step &step : std::span(first, steps.end())) {
        double area = 0;
        double known = 0;
        for (Time reached = step.span.start; reached < step.span.end;) {
            const Time until =
                next ? std::clamp(next->time, reached, step.span.end) : step.span.end;
            const auto length = static_cast<double>(toNs(until - reached));
            area += length * static_cast<double>(level.value_or(0));
            known += level ? length : 0;
            reached = until;
            if (next && next->time < step.span.end) {
                level = levelOf(*next) ? levelOf(*next) : level;
                next = changes.next();
            }
        }
        if (varies(step) && known > 0)
            step.mean = area / known;
    }
}

} // namespace

std::vector<Step> readLevelSteps(ConfiguredStore &store, Lane lane, std::span<const Cell> cells,
                                 Duration resolution)
{
    constexpr int narrowestCalm = 4; // In pixels.
    constexpr int widestUnchecked = 8;
    const bool isObject = lane.kind == LaneKind::ObjectEvents;
    const bool mayBeLost =
        isObject && std::ranges::any_of(store.capture().cores.ids(), [&](CoreId core) {
            return store.rowCount(Lane::lossesOn(core)) > 0;
        });
    std::vector<Step> steps;
    const auto add = [&](Step step) {
        if (mayBeLost && step.span.length() / widestUnchecked > resolution)
            step.span = untilLoss(store, step.span);
        if (isObject)
            step.low = std::max<std::int64_t>(step.low, 0);
        if (step.high >= step.low)
            steps.push_back(step);
    };

    std::int64_t changes = 0;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const Cell &cell = cells[index];
        const Time next =
            index + 1 < cells.size() ? cells[index + 1].span.start : store.capture().span.end;
        const bool isCalmAfter = (next - cell.span.end) / narrowestCalm >= resolution;
        changes += cell.rows;
        if (!isCalmAfter || (cell.low == cell.high && (!isObject || cell.low >= 0))) {
            add({{cell.span.start, next}, cell.low, cell.high});
            continue;
        }
        // The level after a burst is looked up, since there is room to see it.
        const std::int64_t last = valueAfter(store, lane, cell);
        add({cell.span, cell.low, cell.high});
        add({{cell.span.end, next}, last, last});
    }
    if (changes <= kMostAveraged)
        (isObject ? addMeans<ObjectEvent> : addMeans<Point>)(store, lane, steps);
    return steps;
}

} // namespace cpt
