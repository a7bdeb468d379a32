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
    SwitchedOut, ///< and the capture does not say why
    Lost,
    Started,
    Resumed,
    SwitchedIn, ///< outside any job that is known
    Mark,
    Value
};
constexpr std::array<std::string_view, 12> kHappeningNames{
    "finished", "blocked", "activated", "released",    "preempted", "switched-out",
    "lost",     "started", "resumed",   "switched-in", "mark",      "value"};

struct SchedulingEvent {
    Time time;
    SchedulingEventKind what = SchedulingEventKind::Started;
    CoreId core = CoreId::None;
    Inspection item;
    std::optional<TimeRange> stretch; ///< the slice, wait or loss that begins or ends here
    EntityId cause = EntityId::None;  ///< the activator or releaser

    bool entersCore() const
    {
        return what >= SchedulingEventKind::Started && what <= SchedulingEventKind::SwitchedIn;
    }
};

/// At most one of these is set. Activations, releases, marks and values belong to no core.
struct EventFilter {
    EntityId entity = EntityId::None;
    CoreId core = CoreId::None;
};

/// The lanes of slices and points that the events come from. Nearly each row gives one or more.
std::vector<Lane> eventLanes(const Catalog &catalog, EventFilter filter);

/// In order of time, with causes before effects. An instant's order is the same in every window.
std::vector<SchedulingEvent> eventsIn(Store &store, TimeRange window, EventFilter filter);

} // namespace cpt
