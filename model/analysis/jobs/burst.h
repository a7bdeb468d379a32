#pragma once

#include "model/core/rows.h"

// The job rules see a task as bursts of work, with a pause before each. A job is a row of bursts.
namespace cpt::jobs {

/// No period is longer, so sums of a time and a few hundred periods cannot overflow.
constexpr Duration kLongestPeriod{std::int64_t{1} << 52};

/// Describes a point at which a task waited, or might have had to.
struct Pause {
    Time since;
    bool waited = true; ///< If false, the task went on without leaving its core.
    /// Whether the capture puts it inside a job, as it does with a wait for a lock.
    bool blocked = false;
    WaitReason reason = WaitReason::Unknown;
    ObjectId object = ObjectId::None;
    std::optional<Time> due; ///< As in WaitCall.
    /// Whether `due` is the sending of the very message that the task took, whatever woke it.
    bool takesMessage = false;
    Duration period{};
    EntityId sender = EntityId::None;
    std::optional<TimeRange> suspension;
    bool isOverrun = false;       ///< The task activated itself, since its period had begun.
    bool followsRunnable = false; ///< The only thing that happens here is that a runnable ends.
    bool hasTimedOut = false;
    bool isInCycle = false; ///< Whether it is known to lie inside a cycle of the loop.
    /// Whether only a hint says that a cycle begins here, which holds if a period has begun.
    bool beginsCycle = false;

    bool isOwnSuspension() const
    {
        return suspension && suspension->start <= since && !blocked
            && reason == WaitReason::Unknown;
    }
};

struct Burst {
    /// The burst's figures. Its activation is when the task became ready, if it had waited.
    Job run;
    std::optional<Pause> pause; ///< This is empty where the capture first sees the task.
    bool inRunnable = false;    ///< Whether the runnable of the rule has been entered by its end.
    bool endsRunnable = false;

    // A rule sets these.
    bool opensJob = false;
    bool mayContinue = false; ///< Whether that job could also be the rest of the one before.
    bool isOnGrid = false;    ///< Whether the job's due time is to be taken from the period's grid.
    std::optional<Time> due;

    /// Returns when the thing that the task waited for happened, as far as the capture shows.
    std::optional<Time> released() const
    {
        if (pause && pause->due)
            return std::min(*pause->due, pause->takesMessage ? run.span.start : run.release());
        return run.activation;
    }

    /// Returns how long the task slept before the burst, which must have a pause.
    Duration slept() const { return std::max(run.release() - pause->since, Duration::zero()); }

    /// Returns a time that is no earlier than the burst's release.
    Time latestRelease() const { return released().value_or(run.span.start); }
};

/// Says how a stretch ends in which the capture saw the task throughout.
struct StretchEnd {
    Time time;
    std::optional<Pause> pause; ///< This is empty if the last burst is cut.
    bool deleted = false;
};

/// Takes the rows that a rule makes.
class JobSink {
public:
    virtual ~JobSink() = default;
    virtual void add(const Job &job) = 0;
    virtual void add(const Wait &wait) = 0;
};

/// Adds a wait from `pause` until `end` to a job, unless it is empty.
void addWait(Job &job, const Pause &pause, Time end, EntityId releaser, JobSink &sink);

/// Makes `burst` and the pause before it part of `job`.
void extend(Job &job, const Burst &burst, JobSink &sink);

/// Returns the job of a burst that opens one.
Job jobOpenedBy(const Burst &burst);

/// Adds the part of `slice` that lies in `range` to a job's time and counts.
void addSlice(Job &job, const Slice &slice, TimeRange range);

} // namespace cpt::jobs
