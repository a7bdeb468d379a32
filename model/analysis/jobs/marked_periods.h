#pragma once

#include "model/analysis/jobs/burst.h"
#include "model/analysis/jobs/lookahead.h"

#include <deque>

// Relates the jobs that a task marks to its period.
namespace cpt::jobs {

/// Adds a row for each period that a task's due times show to have had no job.
class LostPeriods {
public:
    LostPeriods(StoreReader &store, EntityId task, Duration period, JobSink &sink);

    /// Takes each dated wait for a period between two jobs. A period that had not begun when the
    /// task chose its next was left out on purpose.
    void addSkipped(const WaitCall &call);

    /// Takes such a wait that never ended. Each period that began during it is a job.
    void addOverdue(const WaitCall &call);

private:
    Duration periodOf(const WaitCall &call) const;
    void add(Job job, Duration period, std::int64_t count);

    StoreReader &m_store;
    EntityId m_task;
    Duration m_period;
    JobSink &m_sink;
    std::int64_t m_room;
    std::optional<WaitCall> m_last;
};

/// Dates the jobs of a periodic task whose activations say only that they were due by then. An
/// activation can be late but never early, so the grid is their lower envelope.
class ReleaseGrid {
public:
    ReleaseGrid(StoreReader &store, EntityId task, Duration period)
        : m_store(store), m_task(task), m_period(period)
    {
    }

    /// `last` is the job before, as it was dated.
    Time dueTimeOf(const Job &job, const std::optional<Job> &last);

    /// Must follow each of the task's stored jobs.
    void pass() { ++m_job; }

private:
    struct Wake {
        std::int64_t job = 0;
        Time time;
    };

    std::optional<Time> latestByLaterWakes();

    StoreReader &m_store;
    EntityId m_task;
    Duration m_period;
    std::int64_t m_job = 0;
    std::int64_t m_jobsOnGrid = 0; ///< How many of the latest jobs have kept to one grid.

    std::optional<Lookahead<Job>> m_ahead;
    std::int64_t m_jobAhead = 0;
    Time m_endAhead = TimeRange::all().start;
    std::deque<Wake> m_wakes; ///< The next few activations that follow a sleep.
};

} // namespace cpt::jobs
