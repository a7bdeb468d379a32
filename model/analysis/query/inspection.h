#pragma once

#include "model/analysis/query/configured_store.h"

// Finds what the user points at, or asks for next.
namespace cpt {

/// One thing in a capture, with what belongs to it.
struct Inspection {
    EntityId entity = EntityId::None;
    std::optional<Slice> slice;
    std::optional<Job> job;
    /// A point, and some of those after it on its channel.
    std::vector<Point> points;
    /// What each of the points says, if they are a log's.
    std::vector<std::string> texts;

    bool empty() const { return entity == EntityId::None && points.empty(); }

    /// The slice's span, else the job's from its activation, else the point's instant.
    std::optional<TimeRange> span() const;
};

/// Returns a slice with the job that it is part of.
Inspection inspectSlice(Store &store, const Slice &slice);

/// Points of one channel, with their texts.
Inspection inspectPoints(Store &store, std::vector<Point> points);

/// What lies in a lane of slices or points at `time`, or else nearest to it within `tolerance`.
/// Between the slices of an entity's job, that is the job.
Inspection inspectAt(Store &store, Lane lane, Time time, Duration tolerance);

/// The slice or point that starts next after, or last before, `time`. Skips idleness on a core.
Inspection inspectNext(Store &store, Lane lane, Time time, Direction direction);

/// The job that starts at `start`; or the slice, for an entity that has no jobs.
Inspection inspectJob(Store &store, EntityId entity, Time start);

/// The job of any task that misses its deadline and starts next after, or last before, `time`.
Inspection inspectNextMiss(Store &store, Time time, Direction direction);

} // namespace cpt
