#include "model/analysis/tables/overhead_table.h"

#include "model/analysis/query/lineup.h"
#include "model/analysis/tables/figures.h"
#include "model/analysis/timing/net_times.h"

namespace cpt {

ResultTable overheadTable(Subject &subject)
{
    const Capture &capture = subject.capture();
    ResultTable table;
    table.columns = {{"name"},
                     {"kind"},
                     {"measured_ns", Unit::Nanoseconds},
                     {"overhead_ns", Unit::Nanoseconds},
                     {"net_ns", Unit::Nanoseconds},
                     {"glitches", Unit::Amount},
                     {"clamps", Unit::Amount}};
    const auto labels = entityLabels(capture);
    for (const EntityId id : entityLineup(capture)) {
        const Duration measured =
            subject.store().totals(Lane::slicesOf(id), subject.range()).time();
        const Overhead overhead = NetTimes(subject.store()).overheadOf(id, subject.range());
        append(table.rows.emplace_back(), linked(labels[id], {id}),
               kEntityKindNames[indexOf(capture.entities[id].kind)], measured, overhead.time,
               measured - overhead.time, overhead.glitches, overhead.clamps);
    }
    return table;
}

} // namespace cpt
