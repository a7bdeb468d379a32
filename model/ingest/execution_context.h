#pragma once

#include "model/core/rows.h"

namespace cpt {

/// Holds an instant on a core, with each counter's running total there.
struct CountedInstant {
    Time time;
    CoreId core = CoreId::None;
    const Counts *totals = nullptr; ///< Null if the counters are unknown.
};

/// Holds the time of a request for a job, and who made it. Either may be unknown.
struct JobRequest {
    std::optional<Time> time;
    EntityId by = EntityId::None;
};

/// Represents one context of execution: a task, or an ISR or idleness on one core. It measures its
/// slices, its job and the runnables that it calls, and emits their rows. The SchedTracker says
/// when it runs.
class ExecutionContext {
public:
    /// With no entity it stands for unknown code, and only its runnables leave rows.
    ExecutionContext(EntityId entity, RowSink &rows);

    EntityId entity() const { return m_entity; }
    bool inJob() const { return m_inJob; }
    bool blocked() const { return m_wait.has_value(); }
    bool sawJobStart() const
    {
        return m_job && !m_job->doubtful && !m_job->exposed && !m_job->partial;
    }
    bool beganUnseen() const { return m_job && m_job->beganUnseen(); }
    bool calls(EntityId runnable) const { return depthOf(runnable) < m_calls.size(); }
    bool wasOffCoreBefore(Time time) const { return m_inJob && m_offCoreSince < time; }

    /// The job starts when the context is next on a core. If `job` is empty, it leaves no row.
    void beginJob(std::optional<Job> job, Time now);
    void endJob(Time now);

    /// Takes back a job that was only assumed, and returns its activation.
    JobRequest retractJob();

    /// `call` says what the context waits for, if that is known.
    void block(Time now, const WaitCall *call = nullptr);
    void describeWait(ObjectId object, WaitReason reason);
    void release(Time now, EntityId releaser = EntityId::None);

    /// Gives up the job and all calls, which are no longer being seen.
    void cut(Time now);

    /// Marks the figures of the job and of all calls as not to be trusted.
    void doubt();

    /// Applies a note to the job, or to the innermost call of `runnable` if that is not None.
    /// Returns false if there is no such job.
    bool note(JobNote note, EntityId runnable, Time now);

    /// Takes `time` of the open slices out of their jobs' execution.
    void noteAbsence(Duration time, bool blocked);

    /// Notes that the counters run only while this context does.
    void ownCounters() { m_ownsCounters = true; }

    /// Marks the job as one that may have run on a core whose events were lost.
    void expose();

    void enterCore(const CountedInstant &edge);
    void leaveCore(const CountedInstant &edge);

    /// Ends the slice and begins another, so that a job rule can divide the counts here.
    void splitSlice(const CountedInstant &edge);

    /// Forgets the open slices: the thread left the core at some unknown time.
    void vanishFromCore();

    /// Applies what an event in mid-slice says about the counters.
    void observe(const Counts &totals);

    /// Both functions return false if the calls do not pair up.
    bool enterRunnable(EntityId runnable, EntryKind entry, const CountedInstant &edge);
    bool leaveRunnable(EntityId runnable, LeaveReason leave, const CountedInstant &edge);

    /// Returns what the counters gained in this context since its last sample on `channel`, or at
    /// first since the slice began. Inferred totals are left out, as they say nothing of the code.
    Counts takeUnsampled(ChannelId channel, const Counts &totals);

    static constexpr std::size_t kMaxCallDepth = 256;

private:
    /// Describes a slice that has begun.
    struct Opening {
        Time time;
        CoreId core = CoreId::None; ///< None while no slice is open.
        Counts totals;
        StackId path = StackId::None;
        Duration absent{};
        Duration blocked{};              ///< This is a part of `absent`.
        CounterMask inferredAtStart = 0; ///< The totals that were inferred where the job started.
    };

    struct Call {
        EntityId runnable = EntityId::None;
        std::optional<Job> job;
        Opening opening;
        Time entered;
        bool suspended = false;
        bool recursive = false; ///< Whether an outer call of the same runnable gets the slices.
        bool outlivedJob = false;
        bool exposed = false; ///< Whether it may have ended on a core whose events were lost.
    };

    static void open(Opening &opening, std::optional<Job> &job, const CountedInstant &edge);
    void close(Opening &opening, std::optional<Job> &job, EntityId owner,
               const CountedInstant &edge);
    void emitJob(std::optional<Job> &job, Time end, bool ended);
    void dropCallsFrom(std::size_t depth, Time now);
    void doubtCallsFrom(std::size_t depth);
    void addWaitingToCalls(Duration waited);
    std::size_t depthOf(EntityId runnable) const;

    EntityId m_entity;
    RowSink &m_rows;
    bool m_inJob = false;
    bool m_ownsCounters = false;
    std::optional<Job> m_job;
    Opening m_opening;
    std::vector<Call> m_calls;
    std::optional<Wait> m_wait;
    std::optional<Time> m_restingSince; ///< The end of the last job, until the next begins.
    Time m_offCoreSince;
    Slice m_slice;
    /// Unsampled counts, less what samples took of the open slice, so they may wrap below zero.
    std::vector<std::pair<ChannelId, Counts>> m_unsampled;
};

} // namespace cpt
