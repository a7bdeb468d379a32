#pragma once

#include "model/core/ids.h"

#include <variant>

namespace cpt {

/// Each kind has a description in model/store/row_descriptions.h.
enum class LaneKind : std::uint8_t {
    CoreSlices,
    EntitySlices,
    Jobs,
    Waits,
    Losses,
    Points,
    ChannelLosses,
    MutexHolds,
    MutexWaits,
    Dormancy,
    WaitCalls,
    ObjectEvents,
    Wakeups
};

/// Names all rows of one kind that belong to one core, entity, channel or object. A lane is stored
/// as one track, or as several where rows overlap, as when an ISR runs on two cores at once.
struct Lane {
    LaneKind kind;
    std::uint32_t owner;

    static Lane slicesOn(CoreId core) { return of(LaneKind::CoreSlices, core); }
    static Lane slicesOf(EntityId entity) { return of(LaneKind::EntitySlices, entity); }
    static Lane jobsOf(EntityId entity) { return of(LaneKind::Jobs, entity); }
    static Lane waitsOf(EntityId entity) { return of(LaneKind::Waits, entity); }
    static Lane waitCallsOf(EntityId task) { return of(LaneKind::WaitCalls, task); }
    static Lane dormancyOf(EntityId task) { return of(LaneKind::Dormancy, task); }
    static Lane lossesOn(CoreId core) { return of(LaneKind::Losses, core); }
    static Lane pointsOf(ChannelId channel) { return of(LaneKind::Points, channel); }

    static Lane lossesOf(ChannelId channel) { return of(LaneKind::ChannelLosses, channel); }

    static Lane eventsOf(ObjectId object) { return of(LaneKind::ObjectEvents, object); }
    static Lane holdsOf(ObjectId mutex) { return of(LaneKind::MutexHolds, mutex); }
    static Lane mutexWaitsOf(EntityId entity) { return of(LaneKind::MutexWaits, entity); }

    bool holdsSlices() const
    {
        return kind == LaneKind::CoreSlices || kind == LaneKind::EntitySlices;
    }

    bool operator==(const Lane &) const = default;
    bool operator<(const Lane &other) const
    {
        return kind != other.kind ? kind < other.kind : owner < other.owner;
    }

private:
    template <typename Id>
    static Lane of(LaneKind kind, Id id)
    {
        return {kind, static_cast<std::uint32_t>(id)};
    }
};

/// Names a lane. Where the type of the rows is known, their owner is enough.
using LaneOrOwner = std::variant<Lane, CoreId, EntityId, ChannelId, ObjectId>;

} // namespace cpt
