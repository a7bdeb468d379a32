#pragma once

#include "model/store/column_types.h"
#include "model/store/row_kinds.h"

#include <tuple>

// One description for each kind of row. Writing, reading, checking, its SQL tables and a plain lane
// all follow from it. docs/internals/tracks.md says how to add one.
namespace cpt::layout {

/// Takes the rows of an SQL table. A TimeRange fills two columns. An empty optional, and an id that
/// is None, are NULL.
struct SqlRows {
    const Catalog &catalog;
    std::vector<SqlValue> &values;

    void add(const auto &...fields) const { (put(fields), ...); }

    /// Adds a row for each known counter: the leading fields, then its name, value and quality.
    void addCounters(const Counts &counts, const auto &...leading) const
    {
        forEachCounter(counts.known, [&](std::size_t counter) {
            add(leading...,
                std::string_view(catalog.counters[static_cast<CounterId>(counter)].name),
                counts.values[counter], nameOf(counts.qualityOf(counter)));
        });
    }

    template <typename Field>
    void put(const Field &field) const
    {
        if constexpr (std::is_same_v<Field, TimeRange>)
            add(field.start, field.end);
        else if constexpr (std::is_same_v<Field, std::string_view>)
            values.emplace_back(field);
        else if constexpr (std::is_integral_v<Field>)
            values.emplace_back(static_cast<std::int64_t>(field));
        else if constexpr (std::is_enum_v<Field>)
            put(field == Field::None ? std::nullopt : std::optional(indexOf(field)));
        else if constexpr (requires { field.has_value(); })
            field ? put(*field) : void(values.emplace_back());
        else
            put(toNs(field));
    }
};

template <typename Value>
std::optional<Value> onlyIf(bool known, Value value)
{
    return known ? std::optional(value) : std::nullopt;
}

/// This is the base of a description, and holds the defaults. A description must add `kName`, which
/// stores keep, and `kOwner`, the member that says whose lane a row is in.
template <typename RowType, LaneKind InLane>
struct Description {
    using Row = RowType;
    static constexpr LaneKind kLane = InLane;

    /// The columns after the span. Stores keep their order, so a new one goes at the end.
    using Stored = ColumnList<>;
    /// The number of stored columns that ScanColumns::Main reads.
    static constexpr std::size_t kMainColumns = Columns::kMaxWidth;

    struct Table {
        const char *name;
        /// A column is an INTEGER unless it has a type. Constraints on `start_ns`, `ts_ns`,
        /// `end_ns` and the owner's id, such as `entity_id`, decide which chunks are read.
        const char *columns;
        void (*show)(const Row &row, SqlRows rows);
    };
    static constexpr std::array<Table, 0> kTables{};

    /// With a title, each owner that has such rows gets a plain lane in the timeline.
    static constexpr std::string_view kTitle{};
    /// The column whose extremes the cells keep, and which labels the bars of a plain lane.
    using Drawn = void;

    /// Returns whether a row of this type belongs in this kind of lane.
    static bool takes(const Row &, const Catalog &) { return true; }
};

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
        Refused = 64
    };

    static std::int64_t pack(const Job &job)
    {
        const auto flag = [](bool set, Flag bit) { return set ? bit : std::int64_t{0}; };
        return flag(!job.activation, NoActivation) | flag(!job.started, NotStarted)
            | flag(!job.ended, NotEnded) | flag(job.doubtful, Doubtful) | flag(job.exposed, Exposed)
            | flag(job.partial, Partial) | flag(job.refused, Refused);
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

    static void show(const Job &job, SqlRows rows)
    {
        const bool hasClock = !rows.catalog.clockStandsStill;
        const bool timed = job.ended && hasClock;
        if (job.started && !job.beganUnseen())
            rows.add(job.entity, job.activation, job.span.start, onlyIf(job.ended, job.span.end),
                     onlyIf(hasClock, job.ipt()), onlyIf(timed, job.cet),
                     onlyIf(timed, job.preempted()), onlyIf(timed, job.waiting),
                     onlyIf(timed, job.rt()), job.complete(), job.core, job.slices, job.activator);
    }
    static void showCounters(const Job &job, SqlRows rows)
    {
        if (job.complete())
            rows.addCounters(job.counts, job.entity, job.span);
    }
    static constexpr std::array kTables{
        Table{"job",
              "entity_id, activate_ns, start_ns, end_ns, ipt_ns, cet_ns, preempted_ns, waiting_ns, "
              "rt_ns, complete, core_id, slices, activator_id",
              show},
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

// --- Waits, mutexes and losses ---

struct Waits : Description<Wait, LaneKind::Waits> {
    static constexpr std::string_view kName = "waits";
    static constexpr auto kOwner = &Wait::entity;
    using Stored = ColumnList<OptionalId<&Wait::releaser>>;

    static void show(const Wait &wait, SqlRows rows)
    {
        rows.add(wait.entity, wait.span, wait.releaser);
    }
    static constexpr std::array kTables{
        Table{"wait", "entity_id, start_ns, end_ns, releaser_id", show}};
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

struct Points : Description<Point, LaneKind::Points> {
    static constexpr std::string_view kName = "points";
    static constexpr auto kOwner = &Point::channel;
    using Drawn = Integer<&Point::value>;
    using Stored = ColumnList<Drawn, PackedTraits, Integer<&Point::offset>>;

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
    static constexpr std::array kTables{
        Table{"stimulus",
              "ts_ns, trace_id, master, channel, bits, value, marked, position, byte_offset",
              showStimulus},
        Table{"point", "channel_id, ts_ns, value, packet TEXT, byte_offset", show}};
};

/// A sample is a point with more columns, and shares its lanes. It starts with a point's three.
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
using Descriptions = std::tuple<EntitySlices, CoreSlices, Jobs, Waits, MutexHolds, MutexWaits,
                                Dormancies, CoreLosses, ChannelLosses, Points, Samples>;

template <typename Visit>
void forEachDescription(Visit visit)
{
    std::apply([&](auto... each) { (visit(each), ...); }, Descriptions());
}

} // namespace cpt::layout
