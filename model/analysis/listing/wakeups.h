#pragma once

#include "model/analysis/query/inspection.h"

#include <span>

// Who made whom ready, and who took whose core.
namespace cpt {

/// An activation, or the end of a wait, whose cause the capture names.
struct Wakeup {
    EntityId waker = EntityId::None;
    EntityId woken = EntityId::None;
    Time time;
    std::optional<Slice> from; ///< the waker's, if it was seen running then
    std::optional<Slice> to;   ///< the first that the woken ran because of it
};

/// Those of the `woken` in `range`, with both its ends. Nothing if there are too many to draw.
std::optional<std::vector<Wakeup>> wakeupsIn(Store &store, std::span<const EntityId> woken,
                                             TimeRange range);

/// Those that led to a slice or a job, and those of `others` that it caused.
std::vector<Wakeup> wakeupsAround(Store &store, const Inspection &item,
                                  std::span<const EntityId> others);

/// The other end of a wake-up or a preemption.
struct Counterpart {
    enum Role : std::uint8_t { None, Waker, Preemptor, Woken, Preempted };

    Role role = None;
    Inspection item;
};

/// What woke a slice or a job, or else what preempted it.
Counterpart causeOf(Store &store, const Inspection &item);

/// The first that a slice or a job woke, or else what it preempted.
Counterpart effectOf(Store &store, const Inspection &item);

} // namespace cpt
