#include "model/analysis/tables/overhead_table.h"

#include "model/analysis/query/display_order.h"
#include "model/analysis/tables/table_values.h"
#include "model/analysis/timing/net_times.h"

namespace cpt {

ResultTable overheadTable(AnalysisContext &context)
{
    const Capture &capture = context.capture();
    ResultTable table;
    table.columns = {{"name"},
                     {"kind"},
                     {"measured_ns", Unit::Nanoseconds},
                     {"overhead_ns", Unit::Nanoseconds},
                     {"net_ns", Unit::Nanoseconds},
                     {"glitches", Unit::Amount},
                     {"clamps", Unit::Amount}};
    const auto labels = entityLabels(capture);
    for (const EntityId id : entityDisplayOrder(capture)) {
        const Duration measured =
            context.store().totals(Lane::slicesOf(id), context.range()).time();
        const Overhead overhead = NetTimes(context.store()).overheadOf(id, context.range());
        append(table.rows.emplace_back(), linked(labels[id], {id}),
               kEntityKindNames[indexOf(capture.entities[id].kind)], measured, overhead.time,
               measured - overhead.time, overhead.glitches, overhead.clamps);
    }
    return table;
}

} // namespace cpt
