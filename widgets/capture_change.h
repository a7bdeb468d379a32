#pragma once

#include "model/analysis/settings/capture.h"
#include "model/core/lane.h"

#include <map>

namespace cpt {

/// Maps the ids of a capture to the ids of the capture that replaces it. New settings renumber only
/// the derived counters. A new import may renumber anything, so ids are matched by name.
class CaptureChange {
public:
    enum class Cause : std::uint8_t { Settings, Import };

    /// Makes the change for a view's first capture, in which no earlier id has a match.
    CaptureChange() = default;
    CaptureChange(const Capture &before, const Capture &after, Cause cause);

    /// Returns true if the store's rows were replaced, so that data read from them is stale.
    bool hasNewRows() const { return m_cause == Cause::Import; }
    /// Returns true if any jobs or waits were replaced, as they also are by a new rule or period.
    bool hasNewJobs() const { return m_hasNewJobs; }

    // These functions return None, or nothing, if the new capture has no match.
    EntityId find(EntityId id) const { return findIn(m_entities, id); }
    CoreId find(CoreId id) const { return findIn(m_cores, id); }
    ChannelId find(ChannelId id) const { return findIn(m_channels, id); }
    ObjectId find(ObjectId id) const { return findIn(m_objects, id); }
    CounterId find(CounterId id) const;
    std::optional<Lane> find(Lane lane) const;

private:
    template <typename Id>
    Id findIn(const std::map<Id, Id> &ids, Id id) const
    {
        if (!hasNewRows())
            return id;
        const auto found = ids.find(id);
        return found == ids.end() ? Id::None : found->second;
    }

    Cause m_cause = Cause::Import;
    bool m_hasNewJobs = true;
    std::map<EntityId, EntityId> m_entities;
    std::map<CoreId, CoreId> m_cores;
    std::map<ChannelId, ChannelId> m_channels;
    std::map<ObjectId, ObjectId> m_objects;
    std::map<CounterId, CounterId> m_counters;
    std::map<Lane, Lane> m_lanes;
};

} // namespace cpt
