#include "model/store/row_layout.h"

namespace cpt::layout {
namespace {

using enum job::Flag;

enum PointTrait : std::int64_t { Marked = 1, Undated = 2, BitsShift = 2, PacketShift = 10 };

void putSpan(RowBuffer buffer, const TimeRange &span)
{
    buffer[Columns::kStart] = toNs(span.start);
    buffer[Columns::kEnd] = toNs(span.end);
}

/// An id that may be None is kept plus one, so that None is 0.
template <typename Id>
std::int64_t plusOne(Id id)
{
    return static_cast<std::underlying_type_t<Id>>(indexOf(id) + 1);
}

template <typename Id>
Id lessOne(std::int64_t stored)
{
    return static_cast<Id>(static_cast<std::uint64_t>(stored) - 1);
}

/// Writes the three masks at `known`, then the values, and returns the row's width.
std::size_t putCounts(RowBuffer buffer, std::size_t known, const Counts &counts)
{
    buffer[known] = counts.known;
    buffer[known + 1] = counts.inferred & counts.known;
    buffer[known + 2] = counts.ambiguous & counts.known;
    const auto counters = static_cast<std::size_t>(std::bit_width(counts.known));
    for (std::size_t counter = 0; counter < counters; ++counter)
        buffer[known + 3 + counter] = static_cast<std::int64_t>(counts.values[counter]);
    forEachCounter((maskOf(counters) - 1) & ~counts.known,
                   [&](std::size_t unknown) { buffer[known + 3 + unknown] = 0; });
    return known + 3 + counters;
}

void getCounts(Counts &counts, const Columns &rows, std::size_t row, std::size_t known)
{
    counts.known = static_cast<CounterMask>(rows.at(known, row));
    counts.inferred = static_cast<CounterMask>(rows.at(known + 1, row));
    counts.ambiguous = static_cast<CounterMask>(rows.at(known + 2, row));
    forEachCounter(counts.known, [&](std::size_t counter) {
        counts.values[counter] = static_cast<std::uint64_t>(rows.at(known + 3 + counter, row));
    });
}

bool allBelow(const PackedChunk &rows, std::size_t column, std::uint64_t limit,
              std::uint64_t mask = ~std::uint64_t{0})
{
    return rows.column(column).allBelow(rows.rows(), limit, mask);
}

/// Figures of up to a few seconds cannot add up to an overflow, so only longer ones are compared.
bool partsFitJobs(const PackedChunk &rows)
{
    constexpr std::uint64_t harmless = std::uint64_t{1} << 32U;
    if (allBelow(rows, job::Ipt, harmless) && allBelow(rows, job::OffCore, harmless))
        return true;
    for (std::size_t row = 0; row < rows.rows(); ++row) {
        const auto at = [&](std::size_t column) { return Duration(rows.column(column)[row]); };
        const TimeRange span = rows.span(row);
        if (std::min(at(job::Ipt), at(job::OffCore)) < Duration::zero()
            || at(job::Ipt) >= span.start - TimeRange::all().start
            || at(job::OffCore) > span.length())
            return false;
    }
    return true;
}

} // namespace

std::size_t encode(RowBuffer buffer, TimeRange span)
{
    putSpan(buffer, span);
    return 2;
}

std::size_t encode(RowBuffer buffer, const Slice &slice, LaneKind kind)
{
    putSpan(buffer, slice.span);
    buffer[slice::Other] = kind == LaneKind::CoreSlices
        ? static_cast<std::int64_t>(slice.entity)
        : static_cast<std::int64_t>(slice.core) | plusOne(slice.path) << slice::kPathShift;
    return putCounts(buffer, slice::Known, slice.counts);
}

std::size_t encode(RowBuffer buffer, const Job &job)
{
    const auto flag = [](bool set, job::Flag bit) { return set ? bit : std::int64_t{0}; };
    putSpan(buffer, job.span);
    buffer[job::Core] = plusOne(job.core);
    buffer[job::Flags] = flag(!job.activation, NoActivation) | flag(!job.started, NotStarted)
        | flag(!job.ended, NotEnded) | flag(job.doubtful, Doubtful) | flag(job.exposed, Exposed)
        | flag(job.partial, Partial) | flag(job.refused, Refused);
    buffer[job::Ipt] = toNs(job.span.start - job.activation.value_or(job.span.start));
    buffer[job::OffCore] = toNs(job.span.length() - job.cet);
    buffer[job::Waiting] = toNs(job.waiting);
    buffer[job::Slices] = job.slices;
    buffer[job::Activator] = plusOne(job.activator);
    return putCounts(buffer, job::Known, job.counts);
}

std::size_t encode(RowBuffer buffer, const Wait &wait)
{
    putSpan(buffer, wait.span);
    buffer[wait::Releaser] = plusOne(wait.releaser);
    return wait::Width;
}

std::size_t encode(RowBuffer buffer, const MutexUse &use, LaneKind kind)
{
    putSpan(buffer, use.span);
    buffer[mutex::Other] = static_cast<std::int64_t>(
        kind == LaneKind::MutexHolds ? indexOf(use.entity) : indexOf(use.mutex));
    buffer[mutex::Cut] = use.ended ? 0 : 1;
    return mutex::Width;
}

std::size_t encode(RowBuffer buffer, const Point &point)
{
    putSpan(buffer, {point.time, point.time});
    buffer[point::Value] = point.value;
    buffer[point::Traits] = std::int64_t{point.traits.bits} << BitsShift
        | static_cast<std::int64_t>(point.traits.packet) << PacketShift
        | (point.traits.marked ? Marked : std::int64_t{0})
        | (point.traits.undated ? Undated : std::int64_t{0});
    buffer[point::Offset] = point.offset;
    return point::Width;
}

std::size_t encode(RowBuffer buffer, const StackSample &sample)
{
    const std::uint8_t bits = sample.weight ? 64 : 0;
    encode(buffer, Point{sample.channel, sample.time, sample.weight.value_or(0), {bits}});
    buffer[sample::Stack] = plusOne(sample.stack);
    buffer[sample::Entity] = plusOne(sample.entity);
    buffer[sample::Core] = plusOne(sample.core);
    return putCounts(buffer, sample::Known, sample.counts);
}

bool isSound(const PackedChunk &rows, Lane lane, const Catalog &catalog)
{
    const CounterMask masks = maskOf(catalog.counters.size());
    switch (lane.kind) {
    case LaneKind::CoreSlices:
        return allBelow(rows, slice::Other, catalog.entities.size())
            && allBelow(rows, slice::Known, masks);
    case LaneKind::EntitySlices:
        return allBelow(rows, slice::Other, catalog.cores.size(), indexOf(CoreId::None))
            && allBelow(rows, slice::Known, masks);
    case LaneKind::Jobs:
        return allBelow(rows, job::Core, catalog.cores.size() + 1)
            && allBelow(rows, job::Activator, catalog.entities.size() + 1)
            && allBelow(rows, job::Known, masks) && allBelow(rows, job::Waiting, 2 * kTimeLimitNs)
            && partsFitJobs(rows);
    case LaneKind::Waits:
        return allBelow(rows, wait::Releaser, catalog.entities.size() + 1);
    case LaneKind::MutexHolds:
        return allBelow(rows, mutex::Other, catalog.entities.size());
    case LaneKind::MutexWaits:
        return allBelow(rows, mutex::Other, catalog.mutexes.size());
    case LaneKind::Points:
        return allBelow(rows, point::Traits, kPacketTypeNames.size() << PacketShift)
            && allBelow(rows, sample::Entity, catalog.entities.size() + 1)
            && allBelow(rows, sample::Core, catalog.cores.size() + 1)
            && allBelow(rows, sample::Known, masks);
    default:
        return true;
    }
}

Slice sliceAt(const Columns &rows, std::size_t row, Lane lane)
{
    const std::int64_t other = rows.at(slice::Other, row);
    const bool onCore = lane.kind == LaneKind::CoreSlices;
    Slice slice{.entity = static_cast<EntityId>(onCore ? other : lane.owner),
                .core = static_cast<CoreId>(onCore ? lane.owner : other),
                .span = rows.span(row),
                .path = lessOne<StackId>(onCore ? 0 : other >> slice::kPathShift)};
    getCounts(slice.counts, rows, row, slice::Known);
    return slice;
}

Job jobAt(const Columns &rows, std::size_t row, Lane lane, const Catalog &catalog)
{
    const auto entity = static_cast<EntityId>(lane.owner);
    Job job = job::withFlags(rows.at(job::Flags, row), rows.span(row),
                             Duration(rows.at(job::Ipt, row)), catalog.entities[entity].migrates);
    job.entity = entity;
    job.core = lessOne<CoreId>(rows.at(job::Core, row));
    job.activator = lessOne<EntityId>(rows.at(job::Activator, row));
    job.cet = job.span.length() - Duration(rows.at(job::OffCore, row));
    job.waiting = Duration(rows.at(job::Waiting, row));
    job.slices = rows.at(job::Slices, row);
    getCounts(job.counts, rows, row, job::Known);
    return job;
}

Wait waitAt(const Columns &rows, std::size_t row, Lane lane)
{
    return {static_cast<EntityId>(lane.owner), rows.span(row),
            lessOne<EntityId>(rows.at(wait::Releaser, row))};
}

MutexUse mutexUseAt(const Columns &rows, std::size_t row, Lane lane)
{
    const auto other = static_cast<std::uint32_t>(rows.at(mutex::Other, row));
    const bool holds = lane.kind == LaneKind::MutexHolds;
    return {static_cast<MutexId>(holds ? lane.owner : other),
            static_cast<EntityId>(holds ? other : lane.owner), rows.span(row),
            rows.at(mutex::Cut, row) == 0};
}

Point pointAt(const Columns &rows, std::size_t row, Lane lane)
{
    const std::int64_t traits = rows.at(point::Traits, row);
    return {static_cast<ChannelId>(lane.owner),
            rows.span(row).start,
            rows.at(point::Value, row),
            {static_cast<std::uint8_t>(traits >> BitsShift), (traits & Marked) != 0,
             (traits & Undated) != 0, static_cast<PacketType>(traits >> PacketShift)},
            rows.at(point::Offset, row)};
}

StackSample sampleAt(const Columns &rows, std::size_t row, Lane lane)
{
    const Point point = pointAt(rows, row, lane);
    StackSample sample{point.channel, point.time, lessOne<EntityId>(rows.at(sample::Entity, row)),
                       lessOne<CoreId>(rows.at(sample::Core, row)),
                       lessOne<StackId>(rows.at(sample::Stack, row))};
    if (point.traits.bits > 0)
        sample.weight = point.value;
    getCounts(sample.counts, rows, row, sample::Known);
    return sample;
}

} // namespace cpt::layout
