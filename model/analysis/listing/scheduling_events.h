#pragma once

#include "model/analysis/query/inspection.h"

// A store keeps stretches of time. These are the events at their edges.
namespace cpt {

enum class SchedulingEventKind : std::uint8_t {
    Finished,
    Blocked,
    Activated,
    Released,
    Preempted,
    SwitchedOut, ///< The capture does not say why it left the core.
    Lost,
    Started,
    Resumed,
    SwitchedIn, ///< It entered the core outside any known job.
    Mark,
    Value
};
constexpr std::array<std::string_view, 12> kSchedulingEventNames{
    "finished", "blocked", "activated", "released",    "preempted", "switched-out",
    "lost",     "started", "resumed",   "switched-in", "mark",      "value"};

struct SchedulingEvent {
    Time time;
    SchedulingEventKind what = SchedulingEventKind::Started;
    CoreId core = CoreId::None;
    Inspection item;
    std::optional<TimeRange> stretch; ///< The slice, wait or loss that begins or ends here.
    EntityId cause = EntityId::None;  ///< The activator or releaser.

    bool entersCore() const
    {
        return what >= SchedulingEventKind::Started && what <= SchedulingEventKind::SwitchedIn;
    }
};

/// At most one field is set. Activations, releases, marks and values belong to no core.
struct EventFilter {
    EntityId entity = EntityId::None;
    CoreId core = CoreId::None;
};

/// Returns the lanes of slices and points that give the events. Nearly every row gives some.
std::vector<Lane> eventLanes(const Catalog &catalog, EventFilter filter);

/// Returns events by time, causes before effects. An instant's order is the same in any window.
std::vector<SchedulingEvent> eventsIn(ConfiguredStore &store, TimeRange window, EventFilter filter);

} // namespace cpt
