#pragma once

#include "model/analysis/checks/statistics.h"
#include "model/analysis/query/running_total.h"
#include "widgets/timeline/rows.h"
#include "widgets/timeline/viewport.h"
#include "widgets/tracks/close_up.h"
#include "widgets/tracks/level_steps.h"

#include <map>

namespace cpt {

/// A point is labelled only if this many pixels are free after it.
constexpr int kNarrowestPointLabel = 30;

/// An underline is at least this many pixels wide, so that no violation is too short to see.
constexpr int kNarrowestUnderline = 7;

/// A wait is labelled only if it is this many pixels wide.
constexpr int kNarrowestLabelledWait = 44;

/// Lists what must be read to draw some rows. It owns its data, so it can pass between threads.
struct FrameRequest {
    using Series = std::pair<Lane, CounterId>;

    std::vector<Lane> lanes;
    TimeRange range;
    Duration resolution{};
    Duration jobResolution{};            ///< Used for jobs and waits, if it is coarser.
    CounterId counter = CounterId::None; ///< Read with the cells of every task's slices.
    std::set<Series> series;             ///< The further counters to read, with their lanes.
    std::set<Series> totals;
    TimeRange visible;
    std::vector<CloseUp::Request> closeUps;

    static FrameRequest forRows(const RowRefs &rows, const Viewport &viewport,
                                const ViewSettings &settings);
};

/// Holds the cells of some lanes. Cells are in time, not pixels, so the last frame can be drawn at
/// once in a view that has moved, while the next frame is being read.
class Frame {
public:
    /// Broken budgets are found only if `statistics` are given.
    static Frame read(ConfiguredStore &store, const FrameRequest &request,
                      const Statistics *statistics = nullptr);

    /// Returns a frame that holds only `cells`.
    static Frame of(std::map<Lane, std::vector<Cell>> cells);

    std::span<const Cell> cells(Lane lane) const;
    std::span<const Cell> cells(Lane lane, CounterId counter) const;
    /// Returns the totals around the view's edges, and at as many slice edges as time allows.
    std::span<const RunningTotal> totals(Lane lane, CounterId counter) const;
    const CloseUp &closeUp(Lane lane) const;

    /// Returns the steps of an object's level or a channel's value. Unknown stretches have none.
    std::span<const Step> steps(Lane lane) const;
    /// Returns the rows of a lane of waits or wait calls that are wide enough for a label.
    std::span<const WaitCall> wideWaits(Lane lane) const;
    /// Returns when the periods that a task skipped were due.
    std::span<const Time> skipped(EntityId task) const;
    /// Returns the losses of a core, or of the cores that a task or an object may have been on.
    std::span<const TimeRange> losses(Lane lane) const;
    bool hasLosses() const;
    /// Returns the intervals in which a task's or a core's budgets are broken.
    std::span<const TimeRange> violations(Lane lane) const;
    /// Returns the first line in a log's cell, or an empty string if there was no room for it.
    QString text(const Cell &cell) const;

private:
    void readCells(ConfiguredStore &store, const FrameRequest &request);
    void readTotals(ConfiguredStore &store, const FrameRequest &request);
    void readLosses(ConfiguredStore &store, const FrameRequest &request);
    void readViolations(ConfiguredStore &store, const FrameRequest &request, const Checks &budgets);

    void readWideWaits(ConfiguredStore &store, Lane lane, const FrameRequest &request);
    void readSkipped(ConfiguredStore &store, EntityId task);
    void readTexts(ConfiguredStore &store, std::span<const Cell> cells, Duration resolution);

    std::map<Lane, std::vector<Cell>> m_cells;
    std::map<FrameRequest::Series, std::vector<Cell>> m_series;
    std::map<FrameRequest::Series, std::vector<RunningTotal>> m_totals;
    std::map<Lane, std::vector<TimeRange>> m_losses;
    std::map<Lane, std::vector<TimeRange>> m_violations;
    std::map<Lane, std::vector<Step>> m_steps;
    std::map<Lane, CloseUp> m_closeUps;
    std::map<Lane, std::vector<WaitCall>> m_wideWaits;
    std::map<EntityId, std::vector<Time>> m_skipped;
    std::map<std::int64_t, QString> m_texts;
    CounterId m_counter = CounterId::None;
};

} // namespace cpt
