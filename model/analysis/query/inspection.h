#pragma once

#include "model/analysis/query/configured_store.h"

// Finds what the user points at, or asks for next.
namespace cpt {

/// Describes an object at one instant.
struct ObjectState {
    Time time;
    std::int64_t level = kNoLevel;
    std::vector<MutexHold> holds;
    std::vector<WaitCall> waits; ///< The waits for the object, longest waiting first.
};

/// Holds one thing in a capture, with what belongs to it.
struct Inspection {
    EntityId entity = EntityId::None;
    std::optional<Slice> slice;
    std::optional<Job> job;
    /// A point, and some of those after it on its channel.
    std::vector<Point> points;
    /// The text of each point, if the points are a log's.
    std::vector<std::string> texts;
    /// All that the first point carries, if it is an event. See StoreReader::fields().
    std::vector<EventField> fields;

    /// The object itself, or the object of the operation, the hold or the wait.
    ObjectId object = ObjectId::None;
    std::optional<ObjectEvent> operation;
    std::optional<ObjectEvent> receive; ///< The first to take what `operation` supplied.
    std::optional<MutexHold> hold;
    std::optional<ObjectState> state; ///< The object at the instant that was pointed at.
    std::optional<WaitCall> wait;     ///< It lies inside `job`, if that is set.
    std::optional<Dormancy> dormancy;

    bool empty() const
    {
        return entity == EntityId::None && points.empty() && object == ObjectId::None;
    }

    /// Returns whether the thing is drawn in its object's lane.
    bool isOnObject() const { return object != ObjectId::None && !wait; }

    /// Returns the span of the innermost thing. A job's span starts at its activation.
    std::optional<TimeRange> span() const;
};

/// Returns a slice with the job that it is part of.
Inspection inspectSlice(ConfiguredStore &store, const Slice &slice);

/// Returns points of one channel with their texts, and the fields of the first.
Inspection inspectPoints(ConfiguredStore &store, std::vector<Point> points);

/// Returns what lies in a lane of slices, points or operations at `time`, or else what is nearest
/// within `tolerance`. Between an entity's slices, it returns the suspension, the wait or the job.
Inspection inspectAt(ConfiguredStore &store, Lane lane, Time time, Duration tolerance);

/// Returns the lane's next row after `time`, or the last before it. Skips a core's idleness.
Inspection inspectNext(ConfiguredStore &store, Lane lane, Time time, Direction direction);

/// Returns the task's wait at `time`. Inside a job it has the span of the job's Wait.
std::optional<WaitCall> waitAt(ConfiguredStore &store, EntityId task, Time time);

/// Returns the job that starts at `start`, or the slice if the entity has no such job.
Inspection inspectJob(ConfiguredStore &store, EntityId entity, Time start);

/// Returns the late job, of any task, that starts next after, or last before, `time`.
Inspection inspectNextMiss(ConfiguredStore &store, Time time, Direction direction);

} // namespace cpt
