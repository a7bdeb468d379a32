#pragma once

#include "model/analysis/jobs/loop.h"

#include <span>

// These look at a task's first bursts, and fill in what a Loop says about its period.
namespace cpt::jobs {

/// Returns the period that the kernel shows in the task's waits, if it keeps to one.
std::optional<Duration> kernelPeriodOf(const Loop &loop, std::span<const Burst> sample);

/// Returns whether the task often sleeps for much longer than `period`, which then is only the time
/// between the sleeps inside its jobs.
bool sleepsThrough(const Loop &loop, Duration period, std::span<const Burst> sample);

/// Fits the loop to a period that is known, whether or not its wake-ups lie on a grid.
void fitKnownPeriod(Loop &loop, Duration period, std::span<const Burst> sample);

/// Fits the loop to the shortest period on whose grid its wake-ups plainly lie. Returns false, and
/// changes nothing, if there is none.
bool fitUnknownPeriod(Loop &loop, std::span<const Burst> sample);

/// Sets the usual CET and waits of a loop whose jobs lie between all the waits at its site.
void measureSiteJobs(Loop &loop, std::span<const Burst> sample);

} // namespace cpt::jobs
