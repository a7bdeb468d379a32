#pragma once

#include "model/store/description.h"

#include <tuple>

// One description for each kind of row. Writing, reading, checking, its SQL tables and a plain lane
// all follow from it. docs/internals/tracks.md says how to add one.
namespace cpt::layout {

// --- Slices ---

/// Stores the core in the low bits, and the call path plus one above them.
struct CoreAndPath {
    static constexpr unsigned kPathShift = 16;

    static std::int64_t pack(const Slice &slice)
    {
        return static_cast<std::int64_t>(slice.core) | plusOne(slice.path) << kPathShift;
    }
    static void unpack(Slice &slice, std::int64_t stored, const Catalog &)
    {
        slice.core = static_cast<CoreId>(stored);
        slice.path = lessOne<StackId>(stored >> kPathShift);
    }
    static bool isSound(const ColumnCheck &column)
    {
        return column.allBelow(column.catalog.cores.size(), indexOf(CoreId::None));
    }
};

struct EntitySlices : Description<Slice, LaneKind::EntitySlices> {
    static constexpr std::string_view kName = "entity_slices";
    static constexpr auto kOwner = &Slice::entity;
    using Stored = ColumnList<CoreAndPath, CounterColumns>;
    static constexpr std::size_t kMainColumns = 1;

    static void show(const Slice &slice, SqlRows rows)
    {
        rows.add(slice.entity, slice.core, slice.span);
    }
    static void showCounters(const Slice &slice, SqlRows rows)
    {
        rows.addCounters(slice.counts, slice.entity, slice.core, slice.span);
    }
    static constexpr std::array kTables{
        Table{"slice", "entity_id, core_id, start_ns, end_ns", show},
        Table{"slice_counter",
              "entity_id, core_id, start_ns, end_ns, counter TEXT, delta, quality TEXT",
              showCounters}};
};

/// Stores the same slices once more, by core.
struct CoreSlices : Description<Slice, LaneKind::CoreSlices> {
    static constexpr std::string_view kName = "core_slices";
    static constexpr auto kOwner = &Slice::core;
    using Stored = ColumnList<RequiredId<&Slice::entity>, CounterColumns>;
    static constexpr std::size_t kMainColumns = 1;

    static bool takes(const Slice &slice, const Catalog &catalog)
    {
        return catalog.entities[slice.entity].kind != EntityKind::Runnable;
    }
};

/// The summaries read slices from these columns. `Entity` exists only in a core's lane.
namespace slice {
constexpr std::size_t Entity = CoreSlices::Stored::placeOf<RequiredId<&Slice::entity>>();
constexpr std::size_t Known = CoreSlices::Stored::placeOf<CounterColumns>();
constexpr std::size_t Inferred = Known + CounterColumns::Inferred;
constexpr std::size_t Ambiguous = Known + CounterColumns::Ambiguous;
constexpr std::size_t FirstCounter = Known + CounterColumns::FirstValue;
static_assert(Known == EntitySlices::Stored::placeOf<CounterColumns>());
} // namespace slice

// --- Jobs ---

/// Usual jobs have no flag set, and then the column takes no space.
struct JobFlags : Unchecked {
    enum Flag : std::int64_t {
        NoActivation = 1,
        NotStarted = 2,
        NotEnded = 4,
        Doubtful = 8,
        Exposed = 16,
        Partial = 32,
        Refused = 64,
        OutsideLoop = 128,
        Inferred = 256,
        Merged = 512,
        Skipped = 1024
    };

    static std::int64_t pack(const Job &job)
    {
        const auto flag = [](bool set, Flag bit) { return set ? bit : std::int64_t{0}; };
        return flag(!job.activation, NoActivation) | flag(!job.started, NotStarted)
            | flag(!job.ended, NotEnded) | flag(job.doubtful, Doubtful) | flag(job.exposed, Exposed)
            | flag(job.partial, Partial) | flag(job.refused, Refused)
            | flag(job.outsideLoop, OutsideLoop) | flag(job.inferred, Inferred)
            | flag(job.merged, Merged) | flag(job.skipped, Skipped);
    }

    /// Only the whole capture shows whether a task can have run on the core that was not seen.
    static void apply(Job &job, std::int64_t flags, bool migrates)
    {
        job.activation = (flags & NoActivation) ? std::nullopt : std::optional(job.span.start);
        job.started = !(flags & NotStarted);
        job.ended = !(flags & NotEnded);
        job.exposed = (flags & Exposed) != 0;
        job.doubtful = (flags & Doubtful) || (job.exposed && migrates);
        job.partial = (flags & Partial) != 0;
        job.refused = (flags & Refused) != 0;
        job.outsideLoop = (flags & OutsideLoop) != 0;
        job.inferred = (flags & Inferred) != 0;
        job.merged = (flags & Merged) != 0;
        job.skipped = (flags & Skipped) != 0;
    }

    static void unpack(Job &job, std::int64_t flags, const Catalog &catalog)
    {
        apply(job, flags, (flags & Exposed) && catalog.entities[job.entity].migrates);
    }
};

/// Stores the time from a job's activation to its start.
struct JobIpt {
    static std::int64_t pack(const Job &job) { return toNs(job.span.start - job.release()); }
    static void apply(Job &job, std::int64_t ipt)
    {
        if (job.activation)
            *job.activation -= Duration(ipt);
    }
    static void unpack(Job &job, std::int64_t ipt, const Catalog &) { apply(job, ipt); }
    static bool isSound(const ColumnCheck &column)
    {
        return column.allFit(
            [](TimeRange span) { return span.start - TimeRange::all().start - Duration(1); });
    }
};

/// Stores a job's span less its CET, which is zero for most jobs.
struct JobOffCore {
    static std::int64_t pack(const Job &job) { return toNs(job.span.length() - job.cet); }
    static void unpack(Job &job, std::int64_t stored, const Catalog &)
    {
        job.cet = job.span.length() - Duration(stored);
    }
    static bool isSound(const ColumnCheck &column)
    {
        return column.allFit([](TimeRange span) { return span.length(); });
    }
};

struct Jobs : Description<Job, LaneKind::Jobs> {
    static constexpr std::string_view kName = "jobs";
    static constexpr auto kOwner = &Job::entity;
    using Stored =
        ColumnList<OptionalId<&Job::core>, JobFlags, JobIpt, JobOffCore, Length<&Job::waiting>,
                   Integer<&Job::slices>, OptionalId<&Job::activator>, CounterColumns>;
    static constexpr std::size_t kMainColumns = 4;

    static std::optional<Duration> leastRtOf(const Job &job, const Catalog &catalog)
    {
        return onlyIf(!catalog.clockStandsStill && !job.doubtful && !job.inferred, job.leastRt());
    }
    static void show(const Job &job, SqlRows rows)
    {
        const bool hasClock = !rows.catalog.clockStandsStill;
        const bool timed = job.ended && hasClock;
        if (job.started && !job.beganUnseen() && !job.outsideLoop)
            rows.add(job.entity, job.activation, job.span.start, onlyIf(job.ended, job.span.end),
                     onlyIf(hasClock, job.ipt()), onlyIf(timed, job.cet),
                     onlyIf(timed, job.preempted()), onlyIf(timed, job.waiting),
                     onlyIf(timed, job.rt()), job.complete(), job.core, job.slices, job.activator,
                     job.inferred, leastRtOf(job, rows.catalog));
    }
    static void showUnstarted(const Job &job, SqlRows rows)
    {
        const std::string_view reason = job.skipped ? "skipped"
            : job.refused                           ? "refused"
            : job.merged                            ? "merged"
            : job.started                           ? "unseen"
                                                    : "waiting";
        if (job.started ? job.beganUnseen() && !job.outsideLoop : job.activation.has_value())
            rows.add(job.entity, job.activation, job.span.end, reason,
                     leastRtOf(job, rows.catalog));
    }
    static void showCounters(const Job &job, SqlRows rows)
    {
        if (job.complete())
            rows.addCounters(job.counts, job.entity, job.span);
    }
    static constexpr std::array kTables{
        Table{"job",
              "entity_id, activate_ns, start_ns, end_ns, ipt_ns, cet_ns, preempted_ns, waiting_ns, "
              "rt_ns, complete, core_id, slices, activator_id, inferred, least_rt_ns",
              show},
        Table{"unstarted_job", "entity_id, activate_ns, end_ns, reason TEXT, least_rt_ns",
              showUnstarted},
        Table{"job_counter", "entity_id, start_ns, end_ns, counter TEXT, delta, quality TEXT",
              showCounters}};
};

/// The summaries read jobs from these columns.
namespace job {
constexpr std::size_t Flags = Jobs::Stored::placeOf<JobFlags>();
constexpr std::size_t Ipt = Jobs::Stored::placeOf<JobIpt>();

/// Returns Job::leastRt() for a row's columns.
inline std::int64_t leastRt(TimeRange span, std::int64_t flags, std::int64_t ipt, bool migrates)
{
    Job job{.span = span};
    JobFlags::apply(job, flags, migrates);
    JobIpt::apply(job, ipt);
    return toNs(job.leastRt());
}

/// Returns Cell::lead for a row's columns.
constexpr std::int64_t lead(std::int64_t flags, std::int64_t ipt)
{
    return (flags & JobFlags::NoActivation) ? -1 : ipt;
}
} // namespace job

// --- Waits, objects and losses ---

struct Waits : Description<Wait, LaneKind::Waits> {
    static constexpr std::string_view kName = "waits";
    static constexpr auto kOwner = &Wait::entity;
    using Stored = ColumnList<OptionalId<&Wait::releaser>, OptionalId<&Wait::object>,
                              Named<&Wait::reason, kWaitReasonNames>>;

    static void show(const Wait &wait, SqlRows rows)
    {
        rows.add(
            wait.entity, wait.span, wait.releaser, wait.object,
            onlyIf(wait.reason != WaitReason::Unknown, kWaitReasonNames[indexOf(wait.reason)]));
    }
    static constexpr std::array kTables{
        Table{"wait", "entity_id, start_ns, end_ns, releaser_id, object_id, reason TEXT", show}};
};

struct WaitCalls : Description<WaitCall, LaneKind::WaitCalls> {
    static constexpr std::string_view kName = "wait_calls";
    static constexpr auto kOwner = &Row::entity;
    using Stored =
        ColumnList<OptionalId<&Row::releaser>, OptionalId<&Row::object>,
                   Named<&Row::reason, kWaitReasonNames>, Named<&Row::outcome, kObjectOutcomeNames>,
                   NearbyTime<&Row::due>, Length<&Row::period>>;

    static void show(const Row &call, SqlRows rows)
    {
        rows.add(call.entity, call.span, call.releaser, call.object,
                 kWaitReasonNames[indexOf(call.reason)], kObjectOutcomeNames[indexOf(call.outcome)],
                 call.due, onlyIf(call.period > Duration::zero(), call.period));
    }
    static constexpr std::array kTables{
        Table{"wait_call",
              "entity_id, start_ns, end_ns, releaser_id, object_id, reason TEXT, outcome TEXT, "
              "due_ns, period_ns",
              show}};
};

struct WakeupLatencies : Description<WakeupLatency, LaneKind::Wakeups> {
    static constexpr std::string_view kName = "wakeups";
    static constexpr auto kOwner = &Row::entity;
    using Stored = ColumnList<OptionalId<&Row::waker>, OptionalId<&Row::core>>;

    static void show(const Row &wakeup, SqlRows rows)
    {
        rows.add(wakeup.entity, wakeup.span,
                 onlyIf(!rows.catalog.clockStandsStill, wakeup.span.length()), wakeup.waker,
                 wakeup.core);
    }
    static constexpr std::array kTables{
        Table{"wakeup", "entity_id, start_ns, end_ns, latency_ns, waker_id, core_id", show}};
};

struct ObjectEvents : Description<ObjectEvent, LaneKind::ObjectEvents> {
    static constexpr std::string_view kName = "object_events";
    static constexpr auto kOwner = &Row::object;
    using Drawn = Integer<&Row::level>;
    using Stored = ColumnList<Drawn, OptionalId<&Row::entity>, OptionalId<&Row::core>,
                              Named<&Row::operation, kObjectOperationNames>,
                              Named<&Row::outcome, kObjectOutcomeNames>, Integer<&Row::amount>,
                              NearbyTime<&Row::sent>, OptionalId<&Row::sender>>;

    static void show(const Row &event, SqlRows rows)
    {
        rows.add(event.object, event.time, event.entity,
                 kObjectOperationNames[indexOf(event.operation)],
                 kObjectOutcomeNames[indexOf(event.outcome)], onlyIf(event.level >= 0, event.level),
                 onlyIf(event.amount >= 0, event.amount), event.core);
    }
    static void showFlow(const Row &event, SqlRows rows)
    {
        if (event.sent)
            rows.add(event.object, event.sender, event.sent, event.entity, event.time);
    }
    static constexpr std::array kTables{
        Table{"object_event",
              "object_id, ts_ns, entity_id, operation TEXT, outcome TEXT, level, amount, core_id",
              show},
        Table{"flow", "object_id, from_entity_id, from_ns, to_entity_id, to_ns", showFlow}};
};

constexpr const char *kMutexUseColumns = "mutex_id, entity_id, start_ns, end_ns, complete";

template <typename Use>
void showMutexUse(const Use &use, SqlRows rows)
{
    rows.add(use.mutex, use.entity, use.span, use.ended);
}

struct MutexHolds : Description<MutexHold, LaneKind::MutexHolds> {
    static constexpr std::string_view kName = "mutex_holds";
    static constexpr auto kOwner = &MutexUse::mutex;
    using Stored = ColumnList<RequiredId<&MutexUse::entity>, UsuallyTrue<&MutexUse::ended>>;
    static constexpr std::array kTables{Table{"mutex_hold", kMutexUseColumns, showMutexUse<Row>}};
};

struct MutexWaits : Description<MutexWait, LaneKind::MutexWaits> {
    static constexpr std::string_view kName = "mutex_waits";
    static constexpr auto kOwner = &MutexUse::entity;
    using Stored = ColumnList<RequiredId<&MutexUse::mutex>, UsuallyTrue<&MutexUse::ended>>;
    static constexpr std::array kTables{Table{"mutex_wait", kMutexUseColumns, showMutexUse<Row>}};
};

struct Dormancies : Description<Dormancy, LaneKind::Dormancy> {
    static constexpr std::string_view kName = "dormancy";
    static constexpr auto kOwner = &Dormancy::entity;
    using Drawn = UsuallyFalse<&Dormancy::deleted>;
    using Stored = ColumnList<Drawn>;

    static void show(const Dormancy &dormancy, SqlRows rows)
    {
        rows.add(dormancy.entity, dormancy.span, dormancy.deleted);
    }
    static constexpr std::array kTables{
        Table{"suspension", "entity_id, start_ns, end_ns, deleted", show}};
};

struct CoreLosses : Description<CoreLoss, LaneKind::Losses> {
    static constexpr std::string_view kName = "losses";
    static constexpr auto kOwner = &CoreLoss::core;

    static void show(const CoreLoss &loss, SqlRows rows) { rows.add(loss.core, loss.span); }
    static constexpr std::array kTables{Table{"loss", "core_id, start_ns, end_ns", show}};
};

struct ChannelLosses : Description<ChannelLoss, LaneKind::ChannelLosses> {
    static constexpr std::string_view kName = "channel_losses";
    static constexpr auto kOwner = &ChannelLoss::channel;

    static void show(const ChannelLoss &loss, SqlRows rows) { rows.add(loss.channel, loss.span); }
    static constexpr std::array kTables{
        Table{"channel_loss", "channel_id, start_ns, end_ns", show}};
};

// --- Points and samples ---

struct PackedTraits {
    enum : std::int64_t { Marked = 1, Undated = 2, BitsShift = 2, PacketShift = 10 };

    static std::int64_t pack(const Point &point)
    {
        return std::int64_t{point.traits.bits} << BitsShift
            | static_cast<std::int64_t>(point.traits.packet) << PacketShift
            | (point.traits.marked ? Marked : std::int64_t{0})
            | (point.traits.undated ? Undated : std::int64_t{0});
    }
    static void unpack(Point &point, std::int64_t traits, const Catalog &)
    {
        point.traits = {static_cast<std::uint8_t>(traits >> BitsShift), (traits & Marked) != 0,
                        (traits & Undated) != 0, static_cast<PacketType>(traits >> PacketShift)};
    }
    static bool isSound(const ColumnCheck &column)
    {
        return column.allBelow(kPacketTypeNames.size() << PacketShift);
    }
};

/// A sample keeps its stack in this column, and has no fields.
struct PointFields : Unchecked {
    static std::int64_t pack(const Point &point) { return static_cast<std::int64_t>(point.fields); }
    static void unpack(Point &point, std::int64_t stored, const Catalog &catalog)
    {
        point.fields = stored != 0 && catalog.channels[point.channel].holdsEvents()
            ? static_cast<FieldsId>(stored)
            : FieldsId::None;
    }
};

struct Points : Description<Point, LaneKind::Points> {
    static constexpr std::string_view kName = "points";
    static constexpr auto kOwner = &Point::channel;
    using Drawn = Integer<&Point::value>;
    using Stored = ColumnList<Drawn, PackedTraits, Integer<&Point::offset>, PointFields,
                              OptionalId<&Point::entity>, OptionalId<&Point::core>>;

    static void showStimulus(const Point &point, SqlRows rows)
    {
        const Channel &channel = rows.catalog.channels[point.channel];
        if (channel.kind == ChannelKind::Stimulus && point.traits.bits > 0)
            rows.add(onlyIf(!point.traits.undated, point.time), channel.port.traceId,
                     channel.port.master, channel.port.channel, point.traits.bits, point.value,
                     point.traits.marked, point.time,
                     onlyIf(point.offset != kNoOffset, point.offset));
    }
    static void show(const Point &point, SqlRows rows)
    {
        rows.add(point.channel, onlyIf(!point.traits.undated, point.time),
                 onlyIf(point.traits.bits > 0, point.value),
                 onlyIf(point.traits.packet != PacketType::None,
                        kPacketTypeNames[indexOf(point.traits.packet)]),
                 onlyIf(point.offset != kNoOffset, point.offset));
    }
    static void showEvent(const Point &point, SqlRows rows)
    {
        rows.add(rows.eventId, onlyIf(!point.traits.undated, point.time),
                 std::string_view(rows.catalog.channels[point.channel].name), point.entity,
                 point.core, point.channel);
    }
    static void showFields(const Point &point, SqlRows rows)
    {
        for (const EventField &field : rows.fieldsOf(point))
            std::visit([&](const auto &value) { rows.add(rows.eventId, field.name, value); },
                       field.value);
    }
    static constexpr std::array kTables{
        Table{"event", "id, ts_ns, name TEXT, entity_id, core_id, channel_id", showEvent},
        Table{"event_field", "event_id, name TEXT, value BLOB", showFields},
        Table{"stimulus",
              "ts_ns, trace_id, master, channel, bits, value, marked, position, byte_offset",
              showStimulus},
        Table{"point", "channel_id, ts_ns, value, packet TEXT, byte_offset", show}};
};

/// A sample is a point with more columns, and shares its lanes. It starts with a point's six.
struct Samples : Description<StackSample, LaneKind::Points> {
    struct Value : Unchecked {
        static std::int64_t pack(const Row &sample) { return sample.weight.value_or(0); }
        static void unpack(Row &sample, std::int64_t stored, const Catalog &)
        {
            sample.weight = stored;
        }
    };
    struct Traits : Unchecked {
        static std::int64_t pack(const Row &sample)
        {
            return sample.weight ? PackedTraits::pack({.traits = {.bits = 64}}) : 0;
        }
        static void unpack(Row &sample, std::int64_t traits, const Catalog &)
        {
            if (static_cast<std::uint8_t>(traits >> PackedTraits::BitsShift) == 0)
                sample.weight.reset();
        }
    };
    struct Offset : Unchecked {
        static std::int64_t pack(const Row &) { return kNoOffset; }
        static void unpack(Row &, std::int64_t, const Catalog &) {}
    };

    static constexpr std::string_view kName = Points::kName;
    static constexpr auto kOwner = &Row::channel;
    using Stored = ColumnList<Value, Traits, Offset, OptionalId<&Row::stack>,
                              OptionalId<&Row::entity>, OptionalId<&Row::core>, CounterColumns>;

    static void show(const Row &sample, SqlRows rows)
    {
        if (rows.catalog.channels[sample.channel].kind == ChannelKind::Samples)
            rows.add(sample.channel, sample.time, sample.entity, sample.core, sample.stack,
                     sample.weight);
    }
    static constexpr std::array kTables{
        Table{"sample", "channel_id, ts_ns, entity_id, core_id, stack_id, weight", show}};
};

// --- All descriptions ---

/// The SQL tables are listed in this order.
using Descriptions =
    std::tuple<EntitySlices, CoreSlices, Jobs, Waits, WaitCalls, WakeupLatencies, ObjectEvents,
               MutexHolds, MutexWaits, Dormancies, CoreLosses, ChannelLosses, Points, Samples>;

template <typename Visit>
void forEachDescription(Visit visit)
{
    std::apply([&](auto... each) { (visit(each), ...); }, Descriptions());
}

} // namespace cpt::layout
