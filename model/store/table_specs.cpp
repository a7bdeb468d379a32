#include "model/store/table_specs.h"

namespace cpt {
namespace {

using SqlValues = std::vector<SqlValue>;

SqlValue sql(std::string_view text)
{
    return text;
}

SqlValue sql(Time time)
{
    return toNs(time);
}

SqlValue sql(Duration duration)
{
    return toNs(duration);
}

template <typename Number>
SqlValue sql(Number number) requires std::is_integral_v<Number> || std::is_enum_v<Number>
{
    return static_cast<std::int64_t>(number);
}

template <typename Value>
SqlValue sql(const std::optional<Value> &value)
{
    return value ? sql(*value) : SqlValue{};
}

template <typename Value>
std::optional<Value> onlyIf(bool known, Value value)
{
    return known ? std::optional(value) : std::nullopt;
}

template <typename... Fields>
void addRow(SqlValues &values, const Fields &...fields)
{
    (values.push_back(sql(fields)), ...);
}

/// Adds a row for each known counter: the leading fields, then its name, value and quality.
template <typename... Fields>
void addCounterRows(SqlValues &values, const Counts &counts, const Catalog &catalog,
                    const Fields &...leading)
{
    forEachCounter(counts.known, [&](std::size_t counter) {
        addRow(values, leading...,
               std::string_view(catalog.counters[static_cast<CounterId>(counter)].name),
               counts.values[counter], nameOf(counts.qualityOf(counter)));
    });
}

void slices(const Columns &rows, std::size_t row, Lane lane, const Catalog &, SqlValues &values)
{
    const Slice slice = layout::sliceAt(rows, row, lane);
    addRow(values, slice.entity, slice.core, slice.span.start, slice.span.end);
}

void sliceCounters(const Columns &rows, std::size_t row, Lane lane, const Catalog &catalog,
                   SqlValues &values)
{
    const Slice slice = layout::sliceAt(rows, row, lane);
    addCounterRows(values, slice.counts, catalog, slice.entity, slice.core, slice.span.start,
                   slice.span.end);
}

void jobs(const Columns &rows, std::size_t row, Lane lane, const Catalog &catalog,
          SqlValues &values)
{
    const Job job = layout::jobAt(rows, row, lane, catalog);
    const bool timed = job.ended && !catalog.clockStandsStill;
    if (job.started && !job.beganUnseen())
        addRow(values, job.entity, job.activation, job.span.start, onlyIf(job.ended, job.span.end),
               catalog.clockStandsStill ? std::nullopt : job.ipt(), onlyIf(timed, job.cet),
               onlyIf(timed, job.preempted()), onlyIf(timed, job.waiting),
               timed ? job.rt() : std::nullopt, job.complete(),
               onlyIf(job.core != CoreId::None, job.core), job.slices,
               onlyIf(job.activator != EntityId::None, job.activator));
}

void jobCounters(const Columns &rows, std::size_t row, Lane lane, const Catalog &catalog,
                 SqlValues &values)
{
    const Job job = layout::jobAt(rows, row, lane, catalog);
    if (job.complete())
        addCounterRows(values, job.counts, catalog, job.entity, job.span.start, job.span.end);
}

void spans(const Columns &rows, std::size_t row, Lane lane, const Catalog &, SqlValues &values)
{
    addRow(values, lane.owner, rows.span(row).start, rows.span(row).end);
}

void waits(const Columns &rows, std::size_t row, Lane lane, const Catalog &, SqlValues &values)
{
    const Wait wait = layout::waitAt(rows, row, lane);
    addRow(values, wait.entity, wait.span.start, wait.span.end,
           onlyIf(wait.releaser != EntityId::None, wait.releaser));
}

void mutexUses(const Columns &rows, std::size_t row, Lane lane, const Catalog &, SqlValues &values)
{
    const MutexUse use = layout::mutexUseAt(rows, row, lane);
    addRow(values, use.mutex, use.entity, use.span.start, use.span.end, use.ended);
}

constexpr const char *kMutexUse =
    "mutex_id INTEGER, entity_id INTEGER, start_ns INTEGER, end_ns INTEGER, complete INTEGER";

void stimuli(const Columns &rows, std::size_t row, Lane lane, const Catalog &catalog,
             SqlValues &values)
{
    const Point point = layout::pointAt(rows, row, lane);
    const Channel &channel = catalog.channels[point.channel];
    if (channel.kind == ChannelKind::Stimulus && point.traits.bits > 0)
        addRow(values, onlyIf(!point.traits.undated, point.time), channel.port.traceId,
               channel.port.master, channel.port.channel, point.traits.bits, point.value,
               point.traits.marked, point.time, onlyIf(point.offset != kNoOffset, point.offset));
}

void points(const Columns &rows, std::size_t row, Lane lane, const Catalog &, SqlValues &values)
{
    const Point point = layout::pointAt(rows, row, lane);
    addRow(values, point.channel, onlyIf(!point.traits.undated, point.time),
           onlyIf(point.traits.bits > 0, point.value),
           onlyIf(point.traits.packet != PacketType::None,
                  kPacketTypeNames[indexOf(point.traits.packet)]),
           onlyIf(point.offset != kNoOffset, point.offset));
}

void samples(const Columns &rows, std::size_t row, Lane lane, const Catalog &catalog,
             SqlValues &values)
{
    const StackSample sample = layout::sampleAt(rows, row, lane);
    if (catalog.channels[sample.channel].kind == ChannelKind::Samples)
        addRow(values, sample.channel, sample.time,
               onlyIf(sample.entity != EntityId::None, sample.entity),
               onlyIf(sample.core != CoreId::None, sample.core),
               onlyIf(sample.stack != StackId::None, sample.stack), sample.weight);
}

constexpr std::array kSpecs{
    TableSpec{"slice", "entity_id INTEGER, core_id INTEGER, start_ns INTEGER, end_ns INTEGER",
              LaneKind::EntitySlices, 0, 2, 3, slices},
    TableSpec{"slice_counter",
              "entity_id INTEGER, core_id INTEGER, start_ns INTEGER, end_ns INTEGER, "
              "counter TEXT, delta INTEGER, quality TEXT",
              LaneKind::EntitySlices, 0, 2, 3, sliceCounters},
    TableSpec{"job",
              "entity_id INTEGER, activate_ns INTEGER, start_ns INTEGER, end_ns INTEGER, "
              "ipt_ns INTEGER, cet_ns INTEGER, preempted_ns INTEGER, waiting_ns INTEGER, "
              "rt_ns INTEGER, complete INTEGER, core_id INTEGER, slices INTEGER, "
              "activator_id INTEGER",
              LaneKind::Jobs, 0, 2, 3, jobs},
    TableSpec{"job_counter",
              "entity_id INTEGER, start_ns INTEGER, end_ns INTEGER, counter TEXT, delta INTEGER, "
              "quality TEXT",
              LaneKind::Jobs, 0, 1, 2, jobCounters},
    TableSpec{"wait", "entity_id INTEGER, start_ns INTEGER, end_ns INTEGER, releaser_id INTEGER",
              LaneKind::Waits, 0, 1, 2, waits},
    TableSpec{"mutex_hold", kMutexUse, LaneKind::MutexHolds, 0, 2, 3, mutexUses},
    TableSpec{"mutex_wait", kMutexUse, LaneKind::MutexWaits, 1, 2, 3, mutexUses},
    TableSpec{"loss", "core_id INTEGER, start_ns INTEGER, end_ns INTEGER", LaneKind::Losses, 0, 1,
              2, spans},
    TableSpec{"channel_loss", "channel_id INTEGER, start_ns INTEGER, end_ns INTEGER",
              LaneKind::ChannelLosses, 0, 1, 2, spans},
    TableSpec{"stimulus",
              "ts_ns INTEGER, trace_id INTEGER, master INTEGER, channel INTEGER, bits INTEGER, "
              "value INTEGER, marked INTEGER, position INTEGER, byte_offset INTEGER",
              LaneKind::Points, -1, 0, -1, stimuli},
    TableSpec{"point",
              "channel_id INTEGER, ts_ns INTEGER, value INTEGER, packet TEXT, byte_offset INTEGER",
              LaneKind::Points, 0, 1, -1, points},
    TableSpec{"sample",
              "channel_id INTEGER, ts_ns INTEGER, entity_id INTEGER, core_id INTEGER, "
              "stack_id INTEGER, weight INTEGER",
              LaneKind::Points, 0, 1, -1, samples},
};

} // namespace

std::size_t TableSpec::width() const
{
    const std::string_view list(columns);
    return static_cast<std::size_t>(std::count(list.begin(), list.end(), ',')) + 1;
}

std::span<const TableSpec> tableSpecs()
{
    return kSpecs;
}

} // namespace cpt
