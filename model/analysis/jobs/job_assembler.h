#pragma once

#include "model/analysis/jobs/loop.h"
#include "model/analysis/settings/task_jobs.h"
#include "model/store/store_reader.h"

#include <deque>

namespace cpt::jobs {

/// Joins bursts into jobs, once it is decided which of them open one.
class Assembler {
public:
    virtual ~Assembler() = default;
    virtual void add(const Burst &burst) = 0;
    virtual void finish(const StretchEnd &end) = 0;
};

/// Makes the jobs of a task's loop, and accounts for its start-up and for periods without a job.
class LoopAssembler final : public Assembler {
public:
    LoopAssembler(StoreReader &store, EntityId task, const Loop &loop, JobSink &sink,
                  TaskJobs &found);

    void add(const Burst &burst) override;
    void finish(const StretchEnd &end) override;

private:
    bool maySleepThroughPeriod(const Burst &burst) const;
    void addLeading(const Burst &burst);
    void joinLeading();
    void endStartUp(const Pause &first);
    bool openFirstJob(Time began);
    void endStartUpUndated();
    void closeBefore(const Pause &next, std::optional<Time> due);
    bool hasSkipped(const Pause &next, Duration period, std::int64_t lost);
    void addMerged(Duration period, std::int64_t lost);
    void addUnstarted(Job job, Duration period, std::int64_t count);
    bool endsJob(const StretchEnd &end) const;
    bool isWayOut(const StretchEnd &end) const;
    void endLastCycle();
    Duration periodOf(const Pause &pause) const;

    StoreReader &m_store;
    EntityId m_task;
    const Loop &m_loop;
    JobSink &m_sink;
    TaskJobs &m_found;
    std::deque<Burst> m_leading; ///< The bursts before the stretch's first job.
    bool m_startsUp = false;
    std::optional<Job> m_job;
    std::optional<Time> m_due; ///< When the job was due, even if the task was then suspended.
    std::int64_t m_waits = 0;  ///< The job's waits that count towards Loop::usualWaits.
    bool m_isEarly = false;    ///< Whether something woke the job's thread before its period.
    bool m_skips = false;      ///< Whether the loop has been seen to skip periods.
    Time m_resumed = Time::min();
    std::int64_t m_roomForLost; ///< How many more periods without a job may get a row.
};

/// Makes jobs that end where a runnable does.
class RunnableAssembler final : public Assembler {
public:
    RunnableAssembler(const Loop &loop, JobSink &sink) : m_loop(loop), m_sink(sink) {}

    void add(const Burst &burst) override;
    void finish(const StretchEnd &end) override;

private:
    const Loop &m_loop;
    JobSink &m_sink;
    std::optional<Job> m_job;
    bool m_isWoken = false; ///< Whether the job began at a wait, rather than after the last call.
    bool m_isCalled = false;
    std::optional<Time> m_lastDue;
};

} // namespace cpt::jobs
