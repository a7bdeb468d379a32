#pragma once

#include "model/core/counts.h"
#include "model/core/fields.h"
#include "model/core/objects.h"
#include "model/core/time.h"

#include <span>

namespace cpt {

/// Lists what a decoder can report, in any format. An event repeats the capture and infers nothing.
enum class EventKind : std::uint8_t {
    /// The event carries only its time and any readings.
    Tick,
    /// `entity` is new, so it has no job under way.
    Create,
    /// A job of `entity` is requested by `other`, or by what runs on the core if that is None.
    Activate,
    /// The activation just made was refused.
    Refuse,
    /// `entity` is no longer blocked. `other` is as for Activate.
    Release,
    /// As Release, or as Activate if `entity` is between jobs.
    Wake,
    /// `entity` takes the core as `entry` says, and what ran there leaves as `leave` says. If
    /// `entity` is None, what runs next is unknown.
    Switch,
    /// `entity` leaves as `leave` says. If it held the core, `other` takes over.
    SwitchOut,
    /// The ISR `entity` interrupts the core as `entry` says.
    IsrEnter,
    /// The ISR `entity`, or the innermost ISR if that is None, leaves as `leave` says.
    IsrExit,
    /// The runnable `entity` is called by `other`, or by what runs on the core if that is None.
    RunnableEnter,
    RunnableExit,
    /// The running task marks the bounds of its own job.
    JobBegin,
    JobEnd,
    /// `entity`, or what runs on the core if that is None, does `operation` to `object`, with
    /// `outcome`. level() and amount() may be known. An operation that makes a task ready must come
    /// before that task's Wake. ObjectTracker says what else it holds if the object is partly seen.
    Operation,
    /// `entity`, or the running task, is about to sleep for a length of time. dueIn() may be known.
    Delay,
    /// `entity`, or the running task, comes to the wait for its next period. `outcome` is Blocked
    /// if it is about to sleep, and Done if that period has begun. dueIn(), period() and the timer
    /// `object` may be known. This and Delay may have an `operation`, which corrects an earlier
    /// wait as docs/internals/job-rules.md says.
    AwaitPeriod,
    /// The core's events are missing from here to the next LossEnd.
    LossBegin,
    LossEnd,
    /// The core is not recorded from here on.
    RecordingEnd,
    /// The event is an instant on `channel`, with `value` and `fields`. It belongs to `entity`, or
    /// to what runs on the core if that is None. It needs no core.
    Point,
    /// Points of `channel` may be missing from here on, for `value` nanoseconds.
    ChannelLoss,
    /// `entity`, or what runs on the core if that is None, was found in the call chain `stack()`.
    /// `channel` is a channel of samples. If `point.bits` is set, `value` is the number of events
    /// that the sample stands for. A sample needs no core.
    Sample,
    /// The target and its clock have restarted. This event and all later ones are timed by the new
    /// clock. It comes once for all cores, and names no core.
    Restart,
    /// The task `entity` is suspended, so no job is due until it is next made ready. The event
    /// needs no core, and does not take the task off a core.
    Dormant,
    /// As Dormant, but the task has ended for good.
    Delete,
    /// `value` is a JobNote, which says what else is known of the current job of `entity`. For a
    /// runnable, `other` is as for RunnableEnter.
    Note,
};

/// Most notes set the flag of Job that has their name.
enum class JobNote : std::uint8_t {
    Partial,
    Doubtful,
    Cut,
    Merged, ///< With no core, the note is a job that never started, and was due `offset` ns ago.
    Inferred,
    OutsideLoop,
    Skipped, ///< The note is always such a job.
    Whole,   ///< The job has begun here, although no start was written.
    Split,   ///< The job's slice is split here.
    Wait,    ///< The wait that has just begun is for `object`, and `offset` is its WaitReason.
    /// For `offset` ns of the open slice, at times that are not known, the entity was off its core.
    Preempted,
    Blocked,
    /// The counters run only while the entity does, so an estimate in mid-job leaves the sum exact.
    OwnCounters
};

enum class EntryKind : std::uint8_t {
    Start,
    Resume, ///< If no job is under way, a job began unseen.
    Either, ///< A start if the entity is between jobs, or else a resumption.
    Visit   ///< If no job is under way, the entity runs outside any job.
};

enum class LeaveReason : std::uint8_t { Unstated, Preempted, Blocked, Finished };

/// Names the hardware packet behind a point. Stores keep these numbers, so they must not change.
enum class PacketType : std::uint8_t {
    None, ///< The point is not a packet.
    Data,
    Flag,
    Trigger,
    Sync,
    Frequency,
    MasterError,
    GlobalError,
    Invalid,
    Overflow,
    Exception,
    CounterWrap,
    PcSample,
    PmuOverflow,
    Watch
};
constexpr std::array<std::string_view, 15> kPacketTypeNames{
    "",          "data",         "flag",         "trigger",      "sync",
    "frequency", "master-error", "global-error", "invalid",      "overflow",
    "exception", "counter-wrap", "pc-sample",    "pmu-overflow", "watch"};

/// Holds what is known of a point besides its time and value.
struct PointTraits {
    std::uint8_t bits = 0; ///< The value's width, or 0 if there is no value.
    bool marked = false;
    bool undated = false; ///< Whether the time serves only to keep the point in order.
    PacketType packet = PacketType::None;
};

constexpr std::int64_t kNoInstance = -1;
constexpr std::int64_t kNoOffset = -1;

/// Holds all of an event except its counter readings.
struct EventHead {
    Time time;
    /// A point's value, the instance number of the task or ISR concerned, a level or a due time.
    std::int64_t value = kNoInstance;
    /// The offset of a point's packet in its file, a sample's stack id, an amount or a period.
    std::int64_t offset = kNoOffset;
    EntityId entity = EntityId::None;
    EntityId other = EntityId::None;
    ChannelId channel = ChannelId::None;
    ObjectId object = ObjectId::None;
    CoreId core = CoreId::None;
    EventKind kind = EventKind::Tick;
    ObjectOperation operation = ObjectOperation::Create;
    ObjectOutcome outcome = ObjectOutcome::Done;
    EntryKind entry = EntryKind::Either;
    LeaveReason leave = LeaveReason::Unstated;
    PointTraits point;
    /// The import sets this if the core's time went backwards at this event.
    bool outOfOrder = false;
    FieldsId fields = FieldsId::None;

    std::int64_t instance() const { return value; }

    /// Returns the object's level after the operation, which is `value`, or kNoLevel.
    std::int64_t level() const { return std::max(value, kNoLevel); }
    /// Returns the bytes or bits that the operation concerns, which is `offset`, or kNoLevel.
    std::int64_t amount() const { return std::max(offset, kNoLevel); }

    /// Returns how long after the event the wait is due to end. It is negative if that has passed.
    std::optional<Duration> dueIn() const
    {
        return value == kNoInstance ? std::nullopt : std::optional(Duration(value));
    }
    void setDueIn(Duration wait) { value = toNs(wait) == kNoInstance ? 0 : toNs(wait); }
    std::optional<Duration> period() const
    {
        return offset > 0 ? std::optional(Duration(offset)) : std::nullopt;
    }
    void setPeriod(Duration length) { offset = toNs(length); }

    StackId stack() const { return static_cast<StackId>(static_cast<std::uint32_t>(offset)); }
    void setStack(StackId stack) { offset = static_cast<std::int64_t>(stack); }
};

/// Holds raw counter values at one instant on one core.
struct Readings {
    CounterMask taken = 0;
    /// Counters whose overflow flag shows that they did not wrap since their previous reading.
    CounterMask settled = 0;
    /// Counters whose value is only an estimate of what they held at this instant.
    CounterMask estimated = 0;
    /// Counters that may have gained more since their previous reading than the values show.
    CounterMask unsure = 0;
    std::array<std::uint64_t, kMaxCounters> values{};
};

/// Takes the text and the fields of points, which events are too small to carry.
class TextSink {
public:
    virtual ~TextSink() = default;
    /// Returns the text's id, which is above 0.
    virtual std::int64_t addText(std::string_view text) = 0;
    /// Returns the id for one point of `channel`, which is None if there are no fields.
    virtual FieldsId addFields(ChannelId channel, std::span<const FieldView> fields) = 0;
};

/// Takes a decoder's events: in order on each core, with cores interleaved in any way.
class EventSink {
public:
    virtual ~EventSink() = default;
    virtual void add(const EventHead &event, const Readings &readings) = 0;

    void add(const EventHead &event)
    {
        static constexpr Readings none;
        add(event, none);
    }
};

} // namespace cpt
