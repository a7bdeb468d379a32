#pragma once

#include "model/analysis/query/configured_store.h"

#include <map>

// Sums up what passed through the kernel objects, and who waited for them.
namespace cpt {

/// Counts things that happen at an instant.
struct InstantTally {
    std::int64_t count = 0;
    Time first;

    void add(Time time) { first = count++ == 0 ? time : first; }
};

/// Sums up waits or flows.
struct SpanTally {
    std::int64_t count = 0;
    Duration total{};
    TimeRange longest;

    void add(TimeRange span);
    std::optional<Duration> mean() const
    {
        return count > 0 ? std::optional(total / count) : std::nullopt;
    }
};

/// Counts the successful operations that put something into an object, and that take something out.
struct Exchanges {
    std::int64_t puts = 0;
    std::int64_t gets = 0;
};

struct ObjectTraffic : Exchanges {
    std::optional<std::int64_t> peakLevel;
    Time peakAt;
    /// The stretches for which a task was off its core for the object, clipped to the range.
    SpanTally waits;
    std::int64_t waitsForRoom = 0;
    /// The operations that could not go on at once, whether or not the capture shows the wait.
    std::int64_t blockedCalls = 0;
    InstantTally timeouts;
    InstantTally failures;
    SpanTally flows;
};

/// Names a way from one task or ISR to another. Either can be None if it is unknown.
struct Route {
    EntityId sender = EntityId::None;
    ObjectId object = ObjectId::None;
    EntityId receiver = EntityId::None;

    auto operator<=>(const Route &) const = default;
};

struct Traffic {
    /// Holds only the objects that were used or waited for in the range.
    std::map<ObjectId, ObjectTraffic> objects;
    /// A flow belongs to the range in which it is received. Locks have no flows.
    std::map<Route, SpanTally> routes;
    /// Holds what each known task or ISR did to each object.
    std::map<std::pair<ObjectId, EntityId>, Exchanges> users;
    /// Whether events were lost in the range, so that counts and maxima are lower bounds.
    bool lossy = false;
};

/// A timer's flow runs from when it was due until it expired, and has no sender.
inline bool canHaveFlows(const KernelObject &object)
{
    return !object.isLock() && object.kind != ObjectKind::Heap;
}

/// Reads each operation and each wait of the range once.
Traffic surveyTraffic(ConfiguredStore &store, TimeRange range);

} // namespace cpt
