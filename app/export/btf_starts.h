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
    void addWait(const Wait &wait) { m_waits.emplace(wait.entity, wait); }
    /// Notes that the task takes input without waiting, which splits its slice.
    void addSplit(EntityId task) { m_splits.insert(task); }

    const std::vector<Slice> &slices() const { return m_slices; }

    /// Says whether `entity` has a slice that takes time.
    bool runsOn(EntityId entity) const { return m_lasting.contains(entity); }

    bool hasSliceOf(EntityId entity) const;

    /// Says whether the task's slice on `core` is followed at once by another of the same job.
    bool goesOn(EntityId task, CoreId core) const
    {
        const auto first = m_firstOn.find(core);
        return first != m_firstOn.end() && first->second == task && runsOn(task)
            && !m_beginners.contains(task);
    }

    bool splits(EntityId task) const { return m_splits.contains(task); }

    /// Returns the tasks and ISRs that begin a job.
    const std::set<EntityId> &beginners() const { return m_beginners; }

    // Each of these removes what it returns.

    /// Returns the jobs of tasks and ISRs that have no slice at this instant.
    std::vector<Job> takeJobsWithoutSlices();
    /// Returns the next job whose first slice `slice` can be.
    std::optional<Job> takeJobOf(const Slice &slice);
    std::vector<Job> takeRunnableJobs(CoreId core);
    /// With `onlyEmpty`, returns only the slices that take no time.
    std::vector<Slice> takeRunnableSlices(CoreId core, bool onlyEmpty);
    std::optional<Wait> takeWait(EntityId task);
    /// Returns the wait of a task that has no slice at this instant.
    std::optional<Wait> takeWaitWithoutSlice();

    /// Returns a core on which a runnable's job or slice is left, or None.
    CoreId coreWithRunnables() const;

private:
    using Key = std::pair<CoreId, EntityId>;

    std::vector<Slice> m_slices;
    std::set<std::pair<EntityId, CoreId>> m_sliced;
    std::set<EntityId> m_lasting;
    std::map<CoreId, EntityId> m_firstOn;
    std::vector<Job> m_unsorted; ///< The jobs of tasks and ISRs, until takeJobsWithoutSlices().
    std::map<Key, std::deque<Job>> m_jobs;
    std::map<Key, std::deque<Job>> m_runnableJobs;
    std::map<CoreId, std::vector<Slice>> m_runnableSlices;
    std::set<EntityId> m_splits;
    std::set<EntityId> m_beginners;
    std::multimap<EntityId, Wait> m_waits;
    EntityId m_waitsSeenUpTo{};
};

} // namespace cpt
