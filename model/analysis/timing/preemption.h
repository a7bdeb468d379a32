#pragma once

#include "model/analysis/timing/schedule.h"

namespace cpt {

/// Holds what one task or ISR took of a job's preempted time.
struct Preemptor {
    EntityId entity = EntityId::None; ///< None if the capture does not say what ran.
    Duration time{};
    /// The number of the job's absences from the core in which it ran, and its most time in one.
    std::int64_t count = 0;
    Duration longest{};
    TimeRange longestSlice;
};

/// Returns the task or ISR that a job ran in, which for a runnable is its caller, or None.
EntityId threadOf(Schedule &schedule, const Job &job);

/// Returns a job's preemptors, whose times add up to its preempted time.
std::vector<Preemptor> preemptorsOf(Schedule &schedule, const Job &job);

} // namespace cpt
