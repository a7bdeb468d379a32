#include "model/analysis/query/object_inspection.h"

#include "model/analysis/query/tick.h"
#include "model/core/stretches.h"

namespace cpt {
namespace {

ObjectState stateAt(ConfiguredStore &store, ObjectId object, Time time)
{
    const Capture &capture = store.capture();
    ObjectState state{time, levelAt(store, object, time)};
    for (const MutexHold &hold : store.scan<MutexHold>(object, {time, time + kTick})) {
        if (hold.span.contains(time))
            state.holds.push_back(hold);
    }
    for (const EntityId task : capture.entities.ids()) {
        if (capture.entities[task].kind != EntityKind::Task)
            continue;
        if (const auto wait = waitAt(store, task, time); wait && wait->object == object)
            state.waits.push_back(*wait);
    }
    std::ranges::stable_sort(state.waits, {}, [](const WaitCall &wait) { return wait.span.start; });
    return state;
}

std::optional<ObjectEvent> receiveOf(ConfiguredStore &store, const ObjectEvent &send)
{
    std::int64_t searched = 0;
    for (const ObjectEvent &later :
         store.scan<ObjectEvent>(send.object, {send.time, TimeRange::all().end})) {
        if (later.sent == send.time && later.sender == send.entity)
            return later;
        if (++searched == kMostSearchedForReceive)
            break;
    }
    return std::nullopt;
}

/// The summaries say where a timeout or a failure lies, so only that stretch is read.
std::optional<ObjectEvent> failureIn(ConfiguredStore &store, ObjectId object, TimeRange range)
{
    constexpr std::int64_t mostScanned = 1024;
    constexpr int parts = 16;
    for (TimeRange wider = TimeRange::all(); range.length() < wider.length();) {
        const std::vector<Cell> cells =
            store.cells(Lane::eventsOf(object), range, range.length() / parts);
        const auto found = std::ranges::find_if(cells, [&](const Cell &cell) {
            return cell.has(Cell::TimedOut | Cell::Failed) && range.overlaps(cell.span);
        });
        if (found == cells.end())
            return std::nullopt;
        wider = std::exchange(range, {found->span.start, found->span.end + kTick});
        if (found->rows <= mostScanned)
            break;
    }
    for (const ObjectEvent &event : store.scan<ObjectEvent>(object, range)) {
        if (event.outcome == ObjectOutcome::TimedOut || event.outcome == ObjectOutcome::Failed)
            return event;
    }
    return std::nullopt;
}

/// Returns the row that covers `time`, or else the nearest within `tolerance`.
template <typename Row>
std::optional<Row> rowNear(ConfiguredStore &store, ObjectId object, Time time, Duration tolerance)
{
    std::optional<Row> nearest;
    const auto consider = [&](const std::optional<Row> &row) {
        if (!row)
            return;
        const TimeRange span = spanOf(*row);
        if (const Duration away = std::max({span.start - time, time - span.end, Duration::zero()});
            away <= tolerance) {
            nearest = row;
            tolerance = away;
        }
    };
    consider(store.find<Row>(object, time, Direction::Earlier));
    consider(store.find<Row>(object, time, Direction::Later));
    return nearest;
}

Inspection inspectHold(ConfiguredStore &store, const MutexHold &hold, Time time)
{
    const Time inside = hold.span.contains(time) ? time : hold.span.start;
    return {.entity = hold.entity,
            .object = hold.mutex,
            .hold = hold,
            .state = stateAt(store, hold.mutex, inside)};
}

} // namespace

std::int64_t levelAt(ConfiguredStore &store, ObjectId object, Time time)
{
    constexpr int mostSkipped = 32;
    auto last = store.find<ObjectEvent>(object, time + kTick, Direction::Earlier);
    // An operation that was not done leaves the level as it was.
    for (int skipped = 0;
         last && last->level < 0 && last->outcome != ObjectOutcome::Done && skipped < mostSkipped;
         ++skipped)
        last = store.find<ObjectEvent>(object, last->time, Direction::Earlier);
    if (!last || firstTouching(restartsOf(store.capture()), {last->time + kTick, time}))
        return kNoLevel;
    for (const CoreId core : store.capture().cores.ids()) {
        if (time > last->time && store.hasRows(Lane::lossesOn(core), {last->time, time}))
            return kNoLevel;
    }
    return last->level;
}

bool beginsFlow(const Catalog &catalog, const ObjectEvent &event)
{
    return event.outcome == ObjectOutcome::Done && !catalog.objects[event.object].isLock()
        && (supplies(event.operation) || event.operation == ObjectOperation::Write);
}

bool endsFlow(const Catalog &catalog, const ObjectEvent &event)
{
    return event.sent && event.operation != ObjectOperation::Expire
        && !catalog.objects[event.object].isLock();
}

Inspection inspectOperation(ConfiguredStore &store, const ObjectEvent &event)
{
    Inspection found{.entity = event.entity,
                     .object = event.object,
                     .operation = event,
                     .state = stateAt(store, event.object, event.time)};
    if (event.level >= 0)
        found.state->level = event.level; // Later operations may have the same time.
    if (beginsFlow(store.capture(), event))
        found.receive = receiveOf(store, event);
    return found;
}

Inspection inspectOperation(ConfiguredStore &store, ObjectId object, Time time, EntityId by)
{
    std::optional<ObjectEvent> found;
    for (const ObjectEvent &event : store.scan<ObjectEvent>(object, {time, time + kTick})) {
        if ((by == EntityId::None || event.entity == by)
            && (!found || found->outcome == ObjectOutcome::Blocked))
            found = event;
    }
    return found ? inspectOperation(store, *found)
                 : inspectObjectNear(store, object, time, Duration::zero());
}

Inspection inspectObjectNear(ConfiguredStore &store, ObjectId object, Time time, Duration tolerance)
{
    if (const auto failure = failureIn(store, object, {time - tolerance, time + tolerance + kTick}))
        return inspectOperation(store, *failure);

    // The take and the give of a narrow hold would leave no place to point at the hold.
    const auto hold = rowNear<MutexHold>(store, object, time, tolerance);
    const auto event = rowNear<ObjectEvent>(store, object, time, tolerance);
    if (hold && (!event || hold->span.length() / 4 < tolerance))
        return inspectHold(store, *hold, time);
    if (event)
        return inspectOperation(store, *event);

    ObjectState state = stateAt(store, object, time);
    if (!state.holds.empty()) // A later hold of a counting semaphore has already ended.
        return inspectHold(store, state.holds.front(), time);
    return {.object = object, .state = std::move(state)};
}

Inspection inspectNextUse(ConfiguredStore &store, ObjectId object, Time time, Direction direction)
{
    if (store.rowCount(Lane::eventsOf(object)) > 0) {
        const auto event = store.find<ObjectEvent>(object, time, direction);
        return event ? inspectOperation(store, *event) : Inspection{};
    }
    const auto hold = store.find<MutexHold>(object, time, direction);
    return hold ? inspectHold(store, *hold, hold->span.start) : Inspection{};
}

} // namespace cpt
