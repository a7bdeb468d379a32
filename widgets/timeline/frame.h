#pragma once

#include "model/analysis/checks/statistics.h"
#include "model/analysis/query/running_total.h"
#include "widgets/timeline/rows.h"
#include "widgets/timeline/viewport.h"

#include <map>

namespace cpt {

/// A point is labelled only if this many pixels are free after it.
constexpr int kNarrowestPointLabel = 30;

/// In pixels, so that no violation is too short to see.
constexpr int kNarrowestUnderline = 7;

/// What must be read to draw some rows. It owns all that it needs, so it can change threads.
struct FrameRequest {
    using Series = std::pair<Lane, CounterId>;

    std::vector<Lane> lanes;
    TimeRange range;
    Duration resolution{};
    Duration jobResolution{};            ///< for jobs and waits, if it is coarser
    CounterId counter = CounterId::None; ///< comes with the cells of all lanes of slices
    std::set<Series> series;             ///< those that are wanted with other counters too
    std::set<Series> totals;
    TimeRange visible;

    static FrameRequest forRows(const RowRefs &rows, const Viewport &viewport,
                                const ViewSettings &settings);
};

/// The cells of some lanes. They are in time, not pixels, so the last frame can be drawn at once
/// in a view that has moved, while the next is being read.
class Frame {
public:
    /// Broken budgets are found only if `statistics` are given.
    static Frame read(Store &store, const FrameRequest &request,
                      const Statistics *statistics = nullptr);

    /// One that has nothing but these.
    static Frame of(std::map<Lane, std::vector<Cell>> cells);

    std::span<const Cell> cells(Lane lane) const;
    std::span<const Cell> cells(Lane lane, CounterId counter) const;
    /// Around the view's edges, and at as many edges of slices as a frame has time for.
    std::span<const RunningTotal> totals(Lane lane, CounterId counter) const;
    /// Where a core, or one that a task may have been on, lost events.
    std::span<const TimeRange> losses(Lane lane) const;
    bool hasLosses() const;
    /// Where a task's or a core's budgets are broken.
    std::span<const TimeRange> violations(Lane lane) const;
    /// The first line of a log's cell; empty if there was no room for it.
    QString text(const Cell &cell) const;

private:
    void readCells(Store &store, const FrameRequest &request);
    void readTotals(Store &store, const FrameRequest &request);
    void readLosses(Store &store, const FrameRequest &request);
    void readViolations(Store &store, const FrameRequest &request, const Checks &budgets);
    void readTexts(Store &store, std::span<const Cell> cells, Duration resolution);

    std::map<Lane, std::vector<Cell>> m_cells;
    std::map<FrameRequest::Series, std::vector<Cell>> m_series;
    std::map<FrameRequest::Series, std::vector<RunningTotal>> m_totals;
    std::map<Lane, std::vector<TimeRange>> m_losses;
    std::map<Lane, std::vector<TimeRange>> m_violations;
    std::map<std::int64_t, QString> m_texts;
    CounterId m_counter = CounterId::None;
};

} // namespace cpt
