#pragma once

#include "app/record/linux/collector.h"
#include "app/record/linux/replay.h"

namespace cpt::record {

class SpooledRecords : public StoredRecords {
public:
    explicit SpooledRecords(const Path &folder) : spool(folder) {}

    const WatchResult &result() const override { return watched; }
    void replay(const RecordSink &sink) override
    {
        replayInOrder(spool, findings, attachedPid, watched, sink);
    }

    Spool spool;
    Findings findings;
    WatchResult watched;
    std::uint32_t attachedPid = 0;
};

/// Holds what watching a command and watching a running process have in common.
class Session {
public:
    /// Tries the events on `trialPid`. The calling thread leaves any real-time priority and raises
    /// its limit on descriptors, so a command must have been forked before.
    Session(const Request &request, const RequestedEvents &requested, pid_t trialPid,
            SpooledRecords &recording);

    /// Starts the request's duration.
    void startClock();
    bool isDue() const { return nowNs() >= m_dueNs; }

    /// Waits for records or for one of `descriptors`, but never long.
    void wait(const std::vector<int> &descriptors, bool looksForThreads);

    /// Counts a thread that has been running without its counters and probes.
    void countLate(pid_t tid);
    void missThread(pid_t tid, const std::string &reason);

    void finish(const Ending &ending);

    Plan plan;
    Collector collector;

private:
    SpooledRecords &m_recording;
    std::uint64_t m_durationNs;
    std::uint64_t m_dueNs = UINT64_MAX;
};

/// Runs the request's command to its end.
void watchCommand(const Request &request, const RequestedEvents &requested,
                  SpooledRecords &recording);

/// Watches a running process, the whole system, or both.
void watchRunning(const Request &request, const RequestedEvents &requested,
                  SpooledRecords &recording);

} // namespace cpt::record
