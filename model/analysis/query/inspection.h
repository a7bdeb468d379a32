#pragma once

#include "model/analysis/query/configured_store.h"

// Finds what the user points at, or asks for next.
namespace cpt {

/// Holds one thing in a capture, with what belongs to it.
struct Inspection {
    EntityId entity = EntityId::None;
    std::optional<Slice> slice;
    std::optional<Job> job;
    /// A point, and some of those after it on its channel.
    std::vector<Point> points;
    /// The text of each point, if the points are a log's.
    std::vector<std::string> texts;

    bool empty() const { return entity == EntityId::None && points.empty(); }

    /// Returns the slice's span, or else the job's from its activation, or else the point's time.
    std::optional<TimeRange> span() const;
};

/// Returns a slice with the job that it is part of.
Inspection inspectSlice(ConfiguredStore &store, const Slice &slice);

/// Returns points of one channel with their texts.
Inspection inspectPoints(ConfiguredStore &store, std::vector<Point> points);

/// Returns what lies in a lane of slices or points at `time`, or else what is nearest within
/// `tolerance`. Between the slices of an entity's job, it returns the job.
Inspection inspectAt(ConfiguredStore &store, Lane lane, Time time, Duration tolerance);

/// Returns the next slice or point after `time`, or the last before it. Skips a core's idleness.
Inspection inspectNext(ConfiguredStore &store, Lane lane, Time time, Direction direction);

/// Returns the job that starts at `start`, or the slice if the entity has no such job.
Inspection inspectJob(ConfiguredStore &store, EntityId entity, Time start);

/// Returns the late job, of any task, that starts next after, or last before, `time`.
Inspection inspectNextMiss(ConfiguredStore &store, Time time, Direction direction);

} // namespace cpt
