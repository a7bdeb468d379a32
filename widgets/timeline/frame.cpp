#include "widgets/timeline/frame.h"

#include "model/analysis/lineup.h"
#include "model/analysis/violations.h"
#include "widgets/text/numbers.h"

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

Frame Frame::read(Store &store, const FrameRequest &request, const Statistics *statistics)
{
    Frame frame;
    frame.m_counter = request.counter;
    const auto readLane = [&](Lane lane) {
        if (!frame.m_cells.contains(lane))
            frame.m_cells[lane] =
                store.cells(lane, request.range, request.resolution,
                            lane.holdsSlices() ? request.counter : CounterId::None);
    };
    for (const Lane lane : request.lanes) {
        readLane(lane);
        if (lane.kind != LaneKind::Points)
            continue;
        const auto channel = static_cast<ChannelId>(lane.owner);
        for (const ChannelId carrier : lineageOf(store.capture(), channel))
            readLane(Lane::lossesOf(carrier));
        if (store.capture().channels[channel].kind == ChannelKind::Log)
            frame.readTexts(store, frame.cells(lane), request.resolution);
    }
    if (statistics)
        frame.readViolations(store, request, statistics->budgets);
    return frame;
}

void Frame::readViolations(Store &store, const FrameRequest &request, const Checks &budgets)
{
    for (const Check &check : budgets) {
        if (check.violations == 0 || !m_cells.contains(laneOf(check)))
            continue;
        // Underlines that are closer than this run into each other anyway.
        const Duration unseen = request.resolution * (kNarrowestUnderline / 2);
        const std::vector<TimeRange> spans = violationsIn(store, check, request.range, unseen);
        std::vector<TimeRange> &all = m_violations[laneOf(check)];
        all.insert(all.end(), spans.begin(), spans.end());
    }
}

std::span<const TimeRange> Frame::violations(Lane lane) const
{
    const auto found = m_violations.find(lane);
    return found == m_violations.end() ? std::span<const TimeRange>() : found->second;
}

void Frame::readTexts(Store &store, std::span<const Cell> cells, Duration resolution)
{
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const Cell &cell = cells[index];
        if (index + 1 == cells.size()
            || (cells[index + 1].span.start - cell.span.end) / (kNarrowestPointLabel / 2)
                    + Duration(1)
                > resolution)
            m_texts[cell.low] = text::from(store.text(cell.low));
    }
}

QString Frame::text(const Cell &cell) const
{
    const auto found = m_texts.find(cell.low);
    return found == m_texts.end() ? QString() : found->second;
}

std::span<const Cell> Frame::cells(Lane lane) const
{
    const auto found = m_cells.find(lane);
    return found == m_cells.end() ? std::span<const Cell>() : found->second;
}

} // namespace cpt
