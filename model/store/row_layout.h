#pragma once

#include "model/core/catalog.h"
#include "model/core/rows.h"
#include "model/store/lane.h"
#include "model/store/packed_chunk.h"

// Which column of a chunk holds what, for each kind of row.
namespace cpt::layout {

/// `Other` is the entity in a core's lane. In an entity's it is the core, and above that the call
/// path plus one.
namespace slice {
enum : std::size_t { Other = 2, Known, Inferred, Ambiguous, FirstCounter };
constexpr unsigned kPathShift = 16;
} // namespace slice

namespace job {
enum : std::size_t {
    Core = 2,
    Flags,
    Ipt,
    OffCore,
    Waiting,
    Slices,
    Activator,
    Known,
    Inferred,
    Ambiguous,
    FirstCounter
};

// Usual jobs have no flag set, and then the column takes no space.
enum Flag : std::int64_t {
    NoActivation = 1,
    NotStarted = 2,
    NotEnded = 4,
    Doubtful = 8,
    Exposed = 16,
    Partial = 32,
    Refused = 64
};

/// Only the whole capture shows whether a task can have run on the core that was not seen.
constexpr bool isDoubtful(std::int64_t flags, bool migrates)
{
    return (flags & Doubtful) || ((flags & Exposed) && migrates);
}

/// Job::complete(), from the flags.
constexpr bool isComplete(std::int64_t flags, bool migrates)
{
    return !(flags & (NotStarted | NotEnded | Partial)) && !isDoubtful(flags, migrates);
}

/// A job that has nothing but its times and flags.
constexpr Job withFlags(std::int64_t flags, TimeRange span, Duration ipt, bool migrates)
{
    return {.activation = (flags & NoActivation) ? std::nullopt : std::optional(span.start - ipt),
            .span = span,
            .started = !(flags & NotStarted),
            .ended = !(flags & NotEnded),
            .doubtful = isDoubtful(flags, migrates),
            .exposed = (flags & Exposed) != 0,
            .partial = (flags & Partial) != 0,
            .refused = (flags & Refused) != 0};
}

/// Job::leastRt(), from the columns of a row.
constexpr Duration leastRt(std::int64_t flags, Duration ipt, Duration get, bool migrates)
{
    return leastResponse(ipt + get, isDoubtful(flags, migrates), (flags & Refused) != 0);
}
} // namespace job

namespace wait {
enum : std::size_t { Releaser = 2, Width };
}

/// `Other` is the entity in a lane of holds, and the mutex in one of waits.
namespace mutex {
enum : std::size_t { Other = 2, Cut, Width };
}

namespace point {
enum : std::size_t { Value = 2, Traits, Offset, Width };
}

/// A sample is a point with more columns. Its ids are kept plus one.
namespace sample {
enum : std::size_t { Stack = point::Width, Entity, Core, Known, Inferred, Ambiguous, FirstCounter };
}

constexpr std::size_t kWidestRow = job::FirstCounter + kMaxCounters;

/// Has room for kWidestRow.
using RowBuffer = std::span<std::int64_t>;

// Each fills the front of `buffer` and returns the row's width.
std::size_t encode(RowBuffer buffer, TimeRange span);
std::size_t encode(RowBuffer buffer, const Slice &slice, LaneKind kind);
std::size_t encode(RowBuffer buffer, const Job &job);
std::size_t encode(RowBuffer buffer, const Wait &wait);
std::size_t encode(RowBuffer buffer, const MutexUse &use, LaneKind kind);
std::size_t encode(RowBuffer buffer, const Point &point);
std::size_t encode(RowBuffer buffer, const StackSample &sample);

/// A store is untrusted: true if each id in the rows is in the catalog, and no figure could
/// overflow. Check this once, before the functions below.
bool isSound(const PackedChunk &rows, Lane lane, const Catalog &catalog);

Slice sliceAt(const Columns &rows, std::size_t row, Lane lane);
Job jobAt(const Columns &rows, std::size_t row, Lane lane, const Catalog &catalog);
Wait waitAt(const Columns &rows, std::size_t row, Lane lane);
MutexUse mutexUseAt(const Columns &rows, std::size_t row, Lane lane);
Point pointAt(const Columns &rows, std::size_t row, Lane lane);
/// Its stack is not checked.
StackSample sampleAt(const Columns &rows, std::size_t row, Lane lane);

/// Whether a slice counts as work. Idleness does only in the idle entity's own lane.
inline bool isBusy(std::int64_t other, Lane lane, const Catalog &catalog)
{
    return lane.kind != LaneKind::CoreSlices || !catalog.isIdle(static_cast<EntityId>(other));
}

} // namespace cpt::layout
