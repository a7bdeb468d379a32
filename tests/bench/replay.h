#pragma once

#include "model/analysis/query/configured_store.h"

#include <span>

namespace cpt {

/// Describes one thing that a scheduler did, as a kernel's tracer would record it.
struct SchedulingEvent {
    enum class Kind : std::uint8_t {
        Switch,
        Wake, ///< An activation, or the end of a wait.
        IsrEnter,
        IsrExit,
        RunnableEnter,
        RunnableExit
    };

    Kind kind = Kind::Switch;
    Time time;
    CoreId core = CoreId::None;
    EntityId entity = EntityId::None;
    /// For a switch, these give the outgoing task, and whether it has finished or waits.
    EntityId previous = EntityId::None;
    bool previousSleeps = false;
    /// The core's running total of each counter. Inside a slice, its counts are shared out by time.
    std::span<const std::uint64_t> totals;
};

/// Goes through a store's scheduling in order of time. Memory does not grow with it.
void replayScheduling(ConfiguredStore &store,
                      const std::function<void(const SchedulingEvent &)> &visit);

} // namespace cpt
