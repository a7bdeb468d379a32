#include "widgets/timeline/frame.h"

#include "model/analysis/checks/violations.h"
#include "model/analysis/query/display_order.h"
#include "model/analysis/query/inspection.h"
#include "model/analysis/query/parallel.h"
#include "model/analysis/query/tick.h"
#include "model/text/numbers.h"

namespace cpt {
namespace {

/// Each running total costs a pass over a chunk, so a frame shares out this many among its lanes.
constexpr std::int64_t kTotalsInAFrame = 1000;
constexpr std::int64_t kFewestTotalsInALane = 40;

template <typename Key, typename Item>
std::span<const Item> itemsOf(const std::map<Key, std::vector<Item>> &all, const Key &key)
{
    const auto found = all.find(key);
    return found == all.end() ? std::span<const Item>() : found->second;
}

/// Returns the ends of `range` and the cell edges between them, thinned if there are more than
/// `most`. An end inside a slice moves out to the slice's edge, where the total is measured and not
/// estimated.
std::vector<Time> edgesOf(std::span<const Cell> cells, TimeRange range, std::int64_t most)
{
    for (const Cell &cell : cells) {
        if (cell.span.contains(range.start))
            range.start = cell.span.start;
        if (cell.span.start < range.end && range.end < cell.span.end)
            range.end = cell.span.end;
    }
    const Duration spacing = std::ssize(cells) * 2 > most ? range.length() / most : Duration();
    std::vector<Time> times{range.start};
    for (const Cell &cell : cells) {
        for (const Time edge : {cell.span.start, cell.span.end}) {
            if (edge > times.back() + spacing && edge < range.end)
                times.push_back(edge);
        }
    }
    times.push_back(range.end);
    return times;
}

/// Returns the cores of the lane's slices that are nearest to the ends of `range`.
std::set<CoreId> coresOf(ConfiguredStore &store, Lane lane, TimeRange range)
{
    std::set<CoreId> cores;
    for (const auto &slice : {store.find<Slice>(lane, range.start, Direction::Later),
                              store.find<Slice>(lane, range.end, Direction::Earlier)}) {
        if (slice)
            cores.insert(slice->core);
    }
    return cores;
}

CounterId usualCounter(const FrameRequest &request, Lane lane)
{
    return lane.kind == LaneKind::EntitySlices ? request.counter : CounterId::None;
}

/// Returns each lane whose cells a frame needs, once for each of its counters.
std::vector<FrameRequest::Series> seriesIn(const FrameRequest &request, const Capture &capture)
{
    std::set<FrameRequest::Series> all = request.series;
    for (const Lane lane : request.lanes) {
        all.emplace(lane, usualCounter(request, lane));
        if (lane.kind != LaneKind::Points)
            continue;
        for (const ChannelId carrier : lineageOf(capture, static_cast<ChannelId>(lane.owner)))
            all.emplace(Lane::lossesOf(carrier), CounterId::None);
    }
    return {all.begin(), all.end()};
}

std::vector<Cell> cellsOf(ConfiguredStore &store, const FrameRequest &request,
                          FrameRequest::Series series)
{
    const auto [lane, counter] = series;
    const bool isCoarse = lane.kind == LaneKind::Jobs || lane.kind == LaneKind::Waits
        || lane.kind == LaneKind::WaitCalls;
    const Duration resolution =
        isCoarse ? std::max(request.resolution, request.jobResolution) : request.resolution;
    return store.cells(lane, request.range, resolution, cellCounterOf(store.capture(), counter));
}

} // namespace

FrameRequest FrameRequest::forRows(const RowRefs &rows, const Viewport &viewport,
                                   const ViewSettings &settings)
{
    constexpr double marginForPanning = 0.04; // A drag seldom goes further between two frames.
    constexpr double narrowestJob = 3;        // In pixels. A narrower job shows only its overrun.
    FrameRequest request{.range = padded(viewport.visible, marginForPanning),
                         .resolution = viewport.durationOf(1),
                         .jobResolution = viewport.durationOf(narrowestJob),
                         .counter = settings.overlays.empty() ? CounterId::None
                                                              : settings.overlays.front(),
                         .visible = viewport.visible};
    for (const Row &row : rows) {
        std::ranges::copy(row.drawnLanes(), std::back_inserter(request.lanes));
        if (!row.lane || !row.lane->holdsSlices())
            continue;
        CloseUp::Request &closeUp =
            request.closeUps.emplace_back(CloseUp::Request{*row.lane, {}, row.runnables});
        for (const CounterId counter : row.counters) {
            const CounterMode mode = settings.styleOf(counter).mode;
            (mode == CounterMode::Total ? request.totals : request.series)
                .emplace(*row.lane, counter);
            closeUp.counters.emplace_back(counter, mode);
        }
        if (settings.colouring != CounterId::None)
            request.series.emplace(*row.lane, settings.colouring);
    }
    return request;
}

Frame Frame::read(ConfiguredStore &store, const FrameRequest &request, const Statistics *statistics)
{
    Frame frame;
    frame.m_counter = request.counter;
    frame.readCells(store, request);
    frame.readTotals(store, request);
    frame.readLosses(store, request);

    const Capture &capture = store.capture();
    for (const Lane lane : std::set(request.lanes.begin(), request.lanes.end())) {
        const auto holds = [&](ChannelKind kind) {
            return lane.kind == LaneKind::Points
                && capture.channels[static_cast<ChannelId>(lane.owner)].kind == kind;
        };
        if (holds(ChannelKind::Log))
            frame.readTexts(store, frame.cells(lane), request.resolution);
        else if (holds(ChannelKind::Value)
                 || (lane.kind == LaneKind::ObjectEvents
                     && showsLevel(capture.objects[static_cast<ObjectId>(lane.owner)])))
            frame.m_steps[lane] =
                readLevelSteps(store, lane, frame.cells(lane), request.resolution);
        else if (lane.kind == LaneKind::Waits || lane.kind == LaneKind::WaitCalls)
            frame.readWideWaits(store, lane, request);
        else if (lane.kind == LaneKind::Jobs)
            frame.readSkipped(store, static_cast<EntityId>(lane.owner));
    }
    if (statistics)
        frame.readViolations(store, request, statistics->budgets);
    return frame;
}

Frame Frame::of(std::map<Lane, std::vector<Cell>> cells)
{
    Frame frame;
    frame.m_cells = std::move(cells);
    return frame;
}

void Frame::readCells(ConfiguredStore &store, const FrameRequest &request)
{
    // One connection reads a lane's cells and its close-up, since both come from the same chunks.
    struct Part {
        std::map<FrameRequest::Series, std::vector<Cell>> cells;
        const CloseUp::Request *wanted = nullptr;
    };
    std::map<Lane, Part> byLane;
    for (const FrameRequest::Series &series : seriesIn(request, store.capture())) {
        const Lane lane = series.first;
        byLane[lane.kind == LaneKind::Jobs ? Lane{LaneKind::EntitySlices, lane.owner} : lane]
            .cells[series];
    }
    for (const CloseUp::Request &wanted : request.closeUps)
        byLane[wanted.lane].wanted = &wanted;
    std::vector<Part> parts;
    parts.reserve(byLane.size());
    for (auto &each : byLane)
        parts.push_back(std::move(each.second));

    auto closeUps = withTwin(store, parts.size(), [&](ConfiguredStore &own, std::size_t index) {
        Part &part = parts[index];
        CloseUp::Overview overview{.range = request.range, .resolution = request.resolution};
        for (auto &[series, cells] : part.cells) {
            cells = cellsOf(own, request, series);
            if (series.second == usualCounter(request, series.first))
                (series.first.kind == LaneKind::Jobs ? overview.jobs : overview.slices) = cells;
        }
        return part.wanted ? CloseUp::read(own, *part.wanted, overview) : CloseUp();
    });
    for (std::size_t index = 0; index < parts.size(); ++index) {
        for (auto &[series, cells] : parts[index].cells)
            (series.second == usualCounter(request, series.first) ? m_cells[series.first]
                                                                  : m_series[series]) =
                std::move(cells);
        if (parts[index].wanted)
            m_closeUps[parts[index].wanted->lane] = std::move(closeUps[index]);
    }
}

void Frame::readTotals(ConfiguredStore &store, const FrameRequest &request)
{
    for (const auto &[lane, counter] : request.totals) {
        const std::int64_t most =
            std::max(kTotalsInAFrame / std::ssize(request.totals), kFewestTotalsInALane);
        const TimeRange range = request.visible.clampedTo(store.capture().span);
        m_totals[{lane, counter}] =
            runningTotals(store, lane, counter, edgesOf(cells(lane), range, most));
    }
}

void Frame::readLosses(ConfiguredStore &store, const FrameRequest &request)
{
    const Capture &capture = store.capture();
    std::map<CoreId, std::vector<TimeRange>> lost;
    for (const CoreId core : capture.cores.ids()) {
        for (const Cell &loss :
             store.cells(Lane::lossesOn(core), request.range, request.resolution)) {
            if (loss.span.end >= request.range.start && loss.span.start <= request.range.end)
                lost[core].push_back(loss.span);
        }
    }
    for (const auto &read : m_cells) {
        const Lane lane = read.first;
        const bool isObject = lane.kind == LaneKind::ObjectEvents;
        if (lost.empty() || (!lane.holdsSlices() && !isObject))
            continue;
        const bool isCore = lane.kind == LaneKind::CoreSlices;
        const bool anywhere =
            isObject || (!isCore && capture.entities[static_cast<EntityId>(lane.owner)].migrates);
        const std::set<CoreId> cores = isCore ? std::set{static_cast<CoreId>(lane.owner)}
            : anywhere                        ? std::set<CoreId>()
                                              : coresOf(store, lane, request.range);
        for (const auto &[core, spans] : lost) {
            if (cores.empty()
                || cores.contains(core)) // A task with no slice could have run anywhere.
                m_losses[lane].insert(m_losses[lane].end(), spans.begin(), spans.end());
        }
    }
}

void Frame::readViolations(ConfiguredStore &store, const FrameRequest &request,
                           const Checks &budgets)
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
    return itemsOf(m_violations, lane);
}

const CloseUp &Frame::closeUp(Lane lane) const
{
    static const CloseUp none;
    const auto found = m_closeUps.find(lane);
    return found == m_closeUps.end() ? none : found->second;
}

void Frame::readWideWaits(ConfiguredStore &store, Lane lane, const FrameRequest &request)
{
    const auto task = static_cast<EntityId>(lane.owner);
    for (const Cell &cell : cells(lane)) {
        const TimeRange shown = cell.span.clampedTo(request.range);
        if (cell.rows > 1 || shown.length() / kNarrowestLabelledWait < request.resolution)
            continue;
        const Time middle = shown.start + shown.length() / 2;
        const auto covers = [&](const Cell &other) { return other.span.contains(middle); };
        if (lane.kind == LaneKind::WaitCalls
            && std::ranges::any_of(cells(Lane::waitsOf(task)), covers))
            continue;
        if (const std::optional<WaitCall> wait = waitAt(store, task, middle))
            m_wideWaits[lane].push_back(*wait);
    }
}

/// Skipped jobs end at one instant, so their cell does not say when each was due.
void Frame::readSkipped(ConfiguredStore &store, EntityId task)
{
    std::int64_t budget = 256;
    for (const Cell &cell : cells(Lane::jobsOf(task))) {
        if (!cell.has(Cell::Skipped))
            continue;
        std::vector<Time> &times = m_skipped[task];
        if (cell.rows == 1 || cell.rows > budget) {
            times.push_back(cell.span.start - std::max(cell.lead, Duration::zero()));
            continue;
        }
        budget -= cell.rows;
        for (const Job &job :
             store.scan<Job>(task, {cell.span.start, cell.span.end + kTick}, ScanColumns::Main)) {
            if (job.skipped)
                times.push_back(job.release());
        }
    }
}

std::span<const Step> Frame::steps(Lane lane) const
{
    return itemsOf(m_steps, lane);
}

std::span<const WaitCall> Frame::wideWaits(Lane lane) const
{
    return itemsOf(m_wideWaits, lane);
}

std::span<const Time> Frame::skipped(EntityId task) const
{
    return itemsOf(m_skipped, task);
}

void Frame::readTexts(ConfiguredStore &store, std::span<const Cell> cells, Duration resolution)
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
    return itemsOf(m_cells, lane);
}

std::span<const Cell> Frame::cells(Lane lane, CounterId counter) const
{
    return counter == m_counter && lane.kind == LaneKind::EntitySlices
        ? cells(lane)
        : itemsOf(m_series, {lane, counter});
}

std::span<const RunningTotal> Frame::totals(Lane lane, CounterId counter) const
{
    return itemsOf(m_totals, {lane, counter});
}

std::span<const TimeRange> Frame::losses(Lane lane) const
{
    return itemsOf(m_losses, lane);
}

bool Frame::hasLosses() const
{
    return !m_losses.empty() || std::any_of(m_cells.begin(), m_cells.end(), [](const auto &read) {
        return read.first.kind == LaneKind::ChannelLosses && !read.second.empty();
    });
}

} // namespace cpt
