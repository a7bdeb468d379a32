#pragma once

#include "model/core/event.h"

namespace cpt {

/// An unbroken stretch on a core, and how far each counter advanced over it.
struct Slice {
    EntityId entity = EntityId::None;
    CoreId core = CoreId::None;
    TimeRange span;
    Counts counts;
    StackId path = StackId::None; ///< for a runnable, who called it; see CallPaths
};

/// The response time of a job that never gets to run.
constexpr Duration kNever{kTimeLimitNs};

/// The least that a job's response time can be, if `seen` passed from the first sign of it to the
/// last. A job misses its deadline if, and only if, this is longer.
constexpr Duration leastResponse(Duration seen, bool doubtful, bool refused)
{
    if (refused)
        return kNever;
    return doubtful ? Duration::zero() : seen;
}

/// One instance of a task, ISR or runnable.
struct Job {
    EntityId entity = EntityId::None;
    CoreId core = CoreId::None; ///< where it started
    std::optional<Time> activation;
    EntityId activator = EntityId::None; ///< what ran where it was activated, if that is known
    /// From its start to its end, or to where the capture lost sight of it. Empty, and at the
    /// latter, if it never started.
    TimeRange span;
    Duration cet{};
    Duration waiting{};
    std::int64_t slices = 0;
    Counts counts;
    bool started = true;
    bool ended = true;
    /// Events were missing or out of order, so the figures may be those of no real job.
    bool doubtful = false;
    /// It was off its core while another core's events were lost, and may have run there.
    bool exposed = false;
    /// It may have begun earlier than the capture shows, so its figures are only lower bounds.
    bool partial = false;
    /// The OS refused its activation, so it never ran.
    bool refused = false;

    bool complete() const { return started && ended && !doubtful && !partial; }
    /// Whether `span` starts where the job was first seen, and not where it started.
    bool beganUnseen() const { return partial && !activation; }
    Duration preempted() const { return span.length() - cet - waiting; }

    std::optional<Duration> ipt() const
    {
        return activation && started ? std::optional(span.start - *activation) : std::nullopt;
    }

    /// The response time, or as much of it as was seen.
    std::optional<Duration> elapsed() const
    {
        return activation ? std::optional(span.end - *activation) : std::nullopt;
    }

    std::optional<Duration> rt() const { return ended ? elapsed() : std::nullopt; }

    /// The least that its response time can be.
    Duration leastRt() const
    {
        return leastResponse(elapsed().value_or(span.length()), doubtful, refused);
    }

    bool misses(std::optional<Duration> deadline) const
    {
        return deadline && leastRt() > *deadline;
    }
};

/// The stretch from an entity's last job to where it was no longer seen, was suspended or ended.
struct Inactivity {
    EntityId entity = EntityId::None;
    Time release; ///< that job's activation, or else its start
    TimeRange span;
};

/// A stretch for which a task was blocked.
struct Wait {
    EntityId entity = EntityId::None;
    TimeRange span;
    EntityId releaser = EntityId::None; ///< what ran where it was made ready, if that is known
};

/// A stretch for which a task held a mutex, or waited for it. A wait lasts until the task is ready
/// again, or has the mutex if it spins.
struct MutexUse {
    MutexId mutex = MutexId::None;
    EntityId entity = EntityId::None;
    TimeRange span;
    bool ended = true; ///< or else the span stops where the capture lost sight of it
};

struct Point {
    ChannelId channel = ChannelId::None;
    Time time;
    std::int64_t value = 0;
    PointTraits traits;
    std::int64_t offset = kNoOffset; ///< of its packet, in its file
};

/// Where a thread was found when an event came round.
struct StackSample {
    ChannelId channel = ChannelId::None;
    Time time;
    EntityId entity = EntityId::None;
    CoreId core = CoreId::None;
    StackId stack = StackId::None;
    std::optional<std::int64_t> weight; ///< how many of the event it stands for
    /// What the thread's counters gained since its previous sample, if they were read with this.
    Counts counts;
};

/// Where one core's time, or one counter's advance on it, went. The parts add up to the whole.
struct Shares {
    std::uint64_t task = 0;
    std::uint64_t isr = 0;
    std::uint64_t idle = 0;
    std::uint64_t unknown = 0;
    std::uint64_t whole = 0;
};

struct CoreTotal {
    CoreId core = CoreId::None;
    CounterId counter = CounterId::None; ///< None for time
    Shares shares;
};

/// Takes rows as they are finished, and so in the order of their ends.
class RowSink {
public:
    virtual ~RowSink() = default;
    virtual void addSlice(const Slice &slice) = 0;
    virtual void addJob(const Job &job) = 0;
    virtual void addWait(const Wait &wait) = 0;
    /// A stretch for which a task was suspended or had ended.
    virtual void addDormancy(EntityId task, TimeRange span) = 0;
    virtual void addMutexHold(const MutexUse &hold) = 0;
    virtual void addMutexWait(const MutexUse &wait) = 0;
    virtual void addLoss(CoreId core, TimeRange span) = 0;
    virtual void addPoint(const Point &point) = 0;
    virtual void addChannelLoss(ChannelId channel, TimeRange span) = 0;
    virtual void addSample(const StackSample &sample) = 0;

    /// The call path `caller` with one more call.
    virtual StackId addCall(StackId caller, EntityId callee) = 0;

    /// For an event with a channel, which is a row already.
    void addChannelEvent(const EventHead &event)
    {
        if (event.kind != EventKind::ChannelLoss)
            addPoint({event.channel, event.time, event.value, event.point, event.offset});
        else
            addChannelLoss(event.channel, {event.time, event.time + Duration(event.value)});
    }
};

} // namespace cpt
