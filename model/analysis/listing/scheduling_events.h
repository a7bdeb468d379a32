#pragma once

#include "model/analysis/query/inspection.h"

#include <memory>
#include <set>

// A store keeps stretches of time. These are the events at their edges.
namespace cpt {

enum class SchedulingEventKind : std::uint8_t {
    Operation,
    Finished,
    Blocked, ///< It begins a wait, inside a job or between two.
    Suspended,
    Deleted,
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

struct SchedulingEvent {
    Time time;
    SchedulingEventKind what = SchedulingEventKind::Started;
    CoreId core = CoreId::None;
    Inspection item;
    std::optional<TimeRange> stretch; ///< What begins or ends here, such as a slice.
    EntityId cause = EntityId::None;  ///< The activator, releaser, preemptor, or a point's task.

    /// Returns the term for what happened, such as "preempted" or "send".
    std::string_view name() const;

    bool entersCore() const
    {
        return what >= SchedulingEventKind::Started && what <= SchedulingEventKind::SwitchedIn;
    }
};

/// At most one field is set. Activations, releases, suspensions and deletions belong to no core.
struct EventFilter {
    EntityId entity = EntityId::None;
    CoreId core = CoreId::None;
    /// If this is set, only the events of these lanes are taken.
    std::shared_ptr<const std::set<Lane>> lanes;

    bool isSet() const { return entity != EntityId::None || core != CoreId::None || lanes; }
    bool passes(EntityId id) const
    {
        return id != EntityId::None && lanes->contains(Lane::slicesOf(id));
    }
    bool passes(const Point &row) const
    {
        return passes(row.entity) || lanes->contains(Lane::pointsOf(row.channel));
    }
    bool passes(const ObjectEvent &row) const
    {
        return passes(row.entity) || lanes->contains(Lane::eventsOf(row.object));
    }

    template <typename Row>
    bool takes(const Row &row) const
    {
        return (entity == EntityId::None || row.entity == entity)
            && (core == CoreId::None || row.core == core) && (!lanes || passes(row));
    }
};

/// Holds the lanes that give nearly all events.
struct EventLanes {
    std::vector<Lane> slices;
    /// The filter takes only some of the rows of these.
    std::vector<ChannelId> channels;
    std::vector<ObjectId> objects;
};

EventLanes eventLanes(const Catalog &catalog, const EventFilter &filter);

/// Returns events by time, causes before effects. An instant's order is the same in any window.
std::vector<SchedulingEvent> eventsIn(ConfiguredStore &store, TimeRange window,
                                      const EventFilter &filter);

} // namespace cpt
