#pragma once

#include "app/record/linux/sieve.h"
#include "app/record/linux/watcher.h"

#include <list>

namespace cpt::record {

/// Owns all events, and moves their records to the spool.
class Collector {
public:
    /// Makes a ring for each CPU. Problems are added to `plan`.
    Collector(Plan &plan, Spool &spool, Findings &findings);

    /// Stores a record that the recorder has made itself.
    void add(const Record &record);

    void traceCpus();

    /// Watches a thread and all that it makes from now on. Throws Failure.
    void follow(Watcher::Target thread);

    /// Gives a thread its own counters and probes, unless it has them. Throws Failure.
    void count(Watcher::Target thread);
    bool counts(pid_t tid) const { return m_threads.contains(tid); }

    /// Waits until a ring is half full, a descriptor is readable, or the time has passed.
    void wait(const std::vector<int> &descriptors, int milliseconds);

    /// Empties the rings. `onFork` sees each Fork first, some of them twice.
    void drain(const RecordSink &onFork);

    /// Empties the rings for the last time.
    void finish();

private:
    void makeCpuRings();

    Plan &m_plan;
    Findings &m_findings;
    Sieve m_sieve;
    const RecordSink m_toSieve = [this](const Record &record) { m_sieve.add(record); };
    /// An event that is not inherited keeps the kernel from swapping a thread's events for its
    /// offspring's copies. With PREEMPT_RT, a copy that is being closed stalls each of its forks.
    std::vector<Descriptor> m_anchors;
    std::list<Watcher> m_cpus;
    std::map<pid_t, Watcher> m_threads;
    std::vector<pid_t> m_ended;
    /// The probes of threads that have ended. While the kernel removes a probe, which can take
    /// 10 ms, every thread that comes to that function has to wait.
    std::vector<Descriptor> m_spentProbes;
    std::uint32_t m_groups = 0;
    bool m_hungUp = false; ///< The inherited events have, though a setuid command may still run.
};

} // namespace cpt::record
