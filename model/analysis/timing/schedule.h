#pragma once

#include "model/analysis/timing/net_times.h"

namespace cpt {

/// Says who ran, waited or held a mutex during short spans, across lanes. The spans that it visits
/// are clipped to the span asked for, and come in order of time. A visitor must not ask for the
/// rows that it is visiting.
class Schedule {
public:
    explicit Schedule(ConfiguredStore &store) : m_store(store) {}

    const Capture &capture() const { return m_store.capture(); }

    using Visit = std::function<void(EntityId, TimeRange)>;

    /// Visits what ran on a core, idleness included.
    void forEachOn(CoreId core, TimeRange span, const Visit &visit);
    void forEachRun(EntityId entity, TimeRange span,
                    const std::function<void(CoreId, TimeRange)> &visit);
    /// Visits each wait's releaser.
    void forEachWait(EntityId task, TimeRange span, const Visit &visit);
    /// Visits the sleeps between the task's jobs, which a runnable can span. Each is given as a
    /// wait that the next job's activator released.
    void forEachSleep(EntityId task, TimeRange span,
                      const std::function<void(const Wait &)> &visit);
    /// Visits None for the stretches that have no known holder.
    void forEachHolder(ObjectId mutex, TimeRange span, const Visit &visit);

    /// Visits what ran on the core that `thread` last ran on, the thread included, while the thread
    /// was not blocked. At first, that core is `core`.
    void forEachOnCoreOf(EntityId thread, CoreId core, TimeRange span, const Visit &visit);

    // These two functions visit whole rows, without clipping them.
    void forEachMutexWait(EntityId task, TimeRange span,
                          const std::function<void(const MutexUse &)> &visit);
    void forEachJobStartingIn(EntityId entity, TimeRange span,
                              const std::function<void(const Job &)> &visit);

    /// These return None, or nothing, if the answer is not known.
    EntityId runningAt(CoreId core, Time time);
    CoreId lastCoreOf(EntityId entity, Time time);
    std::optional<std::int64_t> priorityAt(EntityId entity, Time time);

    /// Returns whether, by the settings, this slice is only the OS on its way to a switch.
    bool isGlitch(EntityId task, TimeRange span);

    /// Returns the start of the hold that covers `time`.
    Time lockedAt(ObjectId mutex, Time time);

private:
    ConfiguredStore &m_store;
    LaneScans<Slice> m_slices{m_store, ScanColumns::Main};
    LaneScans<Job> m_jobs{m_store};
    LaneScans<Wait> m_waits{m_store};
    LaneScans<MutexHold> m_holds{m_store};
    LaneScans<MutexHold> m_locks{m_store}; ///< For lockedAt(), which visitors of holds call.
    LaneScans<MutexWait> m_mutexWaits{m_store};
    std::optional<NetTimes> m_netTimes;
};

/// Splits `range` into stretches whose slices fit the store's cache. Going through all tasks in
/// each stretch then reads every chunk once, in bounded memory.
std::vector<TimeRange> stretchesOf(ConfiguredStore &store, TimeRange range);

} // namespace cpt
