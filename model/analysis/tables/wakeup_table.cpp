#include "model/analysis/tables/wakeup_table.h"

#include "model/analysis/query/distribution.h"
#include "model/analysis/query/table_values.h"

#include <cmath>

namespace cpt {

ResultTable wakeupTable(AnalysisContext &context)
{
    ResultTable table;
    table.columns = {{"name"}, {"wakeups", Unit::Amount}};
    for (const char *key : {"min_ns", "mean_ns", "p50_ns", "p99_ns", "max_ns"})
        table.columns.push_back({key, Unit::Nanoseconds});
    table.columns.push_back({"max_woken_ns", Unit::Instant});

    const Capture &capture = context.capture();
    if (capture.clockStandsStill)
        return table;
    const TimeRange range = context.range();
    const auto labels = entityLabels(capture);
    for (const EntityId id : entityDisplayOrder(capture)) {
        Distribution latencies;
        for (const WakeupLatency &wakeup : context.store().scan<WakeupLatency>(id, range)) {
            if (range.contains(wakeup.span.start))
                latencies.add({static_cast<double>(toNs(wakeup.span.length()))}, wakeup.span.start);
        }
        const SummaryStats stats = latencies.stats();
        if (stats.count == 0)
            continue;
        const auto length = [](double ns) { return Duration(std::llround(ns)); };
        const auto percentile = [&](double ns) {
            return TableValue{toNs(length(ns)), stats.percentileQuality()};
        };
        const TimeRange worst{stats.greatestAt, stats.greatestAt + length(stats.greatest)};
        append(table.rows.emplace_back(), linkedName(id, labels), stats.count, length(stats.least),
               length(stats.mean.value_or(0)), percentile(stats.p50), percentile(stats.p99),
               linked(worst.length(), Link::toRange(worst)), worst.start);
    }
    return table;
}

} // namespace cpt
