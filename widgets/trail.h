#pragma once

#include "model/core/lane.h"
#include "model/core/rows.h"

#include <QString>

#include <map>

namespace cpt {

/// Holds a line through the lanes: a job's critical path, or an instance of a chain.
struct Trail {
    struct Leg {
        TimeRange span;
        EntityId entity = EntityId::None; ///< None where the capture does not show who it was.
        bool isRunning = true;
    };

    QString title;
    TimeRange span;
    std::vector<Leg> legs;   ///< These are in order of time.
    std::optional<Time> due; ///< The deadline or the limit.
    std::vector<Lane> lanes; ///< The few lanes that tell its story, in the order to show them.
    std::map<Lane, std::vector<CounterId>> cited; ///< The counters that its explanation rests on.
    std::optional<Job> job;
    std::optional<Job> jobBefore; ///< The same task's previous job, if that is complete.

    /// Returns what to bring into view, which includes the job before if that is near.
    TimeRange setting() const
    {
        constexpr int farthest = 4;
        const bool isNear =
            jobBefore && (span.start - jobBefore->release()) / farthest < span.length();
        return {isNear ? std::min(jobBefore->release(), span.start)
                       : span.start - span.length() / farthest,
                span.end + (span.end - (isNear ? jobBefore->release() : span.start)) / 12};
    }
};

} // namespace cpt
