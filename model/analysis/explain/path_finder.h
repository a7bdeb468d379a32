#pragma once

#include "model/analysis/explain/critical_path.h"
#include "model/analysis/explain/wait_splitter.h"
#include "model/analysis/timing/blindness.h"

namespace cpt {

/// Follows a job's waits through holders, releasers, senders and preemptors. It keeps its place in
/// each lane, so one finder should serve many jobs.
class PathFinder {
public:
    explicit PathFinder(ConfiguredStore &store);

    /// Returns the path through `window`, which must lie between the job's release and its end.
    CriticalPath pathOf(const Job &job, TimeRange window);
    CriticalPath pathOf(const Job &job) { return pathOf(job, {job.release(), job.span.end}); }

    /// Returns the task's last job that started before `job`. A start-up does not count.
    std::optional<Job> previousJob(const Job &job);

private:
    /// Holds a task that is being followed, and the last that is known of it.
    struct Followed {
        std::size_t step = 0;
        EntityId task = EntityId::None;
        CoreId core = CoreId::None;
        TimeRange job;
    };

    // Each of these extends the path from where it has reached until `until`.
    void beforeStart(const Job &job, EntityId thread);
    void followTask(Followed followed, Time until);
    void whileRunning(const Followed &followed, Time until);
    void whileOffCore(Followed &followed, Time until);
    void betweenJobs(const Followed &followed, Time until);
    void whileReady(const Followed &followed, Role role, Time until);
    void whileWaiting(const Followed &followed, const Wait &wait, Time until);
    void followParty(std::size_t step, const Participant &party, const Wait &wait, Time until);
    void followLastJob(std::size_t step, const Participant &party, Time wakeUp, Time until);
    void charge(std::size_t parent, const Participant &via, PathEnd end, Time until);
    void extend(std::size_t step, Time until);

    void addUntimedAbsences(const Job &job);
    std::size_t stepFor(std::size_t parent, const Participant &via, PathEnd end);
    Wait sleepAt(EntityId task, Time time);

    ConfiguredStore &m_store;
    const Capture &m_capture;
    bool m_hasLocks;
    Schedule m_schedule{m_store};
    WaitSplitter m_splitter{m_store, m_schedule};
    Blindness m_blindness;
    LaneScans<Job> m_jobs{m_store, ScanColumns::Main};
    LaneScans<Wait> m_waits{m_store};
    LaneScans<WaitCall> m_calls{m_store};

    CriticalPath m_path;
    Time m_reached;
    bool m_keepsLegs = true;
    std::vector<EntityId> m_route; ///< The tasks that are being followed, each for the one before.
    std::map<std::tuple<std::size_t, Participant, PathEnd>, std::size_t> m_steps;
};

} // namespace cpt
