#include "widgets/timeline/frame.h"

namespace cpt {

FrameRequest FrameRequest::forRows(std::span<const Row> rows, const Viewport &viewport,
                                   CounterId counter)
{
    constexpr double marginForPanning = 0.1;
    FrameRequest request{.range = padded(viewport.visible, marginForPanning),
                         .resolution = viewport.durationOf(1),
                         .counter = counter};
    for (const Row &row : rows) {
        if (row.lane)
            request.lanes.push_back(*row.lane);
        if (row.core() != CoreId::None)
            request.lanes.push_back(Lane::lossesOn(row.core()));
        if (row.entity() != EntityId::None)
            request.lanes.insert(request.lanes.end(),
                                 {Lane::jobsOf(row.entity()), Lane::waitsOf(row.entity())});
    }
    return request;
}

Frame Frame::read(Store &store, const FrameRequest &request)
{
    Frame frame;
    frame.m_counter = request.counter;
    for (const Lane lane : request.lanes)
        frame.m_cells[lane] = store.cells(lane, request.range, request.resolution,
                                          lane.holdsSlices() ? request.counter : CounterId::None);
    return frame;
}

std::span<const Cell> Frame::cells(Lane lane) const
{
    const auto found = m_cells.find(lane);
    return found == m_cells.end() ? std::span<const Cell>() : found->second;
}

} // namespace cpt
