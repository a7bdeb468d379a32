#pragma once

#include "model/analysis/settings/capture.h"
#include "model/core/lane.h"

#include <map>

namespace cpt {

/// Says how the ids of a capture map to those of the capture that replaces it. New settings only
/// renumber the derived counters. A new import may renumber anything, so names decide.
class CaptureChange {
public:
    enum class Cause : std::uint8_t { Settings, Import };

    /// This stands for a view's first capture, which has nothing in common with any before.
    CaptureChange() = default;
    CaptureChange(const Capture &before, const Capture &after, Cause cause);

    /// Whether the store's rows were replaced, so that what was read from them no longer holds.
    bool hasNewRows() const { return m_cause == Cause::Import; }

    // These return None, or nothing, for what the new capture lacks.
    EntityId find(EntityId id) const { return findIn(m_entities, id); }
    CoreId find(CoreId id) const { return findIn(m_cores, id); }
    ChannelId find(ChannelId id) const { return findIn(m_channels, id); }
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
    std::map<EntityId, EntityId> m_entities;
    std::map<CoreId, CoreId> m_cores;
    std::map<ChannelId, ChannelId> m_channels;
    std::map<CounterId, CounterId> m_counters;
    std::map<Lane, Lane> m_lanes;
};

} // namespace cpt
