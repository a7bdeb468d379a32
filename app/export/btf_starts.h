#pragma once

#include "model/core/catalog.h"
#include "model/core/rows.h"

#include <deque>
#include <map>
#include <set>

namespace cpt {

/// Holds the rows that start at one instant. There can be any number, so each is found by a key.
class BtfStarts {
public:
    /// Adds a slice of a task, an ISR or idleness. Slices must come in each core's order.
    void addSlice(const Slice &slice);
    void addRunnableSlice(const Slice &slice) { m_runnableSlices[slice.core].push_back(slice); }
    void addJob(const Job &job, EntityKind kind);
    void addWait(EntityId task) { m_waits.insert(task); }

    const std::vector<Slice> &slices() const { return m_slices; }

    /// Says whether `entity` has a slice that takes time.
    bool runsOn(EntityId entity) const { return m_lasting.contains(entity); }

    bool hasSliceOf(EntityId entity) const;

    // Each of these removes what it returns.

    /// Returns the jobs of tasks and ISRs that have no slice at this instant.
    std::vector<Job> takeJobsWithoutSlices();
    /// Returns the next job whose first slice `slice` can be.
    std::optional<Job> takeJobOf(const Slice &slice);
    std::vector<Job> takeRunnableJobs(CoreId core);
    /// With `onlyEmpty`, returns only the slices that take no time.
    std::vector<Slice> takeRunnableSlices(CoreId core, bool onlyEmpty);
    bool takeWait(EntityId task);
    /// Returns a task that starts to wait but has no slice at this instant.
    std::optional<EntityId> takeWaitWithoutSlice();

    /// Returns a core on which a runnable's job or slice is left, or None.
    CoreId coreWithRunnables() const;

private:
    using Key = std::pair<CoreId, EntityId>;

    std::vector<Slice> m_slices;
    std::set<std::pair<EntityId, CoreId>> m_sliced;
    std::set<EntityId> m_lasting;
    std::vector<Job> m_unsorted; ///< The jobs of tasks and ISRs, until takeJobsWithoutSlices().
    std::map<Key, std::deque<Job>> m_jobs;
    std::map<Key, std::deque<Job>> m_runnableJobs;
    std::map<CoreId, std::vector<Slice>> m_runnableSlices;
    std::multiset<EntityId> m_waits;
    EntityId m_waitsSeenUpTo{};
};

} // namespace cpt
