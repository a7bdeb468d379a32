#pragma once

#include "model/analysis/query/inspection.h"

#include <span>

// Finds which entity made another ready, and which took another's core.
namespace cpt {

/// Describes an activation, or the end of a wait, whose cause the capture names.
struct Wakeup {
    EntityId waker = EntityId::None;
    EntityId woken = EntityId::None;
    Time time;
    std::optional<Slice> from; ///< The waker's slice, if it was seen running then.
    std::optional<Slice> to;   ///< The first slice that the woken entity ran as a result.
};

/// Returns the wake-ups of `woken` in `range`, ends included, or nothing if too many to draw.
std::optional<std::vector<Wakeup>> wakeupsIn(ConfiguredStore &store,
                                             std::span<const EntityId> woken, TimeRange range);

/// Returns the wake-ups that led to a slice or a job, and those of `others` that it caused.
std::vector<Wakeup> wakeupsAround(ConfiguredStore &store, const Inspection &item,
                                  std::span<const EntityId> others);

/// Describes the other end of a wake-up or a preemption.
struct Counterpart {
    enum Role : std::uint8_t { None, Waker, Preemptor, Woken, Preempted };

    Role role = None;
    Inspection item;
};

/// Returns what woke a slice or a job, or else what preempted it.
Counterpart causeOf(ConfiguredStore &store, const Inspection &item);

/// Returns the first entity that a slice or a job woke, or else what it preempted.
Counterpart effectOf(ConfiguredStore &store, const Inspection &item);

} // namespace cpt
