#pragma once

#include "model/analysis/jobs/thread_loops.h"

namespace cpt::jobs {

/// Cuts a task's stored jobs into bursts, at each wait and at each call that might have waited.
class BurstReader {
public:
    /// If the loop's rule has a runnable, a burst also ends where that does. Rows that belong to no
    /// burst, such as refused activations, go to `others`.
    BurstReader(StoreReader &store, EntityId task, const Loop &loop, JobSink &others);

    bool atEnd() const { return m_hasExited || (!m_jobs && !m_inStretch); }

    /// Appends bursts until there are `most`, or until the stretch ends, which it then returns.
    std::optional<StretchEnd> read(std::vector<Burst> &bursts, std::size_t most);

private:
    void skipOthers();
    void beginStoredJob();
    std::optional<StretchEnd> readBurst(Burst &burst);
    Time nextRunnableEnd(Burst &burst, Time until);
    Time nextCycleStart(Time until);
    void placeInCycle(Pause &pause);
    StretchEnd endAtExit(Time time);
    void measure(Job &run);
    void takePause(Time at);
    void takeCall(Pause &pause);
    void addSuspension(Pause &pause, Time until);
    Time unseenFrom();
    StretchEnd endAsleep();
    bool isStartUp(const Job &first);

    StoreReader &m_store;
    const StoredCapture &m_capture;
    EntityId m_task;
    JobSink &m_others;
    Lookahead<Job> m_jobs;
    Lookahead<Wait> m_waits;
    Lookahead<WaitCall> m_calls;
    Lookahead<Dormancy> m_dormancies;
    std::optional<Lookahead<Job>> m_runnables;
    std::optional<OwnCalls> m_cycles;
    Scan<Slice> m_slices;

    const Loop m_loop;
    bool m_isThread;
    Time m_cycleEnd = Time::min();
    bool m_hasCycle = false; ///< Whether a cycle has been called since the loop's latest wait.
    bool m_hasExited = false;
    bool m_isFirst = true;
    bool m_startsUp = false;
    bool m_inStretch = false;
    bool m_inStoredJob = false;
    bool m_isWhole = false; ///< Whether no burst has been cut from the stored job yet.
    Time m_reached = TimeRange::all().start;
    /// The earliest loss on any core that had not ended when it was looked up.
    TimeRange m_loss{Time::min(), Time::min()};
    // These describe the start of the next burst.
    std::optional<Pause> m_pause;
    std::optional<Time> m_ready;
    EntityId m_waker = EntityId::None;
};

} // namespace cpt::jobs
