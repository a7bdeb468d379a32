#include "model/analysis/query/inspection.h"

#include "model/analysis/query/object_inspection.h"
#include "model/analysis/query/tick.h"

namespace cpt {
namespace {

constexpr std::size_t kPointsListed = 200;

Inspection ofPoint(ConfiguredStore &store, const Point &first)
{
    std::vector<Point> points;
    for (const Point &point :
         store.scan<Point>(first.channel, {first.time, TimeRange::all().end})) {
        points.push_back(point);
        if (points.size() == kPointsListed)
            break;
    }
    return inspectPoints(store, std::move(points));
}

Duration distance(TimeRange span, Time time)
{
    return std::max({span.start - time, time - span.end, Duration::zero()});
}

Inspection pointNear(ConfiguredStore &store, ChannelId channel, Time time, Duration tolerance)
{
    std::optional<Point> nearest;
    for (const Direction direction : {Direction::Earlier, Direction::Later}) {
        const std::optional<Point> point = store.find<Point>(channel, time, direction);
        if (point && abs(point->time - time) <= tolerance) {
            nearest = point;
            tolerance = abs(point->time - time);
        }
    }
    return nearest ? ofPoint(store, *nearest) : Inspection{};
}

std::optional<Slice> sliceNear(ConfiguredStore &store, Lane lane, Time time, Duration tolerance)
{
    std::optional<Slice> nearest;
    const auto consider = [&](const std::optional<Slice> &slice) {
        const bool idleOnCore =
            slice && lane.kind == LaneKind::CoreSlices && store.capture().isIdle(slice->entity);
        if (slice && !idleOnCore && distance(slice->span, time) <= tolerance) {
            nearest = slice;
            tolerance = distance(slice->span, time) - kTick;
        }
    };
    std::optional<Slice> covering;
    for (const Slice &slice : store.scan<Slice>(lane, {time, time + kTick}))
        covering = slice;
    consider(covering);

    // A thin slice beside a stretch of idleness is more likely what was meant.
    const TimeRange around = covering ? covering->span : TimeRange{time, time};
    consider(store.find<Slice>(lane, around.start, Direction::Earlier));
    consider(store.find<Slice>(lane, around.end, Direction::Later));
    return nearest ? nearest : covering;
}

std::optional<Job> jobAround(ConfiguredStore &store, EntityId entity, Time time)
{
    for (const Direction direction : {Direction::Earlier, Direction::Later}) {
        const std::optional<Job> job = store.find<Job>(entity, time, direction);
        if (job && job->release() <= time && time <= job->span.end)
            return job;
    }
    return std::nullopt;
}

template <typename Row>
std::optional<Row> rowAt(ConfiguredStore &store, EntityId entity, Time time)
{
    for (const Row &row : store.scan<Row>(entity, {time, time + kTick})) {
        if (row.span.contains(time))
            return row;
    }
    return std::nullopt;
}

/// A skipped job has only its activation, which usually lies in a slice of the job that overran.
std::optional<Job> skippedNear(ConfiguredStore &store, EntityId task, Time time, Duration tolerance)
{
    constexpr int mostRead = 256;
    int read = 0;
    for (const Job &job : store.scan<Job>(task, {time - tolerance, TimeRange::all().end})) {
        if (job.skipped && abs(job.release() - time) < tolerance)
            return job;
        if (job.release() > time + tolerance || ++read == mostRead)
            break;
    }
    return std::nullopt;
}

Inspection inspectBetweenSlices(ConfiguredStore &store, EntityId entity, Time time)
{
    Inspection found{.job = jobAround(store, entity, time),
                     .dormancy = rowAt<Dormancy>(store, entity, time)};
    // A job that is due while its task still sleeps is drawn as ready.
    if (!found.dormancy && (!found.job || rowAt<Wait>(store, entity, time)))
        found.wait = waitAt(store, entity, time);
    if (found.wait)
        found.object = found.wait->object;
    if (found.span())
        found.entity = entity;
    return found;
}

/// The summaries say where a miss can be, so only those stretches are read.
std::optional<Job> nextMissOf(ConfiguredStore &store, EntityId entity, TimeRange starts,
                              Direction direction)
{
    constexpr std::int64_t stretches = 1000;
    const Capture &capture = store.capture();
    const Duration deadline = *capture.entities[entity].deadline;
    std::vector<Cell> cells =
        store.cells(Lane::jobsOf(entity), starts, capture.span.length() / stretches);
    std::erase_if(cells, [&](const Cell &cell) { return Duration(cell.high) <= deadline; });
    if (direction == Direction::Earlier)
        std::reverse(cells.begin(), cells.end());

    std::optional<Job> found;
    for (const Cell &cell : cells) {
        for (const Job &job : store.scan<Job>(entity, {cell.span.start, cell.span.end + kTick})) {
            if (job.misses(deadline) && starts.contains(job.span.start)
                && (!found || direction == Direction::Earlier))
                found = job;
        }
        if (found)
            break;
    }
    return found;
}

} // namespace

std::optional<TimeRange> Inspection::span() const
{
    if (slice)
        return slice->span;
    if (hold)
        return hold->span;
    if (operation)
        return spanOf(*operation);
    if (state)
        return TimeRange{state->time, state->time};
    if (dormancy)
        return dormancy->span;
    if (wait)
        return wait->span;
    if (job)
        return TimeRange{job->release(), job->span.end};
    if (!points.empty())
        return TimeRange{points.front().time, points.front().time};
    return std::nullopt;
}

Inspection inspectSlice(ConfiguredStore &store, const Slice &slice)
{
    Inspection inspection{.entity = slice.entity, .slice = slice};
    // Jobs of one entity overlap if it runs on several cores; prefer the one that began here.
    for (const Job &job :
         store.scan<Job>(slice.entity, {slice.span.start, slice.span.start + kTick})) {
        if (job.span.end >= slice.span.end && (!inspection.job || job.core == slice.core))
            inspection.job = job;
    }
    return inspection;
}

Inspection inspectPoints(ConfiguredStore &store, std::vector<Point> points)
{
    Inspection inspection{.points = std::move(points)};
    for (const Point &point : inspection.points) {
        if (store.capture().channels[point.channel].kind == ChannelKind::Log)
            inspection.texts.push_back(store.text(point.value));
    }
    if (!inspection.points.empty()
        && store.capture().channels[inspection.points.front().channel].holdsEvents())
        inspection.fields = store.fields(inspection.points.front());
    return inspection;
}

Inspection inspectAt(ConfiguredStore &store, Lane lane, Time time, Duration tolerance)
{
    if (lane.kind == LaneKind::Points)
        return pointNear(store, static_cast<ChannelId>(lane.owner), time, tolerance);
    if (lane.kind == LaneKind::ObjectEvents)
        return inspectObjectNear(store, static_cast<ObjectId>(lane.owner), time, tolerance);
    if (!lane.holdsSlices())
        return {};
    const std::optional<Slice> slice = sliceNear(store, lane, time, tolerance);
    if (lane.kind == LaneKind::CoreSlices)
        return slice ? inspectSlice(store, *slice) : Inspection{};

    const auto entity = static_cast<EntityId>(lane.owner);
    if (!slice || slice->span.length() / 4 > tolerance) {
        if (const std::optional<Job> skipped = skippedNear(store, entity, time, tolerance))
            return {.entity = entity, .job = skipped};
    }
    return slice ? inspectSlice(store, *slice) : inspectBetweenSlices(store, entity, time);
}

std::optional<WaitCall> waitAt(ConfiguredStore &store, EntityId task, Time time)
{
    std::optional<WaitCall> call = rowAt<WaitCall>(store, task, time);
    const std::optional<Wait> wait = rowAt<Wait>(store, task, time);
    if (!wait)
        return call;
    if (!call)
        call = {task, {}, wait->releaser, wait->object, wait->reason};
    call->span = wait->span;
    // The waits of older stores do not name their locks.
    if (const auto use = call->reason == WaitReason::Unknown ? rowAt<MutexWait>(store, task, time)
                                                             : std::nullopt) {
        call->object = use->mutex;
        call->reason = WaitReason::Input;
    }
    return call;
}

Inspection inspectNext(ConfiguredStore &store, Lane lane, Time time, Direction direction)
{
    const Duration step = direction == Direction::Later ? kTick : Duration::zero();
    if (lane.kind == LaneKind::Points) {
        const auto point = store.find<Point>(lane, time + step, direction);
        return point ? ofPoint(store, *point) : Inspection{};
    }
    if (lane.kind == LaneKind::ObjectEvents)
        return inspectNextUse(store, static_cast<ObjectId>(lane.owner), time + step, direction);
    if (!lane.holdsSlices())
        return {};
    while (const std::optional<Slice> slice = store.find<Slice>(lane, time + step, direction)) {
        if (lane.kind != LaneKind::CoreSlices || !store.capture().isIdle(slice->entity))
            return inspectSlice(store, *slice);
        time = slice->span.start;
    }
    return {};
}

Inspection inspectJob(ConfiguredStore &store, EntityId entity, Time start)
{
    if (const auto job = store.find<Job>(entity, start, Direction::Later);
        job && job->span.start == start)
        return {.entity = entity, .job = job};
    const auto slice = store.find<Slice>(entity, start, Direction::Later);
    return slice ? inspectSlice(store, *slice) : Inspection{.entity = entity};
}

Inspection inspectNextMiss(ConfiguredStore &store, Time time, Direction direction)
{
    TimeRange starts = TimeRange::all();
    (direction == Direction::Later ? starts.start : starts.end) =
        direction == Direction::Later ? time + kTick : time;

    Inspection inspection;
    for (const EntityId entity : store.capture().entities.ids()) {
        if (!store.capture().entities[entity].deadline)
            continue;
        if (const std::optional<Job> job = nextMissOf(store, entity, starts, direction)) {
            inspection = {.entity = entity, .job = job};
            (direction == Direction::Later ? starts.end : starts.start) = job->span.start;
        }
    }
    return inspection;
}

} // namespace cpt
