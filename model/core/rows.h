#pragma once

#include "model/core/event.h"

#include <variant>

// The rows that ingest makes and a store keeps. docs/internals/tracks.md says how to add a kind.
namespace cpt {

/// Holds an unbroken stretch on a core, and how far each counter advanced over it.
struct Slice {
    EntityId entity = EntityId::None;
    CoreId core = CoreId::None;
    TimeRange span;
    Counts counts;
    StackId path = StackId::None; ///< For a runnable, its chain of callers. See CallPaths.
};

/// The response time of a job that never gets to run.
constexpr Duration kNever{kTimeLimitNs};

/// Describes one instance of a task, ISR or runnable.
struct Job {
    EntityId entity = EntityId::None;
    CoreId core = CoreId::None; ///< The core where the job started.
    std::optional<Time> activation;
    EntityId activator = EntityId::None; ///< What ran where the job was activated, if known.
    /// The span runs from the job's start to its end, or to where the capture lost sight of it. If
    /// the job never started, the span is empty and lies at that last instant.
    TimeRange span;
    Duration cet{};
    Duration waiting{};
    std::int64_t slices = 0;
    Counts counts;
    bool started = true;
    bool ended = true;
    /// Events were missing or out of order, so the figures may be those of no real job.
    bool doubtful = false;
    /// The job was off its core while another core's events were lost, and may have run there.
    bool exposed = false;
    /// The job may have begun earlier than the capture shows, so its figures are lower bounds.
    bool partial = false;
    /// The OS refused the activation, so the job never ran.
    bool refused = false;
    /// The task overran, and never made up for this period. Such a job is also `refused`.
    bool skipped = false;
    /// The job is one of several that ran with nothing to part them. It is also `partial`.
    bool merged = false;
    /// The job's bounds were inferred from what ran next, since the capture has only switches.
    bool inferred = false;
    /// This is the task's start-up or its way out of its loop, which may or may not be a job.
    bool outsideLoop = false;

    bool complete() const { return started && ended && !doubtful && !partial && !outsideLoop; }
    /// Returns whether `span` starts where the job was first seen, and not where it started.
    bool beganUnseen() const { return partial && !activation; }
    /// Returns its activation, or its start if that is unknown.
    Time release() const { return activation.value_or(span.start); }
    Duration preempted() const { return span.length() - cet - waiting; }

    std::optional<Duration> ipt() const
    {
        return activation && started ? std::optional(span.start - *activation) : std::nullopt;
    }

    /// Returns the response time, or as much of it as was seen.
    std::optional<Duration> elapsed() const
    {
        return activation ? std::optional(span.end - *activation) : std::nullopt;
    }

    std::optional<Duration> rt() const { return ended ? elapsed() : std::nullopt; }

    /// Returns a lower bound on the response time.
    Duration leastRt() const
    {
        if (refused)
            return kNever;
        return doubtful || inferred || outsideLoop ? Duration::zero()
                                                   : elapsed().value_or(span.length());
    }

    /// This is the only definition of a miss. Summaries keep the greatest leastRt() for it.
    bool misses(std::optional<Duration> deadline) const
    {
        return deadline && leastRt() > *deadline;
    }
};

/// Holds the time from an entity's last job until it was no longer seen, was suspended or ended.
struct Inactivity {
    EntityId entity = EntityId::None;
    Time release; ///< The last job's activation, or else its start.
    TimeRange span;
};

/// Stores keep these numbers.
enum class WaitReason : std::uint8_t {
    Unknown,
    Input, ///< A message, signal or lock from an object.
    Room,  ///< Room in an object for a message, or memory from a heap.
    Delay, ///< A length of time.
    Period ///< The task's next period.
};
constexpr std::array<std::string_view, 5> kWaitReasonNames{"unknown", "input", "room", "delay",
                                                           "period"};

/// Holds a stretch for which a task was blocked inside a job.
struct Wait {
    EntityId entity = EntityId::None;
    TimeRange span;
    EntityId releaser = EntityId::None; ///< What ran where the task was made ready, if known.
    ObjectId object = ObjectId::None;
    WaitReason reason = WaitReason::Unknown;
};

/// Holds a call in which a task waited or would have, whether inside a job or between two. It is a
/// fact of the capture, which no job rule changes.
struct WaitCall {
    EntityId entity = EntityId::None;
    /// From when the task left its core until it was ready. It is empty if there was no need to
    /// wait.
    TimeRange span;
    EntityId releaser = EntityId::None; ///< Who sent what the task got, or else who made it ready.
    ObjectId object = ObjectId::None;
    WaitReason reason = WaitReason::Unknown;
    ObjectOutcome outcome = ObjectOutcome::Done; ///< Blocked if the capture shows no result.
    std::optional<Time> due; ///< When the delay or period was due, or the message was sent.
    Duration period{};       ///< Zero unless the kernel shows the period.
};

/// Holds the time from a task's wake-up until it was on a core. No job rule changes it.
struct WakeupLatency {
    EntityId entity = EntityId::None;
    TimeRange span;
    EntityId waker = EntityId::None;
    CoreId core = CoreId::None; ///< The core that the task got.
};

/// Holds one operation on a kernel object.
struct ObjectEvent {
    ObjectId object = ObjectId::None;
    Time time;
    EntityId entity = EntityId::None; ///< The task or ISR that did it, if known.
    CoreId core = CoreId::None;
    ObjectOperation operation = ObjectOperation::Create;
    ObjectOutcome outcome = ObjectOutcome::Done;
    std::int64_t level = kNoLevel;  ///< The level after the operation.
    std::int64_t amount = kNoLevel; ///< The bytes or bits that it concerns.
    /// If these are set, the operation ends a flow: it took what `sender` supplied at `sent`.
    std::optional<Time> sent;
    EntityId sender = EntityId::None;
};

/// Holds a stretch for which a task held a lock or waited for it. A wait lasts until the task is
/// ready again or, if the task spins, until it has the lock. See KernelObject::isLock().
struct MutexUse {
    ObjectId mutex = ObjectId::None;
    EntityId entity = EntityId::None;
    TimeRange span;
    bool ended = true; ///< If false, the span stops where the capture lost sight of the use.
};

struct MutexHold : MutexUse {};
struct MutexWait : MutexUse {};

/// Holds a stretch for which a task was suspended or had ended.
struct Dormancy {
    EntityId entity = EntityId::None;
    TimeRange span;
    bool deleted = false;
};

/// Holds a stretch in which a core's events are missing.
struct CoreLoss {
    CoreId core = CoreId::None;
    TimeRange span;
};

/// Holds a stretch in which points of a channel may be missing.
struct ChannelLoss {
    ChannelId channel = ChannelId::None;
    TimeRange span;

    static constexpr EventKind kEvent = EventKind::ChannelLoss;
    static ChannelLoss of(const EventHead &event)
    {
        return {event.channel, {event.time, event.time + Duration(event.value)}};
    }
};

struct Point {
    ChannelId channel = ChannelId::None;
    Time time;
    std::int64_t value = 0;
    PointTraits traits;
    std::int64_t offset = kNoOffset;  ///< The offset of the point's packet in its file.
    EntityId entity = EntityId::None; ///< What reported it, or ran at the time, if that is known.
    CoreId core = CoreId::None;
    FieldsId fields = FieldsId::None;

    static constexpr EventKind kEvent = EventKind::Point;
    static Point of(const EventHead &event)
    {
        const bool isBare = event.point.bits == 0 && event.value == kNoInstance;
        return {event.channel, event.time,   isBare ? 0 : event.value,
                event.point,   event.offset, event.entity,
                event.core,    event.fields};
    }
};

/// Says where a thread was when a sampled event occurred.
struct StackSample {
    ChannelId channel = ChannelId::None;
    Time time;
    EntityId entity = EntityId::None;
    CoreId core = CoreId::None;
    StackId stack = StackId::None;
    std::optional<std::int64_t> weight; ///< The number of events that the sample stands for.
    /// What the thread's counters gained since its previous sample, if this sample read them.
    Counts counts;
};

/// Divides one core's time, or one counter's advance on it. The parts add up to the whole.
struct Shares {
    std::uint64_t task = 0;
    std::uint64_t isr = 0;
    std::uint64_t idle = 0;
    std::uint64_t unknown = 0;
    std::uint64_t whole = 0;
};

struct CoreTotal {
    CoreId core = CoreId::None;
    CounterId counter = CounterId::None; ///< None if the shares are of time.
    Shares shares;
};

/// Points to a row of any type.
using AnyRow =
    std::variant<const Slice *, const Job *, const Wait *, const MutexHold *, const MutexWait *,
                 const Dormancy *, const CoreLoss *, const ChannelLoss *, const Point *,
                 const StackSample *, const WaitCall *, const ObjectEvent *, const WakeupLatency *>;

/// Every row has a `span`, or else a `time`. A bare span stands for itself.
template <typename Row>
constexpr TimeRange spanOf(const Row &row)
{
    if constexpr (requires { row.span; })
        return row.span;
    else if constexpr (requires { row.time; })
        return {row.time, row.time};
    else
        return row;
}

/// Takes rows as they are finished, and so in the order of their ends.
class RowSink {
public:
    virtual ~RowSink() = default;
    virtual void addAny(AnyRow row) = 0;

    /// Returns the call path `caller` with one more call.
    virtual StackId addCall(StackId caller, EntityId callee) = 0;

    template <typename Row>
    void add(const Row &row)
    {
        addAny(&row);
    }

    /// Adds `Row::of(event)` if some type of row has the event's kind as its `kEvent`, and returns
    /// whether it added a row. Such an event is a whole row, so it needs no tracker.
    bool addIfRow(const EventHead &event) { return addAsOneOf(event, AnyRow()); }

private:
    template <typename... Rows>
    bool addAsOneOf(const EventHead &event, std::variant<const Rows *...>)
    {
        return (addAs<Rows>(event) || ...);
    }

    template <typename Row>
    bool addAs([[maybe_unused]] const EventHead &event)
    {
        if constexpr (requires { Row::kEvent; }) {
            if (event.kind == Row::kEvent) {
                add(Row::of(event));
                return true;
            }
        }
        return false;
    }
};

} // namespace cpt
