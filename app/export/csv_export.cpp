#include "app/export/export.h"
#include "app/export/export_progress.h"
#include "app/export/lane_merge.h"
#include "app/export/table_writers.h"
#include "model/analysis/query/display_order.h"
#include "model/analysis/query/table_values.h"
#include "model/analysis/timing/job_walk.h"

namespace cpt {
namespace {

std::vector<Column> withCounters(std::vector<Column> columns, const Capture &capture)
{
    for (const CounterId id : capture.allCounters())
        columns.push_back({.key = capture.counterName(id), .counter = capture.counterName(id)});
    return columns;
}

void appendCounters(std::vector<TableValue> &row, const Capture &capture, const Counts &counts,
                    Duration time)
{
    for (const CounterId id : capture.allCounters())
        row.push_back(isDerived(id)
                          ? Metric(id).tableValue(capture.valueOf(id, counts, time), capture)
                          : tableValue(counts[id]));
}

void writeSlices(ConfiguredStore &store, TimeRange range, TableSink &csv, const Progress &progress)
{
    const Capture &capture = store.capture();
    csv.begin(
        withCounters({{"name"}, {"kind"}, {"os_id"}, {"core"}, {"start_ns"}, {"end_ns"}}, capture));
    ExportProgress done(progress, range.clampedTo(capture.span));
    const auto write = [&](const Slice &whole) {
        const Slice slice = clipped(whole, range);
        done.reach(slice.span.start);
        const Entity &entity = capture.entities[slice.entity];
        std::vector<TableValue> row;
        append(row, entity.name, kEntityKindNames[indexOf(entity.kind)], entity.osId,
               capture.cores[slice.core].name, slice.span.start, slice.span.end);
        appendCounters(row, capture, slice.counts, slice.span.length());
        csv.addRow(std::move(row));
    };
    LaneMerge slices(store, range);
    for (const EntityId id : capture.entities.ids())
        slices.add<Slice>(id, write);
    slices.takeUpTo(Time::max());
}

void writeJobs(ConfiguredStore &store, TimeRange range, TableSink &csv, const Progress &progress)
{
    const Capture &capture = store.capture();
    std::vector<Column> columns{{"name"},        {"kind"},     {"os_id"},
                                {"activate_ns"}, {"start_ns"}, {"end_ns"}};
    for (const std::string_view parameter : kParameterNames)
        columns.push_back({std::string(parameter) + "_ns"});
    csv.begin(withCounters(std::move(columns), capture));
    const auto order = entityDisplayOrder(capture);
    std::int64_t jobs = 0;
    for (const EntityId id : order)
        jobs += store.rowCount(Lane::jobsOf(id));
    ExportProgress done(progress, range.clampedTo(capture.span), jobs);
    for (const EntityId id : order) {
        done.beginPass(store.rowCount(Lane::jobsOf(id)));
        const Entity &entity = capture.entities[id];
        forEachMeasuredJob(store, id, range, [&](MeasuredJob job) {
            done.reach(job.span.start);
            job.overhead = {}; // Exports hold measured times, not net times.
            std::vector<TableValue> row;
            append(row, entity.name, kEntityKindNames[indexOf(entity.kind)], entity.osId,
                   job.activation, job.span.start, job.span.end);
            for (std::size_t parameter = 0; parameter < kParameterNames.size(); ++parameter)
                append(row, job.valueOf(static_cast<Parameter>(parameter), entity));
            appendCounters(row, capture, job.counts, job.cet);
            csv.addRow(std::move(row));
        });
    }
}

} // namespace

void writeCsv(ConfiguredStore &store, TimeRange range, CsvRows rows, std::ostream &out,
              const Progress &progress)
{
    CsvWriter csv(out, store.capture().timeBase);
    rows == CsvRows::Jobs ? writeJobs(store, range, csv, progress)
                          : writeSlices(store, range, csv, progress);
}

} // namespace cpt
