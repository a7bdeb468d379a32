#pragma once

#include "model/analysis/timing/schedule.h"

namespace cpt {

/// What one task or ISR took of a job's preempted time.
struct Preemptor {
    EntityId entity = EntityId::None; ///< None if the capture does not say what ran
    Duration time{};
    /// In how many of the job's absences from the core it ran, and the most that it took in one.
    std::int64_t count = 0;
    Duration longest{};
    TimeRange longestSlice;
};

/// The task or ISR that a job ran in, which for a runnable is its caller. None if that is unknown.
EntityId threadOf(Schedule &schedule, const Job &job);

/// Their times add up to the job's preempted time.
std::vector<Preemptor> preemptorsOf(Schedule &schedule, const Job &job);

} // namespace cpt
