#include "model/analysis/query/presentation.h"

namespace cpt {

void setOrigin(Capture &capture, TimeOrigin origin)
{
    // Packets are known by their numbers.
    const bool fromStart = origin == TimeOrigin::Start && capture.timeBase != TimeBase::Order;
    capture.origin = fromStart ? capture.span.start : Time();
}

void prepareToShow(ConfiguredStore &store, TimeOrigin origin)
{
    auto capture = std::make_shared<Capture>(store.capture());
    auto workloads = std::make_shared<IdVector<EntityId, Workload>>();
    for (const EntityId id : capture->entities.ids()) {
        Workload &own = workloads->ensure(id);
        own.busy = store.totals(Lane::slicesOf(id), TimeRange::all()).time();
        for (const Cell &jobs :
             store.cells(Lane::jobsOf(id), capture->span, capture->span.length()))
            own.longestResponse = std::max(own.longestResponse, Duration(jobs.high));
    }
    capture->workloads = std::move(workloads);
    setOrigin(*capture, origin);
    store.setCapture(std::move(capture));
}

} // namespace cpt
