#pragma once

#include "model/analysis/jobs/loop.h"
#include "model/analysis/settings/task_jobs.h"

#include <span>

// A thread sleeps with one call both between its cycles and inside them. Without a marker, only the
// lengths of the sleeps and the work between them tell the two apart.
namespace cpt::jobs {

/// In a loop on a relative sleep, takes back each job that a further sleep inside a cycle opened.
/// Where the sleep may be either, it sets `mayContinue`.
void keepSleepsInCycles(const Loop &loop, std::span<Burst> bursts);

/// Returns how long before a job its cycle began, if each cycle is really several jobs. That is
/// zero unless the work alternates, or the declared period is longer than the one that shows.
Duration possibleLeadOf(const Loop &loop, std::vector<Burst> sample,
                        std::optional<Duration> declared);

/// Lists each run of jobs that may be one cycle.
class SplitCycleFinder {
public:
    explicit SplitCycleFinder(std::vector<TimeRange> &found) : m_found(found) {}

    void add(const Burst &burst);

private:
    std::vector<TimeRange> &m_found;
    Time m_start;
    bool m_isSplit = false;
};

} // namespace cpt::jobs
